// The same town in Recast. This is bundled, and runs in the page.

// @ts-expect-error Its declarations omit the file extensions that Node's resolution needs.
import { Crowd, init } from "recast-navigation";
// @ts-expect-error The same.
import { generateSoloNavMesh } from "recast-navigation/generators";
import { random, time } from "../../../../tools/yuka.js";
import { GOALS, GOAL_RADIUS, HEIGHT, WIDTH, isStreet, townMesh } from "./town.js";

const TICK = 1 / 60;
const BODY_WIDTH = 0.5;
/** Detour's flag for separation, with no obstacle avoidance and no path optimisation. */
const SEPARATION_ONLY = 4;

/**
 * The percentage of points that are within a body's width of another.
 * @param {{x: number, z: number}[]} points
 */
function overlap(points) {
  const [sorted, touching] = [points.toSorted((a, b) => a.x - b.x), new Set()];
  for (const [index, a] of sorted.entries()) {
    for (let next = index + 1; sorted[next]?.x < a.x + BODY_WIDTH; next++) {
      if (Math.hypot(sorted[next].x - a.x, sorted[next].z - a.z) < BODY_WIDTH) touching.add(index).add(next);
    }
  }
  return (100 * touching.size) / points.length;
}

/**
 * Sends a crowd from all over the town to the nearest goals, and removes those who get there.
 * @param {number} agents
 * @param {number} ticks
 */
export async function recastTown(agents, ticks) {
  await init();
  const { positions, indices } = townMesh();
  const { navMesh } = generateSoloNavMesh(positions, indices, { cs: 0.25, ch: 0.2, walkableRadius: 1, maxEdgeLen: 0 });
  if (!navMesh) throw new Error("Recast could not build the town");
  const crowd = new Crowd(navMesh, { maxAgents: agents, maxAgentRadius: BODY_WIDTH / 2 });
  const gait = { radius: BODY_WIDTH / 2, maxSpeed: 3.6, maxAcceleration: 12, collisionQueryRange: 1, separationWeight: 2, updateFlags: SEPARATION_ONLY };
  /** @type {(at: {x: number, z: number}, goal: number[]) => number} */
  const gap = ({ x, z }, [goalX, goalZ]) => Math.hypot(x - goalX, z - goalZ);
  for (let added = 0; added < agents; ) {
    const at = { x: random() * WIDTH, y: 0, z: random() * HEIGHT };
    const goal = GOALS.reduce((a, b) => (gap(at, a) <= gap(at, b) ? a : b));
    if (!isStreet(at.x, at.z) || gap(at, goal) < GOAL_RADIUS) continue;
    crowd.addAgent(at, gait).requestMoveTarget({ x: goal[0], y: 0, z: goal[1] });
    added++;
  }
  const times = Array.from({ length: ticks }, (_, tick) => {
    const taken = time(() => crowd.update(TICK));
    for (const agent of tick % 5 === 4 ? crowd.getAgents() : []) {
      const at = agent.position();
      if (GOALS.some((goal) => gap(at, goal) < GOAL_RADIUS)) crowd.removeAgent(agent);
    }
    return taken;
  });
  const left = crowd.getAgents().map((/** @type {{position(): {x: number, z: number}}} */ agent) => agent.position());
  return { times, overlap: overlap(left), arrived: agents - left.length };
}
