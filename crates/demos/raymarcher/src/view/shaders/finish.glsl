uniform float stars;

/// Adds what is too fine for the corners of a block to catch: stars, and a little noise that hides
/// the bands that eight bits leave in the sky.
vec3 finished(vec3 colour, bool in_sky) {
    vec3 way = own_ray();
    vec2 spot = way.xy / (1.0 + way.z) * 110.0;
    vec3 lot = lots(floor(spot), ivec2(0));
    float star = max(lot.z - 0.93, 0.0) * max(1.0 - 7.0 * length(fract(spot) - 0.2 - 0.6 * lot.xy), 0.0);
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    return colour + (in_sky ? stars * star * min(60.0 * way.z, 14.0) : 0.0) + noise / 255.0;
}
