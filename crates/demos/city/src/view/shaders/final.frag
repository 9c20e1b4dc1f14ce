// Bends the sky round each shock wave, smooths its edges, and adds the bloom.

uniform sampler2D lit, lit_depth, bloom;
// Each shock wave's centre, radius and strength, in heights of the screen.
uniform vec4 rings[3];

in vec2 uv;
out vec4 pixel;

vec3 tap(vec2 at) {
  return textureLod(lit, at, 0.0).rgb;
}

/// Finds which way an edge runs from four diagonal taps, and blends along it.
vec3 smoothed(vec2 at) {
  vec2 texel = 0.5 / vec2(textureSize(lit, 0)), other = texel * vec2(1, -1);
  vec4 luma = vec3(0.35, 0.5, 0.15) * mat4x3(tap(at + texel), tap(at - texel), tap(at + other), tap(at - other));
  vec2 rise = vec2(luma.x - luma.y + luma.z - luma.w, luma.x - luma.y - luma.z + luma.w);
  vec2 run = vec2(-rise.y, rise.x) / max(length(rise), 0.12) * texel * 1.3;
  return (tap(at + run) + tap(at - run)) / 2.0;
}

/// A shell of dense air is a lens: it pulls the picture in on one side and pushes it out on the other.
vec3 refraction(vec2 at) {
  vec3 sum = vec3(0);
  for (int n = 0; n < 3; n++) {
    vec2 off = at - rings[n].xy;
    float gap = length(off) + 1e-5, past = clamp((gap - rings[n].z) / 0.014, -1.0, 1.0);
    float bump = (1.0 - past * past) * (1.0 - past * past) * rings[n].w;
    sum += vec3(off / gap * past * 0.015, 0.11) * bump;
  }
  return sum;
}

void main() {
  vec2 shape = vec2(resolution.x / resolution.y, 1), centred = uv - 0.5;
  vec3 bend = rings[0].w > 0.0 && shows(SHOCKS) ? refraction(uv * shape) : vec3(0);
  // Only sky is bent, and only into sky, so that no tower buckles.
  if (bend.z > 0.0) bend *= step(0.999999, min(textureLod(lit_depth, uv, 0.0).r, textureLod(lit_depth, uv + bend.xy / shape, 0.0).r));
  vec3 colour = smoothed(uv + bend.xy / shape) + bend.z * vec3(0.7, 0.75, 1);
  if (shows(BLOOM)) colour += textureLod(bloom, uv, 0.0).rgb * 0.85 * (1.05 - colour);
  colour *= 1.0 - 0.3 * dot(centred, centred) * vec3(1, 1.05, 0.8);
  pixel = vec4(colour + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1);
}
