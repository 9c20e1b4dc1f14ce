// Each term of each technique starts at its own share of the way across the screen. That is 0
// unless the X-ray or the split view is taking the picture apart.

uniform float cuts[17];

const int WALLS = 0, FURNITURE = 1, LIGHTS = 2, BLINDS = 3, GLASS = 4;
const int DEPTH = 5, REFLECTION = 6, GLINTS = 7, FOAM = 8;
const int BANDS = 9, SHADOWS = 10, RIM = 11, OUTLINES = 12;
const int TRAILS = 13, FLASH = 14, SHOCKS = 15, BLOOM = 16;

bool shows(int term) {
  return gl_FragCoord.x >= cuts[term] * resolution.x;
}
