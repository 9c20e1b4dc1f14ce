// Photographs one demo's stills. `./build.sh posters` passes them as JSON.

import { writeFile } from "node:fs/promises";
import { frames, launch } from "./browser.js";
import { stage } from "./stills.js";

const WIDTH = 1280;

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

/** @type {{slug: string, folder: string, stills: import("./stills.js").Still[]}} */
const { slug, folder, stills } = JSON.parse(process.argv[2]);
const browser = await launch();

for (const still of stills) {
  const { page, clip } = await stage(browser, slug, still, WIDTH);
  await frames(page, 5);
  await page.locator("[aria-busy=true]").waitFor({ state: "detached", timeout: 0 });
  const png = await page.screenshot({ clip, timeout: 0 });
  const data = await page.evaluate(toWebp, png.toString("base64"));
  await writeFile(`${folder}/${still.name}.webp`, Buffer.from(data, "base64"));
  console.log(`Photographed ${slug}/${still.name}`);
  await page.close();
}
await browser.close();
