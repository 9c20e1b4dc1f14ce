#version 300 es
// Covers each pixel by its distance from the shape's edge, which is what anti-aliases it.
precision highp float;

in vec2 point;
in vec4 colour;
flat in vec4 size;  // half size, stroke, width of the edge
flat in vec2 kind;  // which shape, and its share

out vec4 fragment;

const float BOX = 0.0, ELLIPSE = 1.0, TAPER = 2.0, GLOW = 3.0, ARC = 4.0;
const float TAU = 6.2831853;

float box() {
    float corner = kind.y * min(size.x, size.y);
    vec2 outside = abs(point) - size.xy + corner;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - corner;
}

// The implicit function over its gradient: exact at the edge, where it matters.
float ellipse() {
    vec2 radii = max(size.xy, 1e-4);
    vec2 unit = point / radii + 1e-5;
    float radius = length(unit);
    return (radius - 1.0) * radius / length(unit / radii);
}

float taper() {
    float spine = max(size.x - size.y, 1e-4);
    float along = clamp(point.x, -spine, spine);
    float radius = size.y * mix(1.0, kind.y, 0.5 + 0.5 * along / spine);
    return length(point - vec2(along, 0.0)) - radius;
}

float arc() {
    float turn = fract(atan(point.x, -point.y) / TAU);
    return turn <= kind.y ? length(point) - size.x : 1e4;
}

// The furthest that the point is outside any side. The box cuts off the spikes at sharp corners.
float facet() {
    vec2 apex = vec2(kind.y * size.x, size.y), from_apex = point - apex;
    float height = 2.0 * size.y + 1e-6;
    float left = dot(from_apex, normalize(vec2(-height, size.x + apex.x)));
    float right = dot(from_apex, normalize(vec2(height, size.x - apex.x)));
    vec2 outside = abs(point) - size.xy;
    return max(max(left, right), max(outside.x, outside.y)) - 0.4 * size.w;
}

void main() {
    if (kind.x == GLOW) {
        float fall = max(1.0 - length(point) / size.x, 0.0);
        fragment = colour * fall * fall;
        return;
    }
    float gap = kind.x == BOX ? box() : kind.x == ELLIPSE ? ellipse() : kind.x == TAPER ? taper()
        : kind.x == ARC ? arc() : facet();
    if (size.z > 0.0) {
        gap = abs(gap) - 0.5 * size.z;
    }
    fragment = colour * smoothstep(-0.5, 0.5, -gap / size.w);
}
