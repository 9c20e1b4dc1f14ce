// Times Brineworks's generator as a visitor gets it, and prints a report (crates/figures).

import { launch, openDemo } from "../../../../tools/browser.js";
import { figure, median } from "../../../../tools/measure.js";

const SEEDS = 100;
const SCENES = [["random", "of lamps"], ["fill", "to fill"]];

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
await openDemo(page, "pipes");

const figures = [];
for (const [scene, what] of SCENES) {
  const times = await page.evaluate(
    ({ scene, seeds }) =>
      Array.from({ length: seeds }, (_, seed) => {
        window.demo.pause();
        const runs = [1, 2, 3].map(() => {
          const start = performance.now();
          window.demo.restart({ seed, scene, params: { width: 8, height: 8, depth: 8 } });
          return performance.now() - start;
        });
        return runs.sort((a, b) => a - b)[1];
      }),
    { scene, seeds: SEEDS },
  );
  figures.push(
    figure(`${scene}-median`, `An 8×8×8 board ${what}, median`, median(times), "ms"),
    figure(`${scene}-slowest`, `An 8×8×8 board ${what}, slowest`, Math.max(...times), "ms", { target: "under 100 ms" }),
  );
}
const method =
  `Chromium ${browser.version()}, on ${SEEDS} seeds. Each time is the middle of three whole restarts: ` +
  `generating the board, proving it solvable, and working out the moves for its hints.`;
console.log(JSON.stringify({ id: "pipes-wasm", title: "Generating pipe puzzles in the browser", method, figures }));
await browser.close();
