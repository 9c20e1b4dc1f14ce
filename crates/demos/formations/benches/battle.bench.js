// Times Duskhold's battle beside Yuka in one Chromium, and prints a report (crates/figures).

import { launch, openDemo } from "../../../../tools/browser.js";
import { FLOCK, figure, median, timeYuka } from "../../../../tools/measure.js";

const SOLDIERS = 10_000;
const SIZES = [200, 10_000, 20_000, 30_000, 40_000];
const SEEDS = [11, 12, 13];
/** The armies have met by the first tick, and timing lasts for the second. */
const [CONTACT, TIMED] = [480, 240];
const SIEGES = 50;

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
await openDemo(page, "formations");

/**
 * The median over the seeds of a tick's mean time, as the armies meet.
 * @param {number} soldiers
 */
async function battle(soldiers) {
  const runs = await page.evaluate(
    ({ soldiers, seeds, contact, timed }) =>
      seeds.map((seed) => {
        const { demo } = window;
        demo.pause();
        demo.restart({ seed, scene: "battle", params: { soldiers } });
        demo.step(contact);
        const start = performance.now();
        demo.step(timed);
        const ms = (performance.now() - start) / timed;
        const seeks = [1, 2, 3, 4, 5].map((back) => {
          const start = performance.now();
          demo.seek(contact + timed - 30 * back - 1);
          return performance.now() - start;
        });
        return { ms, seek: Math.max(...seeks) };
      }),
    { soldiers, seeds: SEEDS, contact: CONTACT, timed: TIMED },
  );
  return { ms: median(runs.map(({ ms }) => ms)), seek: Math.max(...runs.map(({ seek }) => seek)) };
}

await battle(SOLDIERS);
const sizes = [];
for (const soldiers of SIZES) sizes.push(await battle(soldiers));
const [usual, largest] = [sizes[SIZES.indexOf(SOLDIERS)], sizes[SIZES.length - 1]];

// A larger battle, timed from when a twentieth more than 10,000 are left to a twentieth fewer.
const thick = await page.evaluate(
  ({ soldiers, seeds }) =>
    seeds.map((seed) => {
      const { demo } = window;
      demo.restart({ seed, scene: "battle", params: { soldiers: 1.3 * soldiers } });
      while (demo.status().stats.soldiers > 1.05 * soldiers) demo.step(30);
      const { tick, stats } = demo.status();
      let ms = 0;
      while (demo.status().stats.soldiers > 0.95 * soldiers) {
        const start = performance.now();
        demo.step(30);
        ms += performance.now() - start;
      }
      return { ms: ms / (demo.status().tick - tick), attacking: (100 * stats.attacking) / stats.soldiers };
    }),
  { soldiers: SOLDIERS, seeds: SEEDS },
);
const tick = median(thick.map(({ ms }) => ms));

const [bot, idle] = await page.evaluate(
  (count) =>
    [true, false].map((autopilot) => {
      const { demo } = window;
      demo.autopilot(autopilot);
      const seeds = Array.from({ length: count }, (_, n) => 1000 + n);
      const won = seeds.filter((seed) => (demo.restart({ seed, scene: "siege" }), demo.step(36_000), demo.status().outcome === "won"));
      return (100 * won.length) / count;
    }),
  SIEGES,
);

await page.goto("about:blank");
const flock = await timeYuka(page, { ...FLOCK, agents: SOLDIERS });
const ranks = await timeYuka(page, { agents: SOLDIERS, density: 2, radius: 1, speed: 2, behaviours: ["Separation", "Arrive"] });

const peers = [["Yuka, flocking", flock.ms], ["Yuka, separation and arrival", ranks.ms]];
const figures = [
  figure("tick", "A tick with 10,000 in full combat", tick, "ms", { target: "at most 3 ms, and 40× faster than Yuka", peers }),
  figure("largest", "A tick of a battle of 40,000", largest.ms, "ms"),
  figure("linear", "Its cost for each soldier, over that at 10,000", largest.ms / 4 / usual.ms, "×", { target: "linear" }),
  figure("yuka", "Speed over Yuka’s flocking alone", flock.ms / tick, "×"),
  figure("yuka-ranks", "Speed over Yuka’s separation and arrival alone", ranks.ms / tick, "×"),
  figure("attacking", "Of those 10,000, in formations that are attacking", median(thick.map(({ attacking }) => attacking)), "%"),
  figure("seek", "Slowest rewind at any size", Math.max(...sizes.map(({ seek }) => seek)), "ms", { target: "under 250 ms" }),
  figure("bot-wins", "Sieges that the bot wins", bot, "%", { target: "at least 70%" }),
  figure("idle-wins", "Sieges that doing nothing wins", idle, "%", { target: "at most 10%" }),
];
const method =
  `Chromium ${browser.version()}, one thread, no drawing. A battle is timed through demo.step, with the bot, the ` +
  `commander and the recording, as the median of ${SEEDS.length} seeds. Full combat is a battle of 13,000, from when 10,500 ` +
  `are left until 9,500 are. The chart and the figures for 40,000 are the ${TIMED} ticks from tick ${CONTACT}, as the armies meet. ` +
  `Yuka only steers 10,000 agents, and does not turn them: as a flock ` +
  `(0.5 agents/m², a 2.5 m radius, four behaviours, ${flock.index}), and as ranks (2 agents/m², a 1 m radius, ${ranks.index}). ` +
  `Wins are over ${SIEGES} seeds.`;
const chart = { x: ["Thousands of soldiers", 40], y: ["Milliseconds a tick", 2 * Math.ceil(largest.ms / 2)], curves: [["Duskhold", sizes.map(({ ms }) => ms)]] };
console.log(JSON.stringify({ id: "battle", title: "A battle beside Yuka", method, figures, chart }));
await browser.close();
