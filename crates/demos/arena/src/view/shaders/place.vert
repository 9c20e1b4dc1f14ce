// Places one corner of a solid or of a glow. A glow is flat, so the z of its scale is free to say which it is.

in vec3 point;
in vec4 joint;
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

void main() {
#ifdef GLOW
  vec3 p = point * vec3(scale.xy, 1);
  local = vec4(point, joint.x);
#else
  vec3 p = point * scale;
  local = vec4(p, abs(at.x * 0.37 + at.y * 0.11));
#endif
  vec3 swung = 2.0 * cross(turn.xyz, p);
  world = at + p + turn.w * swung + cross(turn.xyz, swung);
  colour = tint / 255.0;
  settings = vec3(pose, scale.z);
  gl_Position = to_clip * vec4(world, 1);
}
