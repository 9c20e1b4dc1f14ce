// Toon shading: light in bands, a hard shadow and a rim.

uniform sampler2D shadow_depth;
uniform mat4 sunView;
// The metres that the sun's view covers.
uniform vec2 sunBox;
uniform float bands, rim;

/// 1 in the sun and 0 in shadow. Four texels are blended and then cut, for an edge with no stairs.
float sunlit(vec3 world, vec3 normal) {
  if (mirrored > 0.5 || !shows(SHADOWS)) return 1.0;
  vec2 size = vec2(textureSize(shadow_depth, 0));
  float margin = max(sunBox.x / size.x, sunBox.y / size.y);
  vec3 seen = (sunView * vec4(world + (normal * 1.5 + sunward) * margin, 1)).xyz * 0.5 + 0.5;
  vec2 texel = seen.xy * size - 0.5, f = fract(texel);
  if (min(texel.x, texel.y) < 0.0 || texel.x > size.x - 1.0 || texel.y > size.y - 1.0) return 1.0;
  ivec2 corner = ivec2(texel);
  vec4 open = step(seen.z, vec4(
    texelFetch(shadow_depth, corner, 0).r, texelFetch(shadow_depth, corner + ivec2(1, 0), 0).r,
    texelFetch(shadow_depth, corner + ivec2(0, 1), 0).r, texelFetch(shadow_depth, corner + 1, 0).r));
  return smoothstep(0.2, 0.8, mix(mix(open.x, open.y, f.x), mix(open.z, open.w, f.x), f.y));
}

/// Rounds the cosine of the sun's angle up to a step. Each riser is one pixel wide.
float banded(float cosine) {
  float steps = cosine * bands * 1.1, width = fwidth(steps);
  float riser = min(fract(steps) / (width + 1e-4), 1.0);
  float level = clamp(floor(steps) + riser, 0.0, bands);
  return min(level, 1.0) * mix(0.35, 1.0, level / bands);
}

vec3 toon(vec3 paint, vec3 world, vec3 normal, float sun, bool curved) {
  float direct = banded(dot(normal, sunward)) * sun;
  if (!shows(BANDS)) return paint;
  vec3 light = shade * (0.93 + 0.13 * normal.z + 0.08 * normal.x) + sunlight * direct;
  if (flash != vec3(0) && shows(FLASH)) {
    vec3 towards = flashAt - world;
    float reach = length(towards);
    light += flash * smoothstep(0.0, 0.15, dot(normal, towards) / reach) / (1.0 + reach * reach / 7000.0);
  }
  if (curved && shows(RIM)) {
    float grazing = 1.0 - dot(normal, normalize(eye - world));
    float side = 0.6 + 0.4 * smoothstep(-0.5, 0.1, dot(normal, sunward));
    return paint * light + (paint + 0.4) * glow * 0.34 * side * edge(grazing - 1.0 + rim * 1.1, 0.03) * step(0.01, rim);
  }
  return paint * light;
}

/// What goes in the fourth channel: a number that jumps at a crease, for the outline pass.
float facing(vec3 normal) {
  return mirrored > 0.5 ? 1.0 : 0.5 + dot(normal, vec3(0.13, -0.17, 0.42));
}
