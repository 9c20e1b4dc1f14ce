// Lays the rasterised meshes into the marched world, wherever they are the nearer.

uniform sampler2D draft, draft_depth, sharp, sharp_depth, props, props_depth;
// The share of its plate that each picture fills, and then the last place in it that is safe to blend.
uniform vec4 in_draft, in_sharp;
// The band of the screen that is sharp.
uniform vec2 sharpened;
// How many samples of the meshes to take.
uniform float taps;
uniform vec2 resolution;
in vec2 uv;
out vec4 fragment;

bool is_sharp() { return uv.y > sharpened.x && uv.y < sharpened.y; }

/// Both pictures have the same projection, so their depths compare as they are.
vec3 nearer(vec3 world, vec2 at, vec2 spot) {
    vec4 prop = textureLod(props, at, 0.0);
    if (prop.a == 0.0) return world;
    float depth = is_sharp() ? textureLod(sharp_depth, spot, 0.0).x : textureLod(draft_depth, spot, 0.0).x;
    return textureLod(props_depth, at, 0.0).x < depth ? prop.rgb / prop.a : world;
}

void main() {
    vec4 part = is_sharp() ? in_sharp : in_draft;
    vec2 spot = min(uv * part.xy, part.zw), offset = taps > 1.0 ? 0.25 / resolution : vec2(0.0);
    vec3 world, colour = vec3(0.0);
    if (is_sharp()) world = textureLod(sharp, spot, 0.0).rgb;
    else world = textureLod(draft, spot, 0.0).rgb;
    for (float tap = 0.0; tap < taps; tap++) {
        colour += nearer(world, uv + offset, spot);
        offset = vec2(-offset.y * resolution.y / resolution.x, offset.x * resolution.x / resolution.y);
    }
    vec2 out_of_middle = uv - 0.5;
    fragment = vec4(colour / taps * (1.0 - 0.4 * dot(out_of_middle, out_of_middle)), 1.0);
}
