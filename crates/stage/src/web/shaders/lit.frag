#version 300 es
// Lights a face by its own slope, which is what makes the facets.
precision highp float;

in vec3 world;
in vec4 colour;
uniform mat4 light;
uniform vec4 haze;
out vec4 fragment;

void main() {
    vec3 normal = normalize(cross(dFdy(world), dFdx(world)));
    float sun = max(dot(normal, light[0].xyz), 0.0);
    vec3 lit = colour.rgb * (light[1].rgb * sun + light[2].rgb * (0.85 + 0.15 * normal.z));
    fragment = vec4(mix(lit, haze.rgb, clamp(colour.a, 0.0, 1.0)), 1.0);
}
