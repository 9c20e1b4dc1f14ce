// The air, and a broken ring in orbit.

uniform vec3 rays[3];
in vec2 uv;

void main() {
  vec3 ray = normalize(rays[0] + rays[1] * uv.x + rays[2] * uv.y);
  float band = ray.z - 0.1 + ray.x * (0.22 + ray.x * 0.5);
  float ring = smoothstep(0.016, 0.013, abs(band)) * step(0.2, hash(floor(vec2(ray.x * 26.0, band * 150.0))));
  pixel = vec4(air(ray) + weather[2].rgb * ring * clamp(ray.z * 2.5, 0.0, 0.25), 1);
}
