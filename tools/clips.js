// Films a demo's clip, starting from the moment of its poster. `./build.sh clips` passes the job as JSON.

import { execFileSync } from "node:child_process";
import { launch } from "./browser.js";
import { stage } from "./stills.js";

const WIDTH = 720;
const SECONDS = 4;
/** The demo runs at double speed on a 60 Hz display, so each frame is two ticks. */
const FRAMES_A_SECOND = 30;

/**
 * Runs in the page before the demo, and gives the display to `window.pass`. Each frame is then
 * exactly a sixtieth of a second, however long it takes to render, so the film is smooth on any machine.
 */
function holdFrames() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let clock = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const pass = () => {
    clock += 1000 / 60;
    for (const callback of waiting.splice(0)) callback(clock);
  };
  Object.assign(window, { pass });
}

/** @type {{slug: string, file: string, ffmpeg: string, still: import("./stills.js").Still}} */
const { slug, file, ffmpeg, still } = JSON.parse(process.argv[2]);
const browser = await launch();
// A still may ask for extra samples, which a small moving picture does not repay.
const link = still.link.replace(/&(detail|supersample)=\d+/, "");
const { page, clip } = await stage(browser, slug, { ...still, link, tick: still.clip_tick ?? still.tick }, WIDTH, holdFrames);
await page.locator(".toolbar [aria-label=Speed]").selectOption("2×", { force: true });
await page.evaluate(() => window.demo.resume());

// A demo that adapts its detail starts low, so its first moments are left out.
for (let frame = 0; frame < 15; frame++) await page.evaluate("window.pass()");
const frames = [];
while (frames.length < SECONDS * FRAMES_A_SECOND) {
  await page.evaluate("window.pass()");
  frames.push(await page.screenshot({ clip, type: "jpeg", quality: 95, timeout: 0 }));
}
await browser.close();

const encoding = `-vf scale=${WIDTH}:450:out_range=tv,format=yuv420p -c:v libx264 -preset slow -crf 27 -maxrate 900k -bufsize 1500k`;
const options = `-y -v error -f image2pipe -framerate ${FRAMES_A_SECOND} -c:v mjpeg -i - ${encoding} -movflags +faststart`;
execFileSync(ffmpeg, [...options.split(" "), file], { input: Buffer.concat(frames) });
console.log(`Filmed ${slug}`);
