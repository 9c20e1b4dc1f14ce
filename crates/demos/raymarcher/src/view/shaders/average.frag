// Blends one more sample of each pixel into the sharp picture.

uniform sampler2D draft;
uniform float share;
out vec4 fragment;

void main() {
    fragment = texelFetch(draft, ivec2(gl_FragCoord.xy), 0) * share;
}
