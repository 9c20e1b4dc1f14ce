// The benchmarks page and window.bench.

import assert from "node:assert/strict";
import { button, pageTest, site } from "./support.js";

const MAP = "type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n...@.\r\n.@.@.\r\n...@.";
const scenarios = (...rows) => ["version 1", ...rows.map((row) => `0 a.map 5 3 ${row} 0`)].join("\n");
const paths = (page, ...texts) => page.evaluate((texts) => window.bench.paths(...texts), texts);

pageTest("bench.paths gives each length, and null where there is no path", {}, async (page) => {
  await page.goto(`${site}benchmarks/`);
  const { prepareMs, queryMs, lengths } = await paths(page, MAP, scenarios("0 0 2 2", "0 0 4 0", "1 1 0 0", "4 1 4 1"));
  assert.deepEqual(lengths, [4, null, null, 0]);
  assert.ok(prepareMs >= 0 && queryMs >= 0);
});

pageTest("bench.paths refuses a wrong file with its line, and works afterwards", {}, async (page) => {
  await page.goto(`${site}benchmarks/`);
  await assert.rejects(paths(page, MAP.replace("width 5", "width 5000"), scenarios()), /the map, line 3: the width/);
  await assert.rejects(paths(page, MAP, scenarios("0 0 two 2")), /the scenarios, line 2: “two”/);
  assert.deepEqual((await paths(page, MAP, scenarios("0 0 2 0"))).lengths, [2]);
});

pageTest("Run on this device downloads nothing until it is pressed, then fills its table", {}, async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${site}benchmarks/`, { waitUntil: "networkidle" });
  assert.ok(!requests.some((url) => url.endsWith(".wasm")));
  await button(page, "Run on this device").click();
  await page.getByText("Done.").waitFor();
  assert.match(await page.locator("#here tbody").innerText(), /^(\w+\s+\d+ ms\s+\d+\.\d µs\s*){4}$/);
});
