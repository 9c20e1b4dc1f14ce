// What every shader knows: the camera, the hour's colours and the sky.

uniform mat4 view;
// A ray through the screen is ahead + rightward * x + upward * y, with x and y from -1 to 1.
uniform vec3 eye, forward, ahead, rightward, upward;
uniform vec3 sunward, sunlight, shade, zenith, horizon, glow, flashAt, flash;
uniform vec2 resolution, depthRange;
uniform float night, seconds, mirrored;

const float TAU = 6.2831853;

float hash(vec2 p) {
  p = fract(p * vec2(0.1371, 0.2713));
  p += dot(p, p.yx + 23.47);
  return fract(p.x * p.y * 7.13);
}

float noise(vec2 p) {
  vec2 cell = floor(p), f = p - cell;
  f *= f * (3.0 - 2.0 * f);
  vec4 sides = fract(vec4(cell, cell + 1.0) * vec4(0.3183, 0.3679, 0.3183, 0.3679)) * 17.0 + 5.3;
  vec4 corners = fract(sides.xzxz * sides.yyww * (sides.xzxz + sides.yyww));
  vec2 rows = mix(corners.xz, corners.yw, f.x);
  return mix(rows.x, rows.y, f.y);
}

/// A step from 0 to 1 as x passes 0, which is `width` wide.
float edge(float x, float width) {
  return clamp(x / (width + 1e-6) + 0.5, 0.0, 1.0);
}

/// From 1 at `low` to 0 at `high`.
float fade(float low, float high, float x) {
  return 1.0 - smoothstep(low, high, x);
}

vec3 rayThrough(vec2 uv) {
  return ahead + rightward * (2.0 * uv.x - 1.0) + upward * (2.0 * uv.y - 1.0);
}

/// From a depth buffer's value to metres ahead of the camera.
float metres(float depth) {
  return depthRange.x * depthRange.y / mix(depthRange.y, depthRange.x, depth);
}

vec3 sky(vec3 way) {
  float low = 1.0 - clamp(way.z, 0.0, 1.0), sunny = 0.5 + 0.5 * dot(way, sunward);
  low *= low * low;
  return mix(mix(zenith, horizon, low * (0.6 + 0.4 * low)), glow, low * low * low * (0.55 + 0.45 * sunny));
}

vec3 hazed(vec3 colour, vec3 world) {
  float far = max(distance(world, eye) - 150.0, 0.0) / 620.0;
  return mix(colour, horizon * 0.75 + zenith * 0.25, far * far / (far * far + 0.8));
}
