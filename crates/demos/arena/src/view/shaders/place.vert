// Places one corner of a solid or of a glow. A glow is flat, so the z of its scale is free to say which it is.

in vec3 point;
in vec4 joint;  // in the baked city, a rotation without its w, and a finish
in vec4 paint;
in vec3 at;
in vec3 scale;
in vec4 turn;
in vec2 pose;
in vec4 tint;

uniform mat4 to_clip;

out vec3 world;
out vec4 local;
flat out vec4 colour;
flat out vec3 settings;

vec3 turned(vec3 p, vec3 axis, float w) {
  vec3 swung = 2.0 * cross(axis, p);
  return p + w * swung + cross(axis, swung);
}

void main() {
#ifdef GLOW
  world = at + turned(point * vec3(scale.xy, 1), turn.xyz, turn.w);
  local = vec4(point, joint.x);
#else
  world = at + turned(point * scale, turn.xyz, turn.w);
  local = vec4(turned(point, -joint.xyz, sqrt(max(1.0 - dot(joint.xyz, joint.xyz), 0.0))), 0);
#endif
  colour = tint * vec4(paint.rgb / 255.0, 1) / 255.0;
  settings = vec3(pose.x + joint.w, pose.y, scale.z);
  gl_Position = to_clip * vec4(world, 1);
}
