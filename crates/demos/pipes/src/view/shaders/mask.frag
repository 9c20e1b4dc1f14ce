// The picture as it comes through a diver's mask.

in vec2 uv;
uniform sampler2D flooded, halo;
uniform vec2 resolution;
uniform float seconds, bloom, vignette, distortion, panic;
out vec4 fragment;

// A plate has no multisampling, so this blends along whichever way the picture changes least.
vec3 smoothed(vec2 at) {
    vec2 half_pixel = 0.5 / resolution;
    vec3 a = texture(flooded, at - half_pixel).rgb;
    vec3 b = texture(flooded, at + half_pixel).rgb;
    vec3 c = texture(flooded, at + half_pixel * vec2(1.0, -1.0)).rgb;
    vec3 d = texture(flooded, at + half_pixel * vec2(-1.0, 1.0)).rgb;
    vec2 along = vec2(a.g + c.g - b.g - d.g, b.g + c.g - a.g - d.g);
    along *= half_pixel * 1.3 / (length(along) + 0.03);
    return 0.5 * (texture(flooded, at + along).rgb + texture(flooded, at - along).rgb);
}

void main() {
    vec2 off = uv - 0.5;
    float edge = dot(off, off) * 2.0;
    // The middle stays true, so that a click lands on what it was aimed at.
    vec2 ripple = sin(uv.yx * vec2(19.0, 23.0) + seconds * vec2(1.3, 1.1));
    vec2 at = uv + distortion * ripple * 0.006 * (edge * sqrt(edge) + 0.06 + 0.4 * panic);
    vec3 colour = smoothed(at);
    if (distortion > 0.0) {
        float fringe = texture(flooded, at - off * edge * 0.006 * distortion).r;
        colour.r = mix(colour.r, fringe, min(edge * 1.5, 1.0));
    }
    // Light adds before it is encoded, which keeps what is already bright from washing out.
    vec3 spill = texture(halo, at).rgb;
    colour = sqrt(colour * colour + spill * spill * bloom * (1.0 - 0.6 * colour));

    float dark = min(vignette * smoothstep(0.2, 1.05 - 0.5 * panic, edge) * (0.8 + 0.2 * panic), 1.0);
    colour = mix(colour, vec3(0.13 * panic, 0.004, 0.012), dark);
    // Grain hides the bands that eight bits leave in dark water.
    float grain = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
    fragment = vec4(colour + (grain - 0.5) / 160.0, 1.0);
}
