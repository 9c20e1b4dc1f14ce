// Places one corner of a pipe, a wall or a fish. `Model` and `Look` say what the numbers mean.

in vec3 point;
in vec4 joint;  // the normal, or 0 for a flat face; then the stuff that it is made of
in vec4 paint;

in vec3 at;
in vec3 scale;  // size, charge, highlight
in vec4 turn;
in vec2 pose;   // for glass, how far through its piece each end is; for the living, a phase
in vec4 tint;

uniform mat4 to_clip;

out vec3 world;
out vec3 normal;
out vec4 skin;   // its colour, and how much of it is not lost in shadow
out vec4 state;  // stuff, how far through its piece, charge, highlight

vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
    vec3 local = point;
    local.y += min(joint.w, 0.0) * sin(pose.x + point.x * 3.5 + point.z * 3.0);
    world = at + turned(local * scale.x);
    normal = turned(joint.xyz);
    vec3 colour = paint.rgb / 255.0 * (paint.a > 0.0 ? tint.rgb / max(tint.a, 1.0) : vec3(1.0));
    skin = vec4(colour * colour, tint.a / 255.0);
    state = vec4(joint.w, mix(pose.x, pose.y, joint.w - 1.0), scale.yz);
    gl_Position = to_clip * vec4(world, 1.0);
}
