/// From night blue at 0, through magenta and orange, to white at 1.
vec3 heat(float share) {
    return vec3(smoothstep(0.0, 0.5, share), smoothstep(0.25, 0.9, share), 0.0)
        + vec3(0.04, 0.03, 0.2 + 0.3 * sin(min(share, 0.7) * 5.6) + smoothstep(0.7, 1.0, share));
}

/// A map of the field, with `density` bands to a metre: violet outside, amber inside, and white on
/// the surface. `blur` is the size of a pixel in metres.
vec3 contours(float distance, float density, float blur) {
    vec3 colour = distance > 0.0 ? vec3(0.42, 0.33, 0.85) : vec3(0.95, 0.6, 0.2);
    float bands = abs(distance) * density;
    float line = 1.0 - smoothstep(0.0, 0.07 + blur * density, abs(fract(bands + 0.5) - 0.5));
    colour *= 0.3 + 0.5 / (1.0 + 0.5 * bands) + 0.35 * line;
    return mix(vec3(1.0), colour, smoothstep(0.5 * blur, 2.0 * blur, abs(distance)));
}
