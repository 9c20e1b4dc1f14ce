// The first pass. One cone stands for a block of rays, and finds how far all of them can skip.

out vec4 fragment;

/// Marches until a sphere no longer covers the width of the cone.
float cone(vec3 way, float spread, inout float steps) {
    float along = 0.0;
    float end = way.z < -spread ? eye.z / (-way.z - spread) : headroom(eye, way - vec3(0, 0, spread));
    bool open;
    do {
        float width = spread * along;
        float room = things(eye + way * along, 1.0 + 2.0 * width) - width;
        open = room > 0.2 * width + 0.002;
        along += open ? room / (1.0 + spread) : 0.0;
    } while (++steps < 120.0 && open && along < min(end, horizon));
    // A cone that is above everything will meet nothing.
    return along >= end && way.z > spread ? horizon : along;
}

void main() {
    float steps = 0.0;
    gl_FragDepth = min(cone(own_ray(), 0.72 * length(across), steps) / horizon, 0.999);
    fragment = vec4(steps / 255.0);
}
