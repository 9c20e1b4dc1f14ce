// Sets a demo up as one of its stills describes; see content/demo_text.rs.

import { openDemo } from "./browser.js";

/**
 * @typedef {object} Still
 * @property {string} name
 * @property {string} link
 * @property {number} tick
 * @property {number | null} clip_tick
 * @property {[number, number]} window
 * @property {[number, number, number]} crop
 * @property {boolean} chrome
 */

/** The last ticks are stepped with the toolbar's button, so that their particles are in the air. */
const LIVE_TICKS = 30;

/**
 * Opens a page that is paused at the still's moment, and returns it with the part to keep.
 * @param {import("playwright-core").Browser} browser
 * @param {string} slug
 * @param {Still} still
 * @param {number} pixels How wide that part is to be.
 * @param {() => void} [prepare] Runs in the page before the demo.
 */
export async function stage(browser, slug, still, pixels, prepare = () => {}) {
  const [x, y, width] = still.crop;
  const viewport = { width: still.window[0], height: still.window[1] };
  const page = await browser.newPage({ viewport, deviceScaleFactor: pixels / width });
  await page.addInitScript(prepare);
  await openDemo(page, slug, still.link);
  const hidden = still.chrome ? ".guide, .inspector" : ".guide, .inspector, [data-part], .toolbar";
  await page.addStyleTag({ content: `${hidden} { display: none !important }` });
  await page.evaluate(
    ({ ticks, live, chrome }) => {
      window.demo.restart();
      window.demo.step(ticks - live);
      const step = /** @type {HTMLElement} */ (document.querySelector("[aria-label='Step forward']"));
      for (let tick = 0; tick < live; tick++) step.click();
      if (chrome) {
        // So that the timeline shows a moment in the past.
        window.demo.step(ticks);
        window.demo.seek(ticks);
      }
      return document.fonts.ready;
    },
    { ticks: still.tick, live: Math.min(LIVE_TICKS, still.tick), chrome: still.chrome },
  );
  return { page, clip: { x, y, width, height: (width * 5) / 8 } };
}
