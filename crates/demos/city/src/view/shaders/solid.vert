// Places one copy of a mesh. A corner's marks are its normal, or none if it is flat, and its glow.

in vec3 point, at, scale;
in vec4 joint, paint, turn, tint;

out vec3 world, curve;
out vec4 colour;

vec3 turned(vec3 v) {
  return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
  world = at + turned(point * scale);
  curve = turned(joint.xyz / scale);
  colour = vec4(paint.rgb / 255.0 * (paint.a > 0.0 ? tint.rgb / 255.0 : vec3(1)), joint.w);
  // Nothing under the water may show in its reflection.
  if (mirrored > 0.5) world.z = max(world.z, 0.0);
  gl_Position = view * vec4(world, 1);
}
