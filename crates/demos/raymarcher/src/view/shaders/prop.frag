// Lights a mesh with the world's sun and air. It is thin, so the sun shows through it.

in vec3 world, colour;
uniform vec3 viewer;
out vec4 fragment;

void main() {
    vec3 normal = normalize(cross(dFdy(world), dFdx(world))), way = world - viewer;
    vec3 light = colour * colour * (0.25 + zenith + sunlight * (0.1 + 0.6 * abs(dot(normal, sun))));
    float along = length(way);
    fragment = vec4(developed(mix(light, air(way / along), haze(viewer, way / along, along))), 1.0);
}
