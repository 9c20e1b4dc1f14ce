in vec3 light;
in vec2 along;

out vec4 pixel;

void main() {
  float core = 1.0 - along.x * along.x, left = 1.0 - along.y;
  // The head burns white.
  float head = fade(0.0, 0.14, along.y) * core;
  if (!shows(TRAILS) && along.y > 0.07) left = 0.0;
  pixel = vec4((light + 0.3 * length(light) * head) * core * core * left * left, 0);
}
