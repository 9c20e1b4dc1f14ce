// What the browser benchmarks share.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The sizes of Yuka's index that are tried, in cells a side. */
const YUKA_CELLS = [10, 15, 20, 28, 40];

/** A flock, as Throng steers one. @type {Omit<import("./yuka.js").Herd, "agents">} */
export const FLOCK = { density: 0.5, radius: 2.5, speed: 7, behaviours: ["Separation", "Alignment", "Cohesion", "Seek"] };

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(id: string, label: string, value: number, unit: string, more?: object) => object} */
export const figure = (id, label, value, unit, more) => ({ id, label, value, unit, ...more });

/**
 * A module and its imports as one script, for a page to import.
 * @param {URL} entry
 */
export async function bundle(entry) {
  const entryPoints = [fileURLToPath(entry)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false, external: ["module", "node:*"] });
  return outputFiles[0].text;
}

/**
 * Times a tick of Yuka in a page, with the fastest of several sizes of index.
 * @param {import("playwright-core").Page} page
 * @param {import("./yuka.js").Herd} herd
 */
export async function timeYuka(page, herd) {
  const runs = await page.evaluate(
    async ({ code, herd, sizes }) => {
      /** @type {typeof import("./yuka.js")} */
      const { yukaTicks } = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
      return sizes.map((cells) => yukaTicks(herd, cells, 14).slice(5));
    },
    { code: await bundle(new URL("yuka.js", import.meta.url)), herd, sizes: YUKA_CELLS },
  );
  const times = runs.map(median);
  const ms = Math.min(...times);
  const cells = YUKA_CELLS[times.indexOf(ms)];
  return { ms, index: `the fastest of ${YUKA_CELLS.length} index sizes (${cells}×${cells})` };
}
