// Fills a calm block by blending its four corners, with no ray at all.

flat in vec4 depths;
flat in vec3 low_left, low_right, high_left, high_right;
uniform vec3 panes;
out vec4 fragment;

void main() {
    vec2 share = fract(gl_FragCoord.xy / float(BLOCK)), sides = mix(depths.xy, depths.zw, share.y);
    vec3 colour = mix(mix(low_left, low_right, share.x), mix(high_left, high_right, share.x), share.y);
    float depth = mix(sides.x, sides.y, share.x);
    if (gl_FragCoord.x < panes.x * panes.z) colour *= 0.45;
    else if (gl_FragCoord.x < panes.y * panes.z) colour = finished(colour, depth > 0.9999);
    fragment = vec4(colour, 1.0);
    gl_FragDepth = depth;
}
