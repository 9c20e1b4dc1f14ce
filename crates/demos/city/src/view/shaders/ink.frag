// Copies the land, inks its edges, and paints the sky behind it.

uniform sampler2D land, land_depth;
uniform vec3 cloudLight, cloudShade;
// The width of an outline, and the height of the screen, in CSS pixels.
uniform float ink, rim, screenHeight;
uniform float storm;

in vec2 uv;
out vec4 pixel;

float billows(vec2 p) {
  return 0.6 * noise(p) + 0.28 * noise(p * 2.3 + 7.0) + 0.09 * noise(p * 5.1) + 0.03 * noise(p * 12.0);
}

vec3 heavens(vec3 way) {
  vec3 colour = sky(way);
  if (way.z <= -0.02) return colour;
  float fine = 2.0 * length(upward) / resolution.y, off = distance(way, sunward);
  if (night > 0.0) {
    vec2 field = way.xy / (1.0 + way.z) * 90.0, cell = floor(field);
    float star = hash(cell), gap = length(field - cell - 0.2 - 0.6 * vec2(hash(cell + 31.0), fract(star * 57.0)));
    colour += night * night * smoothstep(0.05, 0.3, way.z) * step(0.86, star) * edge(0.05 * fract(star * 91.0) - gap, fine * 110.0);
  }
  // The same disc is the sun by day and, with a bite out of it, the moon.
  float bite = night > 0.6 ? edge(distance(way, sunward + vec3(0.013, 0.008, 0.008)) - 0.028, fine) : 1.0;
  float risen = min(length(sunlight) * 5.0, 1.0) * (1.0 - storm);
  colour += risen * (sunlight + 0.1) * 0.012 / (0.025 + off * off * 3.0);
  colour = mix(colour, vec3(1, 0.97, 0.86), risen * edge(0.032 - off, fine) * bite);

  // Clouds are a level cut through noise, and are lit where it thins towards the sun.
  vec2 deck = way.xy / (way.z + 0.16) * 2.1 + vec2(seconds * 0.014, 3.0);
  float level = 0.58 - 0.26 * storm + 0.1 * night + 0.2 * fade(0.0, 0.1, way.z);
  float cover = billows(deck) - level, soft = fine * 2.0 / (way.z + 0.16);
  if (cover > -soft) {
    float thinning = cover + level - billows(deck * 0.975 + sunward.xy * 0.1);
    vec3 cloud = mix(cloudShade, cloudLight, 0.6 * edge(thinning + 0.012, soft) + 0.4 * edge(thinning - 0.035, soft));
    colour = mix(colour, cloud, edge(cover, soft) * (0.45 + 0.5 * smoothstep(0.0, 0.22, way.z)) * smoothstep(0.0, 0.03, way.z));
  }

  // Two far ranges stand behind the city, to the north.
  for (float range = 0.0; range < 2.0 && way.z < 0.14; range++) {
    float along = way.x * (7.0 + 3.0 * range) + 11.0 * range;
    float peaks = 0.6 * noise(vec2(along, range)) + 0.55 * abs(fract(along * 0.8) - 0.5) + 0.14 * noise(vec2(along * 5.1, 5));
    float ridge = (0.035 + peaks * (0.1 - 0.045 * range) - 0.015 * range) * fade(-0.8, -0.1, way.y);
    vec3 rock = mix(horizon, zenith * 0.5 + shade * 0.4, 0.35 + 0.25 * range);
    colour = mix(colour, mix(colour, rock, smoothstep(0.0, 0.022, way.z)), edge(ridge - way.z, fine));
  }
  return colour;
}

/// On a plane, stored depth is the mean of its neighbours'. Where they are farther than that, this
/// pixel is a silhouette. Where they face another way, it is a crease.
float outline(float depth, float facing) {
  float width = ink * resolution.y / screenHeight, reach = max(round(width), 1.0);
  vec2 x = vec2(reach / resolution.x, 0), y = vec2(0, reach / resolution.y);
  float across = textureLod(land_depth, uv + x, 0.0).r + textureLod(land_depth, uv - x, 0.0).r;
  float down = textureLod(land_depth, uv + y, 0.0).r + textureLod(land_depth, uv - y, 0.0).r;
  float drop = (max(across, down) - 2.0 * depth) * metres(depth) / depthRange.x;
  float turn = abs(textureLod(land, uv + x, 0.0).a - facing) + abs(textureLod(land, uv + y, 0.0).a - facing);
  return max(smoothstep(0.008, 0.02, drop), 0.55 * smoothstep(0.12, 0.2, turn)) * min(width, 1.0);
}

void main() {
  float depth = textureLod(land_depth, uv, 0.0).r;
  gl_FragDepth = min(depth, 0.9999995);
  if (depth == 1.0) {
    pixel = vec4(heavens(normalize(rayThrough(uv))), 1);
    return;
  }
  vec4 seen = textureLod(land, uv, 0.0);
  float away = metres(depth);
  if (shows(RIM)) {
    // A flat wall has no grazing edge, so its rim is wherever a step towards the sun falls off it.
    vec2 toSun = normalize(vec2(dot(sunward, normalize(rightward)), 0.5));
    float beyond = metres(textureLod(land_depth, uv + toSun * rim * 9.0 * resolution.y / screenHeight / resolution, 0.0).r);
    seen.rgb += (seen.rgb + 0.2) * glow * 0.34 * smoothstep(0.1, 0.2, beyond / away - 1.0);
  }
  if (shows(OUTLINES)) {
    seen.rgb *= mix(vec3(1), vec3(0.3, 0.24, 0.38), outline(depth, seen.a) / (1.0 + away * away / 160000.0));
  }
  pixel = vec4(seen.rgb, 1);
}
