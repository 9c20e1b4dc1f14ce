#version 300 es
// Stretches one quad round each member of a swarm. The attributes mirror `paint::Dart`.

in vec2 corner;
in vec4 pose;  // centre, then tail
in vec4 tint;

uniform mat4 to_clip;
uniform vec2 sizes;  // of a pixel in the world where w is 1, and of a member

out vec2 point;
flat out vec3 size;  // radius, length of the tail, width of the edge
flat out vec4 colour;

void main() {
    float pixel = sizes.x * (to_clip * vec4(pose.xy, 0.0, 1.0)).w, radius = sizes.y;
    float tail = length(pose.zw);
    vec2 axis = tail > 0.0 ? pose.zw / tail : vec2(1.0, 0.0);
    // One that is smaller than a pixel is drawn that large and fainter, so that it cannot flicker.
    float shown = max(radius, 0.6 * pixel);
    float reach = shown + 0.5 * pixel;
    point = vec2(corner.x < 0.0 ? -reach : max(reach, tail + pixel), corner.y * reach);
    vec2 world = pose.xy + axis * point.x + vec2(-axis.y, axis.x) * point.y;
    gl_Position = to_clip * vec4(world, 0.0, 1.0);
    size = vec3(shown, max(tail, 1e-5), pixel);
    colour = tint / 255.0 * (radius / shown);
}
