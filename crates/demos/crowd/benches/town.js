// One town for both crowds: as a link for Throng, and as geometry for Recast.

/** The size of the evacuation scene at 10,000 agents, in metres, and its goals' radius there. */
export const [WIDTH, HEIGHT, GOAL_RADIUS] = [262, 175, 7.3];
/** A street and a block together, and a street alone. */
const [PITCH, STREET] = [28, 9];

export const GOALS = [[60, 4], [200, 4], [256, 88], [200, 171], [60, 171], [4, 88]];

/**
 * @param {number} x
 * @param {number} y
 */
export const isStreet = (x, y) => x % PITCH < STREET || y % PITCH < STREET;

/** The town as something made in the evacuation scene: see docs/crowd.md. */
export function townText() {
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, n) => (isStreet(n % WIDTH, Math.floor(n / WIDTH)) ? "c" : "b"));
  const runs = cells.join("").replace(/(.)\1+/g, (run, letter) => letter + run.length);
  return `${GOALS.flat().join("-")}.${WIDTH}-${HEIGHT}${runs}`;
}

/** The streets as triangles on the ground. */
export function townMesh() {
  /** @type {number[]} */
  const positions = [];
  /** @type {(left: number, top: number, right: number, bottom: number) => void} */
  const pave = (left, top, right, bottom) =>
    void positions.push(left, 0, top, left, 0, bottom, right, 0, bottom, left, 0, top, right, 0, bottom, right, 0, top);
  for (let x = 0; x < WIDTH; x += PITCH) pave(x, 0, Math.min(x + STREET, WIDTH), HEIGHT);
  for (let y = 0; y < HEIGHT; y += PITCH) pave(0, y, WIDTH, Math.min(y + STREET, HEIGHT));
  return { positions, indices: Array.from({ length: positions.length / 3 }, (_, n) => n) };
}
