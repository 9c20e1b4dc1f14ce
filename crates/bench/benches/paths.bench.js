// Path queries in Chromium, beside the A* of the npm package `pathfinding`.

import { readFile, readdir } from "node:fs/promises";
import { build } from "esbuild";
import { launch, site } from "../../../tools/browser.js";

/** The peer needs tens of milliseconds a query, so it gets this many rows, evenly spaced. */
const PEER_ROWS = 80;
const ROUNDS = 5;
const LARGE_CELLS = 100_000;
const CLUTTERED = /maze|random|room/i;

/** @typedef {{name: string, map: string, scenarios: string}} Sample */

/**
 * @param {string} folder
 * @returns {Promise<Sample[]>}
 */
async function readSamples(folder) {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".map.scen")).sort();
  if (names.length === 0) throw new Error(`${folder} has no NAME.map with a NAME.map.scen`);
  const read = (/** @type {string} */ name) => readFile(`${folder}/${name}`, "utf8");
  const sample = async (/** @type {string} */ name) => ({
    name: name.replace(".map.scen", ""),
    map: await read(name.replace(".scen", "")),
    scenarios: await read(name),
  });
  return Promise.all(names.map(sample));
}

/**
 * Runs in the page.
 * @param {{sample: Sample, rounds: number, peerRows: number}} job
 */
async function measure({ sample: { map, scenarios }, rounds, peerRows }) {
  // The browser's clock is too coarse for a short file, so its rows are given several times over.
  const [header, ...lines] = scenarios.trim().split(/\s*\n\s*/);
  const copies = lines.length < 500 ? Math.ceil(20_000 / lines.length) : 1;
  const repeated = [header, ...Array(copies).fill(lines).flat()].join("\n");
  const runs = [];
  for (let round = 0; round < rounds; round++) runs.push(await window.bench.paths(map, repeated));
  const median = (/** @type {number[]} */ values) => values.sort((a, b) => a - b)[values.length >> 1];
  const { lengths } = runs[0];
  const rows = lines.map((row) => row.split(/\s+/).slice(-5).map(Number));
  const wrong = rows.filter((row, index) => Math.abs((lengths[index] ?? row[4]) - row[4]) > 0.01).length;

  /** @type {typeof import("pathfinding")} */
  const PF = Reflect.get(window, "PF");
  const cells = map.trim().split(/\s*\n\s*/).slice(4).map((row) => [...row].map((mark) => (".GS".includes(mark) ? 0 : 1)));
  const grid = new PF.Grid(cells);
  const finder = new PF.AStarFinder({ heuristic: PF.Heuristic.octile, diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  const solvable = rows.filter((_, index) => lengths[index] !== null);
  let peerMs = 0;
  for (let turn = -3; turn < peerRows; turn++) {
    const [startX, startY, goalX, goalY, optimal] = solvable[Math.floor((Math.abs(turn + 0.5) * solvable.length) / peerRows)];
    const fresh = grid.clone();
    const start = performance.now();
    const path = finder.findPath(startX, startY, goalX, goalY, fresh);
    if (turn >= 0) peerMs += performance.now() - start;
    const length = path.slice(1).reduce((sum, [x, y], step) => sum + Math.hypot(x - path[step][0], y - path[step][1]), 0);
    if (Math.abs(length - optimal) > 0.01) throw new Error(`the peer found ${length}, not ${optimal}`);
  }
  return {
    cells: grid.width * grid.height,
    rows: rows.length,
    wrong,
    prepareMs: median(runs.map((run) => run.prepareMs)),
    ours: (median(runs.map((run) => run.queryMs)) * 1000) / lengths.length,
    peer: (peerMs * 1000) / peerRows,
  };
}

const browser = await launch();
const page = await browser.newPage();
await page.goto(`${site}benchmarks/`);
const bundle = await build({ entryPoints: ["pathfinding"], bundle: true, globalName: "PF", write: false });
await page.addScriptTag({ content: bundle.outputFiles[0].text });

const folder = process.env.BENCH_MAPS;
const samples = folder ? await readSamples(folder) : await page.evaluate(() => window.bench.samples());
/** @type {({name: string} & Awaited<ReturnType<typeof measure>>)[]} */
const results = [];
for (const sample of samples) {
  results.push({ name: sample.name, ...(await page.evaluate(measure, { sample, rounds: ROUNDS, peerRows: PEER_ROWS })) });
}

const large = results.filter(({ cells }) => cells >= LARGE_CELLS);
const families = [
  { id: "game", name: "game and street maps", target: "1,100×", prepareTarget: "at most 150 ms", maps: large.filter(({ name }) => !CLUTTERED.test(name)) },
  { id: "cluttered", name: "cluttered maps", target: "50×", maps: large.filter(({ name }) => CLUTTERED.test(name)) },
];
const figures = [
  ...families.filter(({ maps }) => maps.length > 0).flatMap(({ id, name, target, prepareTarget, maps }) => {
    const value = Math.exp(maps.reduce((sum, { ours, peer }) => sum + Math.log(peer / ours), 0) / maps.length);
    const slowest = Math.max(...maps.map(({ prepareMs }) => prepareMs));
    return [
      { id, label: `A prepared subgoal graph against the plain A* of PathFinding.js, on ${name}`, value, unit: "×", target },
      { id: `${id}-prepare`, label: `Slowest preparation on ${name}`, value: slowest, unit: "ms", target: prepareTarget },
    ];
  }),
  { id: "rows", label: "Paths checked", value: results.reduce((sum, { rows }) => sum + rows, 0), unit: "" },
  { id: "wrong", label: "Lengths more than 0.01 from the file’s", value: results.reduce((sum, { wrong }) => sum + wrong, 0), unit: "" },
  ...results.map(({ name, ours, peer }) => ({ id: name, label: `Mean query, ${name}`, value: ours, unit: "µs", peers: [["PathFinding.js A*", peer]] })),
];
const method =
  `Chromium ${browser.version()}, on ${folder ? "benchmark maps from Nathan Sturtevant’s Moving AI Lab" : "generated maps"}. ` +
  `Ours is a subgoal graph with landmarks, in wasm: the median of ${ROUNDS} rounds that each prepare the map and find every ` +
  `row’s waypoints once. The peer, which prepares nothing, gets ${PEER_ROWS} evenly spaced rows, the octile heuristic, no corner ` +
  `cutting, and a grid reset outside the timer. The headline figures are geometric means over the large maps.`;
console.log(JSON.stringify({ id: "paths", title: "Shortest paths in the browser", method, figures }));
await browser.close();
