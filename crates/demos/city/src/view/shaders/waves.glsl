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

/// The sum's derivatives: its slope each way, and how tightly the water is squeezed.
vec3 strain(vec2 rest, float exposure) {
  vec3 sum = vec3(0);
  for (int n = 0; n < 5; n++) {
    float phase = dot(waves[n].xy, rest) + waves[n].z;
    sum += waves[n].w * vec3(waves[n].xy * cos(phase), length(waves[n].xy) * swing * sin(phase));
  }
  return sum * exposure;
}
