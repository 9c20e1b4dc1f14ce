// Stillbloom, played with real keys, a mouse and a thumb.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, touch } from "../../../../tests/support.js";

/** Swapping the 2 with the 1 and the 8 with the 5 solves it. */
const POND = "1.1.0.0.213-486-75s9.106-115-124-112-115-118.";
const stats = async (page) => (await runDisplay(page, 60, 0.6), (await status(page)).stats);

/** The middle of the pad with this number on it. */
async function pad(page, number) {
  const { x, y, width, height } = await page.locator(".labels span").getByText(number, { exact: true }).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Opens the page with that pond as the visitor's saved game. */
async function resume(page) {
  await holdDisplay(page);
  await page.addInitScript((made) => {
    const key = "glass-box:numbers:work:journey";
    localStorage.setItem(key, localStorage.getItem(key) ?? JSON.stringify({ version: 1, seed: 1, made }));
  }, POND);
  await openDemo(page, "numbers");
  await page.keyboard.press("Enter");
  await runDisplay(page, 60, 0.2);
}

pageTest("one thumb slides and taps its way to three stars, which are there on the next visit", PHONE, async (page) => {
  await resume(page);
  await touch(page, drag(await pad(page, "2"), [70, 8]), "touchEnd", 150);
  assert.deepEqual(await stats(page), { level: 1, stars: 0, par: 2, swaps: 1, unmet: 2 });
  await touch(page, [await pad(page, "8")]);
  await touch(page, [await pad(page, "5")]);
  await runDisplay(page, 60, 2);
  assert.match(await page.getByRole("dialog").textContent(), /★★★.*no fewer will do/);
  await page.reload();
  await page.evaluate(() => window.demo.ready);
  assert.deepEqual(await page.locator(".cue button").allTextContents(), ["Continue"]);
  await page.keyboard.press("Enter");
  const { level, stars } = await stats(page);
  assert.deepEqual([level, stars], [2, 3]);
});

pageTest("keys and the mouse swap, undo and ask for a hint, and the X-ray shows the same search", {}, async (page) => {
  await resume(page);
  for (const key of ["ArrowDown", "Space", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal((await stats(page)).swaps, 1);
  await page.keyboard.press("KeyZ");
  assert.equal((await stats(page)).swaps, 0);
  await page.keyboard.press("KeyH");
  await stats(page);
  assert.match(await page.locator(".word").textContent(), /done in 2 from here/);

  await page.mouse.move(...(await pad(page, "5")));
  await page.mouse.down();
  await page.mouse.move(...(await pad(page, "8")), { steps: 4 });
  await page.mouse.up();
  assert.equal((await stats(page)).unmet, 2);
  await button(page, "X-ray").dispatchEvent("click");
  assert.match(await page.locator(".round").textContent(), /Within 1: found/);

  await page.evaluate(() => window.demo.open("v=1&made=1.1.0.0.1234567-1234567.1.1"));
  assert.match(await page.getByRole("status").textContent(), /from 2 to 6 pads/);
  assert.equal((await stats(page)).swaps, 1);
});
