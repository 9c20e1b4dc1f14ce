#version 300 es
precision highp float;

in vec2 point;
flat in vec3 size;  // radius, length of the tail, width of the edge
flat in vec4 colour;

out vec4 fragment;

void main() {
    float along = clamp(point.x, 0.0, size.y);
    float tail = length(point - vec2(along, 0.0)) - size.x * (1.0 - along / size.y);
    float gap = min(tail, length(point) - size.x);
    fragment = colour * clamp(0.5 - gap / size.z, 0.0, 1.0);
}
