#version 300 es
precision highp float;

in vec4 colour;
uniform vec4 haze;
out vec4 fragment;

void main() {
    fragment = vec4(mix(colour.rgb, haze.rgb, clamp(colour.a, 0.0, 1.0)), 1.0);
}
