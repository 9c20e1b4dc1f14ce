#version 300 es
// Covers the canvas with the cached scenery.

in vec2 corner;
uniform vec2 shift;
out vec2 uv;

void main() {
    uv = 0.5 + 0.5 * corner - shift;
    gl_Position = vec4(corner, 0.0, 1.0);
}
