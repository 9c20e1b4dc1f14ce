// Traces one pixel of the world, and writes its depth as a rasteriser would have.

uniform sampler2D cones, cones_depth;
// How many of these pixels lie along the side of a cone.
uniform float coned;
uniform vec3 forward;
uniform vec2 depth_range;

out vec4 fragment;

/// The light that leaves a surface. It sets `gloss` to how much of what it mirrors is added.
vec3 shade(vec3 p, vec3 way, float along, inout vec3 normal, out vec3 gloss) {
    vec3 colour;
    vec2 finish;
    surface(p, normal.z, colour, finish);
    colour *= colour;
    float facing = dot(normal, sun), open = openness(p, normal), skin = 0.02 + 2.0 * grain * along;
    float lit = sunlit(p + normal * skin, step(0.0, facing));
    vec3 ambient = mix(bounce, 0.9 * zenith + 0.22 * skyline, 0.5 + 0.5 * normal.z);
    vec3 light = sunlight * (lit * max(facing, 0.0) + 0.07 * open * max(-facing, 0.0)) + ambient * open;

    bool grounded = p.z < skin && normal.z > 0.99;
    if (grounded && ripples > 0.0) normal = rippled(p.xy, along);
    float glancing = 1.0 + min(dot(normal, way), 0.0), share = min(finish.x * mirror, 1.0);
    share += (1.0 - share) * min(share * 3.0, 0.85) * fourth(glancing);
    gloss = share * (grounded ? vec3(1.0) : mix(vec3(1.0), colour + 0.3, min(finish.x * 3.0, 0.8)) * open);
    float glint = fourth(fourth(fourth(max(dot(reflect(way, normal), sun), 0.0))));
    return colour * (light * (1.0 - share) + finish.y) + sunlight * lit * glint * min(3.0 * finish.x, 0.5);
}

void main() {
    vec3 from = eye, way = own_ray(), light = vec3(0.0), weight = vec3(1.0), first_normal;
    float along = 0.0, before = 0.3, bounces = 0.0, seen, first_steps;
#ifndef PLAIN
    ivec2 block = ivec2(gl_FragCoord.xy / coned);
    along = texelFetch(cones_depth, block, 0).x * horizon;
#ifdef XRAY
    steps = texelFetch(cones, block, 0).x * 255.0 / float(BLOCK * BLOCK);
#endif
#endif
    bool met;
    do {
        along = trace(from, way, along, before);
        met = along < NOTHING;
        if (bounces == 0.0) { seen = along; first_steps = steps; }
        if (met) {
            vec3 p = from + way * along, gloss;
            before += along;
            vec3 normal = p.z < 1e-3 ? vec3(0.0, 0.0, 1.0) : normal_at(p, 0.002 + 0.6 * grain * before);
            if (bounces == 0.0) first_normal = normal;
            float lost = haze(from, way, along);
            light += weight * mix(shade(p, way, before, normal, gloss), air(way), lost);
            weight *= (1.0 - lost) * gloss;
            from = p + normal * (0.02 + 3.0 * grain * before);
            way = reflect(way, normal);
            along = steps = 0.0;
        }
    } while (++bounces < min(horizon, 2.0) && met && weight.r + weight.g + weight.b > 0.03);

    vec3 colour = developed(light + weight * sky(way));
    if (coned > 1.0) colour = finished(colour, seen >= NOTHING);
#ifdef XRAY
    colour = opened_up(colour, seen, first_steps, first_normal);
#endif
    fragment = vec4(colour, 1.0);
    gl_FragDepth = min(depth_range.x - depth_range.y / (seen * dot(own_ray(), forward)), 0.99999);
}
