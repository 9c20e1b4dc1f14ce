// Spreads the plate called SOURCE along one line, with a bright middle and a long tail.

in vec2 uv;
uniform vec2 stride;
out vec4 fragment;

void main() {
    vec3 sum = vec3(0.0);
    for (float tap = -6.0; tap <= 6.0; tap++) {
        vec3 seen = texture(SOURCE, uv + stride * tap).rgb;
        sum += seen * seen * (7.0 - abs(tap)) * (7.0 - abs(tap));
    }
    fragment = vec4(sqrt(sum / 231.0), 1.0);
}
