// Shrinks the picture to a quarter, and keeps what is bright.

uniform sampler2D lit;

in vec2 uv;
out vec4 pixel;

vec3 excess(vec2 offset) {
  vec3 colour = textureLod(lit, uv + offset / resolution, 0.0).rgb;
  float peak = max(colour.r, max(colour.g, colour.b));
  return colour * smoothstep(mix(0.9, 0.42, night), mix(1.5, 1.0, night), peak);
}

void main() {
  pixel = vec4(excess(vec2(0.3, 0.3)) + excess(vec2(-0.3, 0.3)) + excess(vec2(0.3, -0.3)) + excess(vec2(-0.3, -0.3)), 4) / 4.0;
}
