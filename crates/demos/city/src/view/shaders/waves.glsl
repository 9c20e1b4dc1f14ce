// Gerstner waves: the same sum as Sea::carry, from the same numbers.

// Each wave's vector, phase and amplitude.
uniform vec4 waves[5];
uniform float swing;

vec3 carry(vec2 rest, float exposure) {
  vec3 moved = vec3(0);
  for (int n = 0; n < 5; n++) {
    float phase = dot(waves[n].xy, rest) + waves[n].z;
    moved += waves[n].w * vec3(normalize(waves[n].xy) * swing * cos(phase), sin(phase));
  }
  return vec3(rest, 0) + moved * exposure;
}

/// One wave's derivatives: its slope each way, and how tightly it squeezes the water.
vec3 strainOf(vec4 wave, vec2 rest) {
  float phase = dot(wave.xy, rest) + wave.z;
  return wave.w * vec3(wave.xy * cos(phase), length(wave.xy) * swing * sin(phase));
}

/// Their sum. It is written out, because a software renderer is slow to index an array in a loop.
vec3 strain(vec2 rest, float exposure) {
  return exposure * (strainOf(waves[0], rest) + strainOf(waves[1], rest) + strainOf(waves[2], rest)
    + strainOf(waves[3], rest) + strainOf(waves[4], rest));
}
