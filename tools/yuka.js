// A crowd in Yuka, as the peer of several benchmarks. This is bundled, and runs in the page.

import * as Yuka from "yuka";

/**
 * @typedef {object} Herd
 * @property {number} agents
 * @property {number} density Agents to a square unit.
 * @property {number} radius How far each looks for neighbours.
 * @property {number} speed
 * @property {("Separation" | "Alignment" | "Cohesion" | "Seek" | "Arrive")[]} behaviours
 */

let seed = 1;
export const random = () => (seed = (seed * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;

/** @param {() => void} work */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Steers a herd that starts spread over a square, in an index of `cells` by `cells`.
 * @param {Herd} herd
 * @param {number} cells
 * @param {number} ticks
 * @returns {number[]} The milliseconds of each tick.
 */
export function yukaTicks({ agents, density, radius, speed, behaviours }, cells, ticks) {
  const side = Math.sqrt(agents / density);
  const world = new Yuka.EntityManager();
  world.spatialIndex = new Yuka.CellSpacePartitioning(side + 4, 1, side + 4, cells, 1, cells);
  for (let n = 0; n < agents; n++) {
    const agent = Object.assign(new Yuka.Vehicle(), { updateNeighborhood: true, neighborhoodRadius: radius, maxSpeed: speed, updateOrientation: false });
    agent.position.set((random() - 0.5) * side, 0, (random() - 0.5) * side);
    for (const name of behaviours) agent.steering.add(new Yuka[`${name}Behavior`]());
    world.add(agent);
  }
  return Array.from({ length: ticks }, () => time(() => world.update(1 / 60)));
}
