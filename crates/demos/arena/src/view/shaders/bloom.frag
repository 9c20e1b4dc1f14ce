// Spreads whatever in the plate FROM is brighter than ABOVE, by twelve taps on a spiral.

uniform vec2 resolution;
in vec2 uv;
out vec4 pixel;

void main() {
  vec2 spoke = vec2(1, 0);
  vec3 sum = vec3(0);
  for (float tap = 0.5; tap < 12.0; tap++) {
    spoke *= mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    vec3 seen = textureLod(FROM, uv + spoke * sqrt(tap) * (ABOVE > 0.0 ? 0.55 : 1.1) / resolution, 0.0).rgb;
    sum += ABOVE > 0.0 ? seen * smoothstep(ABOVE, 1.0, max(seen.r, max(seen.g, seen.b))) : seen;
  }
  pixel = vec4(sum / 12.0, 1);
}
