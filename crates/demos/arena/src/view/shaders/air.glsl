// The fog, which is also the sky. It glows from below, where the lower city still burns.

uniform vec4 weather[3], eye;  // fog, depths and moonlight; the eye, and how far it is from its focus
out vec4 pixel;

vec3 air(vec3 ray) {
  vec3 low = mix(weather[0].rgb, weather[1].rgb * 0.8, smoothstep(-0.25, -0.95, ray.z) * 0.75);
  float horizon = max(1.0 - abs(ray.z + 0.02) * 4.5, 0.0);
  return low * (1.0 - 1.5 * clamp(ray.z, 0.0, 0.4)) + weather[1].rgb * horizon * horizon * (0.55 - 0.35 * ray.x);
}

float hash(vec2 cell) {
  vec2 mixed = fract(cell * vec2(0.3183, 0.1372) + 0.17) * 23.0;
  return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}
