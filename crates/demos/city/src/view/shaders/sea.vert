// A corner's marks are its exposure to the swell and its distance from the shore.

in vec3 point;
in vec4 joint;

out vec3 world;
out vec2 rest, coast;
out float patches;

void main() {
  rest = point.xy;
  coast = joint.xy;
  patches = noise(rest * 0.08 + seconds * 0.05);
  world = carry(rest, coast.x);
  gl_Position = view * vec4(world, 1);
  // The horizon lies beyond the far plane, so it is held just inside.
  gl_Position.z = min(gl_Position.z, gl_Position.w * 0.99999);
}
