// Interior mapping, after Joost van Dongen. A building is a lattice of rooms that has no geometry:
// each pixel of a wall follows its own ray into the cell behind it.

// A phone's whole numbers may otherwise be too short for the hash.
precision highp int;

in vec3 world, inside;
flat in vec3 viewer, sunIn, rooms, roomSize, outward, normal, wallPaint;
flat in vec2 identity;

// Each piece is two corners in a room of side 1. The first also holds its material.
uniform vec4 furniture[80];
// Each style's window: half its width, its sill, its head, and its panes.
uniform vec4 openings[4];
uniform float lightsOn;

const int PIECES = 8, BOXES = 6, HOUSE = 0, HOTEL = 1, OFFICE = 2, LIBRARY = 4;
const float BARE = -1.0, WOOD = 0.0, CLOTH = 1.0, LINEN = 2.0, LEAF = 3.0, SCREEN = 4.0, BULB = 5.0, SKIN = 6.0, COAT = 7.0;
const vec3 PENDANT = vec3(0.5, 0.5, 0.83);
const vec4 SHOP_FRONT = vec4(0.42, 0.1, 0.8, 2);

struct Room {
  vec3 cell;
  // Four numbers from 0 to 1 that are the room's own.
  vec4 dice;
  int kind;
  // Turns the building's axes into the room's, in which y runs from its window to its back.
  mat3 axes;
  float lamp;
  vec3 lampColour, cloth;
};

struct Hit {
  float distance, material;
  vec3 normal;
};

/// Everything follows from the cell, and nothing from the wall that it is seen through. So a corner
/// room is the same room from either street.
Room roomAt(vec3 cell) {
  uint bits = uint(dot(cell, vec3(1, 32, 1024))) + uint(identity.y) * 65536u;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  bits = (bits ^ bits >> 12) * 0x297a2d39u;
  vec4 dice = vec4(uvec4(bits ^ bits >> 15) >> uvec4(0, 8, 16, 24) & 255u) / 256.0;

  vec2 back = cell.y == rooms.y - 1.0 ? vec2(0, -1) : cell.y == 0.0 ? vec2(0, 1) : vec2(cell.x == 0.0 ? 1 : -1, 0);
  vec2 across = back.yx * (fract(dice.z * 2.0) < 0.5 ? 1.0 : -1.0);
  int kind = int(identity.x) == OFFICE && dice.x < 0.8 ? OFFICE : int(dice.x * 5.0);
  float lamp = step(dice.y + 0.002, lightsOn * min(night * 1.5 + 0.2, 1.0));
  vec3 warmth = mix(vec3(1.25, 0.84, 0.5), vec3(1.15, 1.02, 0.76), fract(dice.w * 8.0));
  if (kind == OFFICE && fract(identity.y * 0.37) < 0.45) warmth = vec3(0.74, 1.05, 1.15);
  vec3 cloth = 0.56 + 0.34 * cos(TAU * (dice.z + vec3(0, 0.3, 0.55)));
  return Room(cell, dice, kind, mat3(across.x, back.x, 0, across.y, back.y, 0, 0, 0, 1), lamp, warmth, cloth);
}

/// Where a ray leaves the cube of side 1 that it is in: the nearest of the
/// three planes ahead. It gives that plane's normal, and the distance to it.
vec4 hitWalls(vec3 from, vec3 ray) {
  vec3 planes = (step(0.0, ray) - from) / ray;
  float nearest = min(planes.x, min(planes.y, planes.z));
  return vec4(-sign(ray) * step(planes, vec3(nearest)), nearest);
}

void hitBox(vec3 from, vec3 ray, vec4 low, vec3 high, inout Hit hit) {
  vec3 a = (low.xyz - from) / ray, b = (high - from) / ray, enters = min(a, b), leaves = max(a, b);
  float enter = max(enters.x, max(enters.y, enters.z));
  if (enter > 0.0 && enter < min(hit.distance, min(leaves.x, min(leaves.y, leaves.z)))) {
    hit = Hit(enter, low.w, -sign(ray) * step(enter, enters));
  }
}

void hitBall(vec3 from, vec3 ray, vec3 centre, vec3 radii, float material, inout Hit hit) {
  vec3 start = (from - centre) / radii, way = ray / radii;
  float a = dot(way, way), b = dot(start, way), slack = b * b - a * (dot(start, start) - 1.0);
  float enter = (-b - sqrt(max(slack, 0.0))) / a;
  if (slack > 0.0 && enter > 0.0 && enter < hit.distance) hit = Hit(enter, material, start + way * enter);
}

