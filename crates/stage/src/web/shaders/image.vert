#version 300 es
// Stretches a texture over a quad.

in vec2 corner;
uniform mat4 to_clip;
uniform vec2 shift;  // how far the picture slides inside it
out vec2 uv;

void main() {
    uv = 0.5 + 0.5 * corner - shift;
    gl_Position = to_clip * vec4(corner, 0.0, 1.0);
}
