// One straight piece of a trail or a beam, from `at` to `scale`. Its `pose` is how far along the
// whole trail each end is, and the first two of its `turn` are their widths.

in vec3 point, at, scale;
in vec4 turn, tint;
in vec2 pose;

void main() {
  float end = step(0.0, point.x);
  light = tint.rgb / 255.0;
  along = vec2(point.y, mix(pose.x, pose.y, end));
  ribbon(mix(at, scale, end), scale - at, point.y, mix(turn.x, turn.y, end));
}
