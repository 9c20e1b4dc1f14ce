// Times every decision of whole games in Chromium, through `window.demo`.

import { launch, openDemo } from "../../../../tools/browser.js";
import { figure, median } from "../../../../tools/measure.js";

/** Each job, and then the even fight. */
const GAMES = [...[1, 2, 3, 4, 5].map((mission) => ({ scene: "campaign", params: { mission } })), { scene: "skirmish", params: {} }];
/** The least of this many tries is a decision's time, which leaves out the machine's interruptions. */
const TRIES = 3;
/** Ticks are timed this many at once, which is too few to hold two decisions. */
const SPAN = 8;

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 480, height: 320 } });
await openDemo(page, "tactics");

/** @param {boolean} xray */
const time = (xray) =>
  page.evaluate(
    ({ games, xray, tries, span }) => {
      const { demo } = window;
      return games.flatMap((game) => {
        demo.xray(false);
        demo.restart({ seed: 1, ...game, params: { ...game.params, pause: 0 } });
        const ticks = [];
        while (demo.status().outcome === "playing" && demo.status().tick < 12_000) {
          const { tick, stats } = demo.status();
          demo.step(span);
          if (demo.status().stats.decisions > stats.decisions) ticks.push(tick);
        }
        demo.xray(xray);
        return ticks.map((tick) => {
          const times = Array.from({ length: tries }, () => {
            demo.seek(tick);
            const start = performance.now();
            demo.step(span);
            return performance.now() - start;
          });
          return Math.min(...times);
        });
      });
    },
    { games: GAMES, xray, tries: TRIES, span: SPAN },
  );

const [plain, watched] = [await time(false), await time(true)];
const figures = [
  figure("median", "Time for the AI to choose a move, median", median(plain), "ms"),
  figure("slowest", "The slowest decision", Math.max(...plain), "ms", { target: "at most 10 ms" }),
  figure("xray", "The slowest with the X-ray’s report and panel", Math.max(...watched), "ms"),
];
const method =
  `Chromium ${browser.version()}. All ${plain.length} decisions, by both sides, in one game of each job and one even fight. ` +
  `Each time is the least of ${TRIES} tries at the ${SPAN} ticks that the decision falls among, and includes bringing the page up to date. ` +
  `The clock counts in tenths of a millisecond.`;
console.log(JSON.stringify({ id: "tactics-decisions", title: "Long Odds: time to decide", method, figures }));
await browser.close();
