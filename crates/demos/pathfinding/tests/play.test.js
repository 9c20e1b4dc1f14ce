// Farlight, worked with real key, pointer and touch events, and real files.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, touch, until } from "../../../../tests/support.js";

/** Twenty cells by twelve of grass, with the ends 15 steps apart. */
const FIELD = "v=1&made=1.2.6.17.6.20-12b240";
const [COLUMNS, ROWS, SHORE] = [20, 12, 1.3];

const YARD = "type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n.....\r\n..@..\r\n.....";
const YARD_ROWS = "version 1\n0\tyard.map\t5\t3\t0\t1\t4\t1\t4.83\n0\tyard.map\t5\t3\t2\t1\t0\t0\t2.41\n";

const stats = async (page) => (await status(page)).stats;
const hud = (page) => page.locator("[data-part=hud]").textContent();
const settle = (page) => runDisplay(page, 60, 0.3);

async function openField(page) {
  await holdDisplay(page);
  await openDemo(page, "pathfinding", FIELD);
  await settle(page);
  assert.equal((await stats(page)).cost, 15);
}

/** Where the middle of a cell is on the screen. The island is as large as fits the clear area. */
async function cell(page, column, row) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const scale = Math.min(width / (COLUMNS + 2 * SHORE), height / (ROWS + 2 * SHORE));
  return [x + width / 2 + (column + 0.5 - COLUMNS / 2) * scale, y + height / 2 + (row + 0.5 - ROWS / 2) * scale];
}

/** Wades the whole field, and then moves the goal to this side of the water. */
async function paintAndMove(page, press, stroke) {
  await press(button(page, "Water 8"));
  await settle(page);
  await stroke(await cell(page, 10, 0), await cell(page, 10, 11));
  await settle(page);
  assert.equal((await stats(page)).cost, 22);
  await stroke(await cell(page, 17, 6), await cell(page, 7, 6));
  await settle(page);
  const { goalX, goalY, cost } = await stats(page);
  assert.deepEqual([goalX, goalY, cost], [7, 6, 5]);
}

async function open(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByText("Open .map, .scen").click();
  const upload = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await (await chooser).setFiles(Object.entries(files).map(upload));
}

const untilShown = (page, words) => until(page, (words) => document.body.innerText.includes(words), words);

pageTest("pathfinding: a mouse paints, drags the goal and reads a cell, and the link keeps the board", {}, async (page) => {
  await openField(page);
  await paintAndMove(page, (chip) => chip.click(), async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  });
  await page.mouse.move(...(await cell(page, 4, 6)));
  await settle(page);
  assert.match(await hud(page), /so far2\.0.*to go3\.0.*priority5\.0/);

  const link = await page.evaluate(() => window.demo.link());
  await page.goto("about:blank");
  await openDemo(page, "pathfinding", new URL(link).hash.slice(1));
  await settle(page);
  assert.equal(await page.evaluate(() => window.demo.link()), link);
  assert.deepEqual([(await status(page)).autopilot, (await stats(page)).cost], [false, 5]);
});

pageTest("pathfinding: a finger paints, drags the goal and inspects a cell", PHONE, async (page) => {
  // The finger comes to rest before it lifts. After a flick, Chromium spends the next tap on stopping it.
  const rest = ([x, y]) => Array.from({ length: 20 }, (_, n) => [x, y + (n % 2) / 2]);
  const slide = (from, to) => touch(page, [...drag(from, [to[0] - from[0], to[1] - from[1]]), ...rest(to)]);
  await openField(page);
  await paintAndMove(page, (chip) => chip.tap(), slide);
  await button(page, "Inspect").tap();
  const link = await page.evaluate(() => window.demo.link());
  await page.touchscreen.tap(...(await cell(page, 5, 7)));
  await settle(page);
  assert.match(await hud(page), /so far3\.4.*to go2\.4.*priority5\.8/);
  assert.equal(await page.evaluate(() => window.demo.link()), link);
});

pageTest("pathfinding: keys paint, move an end, step and run", {}, async (page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settle(page);
    return stats(page);
  };
  await openField(page);
  assert.equal((await press("Enter", "ArrowRight", "ArrowRight", "d")).cost, 13 + (2 * 99) / 70);
  assert.equal((await press("b", "d")).cost, 15);
  assert.equal((await press("ArrowRight", "s")).startX, 5);
  const stepped = await press("n", "n");
  assert.deepEqual([stepped.expanded, stepped.open, stepped.done], [2, 10, 0]);
  await press("x");
  assert.match(await page.locator(".inspector").textContent(), /Open list: 1017,6 · g 2\.0 h 10\.0 f 12\.0/);
  assert.equal((await press("e")).cost, 12);

  await page.keyboard.down("g");
  await page.keyboard.down("ArrowDown");
  await runDisplay(page, 60, 1);
  assert.equal((await stats(page)).goalY, ROWS - 1);
});

pageTest("pathfinding: files open in any order, and a wrong one changes nothing", {}, async (page) => {
  await openDemo(page, "pathfinding");
  await open(page, { "yard.map.scen": YARD_ROWS });
  await untilShown(page, "waiting for its .map");
  await open(page, { "yard.map": YARD });
  await untilShown(page, "1 had no path and 0 had another length than the file’s, first on line 3.");

  await open(page, { "bad.map": YARD.replace("@", "?") });
  await untilShown(page, "bad.map, line 6");
  await untilShown(page, "1 of 2 optimal");
  assert.equal((await stats(page)).width, 5);

  const plain = `type octile\nheight 300\nwidth 700\nmap\n${`${".".repeat(700)}\n`.repeat(300)}`;
  await open(page, { "plain.map.scen": `version 1\n${"0 plain.map 700 300 0 9 699 9 699\n".repeat(500)}`, "plain.map": plain });
  await untilShown(page, "500 of 500 optimal");
  assert.equal((await stats(page)).width, 700);
});
