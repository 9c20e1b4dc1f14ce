// Shrinks the picture to a quarter of each side, and keeps only what glows.

in vec2 uv;
uniform sampler2D flooded;
uniform vec2 resolution;
out vec4 fragment;

vec3 glow(float x, float y) {
    vec4 seen = texture(flooded, uv + vec2(x, y) / resolution);
    return seen.rgb * seen.rgb * seen.a;
}

void main() {
    vec3 sum = glow(-0.25, -0.25) + glow(0.25, -0.25) + glow(-0.25, 0.25) + glow(0.25, 0.25);
    fragment = vec4(sqrt(sum / 4.0), 1.0);
}
