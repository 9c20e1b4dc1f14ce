in vec3 light;
in vec2 along;

out vec4 pixel;

void main() {
  float core = 1.0 - along.x * along.x, left = 1.0 - along.y;
  if (!shows(TRAILS) && along.y > 0.07) left = 0.0;
  pixel = vec4((light + 0.35 * light.gbr * left * core) * core * core * left * sqrt(max(left, 0.0)), 0);
}
