in vec3 world, curve;
in vec4 colour;

out vec4 pixel;

void main() {
  vec3 face = normalize(cross(dFdx(world), dFdy(world)));
  face *= sign(dot(face, eye - world));
  bool smoothed = dot(curve, curve) > 1e-6, ground = colour.a < -0.5;
  vec3 normal = smoothed ? normalize(curve) : face, paint = colour.rgb;
  if (ground) {
    // Sand, grass and rock meet at ragged contours.
    float ragged = noise(world.xy * 0.09) + 0.4 * noise(world.xy * 0.31), width = fwidth(world.z);
    vec3 grass = mix(vec3(0.47, 0.7, 0.38), vec3(0.27, 0.55, 0.4), edge(world.z + 22.0 * ragged - 36.0, width + 0.3));
    grass = mix(grass, vec3(0.2, 0.43, 0.42), edge(world.z + 16.0 * ragged - 58.0, width + 0.3));
    paint = mix(paint * mix(0.86, 1.0, edge(world.z - 0.5, width)), grass, edge(world.z - 2.1 - 0.5 * ragged, width));
  }
  vec3 lit = toon(paint, world, normal, sunlit(world, normal), smoothed && !ground);
  lit = mix(lit, paint * 1.2, max(colour.a, 0.0) * night);
  pixel = vec4(hazed(lit, world), facing(normal));
}
