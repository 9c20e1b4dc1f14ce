// Photographs one demo's stills. `./build.sh posters` passes them as JSON; see page_text.rs.

import { writeFile } from "node:fs/promises";
import { frames, launch, openDemo } from "./browser.js";

/**
 * @typedef {object} Still
 * @property {string} name
 * @property {string} link
 * @property {number} tick
 * @property {[number, number]} window
 * @property {[number, number, number]} crop
 * @property {boolean} chrome
 */

const WIDTH = 1280;
/** The last ticks are stepped with the toolbar's button, so that their particles are in the air. */
const LIVE_TICKS = 30;

/**
 * Runs in the page, to use the browser's encoder.
 * @param {string} png Base64, like the result.
 */
async function toWebp(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL("image/webp", 0.85).split(",")[1];
}

/** @type {{slug: string, folder: string, stills: Still[]}} */
const { slug, folder, stills } = JSON.parse(process.argv[2]);
const browser = await launch();

for (const still of stills) {
  const [x, y, width] = still.crop;
  const viewport = { width: still.window[0], height: still.window[1] };
  const page = await browser.newPage({ viewport, deviceScaleFactor: WIDTH / width });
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
  await frames(page, 5);
  await page.locator("[aria-busy=true]").waitFor({ state: "detached", timeout: 0 });
  const png = await page.screenshot({ clip: { x, y, width, height: (width * 5) / 8 } });
  const data = await page.evaluate(toWebp, png.toString("base64"));
  await writeFile(`${folder}/${still.name}.webp`, Buffer.from(data, "base64"));
  console.log(`Photographed ${slug}/${still.name}`);
  await page.close();
}
await browser.close();
