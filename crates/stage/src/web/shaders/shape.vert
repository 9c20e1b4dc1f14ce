#version 300 es
// Stretches one quad round each shape. The attributes mirror `paint::Shape`.

in vec2 corner;
in vec4 pose;   // centre, then x axis
in vec4 form;   // half size, stroke, blur
in vec2 style;  // kind, share
in vec4 top;
in vec4 bottom;

uniform mat4 to_clip;
uniform vec2 sizes;  // of a pixel in the world where w is 1, and unused

out vec2 point;
out vec4 colour;
flat out vec4 size;
flat out vec2 kind;

const float FACET = 5.0;

void main() {
    float edge = max(form.w, sizes.x * (to_clip * vec4(pose.xy, 0.0, 1.0)).w);
    vec2 reach = form.xy + 0.5 * (form.z + edge) + (style.x == FACET ? 0.4 * edge : 0.0);
    point = corner * reach;
    vec2 offset = pose.zw * point.x + vec2(-pose.w, pose.z) * point.y;
    gl_Position = to_clip * vec4(pose.xy + offset, 0.0, 1.0);

    float height = abs(pose.w) * reach.x + abs(pose.z) * reach.y;
    colour = mix(top, bottom, 0.5 + 0.5 * offset.y / height) / 255.0;
    size = vec4(form.xyz, edge);
    kind = style;
}
