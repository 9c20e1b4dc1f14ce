#version 300 es
precision highp float;

in vec2 uv;
uniform sampler2D image;
out vec4 fragment;

void main() {
    fragment = texture(image, uv);
}
