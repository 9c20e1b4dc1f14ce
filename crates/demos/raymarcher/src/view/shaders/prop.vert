// Places a corner of an ordinary mesh. A corner's first mark is how far a wingbeat lifts it.

in vec3 point;
in vec4 joint, paint;
in vec3 at, scale;
in vec4 turn, tint;
in vec2 pose;
uniform mat4 to_clip;
out vec3 world, colour;

void main() {
    vec3 local = (point + vec3(0.0, 0.0, joint.x * pose.x)) * scale;
    world = at + local + 2.0 * cross(turn.xyz, cross(turn.xyz, local) + turn.w * local);
    gl_Position = to_clip * vec4(world, 1.0);
    colour = paint.rgb * tint.rgb / 65025.0;
}
