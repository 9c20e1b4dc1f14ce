// What the browser tests share: one browser for each file, a fresh profile for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, openDemo, site } from "../tools/browser.js";

export { demos, frames, openDemo, site } from "../tools/browser.js";

// Small, because WebGL may be rendered in software.
export const DESKTOP = { viewport: { width: 800, height: 500 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 60_000;
const browser = await launch();
after(() => browser.close());

/** Runs in the page. A demo that is given no seed draws one from `Math.random`, and no test may depend on luck. */
function seedRandom() {
  let state = 2027;
  Math.random = () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
}

/** A test with its own page. An uncaught error in the page fails it, unless it `expectsErrors`. */
export function pageTest(name, { expectsErrors, ...options }, body) {
  test(name, async () => {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(seedRandom);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    try {
      await body(await context.newPage());
      if (!expectsErrors) assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}

export const status = (page) => page.evaluate(() => window.demo.status());
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits for something to be so in the page, without relying on animation frames. */
export const until = (page, condition, argument) => page.waitForFunction(condition, argument, { polling: 20 });

/** Waits until the game has moved on by itself. */
export async function untilRunning(page) {
  await until(page, (tick) => window.demo.status().tick !== tick, (await status(page)).tick);
}

/** Opens a project page and returns the frame of its demo. */
export async function openProject(page, slug) {
  await page.goto(`${site}projects/${slug}/`);
  const frame = await (await page.$("iframe")).contentFrame();
  await until(frame, () => window.demo !== undefined);
  await frame.evaluate(() => window.demo.ready);
  return frame;
}

/** Leaves out the draw calls, for a test that never looks at the canvas. They are most of its time. */
export const skipDrawing = (page) =>
  page.addInitScript(() => {
    WebGL2RenderingContext.prototype.drawElementsInstanced = WebGL2RenderingContext.prototype.clear = () => {};
  });

/**
 * Gives the test the display: no frame happens until it calls `window.display.run`. The display
 * counts draw calls, and can model a GPU that takes a given time for each canvas pixel.
 */
export const holdDisplay = (page) =>
  page.addInitScript(() => {
    const waiting = new Map();
    let [clock, nextId] = [0, 1];
    window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    const display = (window.display = {
      draws: 0,
      waiting,
      run(hertz, seconds, msPerPixel = 0) {
        for (const end = clock + seconds * 1000 - 1e-6; clock < end; ) {
          const [callbacks, draws] = [[...waiting.values()], display.draws];
          waiting.clear();
          callbacks.forEach((callback) => callback(clock));
          const canvas = document.querySelector("canvas");
          const cost = display.draws > draws ? canvas.width * canvas.height * msPerPixel : 0;
          clock += Math.max(1000 / hertz, cost);
        }
      },
    });
    WebGL2RenderingContext.prototype.drawElementsInstanced = () => display.draws++;
  });

export const runDisplay = (page, ...how) => page.evaluate((how) => window.display.run(...how), how);

/** Opens a demo on a held display, and takes over with Enter. */
export async function takeOver(page, slug) {
  await holdDisplay(page);
  await openDemo(page, slug);
  await page.keyboard.press("Enter");
  await runDisplay(page, 60, 0.1);
}

/** Real touch events along `points`, ending with `end`. A finger that rests first does not fling, which would swallow the next tap. */
export async function touch(page, points, end = "touchEnd", restMs = 0) {
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
  }
  await page.waitForTimeout(restMs);
  await session.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
}

/** The points of a straight drag. */
export const drag = ([x, y], [dx, dy]) => Array.from({ length: 7 }, (_, n) => [x + (dx * n) / 6, y + (dy * n) / 6]);

/** Pauses, and counts the different colours in the demo's next frame. A blank one has one. */
export const colours = (page) =>
  page.evaluate(async () => {
    window.demo.pause();
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0, 64, 64);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
  });
