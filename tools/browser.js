// Starts Chromium for the tests, the benchmark and the posters. build.sh sets both variables.

import { chromium } from "playwright-core";

/** @param {string} name */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run this through ./build.sh`);
  return value;
}

/** The address of the built site, ending in a slash. */
export const site = setting("SITE_URL");

/** Without a GPU, Chromium offers WebGL only if it is allowed to render in software. */
export const launch = () =>
  chromium.launch({ executablePath: setting("CHROMIUM"), args: ["--enable-unsafe-swiftshader"] });

/**
 * Opens a play page and waits for its first frame.
 * @param {import("playwright-core").Page} page
 * @param {string} slug
 * @param {string} [fragment] A link, without its `#`.
 */
export async function openDemo(page, slug, fragment = "") {
  await page.goto(`${site}play/${slug}/${fragment && `#${fragment}`}`);
  await page.evaluate(() => window.demo.ready);
}

/**
 * Waits until the browser has shown `count` more frames.
 * @param {import("playwright-core").Page | import("playwright-core").Frame} page
 * @param {number} [count]
 */
export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** @returns {Promise<{slug: string, title: string, kind: string, scenes: string[]}[]>} */
export const demos = async () => (await fetch(`${site}demos.json`)).json();

/**
 * Runs in the page before the demo. Each animation frame is told that exactly a sixtieth of a
 * second has passed, so it plays one tick however slowly the picture is rendered, and is timed.
 */
export function timeFrames() {
  const request = window.requestAnimationFrame;
  /** @type {number[]} */
  const times = [];
  let clock = 0;
  Object.assign(window, { frameTimes: times });
  window.requestAnimationFrame = (callback) =>
    request(() => {
      const start = performance.now();
      callback((clock += 1000 / 60));
      times.push(performance.now() - start);
    });
}
