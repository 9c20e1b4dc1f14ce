#version 300 es
// Stretches a texture over a rectangle of clip space.

in vec2 corner;
uniform vec4 area;   // where the first texel's corner goes, then the last's
uniform vec2 shift;  // how far the picture slides inside it
out vec2 uv;

void main() {
    vec2 across = 0.5 + 0.5 * corner;
    uv = across - shift;
    gl_Position = vec4(mix(area.xy, area.zw, across), 0.0, 1.0);
}
