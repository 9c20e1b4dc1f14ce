// Floods the picture. Each pixel's depth says where it is, and so what the water does to it.

in vec2 uv;
uniform sampler2D scene, scene_depth;
uniform vec3 eye, ray, ray_across, ray_up;
uniform vec4 flow_light;
uniform float seconds, reach, focus, murk, caustics;
out vec4 fragment;

// Light from a rippled surface gathers along thin lines: here, where two warped waves cancel.
float caustic(vec2 at) {
    at += 0.55 * sin(at.yx * 1.3 + seconds * vec2(0.7, 0.9));
    at += 0.3 * sin(at.yx * 2.3 - seconds * vec2(0.8, 0.5));
    float line = 1.0 - min(abs(sin(at.x) + sin(at.y + 0.4 * at.x)), 1.0);
    line *= line;
    return line * line;
}

void main() {
    vec4 seen = texture(scene, uv);
    // The lens cuts off at 0.05 and 40 times the distance to its focus.
    float depth = focus * 2.0 / (40.0 - 39.95 * texture(scene_depth, uv).r);
    vec3 through = ray + ray_across * uv.x + ray_up * uv.y;
    vec3 place = (eye + through * depth) / reach;

    if (caustics > 0.0) {
        float dapple = caustic(place.xy * 5.0 + place.z * vec2(2.2, 1.4));
        // It is faint on the board, where it could be taken for the flow.
        float room = 0.25 + 0.75 * smoothstep(0.75, 1.1, length(place));
        seen.rgb *= 1.0 + caustics * room * (1.0 - seen.a) * (dapple * vec3(0.5, 0.95, 1.0) - 0.16);
    }
    if (murk > 0.0) {
        vec3 way = normalize(through);
        float thick = 1.0 - exp(-murk * 0.42 * max((depth - focus) / reach + 0.35, 0.0));
        float slant = (uv.x - 0.5) / (1.9 - uv.y) * 26.0 + uv.y * 3.0;
        float shafts = max(sin(slant + seconds * 0.21) * sin(slant * 0.37 - seconds * 0.13), 0.0);
        vec3 water = mix(vec3(0.008, 0.035, 0.06), vec3(0.035, 0.135, 0.175), uv.y * uv.y * (0.7 + 0.8 * shafts));
        // The water itself glows where the line of sight passes near the lit pipes.
        vec3 miss = cross(flow_light.xyz - eye, way) / reach;
        water += vec3(0.03, 0.11, 0.22) * flow_light.w / (1.0 + 1.6 * dot(miss, miss));
        seen.rgb = mix(seen.rgb, water, thick * (1.0 - 0.6 * seen.a));
        seen.a *= 1.0 - 0.5 * thick;
    }
    fragment = seen;
}
