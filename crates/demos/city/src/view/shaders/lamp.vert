// A square that faces the camera and covers all that a lamp can reach. A copy's `pose` is that
// reach and the size of its halo.

in vec3 point, at;
in vec4 tint;
in vec2 pose;

flat out vec3 lamp, light;
flat out vec2 reach;
out vec2 corner;

void main() {
  lamp = at;
  light = tint.rgb / 255.0;
  reach = mirrored > 0.5 ? pose.yy : pose;
  corner = point.xy;
  // It is brought forward, so that the ground that it lights does not hide it.
  float away = distance(at, eye), nearer = max(1.0 - reach.x / away, 0.3);
  vec3 centre = at + (normalize(rightward) * corner.x + normalize(upward) * corner.y) * reach.x;
  gl_Position = view * vec4(mix(eye, centre, nearer), 1);
}
