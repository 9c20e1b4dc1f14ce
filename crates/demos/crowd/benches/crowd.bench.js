// Times Throng beside Yuka and Recast in one Chromium, and prints a report (crates/figures).

import { launch, openDemo } from "../../../../tools/browser.js";
import { FLOCK, bundle, figure, median, timeYuka } from "../../../../tools/measure.js";
import { townText } from "./town.js";

const AGENTS = 10_000;
const TOWN_TICKS = 420;
const SIZES = [100, 50_000, 100_000, 150_000, 200_000];

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });

/**
 * Plays a link with no tour and no drawing: `warm` ticks, then nine timed batches.
 * @param {string} link
 * @param {number} warm
 * @param {number} batch
 */
async function play(link, warm, batch) {
  await page.goto("about:blank");
  await openDemo(page, "crowd", `v=1&seed=1&${link}`);
  const { times, stats } = await page.evaluate(
    ({ warm, batch }) => {
      const { demo } = window;
      demo.autopilot(false);
      // A rehearsal, so that the browser has finished optimising.
      for (const end = performance.now() + 400; performance.now() < end; ) demo.step(batch);
      demo.restart({});
      demo.step(warm);
      const times = Array.from({ length: 9 }, () => {
        const start = performance.now();
        demo.step(batch);
        return (performance.now() - start) / batch;
      });
      return { times, stats: demo.status().stats };
    },
    { warm, batch },
  );
  await page.goto("about:blank");
  return { ms: median(times), stats };
}

const flock = await play(`scene=flock&agents=${AGENTS}`, 60, 30);
const town = await play(`agents=${AGENTS}&made=${townText()}`, 30, 10);
const leaving = await play(`agents=${AGENTS}&arrival=1&made=${townText()}`, TOWN_TICKS - 9, 1);
const sizes = [];
for (const agents of SIZES) sizes.push((await play(`agents=${agents}`, 30, 5)).ms);
const [unindexed, indexed] = [await play("index=0", 10, 5), await play("index=1", 100, 60)];
const [patient, pushing] = [await play("scene=bottleneck", 591, 1), await play("scene=bottleneck&patience=0", 591, 1)];
const [lanes, mixed] = [await play("scene=crossing", 591, 1), await play("scene=crossing&sidestep=0", 591, 1)];

const yuka = await timeYuka(page, { ...FLOCK, agents: AGENTS });
const recast = await page.evaluate(
  async ({ code, agents, ticks }) => {
    /** @type {typeof import("./peers.js")} */
    const peers = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    return peers.recastTown(agents, ticks);
  },
  { code: await bundle(new URL("peers.js", import.meta.url)), agents: AGENTS, ticks: TOWN_TICKS },
);
const [yukaMs, recastMs] = [yuka.ms, median(recast.times.slice(30, 120))];
const seconds = TOWN_TICKS / 60;

const figures = [
  figure("large", "A tick of 100,000 agents with walls and field", sizes[SIZES.indexOf(100_000)], "ms", { target: "at most 8 ms" }),
  figure("flock", "A tick of a flock of 10,000", flock.ms, "ms", { target: "100× faster than Yuka", peers: [["Yuka", yukaMs]] }),
  figure("town", "A tick of 10,000 with walls and field", town.ms, "ms", { target: "25× faster than Recast", peers: [["Recast", recastMs]] }),
  figure("overlap", `Overlapping after ${seconds} s in that town`, leaving.stats.overlap, "%"),
  figure("recast-overlap", "Overlapping in Recast", recast.overlap, "%"),
  figure("arrived", `Arrived after ${seconds} s in that town`, (100 * leaving.stats.arrived) / AGENTS, "%"),
  figure("recast-arrived", "Arrived in Recast", (100 * recast.arrived) / AGENTS, "%"),
  figure("yuka", "Flock speed over Yuka’s", yukaMs / flock.ms, "×"),
  figure("recast", "Crowd speed over Recast’s", recastMs / town.ms, "×"),
  figure("indexed", "A tick of 3,000 with the index", indexed.ms, "ms"),
  figure("unindexed", "A tick of 3,000 without it", unindexed.ms, "ms"),
  figure("patient", "Overlapping after 10 s at the bottleneck", patient.stats.overlap, "%"),
  figure("pushing", "The same with no patience", pushing.stats.overlap, "%"),
  figure("lanes", "In a lane after 10 s of the crossing", lanes.stats.lanes, "%"),
  figure("mixed", "The same with no sidestep", mixed.stats.lanes, "%"),
];
const method =
  `Chromium ${browser.version()}, one thread, no drawing. Throng is timed through demo.step, with its ` +
  `recording, as the median of nine batches early in a scene, after a rehearsal. Both flocks start at 0.5 ` +
  `agents/m² with a 2.5 m radius, and use separation, alignment, cohesion and seek. Yuka has ` +
  `${yuka.index} and does not turn its agents. Both towns are the same blocks and six ` +
  `goals, with agents of the same size and speed. Recast's crowd uses separation only; its mesh and its ` +
  `first 30 ticks are not timed. It plans a path for each agent from a queue. ` +
  `An agent overlaps when another is within 0.5 m. The chart is the evacuation scene.`;
const chart = { x: ["Thousands of agents", 200], y: ["Milliseconds a tick", 4 * Math.ceil(Math.max(...sizes) / 4)], curves: [["Throng", sizes]] };
console.log(JSON.stringify({ id: "crowd", title: "Crowds beside their peers", method, figures, chart }));
await browser.close();
