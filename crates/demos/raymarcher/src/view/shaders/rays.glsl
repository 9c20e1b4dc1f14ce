uniform vec3 eye, corner, across, upward;
uniform float ceiling, horizon;

const float NOTHING = 1e4;

vec3 own_ray() {
    return normalize(corner + gl_FragCoord.x * across + gl_FragCoord.y * upward);
}

/// How far a ray goes before it is above everything, or out of sight.
float headroom(vec3 from, vec3 way) {
    return way.z > 0.0 ? min((ceiling - from.z) / way.z, horizon) : horizon;
}
