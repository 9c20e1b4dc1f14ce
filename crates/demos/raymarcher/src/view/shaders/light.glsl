uniform vec3 sun, sunlight, zenith, skyline, bounce;
uniform float fog, clouds, ripples, mirror;

float fourth(float x) { x *= x; return x * x; }

/// The colour of the air in one direction.
vec3 air(vec3 way) {
    float low = 1.0 - max(way.z, 0.0), facing = max(dot(way, sun), 0.0);
    low *= low;
    facing *= facing;
    return mix(zenith, skyline, low * low) + sunlight * facing * facing * (0.05 + 0.1 * low * facing);
}

/// Folds the plane over itself with sines, which is cheaper than noise and never tiles visibly.
float billow(vec2 at) {
    at += 0.55 * sin(at.yx * 1.7 + 1.0);
    at += 0.25 * sin(at.yx * 3.9 + at * 1.3);
    at += 0.11 * sin(at.yx * 9.1 - at * 2.3);
    return sin(at.x) * sin(at.y * 0.6) + 0.25 * sin(at.x * 3.1 + at.y * 2.3);
}

vec3 sky(vec3 way) {
    float facing = max(dot(way, sun), 0.0), high = smoothstep(0.0, 0.22, way.z);
    vec3 colour = air(way) + sunlight * (3.0 * smoothstep(0.9993, 0.9996, facing) + 0.25 * fourth(fourth(fourth(fourth(facing)))));
    vec2 at = way.xy / (way.z + 0.16);
    float cloud = smoothstep(0.05, 0.95, billow(at * vec2(1.9, 0.9))) * high * clouds;
    return mix(colour, skyline * 0.9 + sunlight * (0.06 + 0.2 * facing * facing), cloud);
}

/// Tilts the normal of water. Each wave fits a tile exactly, so none jumps when the origin moves.
vec3 rippled(vec2 at, float along) {
    vec2 phase = at * (6.2831853 / 256.0);
    vec2 swell = sin(phase.yx * vec2(37.0, 29.0) + phase * vec2(71.0, -17.0));
    vec2 tilt = sin(phase * vec2(173.0, 83.0) + phase.yx * vec2(41.0, 127.0) + 1.8 * swell.yx);
    return normalize(vec3((tilt + swell) * ripples / (1.0 + 0.06 * along), 1.0));
}

/// How much of what lies `along` a ray is lost in the air, which is thickest near the ground.
float haze(vec3 from, vec3 way, float along) {
    float middle = max(from.z + 0.5 * along * way.z, 0.0);
    float clear = exp(-along * fog * (0.35 + 1.0 / (1.0 + 0.12 * middle)));
    return 1.0 - clear * (1.0 - smoothstep(0.7 * horizon, horizon, along));
}

/// Rolls off the highlights, and encodes for the screen.
vec3 developed(vec3 light) {
    return sqrt(light * (0.2 + 2.1 * light) / (0.16 + light * (0.75 + 2.0 * light)));
}
