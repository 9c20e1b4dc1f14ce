// Softens stair-stepped edges, adds the bloom, and darkens the corners, or reddens them after a wound.

uniform sampler2D scene, embers, haze;
uniform float pain;

in vec2 uv;
out vec4 pixel;

vec3 beside(float x, float y) {
  return textureLod(scene, uv + vec2(x, y) / resolution, 0.0).rgb;
}

void main() {
  vec3 middle = beside(0.0, 0.0);
  vec3 around = (beside(0.6, 0.25) + beside(-0.25, 0.6) + beside(-0.6, -0.25) + beside(0.25, -0.6)) / 4.0;
  vec3 picture = mix(middle, around, min(distance(middle, around) * 30.0, 1.0));
  vec3 bloom = texture(embers, uv).rgb * 0.22 + texture(haze, uv).rgb * 0.6;
  picture = 1.0 - (1.0 - picture) * (1.0 - min(bloom, 1.0));
  float corner = dot(uv - 0.5, uv - 0.5);
  pixel = vec4(mix(picture * (1.0 - corner * 0.8), vec3(0.75, 0.1, 0.05), corner * pain * 1.5), 1);
}
