// Blurs what is bright, with taps along a spiral.

uniform sampler2D bright;

in vec2 uv;
out vec4 pixel;

const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

void main() {
  vec2 spoke = vec2(0.0014, 0);
  vec3 sum = vec3(0);
  for (float tap = 0.5; tap < 24.0; tap++) {
    spoke *= GOLDEN_TURN;
    sum += textureLod(bright, uv + spoke * tap * vec2(resolution.y / resolution.x, 1), 0.0).rgb * (1.3 - tap / 24.0);
  }
  pixel = vec4(sum / 19.2, 1);
}