/// Tries each piece in turn, and returns how near the furniture is to the wall or floor behind it.
float hitFurniture(Room room, vec3 from, vec3 ray, inout Hit hit) {
  vec3 behind = from + ray * hit.distance;
  float gap = 1.0;
  for (int piece = 0; piece < PIECES; piece++) {
    vec4 low = furniture[2 * (room.kind * PIECES + piece)];
    vec3 high = furniture[2 * (room.kind * PIECES + piece) + 1].xyz;
    if (piece < BOXES) {
      hitBox(from, ray, low, high, hit);
      gap = min(gap, length(max(max(low.xyz * vec3(1, 1, 0) - behind, behind - high), 0.0)));
    } else {
      hitBall(from, ray, (low.xyz + high) / 2.0, (high - low.xyz) / 2.0, low.w, hit);
    }
  }
  hitBox(from, ray, vec4(PENDANT - vec3(0.004, 0.004, 0), WOOD), PENDANT + vec3(0.004, 0.004, 0.2), hit);
  hitBall(from, ray, PENDANT, vec3(0.06, 0.06, 0.055), BULB, hit);
  if (fract(room.dice.y * 16.0) < 0.3) {
    vec3 feet = vec3(0.5 + 0.24 * sin(seconds * 0.45 + room.dice.x * 90.0), 0.2, 0);
    vec3 stride = vec3(0.02 + 0.012 * sin(seconds * 5.0), 0, 0), hips = feet + vec3(0, 0, 0.13);
    hitBall(from, ray, hips + stride, vec3(0.02, 0.022, 0.15), WOOD, hit);
    hitBall(from, ray, hips - stride, vec3(0.02, 0.022, 0.15), WOOD, hit);
    hitBox(from, ray, vec4(feet + vec3(-0.048, -0.026, 0.22), COAT), feet + vec3(0.048, 0.026, 0.425), hit);
    hitBall(from, ray, feet + vec3(0, 0, 0.475), vec3(0.033, 0.033, 0.045), SKIN, hit);
  }
  return gap;
}

vec4 openingOn(float storey) {
  return storey == 0.0 ? SHOP_FRONT : openings[int(identity.x)];
}

/// How far a point of an outside wall is within its window, as a share of a room.
float withinWindow(vec2 at, float storey) {
  vec4 opening = openingOn(storey);
  return min(opening.x - abs(at.x - 0.5), min(at.y - opening.y, opening.z - at.y));
}

/// Whether a ray from a point of the room gets out through a window.
float seesOut(Room room, vec3 from, vec3 ray) {
  vec4 wall = hitWalls(from, ray);
  vec3 exit = from + ray * wall.w, next = room.cell - wall.xyz;
  bool outside = min(next.x, next.y) < 0.0 || next.x >= rooms.x || next.y >= rooms.y;
  vec2 onWall = wall.x == 0.0 ? exit.xz : exit.yz;
  return outside ? edge(withinWindow(onWall, room.cell.z), 0.015) : 0.0;
}

bool within(vec2 at, vec2 centre, vec2 reach) {
  return all(lessThan(abs(at - centre), reach));
}

