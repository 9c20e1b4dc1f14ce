// Stretches four walls into a building. Its `turn` is its rooms along each axis and its heading,
// and its `pose` is its style and its number.

in vec3 point, at, scale;
in vec4 joint, turn, tint;
in vec2 pose;

// `inside`, `viewer` and `sunIn` are measured in rooms, from the building's lowest corner.
out vec3 world, inside;
flat out vec3 viewer, sunIn, rooms, roomSize, outward, normal, wallPaint;
flat out vec2 identity;

void main() {
  mat3 heading = mat3(cos(turn.w), sin(turn.w), 0, -sin(turn.w), cos(turn.w), 0, 0, 0, 1);
  rooms = turn.xyz;
  roomSize = scale / rooms;
  world = at + heading * (point * scale);
  inside = (point + vec3(0.5, 0.5, 0)) * rooms;
  viewer = ((eye - at) * heading / scale + vec3(0.5, 0.5, 0)) * rooms;
  sunIn = sunward * heading / roomSize;
  outward = joint.xyz;
  normal = heading * outward;
  wallPaint = tint.rgb / 255.0;
  identity = pose;
  gl_Position = view * vec4(world, 1);
}
