// Softens stair-stepped edges, adds the bloom, and darkens the corners, or reddens them after a wound.

uniform sampler2D scene, embers, haze;
uniform float pain;

uniform vec2 resolution;
in vec2 uv;
out vec4 pixel;

vec3 beside(vec2 pixels) {
  return textureLod(scene, uv + pixels / resolution, 0.0).rgb;
}

void main() {
  vec3 picture = beside(vec2(0));
  // How each channel changes along the two diagonals. An edge runs at right angles to that.
  vec3 up = beside(vec2(0.5)) - beside(vec2(-0.5)), down = beside(vec2(0.5, -0.5)) - beside(vec2(-0.5, 0.5));
  vec2 edge = vec2(dot(down - up, vec3(1)), dot(up + down, vec3(1)));
  if (dot(edge, edge) > 0.02) {
    edge = normalize(edge);
    picture = (picture + beside(edge * 0.8) + beside(edge * -0.8) + beside(edge * 1.9) + beside(edge * -1.9)) / 5.0;
  }
  vec3 bloom = texture(embers, uv).rgb * 0.22 + texture(haze, uv).rgb * 0.6;
  picture = 1.0 - (1.0 - picture) * (1.0 - min(bloom, 1.0));
  float corner = dot(uv - 0.5, uv - 0.5);
  pixel = vec4(mix(picture * (1.0 - corner * 0.8), vec3(0.75, 0.1, 0.05), corner * pain * 1.5), 1);
}
