// The benchmarks page: defines window.bench, and runs it for "Run on this device".

/** @typedef {import("./types.js").BenchModule} BenchModule */

const button = /** @type {HTMLButtonElement} */ (document.getElementById("run"));

/** @type {Promise<BenchModule> | undefined} */
let loading;

/**
 * @param {BenchModule} wasm
 * @param {string} map
 * @param {string} scenarios
 */
function time(wasm, map, scenarios) {
  const problem = new wasm.Problem(map, scenarios);
  const start = performance.now();
  const prepared = problem.prepare();
  const middle = performance.now();
  const lengths = problem.solve(prepared);
  const end = performance.now();
  prepared.free();
  problem.free();
  return {
    prepareMs: middle - start,
    queryMs: end - middle,
    lengths: Array.from(lengths, (length) => (Number.isNaN(length) ? null : length)),
  };
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 50));

/** Browsers optimise wasm in the background once it has run for a while, so this runs it first. */
async function load() {
  const { glue = "", module = "" } = button.dataset;
  /** @type {BenchModule} */
  const wasm = await import(new URL(glue, location.href).href);
  await wasm.default({ module_or_path: module });
  const [map, scenarios] = wasm.sample("caves");
  for (let round = 0; round < 3; round++) {
    time(wasm, map, scenarios);
    await pause();
  }
  return wasm;
}

const module = () => (loading ??= load());

window.bench = {
  paths: async (map, scenarios) => time(await module(), map, scenarios),
  async samples() {
    const wasm = await module();
    return wasm.sampleNames().map((name) => {
      const [map, scenarios] = wasm.sample(name);
      return { name, map, scenarios };
    });
  },
};

const table = /** @type {HTMLTableElement} */ (document.getElementById("here"));
const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));

async function runHere() {
  table.tBodies[0].replaceChildren();
  for (const { name, map, scenarios } of await window.bench.samples()) {
    await pause();
    const { prepareMs, queryMs, lengths } = await window.bench.paths(map, scenarios);
    const row = table.tBodies[0].insertRow();
    const cells = [name, `${prepareMs.toFixed(0)} ms`, `${((queryMs * 1000) / lengths.length).toFixed(1)} µs`];
    for (const text of cells) row.insertCell().textContent = text;
    table.hidden = false;
  }
}

button.hidden = false;
button.addEventListener("click", async () => {
  button.disabled = true;
  progress.textContent = "Running…";
  progress.textContent = await runHere().then(
    () => "Done.",
    () => "The benchmark could not be loaded. Reload the page to try again.",
  );
  button.disabled = false;
});