/// Boards and a rug, paper and a dado, a door, and perhaps a picture or shelves of books.
vec3 decor(Room room, vec3 at, vec3 facing, bool near) {
  vec3 paper = mix(vec3(0.95, 0.89, 0.78), 0.62 + 0.3 * cos(TAU * (room.dice.w + vec3(0, 0.28, 0.5))), room.kind == OFFICE ? 0.2 : 0.55);
  if (facing.z < -0.5) return vec3(0.9, 0.86, 0.8);
  if (facing.z > 0.5) {
    if (room.kind == OFFICE) return vec3(0.45, 0.5, 0.58);
    if (within(at.xy, vec2(0.5, 0.42), vec2(0.28, 0.22))) {
      return mix(room.cloth.gbr, vec3(0.95, 0.88, 0.74), within(at.xy, vec2(0.5, 0.42), vec2(0.24, 0.18)) ? 0.15 : 0.8);
    }
    return vec3(0.68, 0.46, 0.3) * (0.88 + 0.2 * hash(floor(at.xy * vec2(14, 2))));
  }
  vec2 wall = facing.x == 0.0 ? at.xz : at.yz;
  if (at.z < 0.26) paper *= at.z < 0.03 || at.z > 0.24 ? 1.1 : 0.76;
  if (!near) return paper;
  if (facing.x < -0.5 && within(wall, vec2(0.72, 0.3), vec2(0.11, 0.33))) {
    return vec3(0.5, 0.3, 0.22) * (within(wall, vec2(0.72, 0.32), vec2(0.075, 0.26)) ? 1.2 : 1.0);
  }
  if (facing.y < -0.5 && room.kind == LIBRARY && within(wall, vec2(0.5, 0.4), vec2(0.44, 0.4))) {
    vec2 book = wall * vec2(36, 6.25);
    float title = hash(floor(book) + room.dice.xy * 99.0), up = fract(book.y);
    return up < 0.12 ? vec3(0.55, 0.36, 0.24) : up > 0.65 + 0.3 * title ? vec3(0.2, 0.12, 0.12) : 0.55 + 0.3 * cos(title * 40.0 + vec3(0, 1.6, 3));
  }
  vec2 hung = vec2(facing.x == 0.0 ? 0.35 + 0.2 * room.dice.w : 0.36, 0.58), size = vec2(0.09 + 0.08 * room.dice.z, 0.11);
  // Each wall draws its own lot, and half are left bare.
  float lot = fract(room.dice.x * 37.0 + room.dice.z * 11.0 + dot(facing.xy, vec2(0.31, 0.57))) * 8.0;
  if (lot < 4.0 && within(wall, hung, size)) {
    vec2 canvas = wall - hung;
    if (!within(wall, hung, size - 0.014)) return vec3(0.25, 0.17, 0.16);
    // Rings, blocks of colour, a sail, or hills.
    if (lot < 1.0) return mix(room.cloth, vec3(0.98, 0.9, 0.7), step(0.5, fract(length(canvas) * 22.0)));
    if (lot < 2.0) return 0.6 + 0.35 * cos(hash(floor(canvas * 13.0) + room.dice.xy * 99.0) * 40.0 + vec3(0, 1.6, 3));
    if (lot < 3.0) return canvas.y < -0.045 ? vec3(0.12, 0.3, 0.55) : abs(canvas.x) * 2.5 < 0.06 - canvas.y ? vec3(1) : vec3(0.45, 0.7, 0.85);
    if (canvas.y < 0.02 * sin(canvas.x * 30.0 + room.dice.x * 50.0) - 0.02) return room.cloth.brg * 0.8;
    return length(canvas - 0.03) < 0.028 ? vec3(1, 0.55, 0.4) : vec3(0.98, 0.92, 0.78);
  }
  return paper * (room.dice.w < 0.4 && at.z > 0.26 && fract(wall.x * 12.0) < 0.5 ? 0.93 : 1.0);
}

vec3 finish(Room room, float material) {
  if (material == WOOD) return vec3(0.5, 0.3, 0.2);
  if (material == CLOTH) return room.cloth;
  if (material == LEAF) return vec3(0.25, 0.6, 0.36);
  if (material == SCREEN) return vec3(0.16, 0.2, 0.3);
  if (material == SKIN) return mix(vec3(0.96, 0.76, 0.6), vec3(0.45, 0.29, 0.2), room.dice.w);
  if (material == COAT) return room.cloth.brg * 0.7;
  return vec3(0.96, 0.94, 0.9);
}

/// What is seen through a window. `near` is false where a room is too small to show its furniture.
vec3 interior(Room room, vec3 entry, vec3 sight, float sun, bool near) {
  vec3 from = room.axes * (entry - 0.5) + 0.5, ray = room.axes * sight;
  vec4 wall = hitWalls(from, ray);
  Hit hit = Hit(wall.w, BARE, wall.xyz);
  float gap = 1.0;
  near = near && shows(FURNITURE);
  if (near) gap = hitFurniture(room, from, ray, hit);
  vec3 at = from + ray * hit.distance;

  bool bare = hit.material == BARE;
  vec3 paint = bare ? decor(room, at, hit.normal, near) * mix(0.66, 1.0, smoothstep(0.0, 0.06, gap)) : finish(room, hit.material);
  float form = 0.84 + 0.2 * hit.normal.z - 0.12 * hit.normal.y;
  // In a corner room the ray may leave by the other window.
  if (bare && seesOut(room, entry, sight) > 0.5) return sky(vec3(0, 0, max(at.z * 0.5 - 0.12, 0.0))) * 0.9;
  if (!shows(LIGHTS)) return paint * form;

  vec3 light = (shade + sunlight * 0.35) * form * mix(1.0, 0.62, at.y) * (1.0 - 0.22 * night);
  if (near && dot(hit.normal, room.axes * sunIn) > 0.0) {
    light += sunlight * 1.6 * sun * seesOut(room, entry + sight * hit.distance * 0.999, sunIn);
  }
  vec3 toLamp = PENDANT - at;
  float fall = (0.62 + 0.38 * dot(hit.normal, normalize(toLamp))) / (0.72 + 0.9 * dot(toLamp, toLamp));
  light = mix(light, light * 0.3 + room.lampColour * mix(fall, ceil(fall * 7.0) / 7.0, 0.6), room.lamp);
  if (hit.material == BULB && room.lamp > 0.5) return room.lampColour * 1.4;
  if (hit.material == SCREEN && room.dice.w > 0.25) {
    return vec3(0.3, 0.62, 0.9) * (0.75 + 0.25 * sin(seconds * 1.3 + room.dice.z * 60.0));
  }
  return paint * light;
}
