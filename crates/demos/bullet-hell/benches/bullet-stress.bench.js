// Times Ringfall's stress scene in Chromium, drawing included, and prints a report (crates/figures).

import { launch, openDemo, timeFrames } from "../../../../tools/browser.js";

const COUNTS = [0, 1000, 50_000, 100_000];
/** Two of the recording's keyframes fall in this many frames. Software is slow to paint more. */
const [REHEARSAL, FRAMES] = [10, 60];
const TICKS = 300;

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
await page.addInitScript(timeFrames);
await openDemo(page, "bullet-hell");
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

/** Milliseconds of the page's own thread spent so far in script, style and layout. */
async function threadTime() {
  const { metrics } = await session.send("Performance.getMetrics");
  const parts = metrics.filter(({ name }) => ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"].includes(name));
  return 1000 * parts.reduce((sum, { value }) => sum + value, 0);
}

/**
 * @param {number} count
 * @returns {Promise<number[]>} Milliseconds in each of at least that many frames.
 */
const play = (count) =>
  page.evaluate(async (count) => {
    /** @type {number[]} */
    const times = Reflect.get(window, "frameTimes");
    times.length = 0;
    window.demo.resume();
    while (times.length < count) await new Promise((resolve) => setTimeout(resolve, 100));
    window.demo.pause();
    return times;
  }, count);

/** @param {number} bullets */
async function measure(bullets) {
  const tick = await page.evaluate(
    ({ bullets, ticks }) => {
      window.demo.restart({ seed: 1, scene: "stress", params: { bullets } });
      window.demo.step(ticks);
      const started = performance.now();
      window.demo.step(ticks);
      const ms = (performance.now() - started) / ticks;
      if (window.demo.status().stats.bullets !== bullets) throw new Error("the scene lost bullets");
      return ms;
    },
    { bullets, ticks: TICKS },
  );
  await play(REHEARSAL);
  const [before, times, after] = [await threadTime(), await play(FRAMES), await threadTime()];
  return { tick, frame: (after - before) / times.length, elapsed: times.reduce((sum, time) => sum + time) / times.length };
}

const results = [];
for (const count of COUNTS) results.push(await measure(count));
const [empty, small, target, large] = results;

const figures = [
  { id: "frame", label: "CPU time for a frame of 50,000 bullets, drawing included", value: target.frame, unit: "ms", target: "at most 3 ms" },
  { id: "elapsed", label: "The same by the clock", value: target.elapsed, unit: "ms" },
  { id: "tick", label: "Their tick alone, by the clock", value: target.tick, unit: "ms" },
  { id: "small", label: "CPU time for a frame of 1,000", value: small.frame, unit: "ms" },
  { id: "large", label: "CPU time for a frame of 100,000", value: large.frame, unit: "ms" },
];
const method =
  `Chromium ${browser.version()} at 960×540, rendering in software. Each figure is a mean over ${FRAMES} frames ` +
  `of the stress scene, one tick each. A frame moves every bullet, sweeps it against three moving shields, ` +
  `records for rewind, fills and uploads the instances, and makes the WebGL calls and DOM changes. CPU time is ` +
  `the page's thread in script, style and layout, as Chromium counts it. The clock times the frame callback, so ` +
  `it also counts any wait for a core. Neither includes the browser's own painting.`;
const curve = [empty, target, large].map(({ frame }) => frame);
const chart = { x: ["Thousands of bullets", 100], y: ["CPU milliseconds a frame", 2 * Math.ceil(large.frame / 2)], curves: [["Ringfall", curve]] };
console.log(JSON.stringify({ id: "bullet-stress", title: "Ringfall’s stress scene", method, figures, chart }));
await browser.close();
