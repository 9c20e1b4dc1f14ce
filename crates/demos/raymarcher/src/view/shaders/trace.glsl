// Every loop here tests at its end. A software renderer runs a body once more than a `for` asks.

uniform float stride, grain, penumbra, occlusion;

const float MOST_STEPS = 220.0;
float steps = 0.0;

#ifdef PLAIN
/// Sphere tracing as the textbooks have it.
float plain_trace(vec3 from, vec3 way, float along, float before) {
    bool arrived;
    do {
        float radius = field(from + way * along, 0.0);
        arrived = radius < grain * (before + along);
        along += arrived ? 0.0 : radius;
    } while (++steps < MOST_STEPS && !arrived && along < horizon);
    return along < horizon ? along : NOTHING;
}
#define trace plain_trace
#else
/// How far a ray goes, starting `along` it and having come `before` already. The ground is met by one
/// division, so only what stands on it is marched.
float trace(vec3 from, vec3 way, float along, float before) {
    float ground = way.z < 0.0 ? from.z / -way.z : NOTHING;
    float end = min(ground, headroom(from, way)), safe = along;
    vec2 last = vec2(along - 1.0, NOTHING);
    bool arrived;
    do {
        float close = grain * (before + along);
        float radius = things(from + way * along, 1.0 + 2.0 * close);
        // A stride was too long if this sphere does not reach back to the last.
        bool overshot = along > safe && along - radius > safe;
        arrived = !overshot && radius < close;
        // If the surface is flat, the last two spheres say how far the next can be and still touch.
        float slope = (radius - last.y) / max(along - last.x, 1e-6);
        float next = along + radius * clamp(1.8 / max(1.0 - slope, 0.1), 1.0, stride);
        if (!overshot) { safe = along + radius; last = vec2(along, radius); }
        along = arrived ? along : overshot ? safe : next;
    } while (++steps < MOST_STEPS && !arrived && safe < end);
    return arrived || safe < end ? min(along, ground) : ground < horizon ? ground : NOTHING;
}
#endif

/// The field's gradient, from four samples at the corners of a tetrahedron.
vec3 normal_at(vec3 p, float nudge) {
    vec3 slope = vec3(0.0, 0.0, 1e-9), way = vec3(1.0, -1.0, -1.0);
    float count = 0.0;
    do {
        slope += way * field(p + way * nudge, 0.1 + 6.0 * nudge);
        way = count == 2.0 ? vec3(1.0) : way.zxy;
        // The limit is 4, written so that no driver unrolls four copies of the world.
    } while (++count < min(horizon, 4.0));
    return normalize(slope);
}

/// How much of the sun a point sees, of the share that it might. A ray that passes close to something
/// is in its penumbra, which the field measures for nothing.
float sunlit(vec3 from, float lit) {
    float along = 0.12, count = 0.0, end = 70.0, long_step = 1.0;
#ifndef PLAIN
    end = min(end, headroom(from, sun));
    long_step = min(stride, 1.5);
#endif
    do {
        float width = min(penumbra * along, 0.8);
        float radius = things(from + sun * along, 2.0);
        lit = min(lit, radius / width);
        // Nothing that casts a shadow is thinner than the last term.
        along += clamp(radius * long_step, 0.08 + 0.03 * along, max(radius, 0.0) + 1.0 + 0.03 * along);
    } while (++count < 56.0 && along < end && lit > 0.02);
    return smoothstep(0.02, 1.0, lit);
}

/// How open a point is to the sky: on a flat surface, the field grows as fast as one leaves it.
float openness(vec3 p, vec3 normal) {
    float hidden = 0.0, away = 0.25;
    do {
        hidden += max(1.0 - field(p + normal * away, away) / away, 0.0);
        away *= 4.4;
    } while (away < min(horizon, 1.5));
    return max(1.0 - 0.5 * occlusion * hidden, 0.0);
}
