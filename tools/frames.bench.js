// Times every demo's default scene in Chromium, and prints a report for each (crates/figures).

import { demos, launch, openDemo, timeFrames } from "./browser.js";

const FRAMES = 600;
const SEEKS = 200;

/**
 * @param {number[]} values
 * @param {number} share
 */
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * @param {import("playwright-core").Page} page
 * @param {boolean} xray
 * @returns {Promise<number[]>} Milliseconds of script in each frame.
 */
const play = (page, xray) =>
  page.evaluate(
    async ({ xray, count }) => {
      /** @type {number[]} */
      const times = Reflect.get(window, "frameTimes");
      window.demo.restart({ seed: 1 });
      window.demo.xray(xray);
      window.demo.step(600);
      window.demo.resume();
      times.length = 0;
      while (times.length < count) {
        // A game that has ended draws nothing, so a short one is played again.
        if (window.demo.status().outcome !== "playing") window.demo.restart();
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      window.demo.pause();
      return times.slice(0, count);
    },
    { xray, count: FRAMES },
  );

/** @param {import("playwright-core").Page} page */
const stepAndSeek = (page) =>
  page.evaluate((count) => {
    /** @param {() => void} work */
    const time = (work) => {
      const start = performance.now();
      work();
      return performance.now() - start;
    };
    window.demo.xray(false);
    window.demo.restart({ seed: 2 });
    const whole = time(() => window.demo.step(36_000));
    const end = window.demo.status().tick;
    const seeks = Array.from({ length: count }, (_, n) => time(() => window.demo.seek((n * 7919) % end)));
    return { tick: (whole * 1000) / end, seeks };
  }, SEEKS);

const browser = await launch();
for (const { slug, title } of await demos()) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.addInitScript(timeFrames);
  await openDemo(page, slug);
  // Every call is still made, but a software GPU no longer competes with the script for the cores.
  await page.evaluate(() => {
    const gl = /** @type {WebGL2RenderingContext} */ (document.querySelector("canvas")?.getContext("webgl2"));
    gl.enable(gl.RASTERIZER_DISCARD);
  });
  const [plain, xray] = [await play(page, false), await play(page, true)];
  const { tick, seeks } = await stepAndSeek(page);
  const figures = [
    { id: "frame", label: "CPU time for a frame, mean", value: mean(plain), unit: "ms", target: "at most 4 ms" },
    { id: "frame-slow", label: "99th percentile frame", value: quantile(plain, 0.99), unit: "ms" },
    { id: "xray", label: "A frame with the X-ray on", value: mean(xray), unit: "ms" },
    { id: "tick", label: "One tick with the bot, recorded", value: tick, unit: "µs" },
    { id: "seek", label: "Slowest rewind", value: quantile(seeks, 1), unit: "ms", target: "under 250 ms" },
  ];
  const method =
    `Chromium ${browser.version()} at 960×540, with WebGL set to fill no pixels. A frame is the mean time in ` +
    `the frame callback over ${FRAMES} frames of the default scene, one tick each: rules, bot, ` +
    `shapes, WebGL calls and DOM changes, but not the browser's own painting. The rewind is the ` +
    `slowest of ${SEEKS} seeks across a whole game.`;
  console.log(JSON.stringify({ id: `${slug}-browser`, title: `${title} in the browser`, method, figures }));
  await page.close();
}
await browser.close();
