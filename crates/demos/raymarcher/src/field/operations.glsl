uniform vec2 tile;

vec2 bearing(float angle) { return vec2(cos(angle), sin(angle)); }

vec2 rotate(vec2 v, vec2 by) { return v.x * by + v.y * vec2(-by.y, by.x); }

vec3 lots(vec2 cell, ivec2 per_tile) {
    ivec2 start = int(tile.x) * per_tile + int(tile.y) * ivec2(-per_tile.y, per_tile.x);
    uvec2 at = uvec2(ivec2(cell) + start);
    uint mixed = at.x * 0x9e3779b1u ^ at.y * 0x85ebca6bu;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
    return vec3(ivec3(uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023u)) / 1024.0;
}
