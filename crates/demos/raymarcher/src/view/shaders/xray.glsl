#define XRAY

// Where the view of steps ends and that of normals begins, as shares of the width, and that width.
uniform vec3 panes;
// The middle of the slice, and its radius.
uniform vec4 slice;

/// Lays the X-ray over the colour of a pixel, whose ray took some steps to a surface that it has `seen`.
vec3 opened_up(vec3 colour, float seen, float taken, vec3 normal) {
    float across_screen = gl_FragCoord.x / panes.z;
    if (across_screen < panes.x) colour = heat(taken / 50.0);
    if (across_screen > panes.y) colour = seen < NOTHING ? 0.5 + 0.5 * normal : vec3(0.05, 0.05, 0.12);

    vec3 way = own_ray();
    float along = (slice.z - eye.z) / way.z, rim = distance(eye + way * along, slice.xyz) / slice.w;
    if (along > 0.0 && rim < 1.0) {
        float blur = grain * along / max(abs(way.z), 0.15);
        vec3 lines = contours(things(eye + way * along, NOTHING), 14.0 / slice.w, blur);
        colour = mix(colour, lines, (along < seen ? 0.8 : 0.4) * (1.0 - smoothstep(0.94, 1.0, rim)));
    }
    return colour;
}
