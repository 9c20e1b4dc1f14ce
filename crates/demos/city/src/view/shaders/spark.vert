// One firework. Each star is a ribbon whose corners lag it by different times, so its trail is its
// own past and nothing is stored. A copy's `pose` is its age and its trail in seconds, its `scale`
// its speed, drag and gravity, and its `turn` its flatness, glitter, life and tilt.

in vec3 point, at, scale;
in vec4 joint, turn, tint;
in vec2 pose;

/// Where a star is after some seconds of drag and gravity, solved exactly.
vec3 flight(vec3 velocity, float time) {
  float drag = scale.y, coasted = (1.0 - exp(-drag * time)) / drag;
  return at + velocity * coasted - vec3(0, 0, scale.z) * (time - coasted) / drag;
}

void main() {
  float lag = point.x, luck = joint.w, spent = pose.x / (turn.z * (0.72 + 0.28 * luck));
  bool core = point.z > 0.5;
  vec3 way = joint.xyz;
  if (!core) way = normalize(way * vec3(1, 1.0 - turn.x, 1));
  way.xy *= mat2(cos(turn.w), sin(turn.w), -sin(turn.w), cos(turn.w));
  way.yz *= mat2(0.8, 0.6, -0.6, 0.8);
  vec3 velocity = way * scale.x * (core ? 0.42 : 1.0) * (0.94 + 0.12 * luck);

  float time = max(pose.x - lag * pose.y, 0.0);
  vec3 centre = flight(velocity, time), heading = flight(velocity, time + 0.03) - centre;
  // Even with no trail, a star has a little length.
  centre -= normalize(heading) * 0.9 * lag;

  vec3 colour = core ? tint.brg / 300.0 : tint.rgb / 255.0;
  colour = mix(colour, vec3(1, 0.5, 0.2), 0.5 * lag * spent) + max(0.4 - 3.0 * pose.x, 0.0);
  float glitter = turn.y * smoothstep(0.3, 0.5, spent) * sin(pose.x * 26.0 + luck * 90.0);
  light = colour * fade(0.6, 1.0, spent) * (1.0 + glitter) * min(0.3 + 1.5 * pose.x, 1.6);
  along = vec2(point.y, lag);
  ribbon(centre, heading, point.y, 0.36 * (1.0 - 0.7 * lag));
}
