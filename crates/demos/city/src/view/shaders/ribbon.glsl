// What sparks and streaks hand to glow.frag: light, and from -1 to 1 across, and 0 to 1 along.
out vec3 light;
out vec2 along;

/// Widens a line to face the camera. One too thin to see is drawn a pixel wide and dimmer.
void ribbon(vec3 centre, vec3 heading, float side, float width) {
  float least = 2.4 * distance(centre, eye) * length(upward) / resolution.y;
  vec3 across = normalize(cross(heading, centre - eye) + 1e-6);
  light *= sqrt(min(width / least, 1.0));
  gl_Position = view * vec4(centre + across * side * max(width, least), 1);
}
