uniform sampler2D land, land_depth, mirror;
uniform vec3 deep, shallow;
// Each shock wave's centre and radius, and each boat's stern and the way that its wake runs.
uniform vec4 shocks[3], wakes[6];
uniform float shock;

in vec3 world;
in vec2 rest, coast;
out vec4 pixel;

/// Red light dies first, so the bed fades through turquoise into blue.
vec3 body(vec2 uv, float bed, float lace, vec3 light) {
  float crest = world.z + (lace - 0.5) * 0.9;
  float depth = min(bed < 4.0 ? bed : bed * bed / 4.0, 2.0 + coast.y * 0.15);
  vec3 water = mix(shallow, deep, 1.0 - exp(-depth * 0.3)) * light;
  // Light shines through a crest.
  water += shallow * light * (0.13 * edge(crest - 0.35, 0.04) + 0.14 * edge(crest - 0.95, 0.04));
  vec3 through = exp(-bed * vec3(1.5, 0.6, 0.55)) * smoothstep(4.5, 2.5, bed);
  float caustic = 1.0 + 0.3 * (1.0 - night) * smoothstep(0.06, 0.0, abs(lace - 0.5));
  return mix(water, textureLod(land, uv, 0.0).rgb * caustic, through);
}

/// How much foam there wants to be: in rows that run ashore, round whatever breaks the surface, on
/// squeezed crests, and behind boats.
float surf(float bed, float squeeze, float patches) {
  float rows = 0.5 + 0.5 * sin(coast.y * 1.15 + seconds * 1.3 + patches * 5.0);
  float foam = max(rows * smoothstep(11.0, 0.0, coast.y) * 0.8, 1.1 - bed * 1.5);
  foam = max(foam, (squeeze - 0.08) * 1.75 * (0.45 + patches));
  for (int n = 0; n < 6; n++) {
    vec2 off = world.xy - wakes[n].xy;
    float astern = dot(off, wakes[n].zw), aside = abs(off.x * wakes[n].w - off.y * wakes[n].z);
    float arm = 1.0 - abs(aside - 1.2 - astern * 0.2) * 0.8, wash = 0.8 - aside * 0.35;
    foam = max(foam, max(arm, wash) * clamp(min(astern + 5.0, 1.1 - astern * 0.05), 0.0, 0.95));
  }
  return foam;
}

void main() {
  vec2 uv = gl_FragCoord.xy / resolution, grid = fwidth(rest);
  vec3 toEye = eye - world, way = normalize(toEye);
  float away = -dot(toEye, forward), blur = max(grid.x, grid.y), detail = 1.0 / (1.0 + blur * blur * 0.3);

  vec3 slope = strain(rest, coast.x) * detail;
  float patches = noise(rest * 0.11 + seconds * 0.05);
  vec2 ripple = vec2(noise(rest * vec2(0.42, 0.8) + seconds * 0.35), noise(rest * vec2(0.6, 0.95) - seconds * 0.3 + 9.0));
  float fleck = noise(rest * vec2(1.7, 2.6) - seconds * 0.5) * detail;
  float lace = mix(0.5, (ripple.x + ripple.y) / 2.0, detail), ring = 0.0;
  if (shows(SHOCKS)) {
    for (int n = 0; n < 3; n++) {
      float past = distance(world, shocks[n].xyz) - shocks[n].w;
      ring += shock * max(1.0 - abs(past) * 0.4, 0.0) * max(1.0 - shocks[n].w / 150.0, 0.0);
    }
  }
  vec3 normal = normalize(vec3(-slope.xy + (ripple - 0.5) * 0.11 * detail + ring * 0.3, 1.0 - slope.z));

  float sun = sunlit(vec3(world.xy, 0.5), vec3(0, 0, 1)), lean = dot(normal.xy, normalize(sunward.xy + way.xy * 0.5));
  float steps = 0.55 + 0.25 * edge(lean + 0.05, 0.012) + 0.2 * edge(lean - 0.07, 0.012);
  vec3 light = shade + sunlight * sun * steps;
  // How far it is straight down to whatever is seen through this pixel.
  float bed = (metres(textureLod(land_depth, uv, 0.0).r) / away - 1.0) * max(toEye.z, away * 0.12);
  bed = away > 800.0 ? 99.0 : max(bed, 0.0);

  vec2 lines = abs(fract(rest / 3.0) - 0.5) * 3.0 / grid;
  vec3 colour = mix(vec3(0.1, 0.16, 0.28) * (1.0 + 2.5 * lean), vec3(0.45, 0.85, 1), edge(0.7 - min(lines.x, lines.y), 1.0) * detail);
  if (shows(DEPTH)) colour = body(uv, bed, lace, light) * (0.62 + 0.42 * steps);
  if (shows(REFLECTION)) {
    vec3 bounce = reflect(-way, normal);
    vec2 bent = vec2(dot(normal, normalize(rightward)) * 0.06, dot(normal.xy, way.xy) * 0.15) * min(bed * 0.5, 1.0);
    vec4 land = textureLod(mirror, vec2(uv.x, 1.0 - uv.y) + bent, 0.0);
    float fresnel = 1.0 - max(dot(normal, way), 0.0);
    fresnel *= fresnel * fresnel;
    fresnel = 0.08 + 0.24 * night + 0.35 * fresnel * fresnel + 0.16 * edge(fresnel - 0.5, 0.03) + 0.16 * edge(fresnel - 0.75, 0.03);
    colour = mix(colour, sky(vec3(bounce.xy, abs(bounce.z) * 0.6 + 0.03)) * (1.0 - land.a) + land.rgb * (1.0 + 0.5 * night), min(fresnel + 0.14 * land.a, 0.85));
  }
  if (shows(GLINTS)) {
    float aligned = dot(normal, normalize(way + sunward));
    float sparkle = edge(ripple.x * fleck + lean * 0.7 - 0.85, 0.03) * detail * (1.0 - night);
    colour += (sunlight + 0.2) * sun * (edge(aligned - 0.9965, 0.001) * 0.9 + sparkle * 0.8) * min(length(sunlight) * 5.0, 1.0);
  }
  if (shows(FOAM)) {
    // Noise eats holes in it, so thin foam is a net and thick foam a sheet.
    float holes = abs(lace - 0.5) * 2.6 + 0.22 + 0.2 * fleck;
    colour = mix(colour, mix(shade, glow, 0.25) + sunlight * sun * 0.8, 0.92 * edge(surf(bed, slope.z, patches) - holes, 0.04 + blur * 0.3));
  }
  if (shows(FLASH)) colour += flash * (0.25 * ring + 0.3 * steps / (1.0 + dot(flashAt - world, flashAt - world) / 5000.0));
  colour = hazed(colour + ring * glow * 0.3, world);
  pixel = vec4(mix(colour, sky(vec3(-way.xy, 0)), smoothstep(500.0, 2400.0, away)), 1);
}
