uniform sampler2D land, land_depth, mirror;
uniform vec3 deep, shallow;
// Each shock wave's centre and radius, and each boat's stern and the way that its wake runs.
uniform vec4 shocks[3], wakes[6];
uniform float shock;

in vec3 world;
in vec2 rest, coast;
in float patches;
out vec4 pixel;

/// Red light dies first, so the bed fades through turquoise into blue.
vec3 body(vec2 uv, float bed, float lace, vec3 light) {
  float crest = world.z + (lace - 0.5) * 0.9;
  float depth = min(bed < 4.0 ? bed : bed * bed / 4.0, 2.0 + coast.y * 0.15);
  vec3 water = mix(shallow, deep, 1.0 - exp(-depth * 0.3)) * light;
  // Light shines through a crest.
  water += shallow * light * (0.13 * edge(crest - 0.35, 0.04) + 0.14 * edge(crest - 0.95, 0.04));
  vec3 through = exp(-bed * vec3(1.5, 0.6, 0.55)) * fade(2.5, 4.5, bed);
  float caustic = 1.0 + 0.3 * (1.0 - night) * fade(0.0, 0.06, abs(lace - 0.5));
  return mix(water, textureLod(land, uv, 0.0).rgb * caustic, through);
}

/// Two arms that spread from a boat, and its wash between them.
float wake(vec4 stern) {
  vec2 off = world.xy - stern.xy;
  float astern = dot(off, stern.zw), aside = abs(off.x * stern.w - off.y * stern.z);
  float arm = 1.0 - abs(aside - 2.3 - astern * 0.2) * 0.8, wash = 0.85 - aside * 0.3;
  return max(max(arm, wash), 0.0) * clamp(min(astern * 0.5 + 4.6, 1.0 - astern * 0.045), 0.0, 0.9);
}

/// How much foam there wants to be: in rows that run ashore, round whatever breaks the surface, on
/// squeezed crests, and behind boats.
float surf(float bed, float squeeze) {
  float rows = 0.5 + 0.5 * sin(coast.y * 1.15 + seconds * 1.3 + patches * 5.0);
  float foam = max(rows * fade(0.0, 13.0, coast.y) * 0.9, 1.1 - bed * 1.5);
  foam = max(foam, squeeze * 1.45 * (0.55 + patches));
  return max(foam, wake(wakes[0]) + wake(wakes[1]) + wake(wakes[2]) + wake(wakes[3]) + wake(wakes[4]) + wake(wakes[5]));
}

/// How near this is to where a shock wave meets the sea.
float ruffle(vec4 shell) {
  return max(1.0 - abs(distance(world, shell.xyz) - shell.w) * 0.4, 0.0) * max(1.0 - shell.w / 150.0, 0.0);
}

void main() {
  vec2 uv = gl_FragCoord.xy / resolution, grid = fwidth(rest);
  vec3 toEye = eye - world, way = normalize(toEye);
  float away = -dot(toEye, forward), blur = max(grid.x, grid.y), detail = 1.0 / (1.0 + blur * blur * 0.3);

  vec3 slope = strain(rest, coast.x) * detail;
  
  vec2 ripple = vec2(noise(rest * vec2(0.42, 0.8) + seconds * 0.35), noise(rest * vec2(0.6, 0.95) - seconds * 0.3 + 9.0));
  float fleck = noise(rest * vec2(1.7, 2.6) - seconds * 0.5) * detail;
  float lace = mix(0.5, (ripple.x + ripple.y) / 2.0, detail), ring = 0.0;
  if (shocks[0].w < 150.0 && shows(SHOCKS)) {
    ring = shock * (ruffle(shocks[0]) + ruffle(shocks[1]) + ruffle(shocks[2]));
  }
  vec3 normal = normalize(vec3(-slope.xy + (ripple - 0.5) * 0.11 * detail + ring * 0.3, 1.0 - slope.z));

  float sun = sunlit(vec3(world.xy, 0.5), vec3(0, 0, 1)), lean = dot(normal.xy, normalize(way.xy) - 0.4 * sunward.xy);
  // The face of a wave that is turned to the camera is seen into, and so is darker.
  float steps = 1.0 - 0.3 * edge(lean - 0.03, 0.012) - 0.28 * edge(lean - 0.15, 0.012);
  vec3 light = shade + sunlight * sun * steps;
  // How far it is straight down to whatever is seen through this pixel.
  float bed = (metres(textureLod(land_depth, uv, 0.0).r) / away - 1.0) * max(toEye.z, away * 0.12);
  bed = away > 800.0 ? 99.0 : max(bed, 0.0);

  vec2 lines = abs(fract(rest / 3.0) - 0.5) * 3.0 / grid;
  vec3 colour = mix(vec3(0.1, 0.16, 0.28) * (1.0 + 2.5 * lean), vec3(0.45, 0.85, 1), edge(0.7 - min(lines.x, lines.y), 1.0) * detail);
  if (shows(DEPTH)) colour = body(uv, bed, lace, light) * (0.56 + 0.5 * steps);
  if (shows(REFLECTION)) {
    vec3 bounce = reflect(-way, normal);
    vec2 bent = vec2(dot(normal, normalize(rightward)) * 0.06, dot(normal.xy, way.xy) * 0.15) * min(bed * 0.5, 1.0);
    vec4 land = textureLod(mirror, vec2(uv.x, 1.0 - uv.y) + bent, 0.0);
    float fresnel = 1.0 - max(dot(normal, way), 0.0);
    fresnel *= fresnel * fresnel;
    fresnel = 0.08 + 0.27 * sqrt(night) + 0.35 * fresnel * fresnel + 0.16 * edge(fresnel - 0.5, 0.03) + 0.16 * edge(fresnel - 0.75, 0.03);
    colour = mix(colour, sky(vec3(bounce.xy, abs(bounce.z) * 0.6 + 0.03)) * (1.0 - land.a) + land.rgb * (1.0 + 0.1 * night), min(fresnel + 0.14 * land.a, 0.85));
  }
  if (shows(GLINTS)) {
    float aligned = dot(normal, normalize(way + sunward));
    // Ripples too small for the normal catch the sun wherever the slope is nearly right.
    float sparkle = edge(lace * fleck + dot(normal.xy, sunward.xy) * 0.8 + 0.12 * coast.x - 0.8, 0.03) * (1.0 - night);
    colour += (sunlight + 0.2) * sun * (edge(aligned - 0.9965, 0.001) * 0.9 + sparkle * 0.8) * min(length(sunlight) * 5.0, 1.0);
  }
  if (shows(FOAM)) {
    // Noise eats holes in it, so thin foam is a net and thick foam a sheet.
    float holes = abs(lace - 0.5) * 3.0 + 0.26 + 0.2 * fleck + 0.5 * (1.0 - detail);
    float foam = surf(bed, slope.z) - holes, soft = 0.04 + blur * 0.3;
    colour += shallow * light * 0.22 * edge(foam + 0.2, soft) * detail;
    colour = mix(colour, mix(shade, glow, 0.25) + sunlight * sun * 0.8, 0.92 * edge(foam, soft));
  }
  if (flash != vec3(0) && shows(FLASH)) colour += flash * (0.25 * ring + 0.3 * steps / (1.0 + dot(flashAt - world, flashAt - world) / 5000.0));
  colour = hazed(colour + ring * glow * 0.3, world);
  // The far sea and the foot of the mountains both fade into the sky's lowest colour.
  pixel = vec4(mix(colour, sky(vec3(-way.xy, 0)), smoothstep(500.0, 3600.0, away)), 1);
}
