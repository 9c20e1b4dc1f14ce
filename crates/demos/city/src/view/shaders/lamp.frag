// Lights whatever the depth buffer says is near, in two steps, and adds a halo.

uniform sampler2D land, land_depth;

flat in vec3 lamp, light;
flat in vec2 reach;
in vec2 corner;

out vec4 pixel;

void main() {
  float halo = max(1.0 - length(corner) * reach.x / reach.y, 0.0);
  vec3 added = vec3(halo * halo * halo);
  if (mirrored < 0.5) {
    vec2 uv = gl_FragCoord.xy / resolution;
    float away = metres(textureLod(land_depth, uv, 0.0).r);
    vec3 world = eye + rayThrough(uv) * away;
    float near = 1.0 - distance(world, lamp) / reach.x;
    float pool = 0.2 * smoothstep(0.06, 0.14, near) + 0.3 * smoothstep(0.25, 0.33, near);
    vec3 paint = min(textureLod(land, uv, 0.0).rgb / (shade + sunlight + 0.05) * 1.2, 0.8);
    added = added * step(dot(lamp - eye, forward), away + reach.y) + paint * pool * step(0.3, world.z);
  }
  pixel = vec4(light * added, 0);
}
