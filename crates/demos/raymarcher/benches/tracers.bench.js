// Times the fast tracer against the plain one on the same views, and compares their pictures.

import { frames, launch, openDemo } from "../../../../tools/browser.js";
import { figure, median } from "../../../../tools/measure.js";

const SCENES = ["arcades", "uplands", "sponges", "orchard", "studio"];
/** The seed and tick of each view. */
const VIEWS = [[11, 330], [12, 700], [13, 1250]];
const WINDOW = { width: 1280, height: 765 };
/** A pixel differs if any channel is further apart than this, of 255. */
const TOLERANCE = 24;

/**
 * Runs in the page. Draws one view with each tracer in turn, waiting for the GPU each time.
 * @param {{scene: string, seed: number, tick: number, tolerance: number}} view
 */
async function drawBoth({ scene, seed, tick, tolerance }) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  /** @param {number} tracer */
  const draw = async (tracer) => {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    window.demo.pause();
    window.demo.restart({ scene, seed, params: { tracer, detail: 1 } });
    window.demo.step(tick);
    // This callback comes after the demo's own, whose draw calls are then queued but not done.
    const start = await new Promise(requestAnimationFrame).then(() => performance.now());
    const pixels = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const ms = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 60));
    return { ms, pixels };
  };
  const [fast, plain] = [await draw(0), await draw(1)];
  let apart = 0;
  for (let at = 0; at < fast.pixels.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(fast.pixels[at + channel] - plain.pixels[at + channel]) > tolerance)) apart++;
  }
  return { fast: fast.ms, plain: plain.ms, apart: (400 * apart) / fast.pixels.length };
}

/**
 * Runs in the page. Frames a second over five seconds of the tour, after three to settle.
 * @param {string} scene
 */
async function frameRate(scene) {
  window.demo.restart({ scene, seed: 11, params: {} });
  window.demo.step(220);
  window.demo.resume();
  const start = performance.now();
  let count = 0;
  while (performance.now() - start < 8000) {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 3000) count++;
  }
  window.demo.pause();
  return count / 5;
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const browser = await launch();
const page = await browser.newPage({ viewport: WINDOW });
await openDemo(page, "raymarcher");
const [ratios, differences, rates] = /** @type {number[][]} */ ([[], [], []]);
const figures = [];
for (const scene of SCENES) {
  const runs = [];
  for (const [seed, tick] of VIEWS) {
    const view = { scene, seed, tick, tolerance: TOLERANCE };
    // A first go in a tiny window leaves both tracers compiled.
    await page.setViewportSize({ width: 200, height: 200 });
    await page.evaluate(drawBoth, view);
    await page.setViewportSize(WINDOW);
    await frames(page);
    runs.push(await page.evaluate(drawBoth, view));
  }
  const [fast, plain] = [mean(runs.map((run) => run.fast)), mean(runs.map((run) => run.plain))];
  figures.push(figure(scene, `A frame of “${scene}”`, fast, "ms", { peers: [["Plain sphere tracing", plain]] }));
  ratios.push(plain / fast);
  differences.push(mean(runs.map((run) => run.apart)));
}
for (const scene of SCENES) rates.push(await page.evaluate(frameRate, scene));
figures.push(
  figure("gain", "Faster than plain tracing, median scene, with no GPU", median(ratios), "×", { target: "at least 2×" }),
  figure("least-gain", "The same, in the scene that gains least", Math.min(...ratios), "×", { target: "at least 2×" }),
  figure("apart", "Pixels that differ, in the worst scene", Math.max(...differences), "%"),
  figure("rate", "Adaptive frame rate with no GPU, slowest scene", Math.min(...rates), "fps", { target: "above 20" }),
);
const method =
  `Chromium ${browser.version()}, rendering in software. A frame is the mean of ${VIEWS.length} views from the tour in a ` +
  `${WINDOW.width}×${WINDOW.height} window, at full resolution, timed until the GPU has finished. The plain tracer has the same ` +
  `field, lighting and tolerances, but no bounds, ground plane, long steps or first pass. A pixel differs if a channel is more than ` +
  `${TOLERANCE} of 255 apart. The frame rate is over five seconds of the tour.`;
console.log(JSON.stringify({ id: "tracers", title: "Level Set: fast tracing against plain", method, figures }));
await browser.close();
