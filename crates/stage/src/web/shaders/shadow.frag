#version 300 es
precision highp float;

in vec4 colour;
uniform mat4 light;
out vec4 fragment;

void main() {
    fragment = light[3] * (1.0 - clamp(colour.a, 0.0, 1.0));
}
