// One wall of a building: masonry, then the window's reveal, frame, glass and blind, then the room.

uniform float blinds, glass;

out vec4 pixel;

/// A slatted blind or a pair of curtains, and how much of this pixel it covers.
vec4 covering(Room room, vec2 at, vec4 opening, float blur) {
  float drawn = clamp(blinds * 2.0 - 1.0 + 1.25 * fract(room.dice.w * 16.0), 0.0, 1.0) * min(blinds * 4.0, 1.0);
  float fine = 1.0 - smoothstep(0.01, 0.03, blur);
  if (room.kind == OFFICE || room.dice.z < 0.5) {
    float slat = fract(at.y * 22.0), down = edge(at.y - mix(opening.z + blur, opening.y, drawn), blur);
    return vec4(vec3(0.95, 0.9, 0.8) * (0.9 + 0.25 * fine * (slat - 0.5)), down * (1.0 - 0.7 * fine * step(slat, 0.22)));
  }
  float aside = abs(at.x - 0.5), gathered = drawn * (0.8 + 0.35 * at.y);
  vec3 folds = mix(room.cloth, vec3(1, 0.9, 0.8), 0.25) * (0.9 + 0.12 * fine * sign(sin(aside * 110.0)));
  return vec4(folds, 0.94 * edge(aside - (opening.x + blur) * (1.0 - gathered), blur));
}

vec3 masonry(vec2 at, float storey, vec4 opening, float blur) {
  float trim = edge(withinWindow(at, storey) + 0.028, blur), course = edge(0.045 - at.y, blur);
  if (int(identity.x) == OFFICE) return wallPaint * mix(0.8, 1.15, edge(abs(at.x - 0.5) - opening.x, blur));
  vec3 paint = wallPaint * (storey == 0.0 ? 0.82 : 1.0);
  if (blur < 0.03) {
    // Courses of stone, each half a block along from the last, and the shadow of the sill.
    vec2 block = vec2((inside.x + inside.y) * 7.0 + 0.5 * floor(inside.z * 12.0), inside.z * 12.0);
    vec2 joint = abs(fract(block) - 0.5);
    float mortar = edge(max(joint.x - 0.48, joint.y - 0.45), blur * 12.0);
    paint *= 1.0 + (0.1 * hash(floor(block)) - 0.03 - 0.11 * mortar) * (1.0 - blur / 0.03);
    paint *= 1.0 - 0.22 * edge(withinWindow(at + vec2(0, 0.025), storey) + 0.028, blur);
  }
  paint = mix(paint, vec3(1.08, 1.02, 0.92), max(trim, 0.6 * course));
  if (int(identity.x) == HOUSE && storey > 0.0) {
    float shutter = edge(min(0.06 - abs(abs(at.x - 0.5) - opening.x - 0.09), withinWindow(vec2(0.5, at.y), storey)), blur);
    paint = mix(paint, wallPaint.gbr * vec3(0.4, 0.62, 0.66), shutter);
  }
  return paint;
}

void main() {
  vec3 cell = clamp(floor(inside), vec3(0), rooms - 1.0), entry = inside - cell;
  vec3 sight = normalize(inside - viewer) + 1e-6, widths = fwidth(inside);
  bool endOn = outward.y == 0.0;
  vec2 at = endOn ? entry.yz : entry.xz;
  float blur = max(endOn ? widths.y : widths.x, widths.z), sun = sunlit(world, normal);
  vec4 opening = openingOn(cell.z);

  vec3 light = toon(vec3(1), world, normal, sun, false);
  // After dark, the streets light the foot of every wall.
  light += night * vec3(0.5, 0.27, 0.14) / (1.0 + inside.z * inside.z * 0.25);
  Room room = roomAt(cell);
  // A lit room spills a little on to its own wall.
  vec3 spill = room.lampColour * room.lamp * night * 0.14 * smoothstep(-0.1, 0.0, withinWindow(at, cell.z));
  vec3 colour = masonry(at, cell.z, opening, blur) * (light + spill);

  float window = edge(withinWindow(at, cell.z), blur);
  if (window > 0.0) {
    vec3 seen = mix(vec3(0.2, 0.27, 0.38) * light, room.lampColour * 0.72, room.lamp);
    // The pane is set back in the wall, which gives the first hint of depth.
    vec3 sunk = entry + sight * (shows(WALLS) ? 0.045 / max(-dot(sight, outward), 0.2) : 0.0);
    vec2 pane = endOn ? sunk.yz : sunk.xz;
    if (shows(WALLS)) seen = interior(room, clamp(entry, 1e-4, 0.9999), sight, sun, blur < 0.06);
    if (shows(BLINDS)) {
      vec4 blind = covering(room, pane, opening, blur);
      seen = mix(seen, blind.rgb * (light * 0.8 + room.lampColour * room.lamp * (0.1 + 0.6 * night)), blind.a);
    }
    if (shows(GLASS)) {
      vec3 bounce = reflect(normalize(world - eye), normal);
      float grazing = 1.0 - dot(bounce, normal), sweep = (inside.x + inside.y + inside.z * 0.8) * 0.21 + bounce.x * 1.5;
      float streak = edge(abs(fract(sweep) - 0.5) - 0.36, blur * 0.3) * (1.0 - night);
      float mirror = glass * (int(identity.x) == OFFICE ? 1.5 : 0.55) * (1.0 + 1.5 * grazing * grazing + 0.6 * streak);
      vec3 above = sky(vec3(bounce.xy, 0.1 + 0.6 * abs(bounce.z))) * (0.8 + 0.3 * sun) + 0.2 * streak;
      seen = mix(seen, above, min(mirror, 1.0) * (1.0 - 0.8 * room.lamp * night));
    }
    // Far off, a room's colours would be confetti, so it tends to plain glass or plain lamplight.
    vec3 plain = mix(vec3(0.16, 0.27, 0.42) * (shade + 0.4), room.lampColour * 0.85, room.lamp * smoothstep(0.0, 0.6, night));
    seen = mix(seen, plain, 0.7 * smoothstep(0.03, 0.07, blur));
    float margin = withinWindow(pane, cell.z), panes = ((pane.x - 0.5) / opening.x + 1.0) * opening.w / 2.0;
    float bar = min(abs(fract(panes + 0.5) - 0.5) * 2.0 * opening.x / opening.w, margin);
    seen = mix(seen, vec3(0.2, 0.17, 0.24) * light, edge(0.007 - bar, blur) * min(0.02 / blur, 1.0));
    seen = mix(seen, wallPaint * (light * 0.62 + room.lampColour * room.lamp * night * 0.4), edge(-margin, blur));
    if (int(identity.x) == HOTEL && cell.z > 0.0 && blur < 0.02) {
      // A hotel's rail lies in the plane of the wall, so the frame slides behind it.
      float rail = max(0.004 - abs(at.y - 0.29), min(0.0025 - abs(fract(at.x * 14.0) - 0.5) / 14.0, 0.29 - at.y));
      seen = mix(seen, vec3(0.14, 0.12, 0.2), edge(rail, blur) * (1.0 - blur / 0.02));
    }
    colour = mix(colour, seen, window);
  }
  pixel = vec4(hazed(colour, world), facing(normal));
}
