// The chosen ray from the side: a cut through the field, and the spheres that the CPU stepped by.

// The ray's start, and the two ways that the picture runs in the world.
uniform vec3 ray_from, ray_way, ray_up;
// The pixel of the ray's start, and the metres in a pixel.
uniform vec3 frame;
// How far along, the radius, and whether it was wasted. The first `shown` are drawn.
uniform vec3 spheres[40];
uniform float shown;

out vec4 fragment;

void main() {
    vec2 at = (gl_FragCoord.xy - frame.xy) * frame.z;
    float here = field(ray_from + ray_way * at.x + ray_up * at.y, NOTHING);
    vec3 colour = 0.75 * contours(here, 0.05 / frame.z, 0.7 * frame.z);
    for (int index = 0; index < int(shown); index++) {
        vec3 sphere = spheres[index];
        float gap = distance(at, vec2(sphere.x, 0.0)) / frame.z, edge = gap - abs(sphere.y) / frame.z;
        float newest = float(index == int(shown) - 1);
        float ink = max(1.2 + 0.6 * newest - abs(edge), 3.0 - gap);
        ink = max(clamp(ink, 0.0, 1.0), step(edge, 0.0) * (0.05 + 0.25 * newest));
        colour = mix(colour, sphere.z > 0.0 ? vec3(1.0, 0.35, 0.4) : vec3(0.5, 1.0, 0.85), ink);
    }
    float reached = spheres[max(int(shown) - 1, 0)].x;
    if (at.x > 0.0 && at.x < reached) colour += clamp(1.0 - abs(at.y) / frame.z, 0.0, 0.6);
    fragment = vec4(colour, 1.0);
}
