// Throng, handled with real key, pointer and touch events.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, takeOver, touch } from "../../../../tests/support.js";

/** The town in metres, and the margin that the camera keeps round it. */
const [WIDTH, HEIGHT, MARGIN] = [144, 96, 0.96];

/** The window coordinates of the middle of a cell. On a tall screen the town takes a quarter turn. */
async function onScreen(page, column, row) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const [across, down] = [column + 0.5 - WIDTH / 2, row + 0.5 - HEIGHT / 2];
  const [offset, size] = width < height ? [[-down, across], [HEIGHT, WIDTH]] : [[across, down], [WIDTH, HEIGHT]];
  const scale = Math.min(width / (size[0] + 2 * MARGIN), height / (size[1] + 2 * MARGIN));
  return [x + width / 2 + offset[0] * scale, y + height / 2 + offset[1] * scale];
}

async function stats(page) {
  await runDisplay(page, 60, 0.1);
  return (await status(page)).stats;
}

const made = (page) => page.evaluate(() => new URLSearchParams(window.demo.link().split("#")[1]).get("made"));

async function dragMouse(page, from, to) {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 4 });
  await page.mouse.up();
}

pageTest("the mouse paints a wall in the crowd's way, and its link keeps it", {}, async (page) => {
  await takeOver(page, "crowd");
  await dragMouse(page, [50, 27], [60, 27]);
  const { painted, inWalls } = await stats(page);
  assert.deepEqual([painted, inWalls], [13 * 3, 0]);
  const link = await page.evaluate(() => window.demo.link());
  await button(page, "Restore").click();
  await dragMouse(page, [50, 27], [60, 27]);
  assert.equal((await stats(page)).painted, 0);
  await page.goto("about:blank");
  await openDemo(page, "crowd", link.split("#")[1]);
  assert.equal((await stats(page)).painted, 13 * 3);
});

pageTest("keys paint and change the brush in the crowd lab", {}, async (page) => {
  await takeOver(page, "crowd");
  await page.keyboard.press("b");
  await page.keyboard.down("d");
  const dab = (await stats(page)).painted;
  await page.keyboard.down("ArrowUp");
  await runDisplay(page, 60, 0.4);
  await page.keyboard.up("d");
  const stroke = (await stats(page)).painted;
  assert.ok(dab > 0 && stroke > 2 * dab);
  assert.equal((await stats(page)).painted, stroke);
  assert.equal(await button(page, "Water").getAttribute("aria-pressed"), "true");
});

pageTest("a finger moves one of the crowd's goals on a phone", PHONE, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "crowd");
  await button(page, "Take over").tap();
  await runDisplay(page, 60, 0.1);
  const [from, to] = [await onScreen(page, 31, 4), await onScreen(page, 31, 27)];
  await touch(page, drag(from, [to[0] - from[0], to[1] - from[1]]));
  assert.equal((await stats(page)).painted, 0);
  assert.match(await made(page), /^31-27-139-27-/);
});

pageTest("a click inspects one of the crowd", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "crowd", "v=1&scene=flock&seed=1&xray=1");
  await runDisplay(page, 60, 0.1);
  const agent = () => page.locator(".inspector dd").first().textContent();
  assert.equal(await agent(), "0");
  await page.mouse.click(...(await onScreen(page, 50, 40)));
  assert.equal((await stats(page)).painted, 0);
  assert.notEqual(await agent(), "0");
  assert.match(await page.locator(".inspector").textContent(), /Seek.*Separation.*Alignment.*Cohesion/);
});

pageTest("a crowd of 100,000 takes no more draw calls than one of 3,000", {}, async (page) => {
  await takeOver(page, "crowd");
  const draws = () => page.evaluate(() => ((window.display.draws = 0), window.display.run(60, 1 / 60), window.display.draws));
  const few = await draws();
  await button(page, "100k").click();
  assert.equal((await stats(page)).agents, 100_000);
  assert.ok(few > 0);
  assert.equal(await draws(), few);
  await button(page, "Off").click();
  assert.equal((await stats(page)).agents, 4_000);
});
