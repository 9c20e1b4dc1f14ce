#version 300 es
// Poses and places one corner of a mesh. The attributes mirror `space::Vertex` and `Instance`.

in vec3 point;
in vec4 joint;  // the hinge's x and z, then a gear for each angle of the pose
in vec4 paint;

in vec3 at;
in vec3 scale;
in vec4 turn;
in vec2 pose;
in vec4 tint;

uniform mat4 to_clip;
uniform mat4 light;  // towards the sun; sun and where haze starts; sky and where it ends; shade

out vec3 world;
out vec4 colour;  // with its haze

void main() {
    // The sine and cosine, from a rational stand-in for the tangent of half the angle.
    float angle = dot(joint.zw, pose);
    float t = angle * (0.5 + angle * angle * 0.05);
    vec2 swing = vec2(1.0 - t * t, 2.0 * t) / (1.0 + t * t);
    vec2 arm = point.xz - joint.xy;
    vec2 swung = joint.xy + swing.x * arm + swing.y * vec2(arm.y, -arm.x);
    vec3 local = vec3(swung.x, point.y, swung.y) * scale;
    world = at + local + 2.0 * cross(turn.xyz, cross(turn.xyz, local) + turn.w * local);
    gl_Position = to_clip * vec4(world, 1.0);

    vec4 dye = tint / 255.0;
    vec3 own = paint.rgb / 255.0 * (paint.a > 0.0 ? dye.rgb : dye.aaa);
    colour = vec4(own + (1.0 - dye.a), (gl_Position.w - light[1].w) / (light[2].w - light[1].w));
}
