// Lights every solid: the moon and its shadows, the sky, the barrier, three lamps, and fog.

uniform sampler2D shadow_depth;
uniform mat4 to_shadow;
uniform vec2 resolution;
uniform vec3 moon;
uniform vec4 lamps[6], cordon;  // the barrier's middle, radius and strength

in vec3 world;
in vec4 local;
flat in vec4 colour;
flat in vec3 settings;  // the finish, and how white a hit has flashed it

const vec3 NEON = vec3(1.0, 0.13, 0.87);

float moonlight(vec3 n) {
  vec3 at = (to_shadow * vec4(world + n * 0.07, 1)).xyz * 0.5 + 0.5;
  vec2 size = vec2(textureSize(shadow_depth, 0)), texel = at.xy * size - 0.5, part = fract(texel);
  if (max(abs(at.x - 0.5), abs(at.y - 0.5)) > 0.495) return 1.0;
  ivec2 first = ivec2(texel);
  vec4 lit = step(at.z - 0.0004, vec4(
    texelFetch(shadow_depth, first, 0).r, texelFetch(shadow_depth, first + ivec2(1, 0), 0).r,
    texelFetch(shadow_depth, first + ivec2(0, 1), 0).r, texelFetch(shadow_depth, first + 1, 0).r));
  vec2 rows = mix(lit.xz, lit.yw, part.x);
  return mix(rows.x, rows.y, part.y);
}

void main() {
  vec3 view = eye.xyz - world, n = normalize(cross(dFdx(world), dFdy(world)));
  float far = length(view), finish = settings.x, gloss = 0.0;
  view /= far;
  n *= sign(dot(n, view));
  vec3 base = colour.rgb * colour.rgb, own = vec3(0);
  float blur = far / resolution.y;

  if (finish == 1.0 && abs(n.z) < 0.6) {
    // Storeys of dark glass. A few rooms still have power, and some have lost their walls.
    vec2 grid = vec2((local.x + local.y) / 1.1, local.z / 1.7), pane = abs(fract(grid) - 0.5);
    float room = hash(floor(grid * vec2(0.5, 1)));
    float glass = smoothstep(0.0, blur, min(0.41 - pane.x, 0.27 - pane.y));
    base *= room < 0.1 ? 0.12 : 1.0 - 0.72 * glass;
    own = glass * step(0.9, room) * (room > 0.965 ? NEON * 1.6 : vec3(0.35, 0.9, 1.7));
  } else if (finish == 2.0 && n.z > 0.6) {
    // Slabs in staggered rows, stained and cracked, with rain lying in the hollows.
    vec2 p = world.xy, grid = p / vec2(2.2, 1.4);
    grid.x += floor(grid.y) * 0.5;
    vec2 edge = (0.5 - abs(fract(grid) - 0.5)) * vec2(2.2, 1.4);
    float slab = hash(floor(grid));
    float hollow = sin(p.x * 0.53 + 1.7 * sin(p.y * 0.61)) * sin(p.y * 0.47 + 1.3 * sin(p.x * 0.83));
    vec2 jag = abs(fract(p.yx * vec2(0.9, 1.3) + slab * 7.0) - 0.5);
    float crack = slab > 0.72 ? abs(dot(fract(grid) - 0.5, vec2(1.4, slab * 14.0 - 12.0)) + jag.x * 0.5 - jag.y * 0.4) * 1.3 : 1.0;
    gloss = smoothstep(0.42, 0.52, hollow + jag.x * 0.08);
    base *= (0.82 + 0.3 * slab - 0.14 * hollow) * (0.5 + 0.5 * smoothstep(0.012, 0.012 + blur * 1.3, min(min(edge.x, edge.y), crack)));
    base *= 1.0 - 0.55 * gloss;
    own = gloss * weather[0].rgb * 0.13 * (1.0 - view.z);
  } else if (finish == 3.0) {
    float rim = 1.0 - dot(n, view);
    own = (base * 0.5 + 0.02) * (0.12 + rim * rim * vec3(0.7, 0.9, 1.4));
  }

  float facing = dot(n, moon);
  vec3 light = weather[0].rgb * (0.36 + 0.16 * n.z) + weather[1].rgb * 0.13 * (1.0 - n.z);
  if (facing > 0.0) light += weather[2].rgb * weather[2].rgb * facing * moonlight(n) * 1.25;
  float fence = length(vec2(distance(world.xy, cordon.xy) - cordon.z, world.z * 0.6));
  light += NEON * cordon.w * (1.5 + 3.0 * gloss) / (1.0 + fence * fence * 1.6);
  for (int lamp = 0; lamp < 6; lamp += 2) {
    vec3 to = lamps[lamp].xyz - world;
    float near = 1.0 / (1.0 + dot(to, to));
    light += lamps[lamp + 1].rgb * near * (max(dot(n, to), 0.0) * sqrt(near) + 0.15) * (1.0 + 3.0 * gloss);
  }

  vec3 lit = sqrt(1.0 - exp(-1.25 * (base * light + own)));
  lit = mix(lit, vec3(0.85), settings.y);
  if (finish == 4.0) lit = colour.rgb * 1.1;
  float depth = max(far - eye.w, 0.0) * 0.014 + max(-world.z - 1.0, 0.0) * 0.05;
  pixel = vec4(mix(air(-view), lit, exp(-depth * (finish == 4.0 ? 0.5 : 1.0))), 1);
}
