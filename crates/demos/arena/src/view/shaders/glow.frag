// Everything that is light and not matter. `settings` is two numbers, and then which glow it is.

uniform float seconds;
uniform vec4 eye, cordon;

in vec3 world;
in vec4 local;
flat in vec4 colour;
flat in vec3 settings;
out vec4 pixel;

void main() {
  float radius = length(local.xy), soft = fwidth(radius) * 1.5, kind = settings.z;
  float strength, heat = 0.0;
  if (kind == 0.0) {
    // A spot.
    strength = max(1.0 - radius, 0.0);
    strength *= strength;
    heat = strength * strength;
  } else if (kind == 1.0) {
    // A sector: half its angle, and how far it has filled.
    float beside = settings.x > 3.1 ? 1.0 : (settings.x - abs(atan(local.y, local.x))) * radius;
    float inside = min(1.0 - radius, beside), front = settings.y - radius;
    float filled = smoothstep(0.0, soft, front) * (0.3 + 0.5 * exp(-abs(front) * 9.0));
    strength = smoothstep(0.0, soft, inside) * (0.2 + filled + 0.8 * smoothstep(soft * 2.4, soft * 1.2, inside));
  } else if (kind == 2.0) {
    // A ring: how far it fades inwards.
    strength = smoothstep(1.0, 1.0 - soft, radius) * smoothstep(1.0 - settings.x - soft, 1.0, radius);
    strength *= strength;
  } else if (kind == 3.0) {
    // A streak.
    strength = (1.0 - abs(local.y)) * (0.6 + 0.4 * local.x) * min((1.0 - abs(local.x)) * 12.0, 1.0);
    heat = strength * strength * strength;
  } else if (kind == 4.0) {
    // A blade's trail: the angle of the blade, and the signed angle that it has come through.
    float behind = mod((settings.x - atan(local.y, local.x)) * sign(settings.y), 6.2832);
    float fresh = max(1.0 - behind / abs(settings.y), 0.0), across = (1.0 - radius) / (0.04 + 0.6 * fresh);
    strength = smoothstep(0.0, soft, 1.0 - radius) * max(1.0 - across, 0.0) * sqrt(fresh) * (1.1 + 0.2 * sin(radius * 60.0));
    heat = strength * strength * strength;
  } else {
    // The barrier: how high it has risen. The side nearest the camera is thin, so that it hides nothing.
    float height = local.z / 3.0 / max(settings.x, 0.01), left = max(1.0 - height, 0.0);
    vec2 comb = vec2(local.w * 96.0, local.z * 1.45) , period = vec2(1, 1.732);
    vec2 a = mod(comb, period) - period / 2.0, b = mod(comb + period / 2.0, period) - period / 2.0;
    vec2 cell = abs(dot(a, a) < dot(b, b) ? a : b);
    float wire = smoothstep(0.42, 0.5, max(cell.x, dot(cell, period / 2.0)));
    float pulse = 0.65 + 0.35 * sin(local.w * 56.549 + local.z * 2.0 - seconds * 2.5);
    heat = 0.6 * exp(-local.z * 12.0);
    strength = left * (0.22 * left + wire * 0.7) * pulse * (1.0 - 0.72 * smoothstep(-0.1, 0.7, local.y)) + heat;
  }
  pixel = colour * strength + vec4(vec3(heat * 0.7 * max(colour.r, colour.b)), 0);
}
