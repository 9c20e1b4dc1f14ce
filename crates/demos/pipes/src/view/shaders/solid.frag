// Lights metal and glass. Alpha is how much a pixel glows, which is what blooms.

in vec3 world;
in vec3 normal;
in vec4 skin;
in vec4 state;

uniform vec3 eye, torch;
uniform vec4 flow_light, lamp_light;  // where each is centred, and how strong
uniform float seconds, reach;         // reach is the board's radius
out vec4 fragment;

const vec3 FLOW = vec3(0.12, 0.48, 1.0);
const vec3 LAMP = vec3(1.0, 0.52, 0.16);

float shine(vec4 light, vec3 n) {
    vec3 to = (light.xyz - world) / reach;
    // It falls off more slowly than real light, so that it reaches the walls.
    float near = inversesqrt(dot(to, to) + 0.35);
    return light.w * max(dot(n, to) * near + 0.15, 0.0) * near * 0.7;
}

void main() {
    vec3 facet = cross(dFdy(world), dFdx(world));
    vec3 n = normalize(dot(normal, normal) > 0.01 ? normal : facet);
    vec3 view = normalize(eye - world);
    float facing = max(dot(n, view), 0.0);
    float rim = (1.0 - facing) * (1.0 - facing);
    // The diver's torch is on the board and whatever is highlighted, and little reaches the walls.
    float beam = state.w > 0.15 ? 1.0 : 1.0 - 0.86 * smoothstep(0.9, 1.9, length(world) / reach);
    float gleam = pow(max(dot(n, normalize(torch + view)), 0.0), 44.0) * beam;
    float lit = max(dot(n, torch), 0.0) * beam;
    vec3 around = vec3(0.05, 0.13, 0.17) * (1.0 + 0.8 * n.z)
        + FLOW * shine(flow_light, n) + LAMP * shine(lamp_light, n);

    vec3 colour;
    float glow = 0.0;
    if (state.x > 3.5) {
        float core = facing * facing * facing;
        glow = 1.0;
        colour = skin.rgb * (0.6 + 3.0 * core) + core * core * core * 0.9 * state.z + gleam;
    } else if (state.x > 2.5) {
        glow = 0.55;
        colour = skin.rgb * (0.5 + facing);
    } else if (state.x > 0.5) {
        float filled = smoothstep(0.0, 0.1, state.z * 1.1 - state.y);
        float pulse = 0.5 + 0.5 * sin(6.2832 * (state.y - seconds * 1.1));
        float front = filled * (1.0 - filled) * 4.0;
        float core = facing * facing;
        vec3 empty = vec3(0.07, 0.1, 0.12) * (lit * lit * 2.2 + around * 1.5) + vec3(0.16, 0.32, 0.4) * rim * beam;
        vec3 full = skin.rgb * (0.22 + core * (0.9 + 1.9 * pulse * pulse))
            + core * core * core * core * (0.05 + 0.75 * pulse * pulse) * sqrt(skin.rgb);
        colour = mix(empty, full, filled) + front * 1.5 + gleam * 0.8;
        glow = filled * (0.55 + 0.45 * pulse * core) + front;
    } else {
        vec3 p = world * 5.0;
        float grime = 0.82 + 0.18 * sin(p.x + 2.0 * sin(p.y * 0.7 + p.z * 0.4)) * sin(p.z * 0.6 + p.y);
        // Polished metal mirrors the bright water above it and the dark below.
        float mirrored = smoothstep(0.1, 0.8, reflect(-view, n).z) * beam * beam;
        colour = skin.rgb * grime * (lit * lit * 0.7 + mirrored * 0.5 + around * 0.75 + FLOW * state.z * 0.15)
            + (skin.rgb + 0.1) * gleam * 1.8 + vec3(0.02, 0.07, 0.1) * rim * beam;
    }
    colour += state.w * (0.05 + skin.rgb * 0.12 + rim * vec3(0.9, 0.9, 0.8));
    fragment = vec4(sqrt(1.0 - exp(-colour * skin.a * skin.a)), glow * skin.a);
}
