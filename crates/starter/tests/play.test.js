// Plays with real key, pointer and touch events.

import assert from "node:assert/strict";
import { PHONE, pageTest, runDisplay, status, takeOver } from "../../../tests/support.js";

const SLUG = "starter";

/** Lets half a second pass, and returns how far right of the centre the runner is. */
async function run(page) {
  await runDisplay(page, 60, 0.5);
  return (await status(page)).stats.x;
}

pageTest(`${SLUG} is steered by keys and by the mouse`, {}, async (page) => {
  await takeOver(page, SLUG);
  await page.keyboard.down("ArrowRight");
  const right = await run(page);
  await page.keyboard.up("ArrowRight");
  await page.mouse.move(300, 230);
  await page.mouse.down();
  assert.ok(right > 3 && (await run(page)) < right - 2);
});

pageTest(`${SLUG} is steered by a finger`, PHONE, async (page) => {
  await takeOver(page, SLUG);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 40, y: 350 }] });
  assert.ok((await run(page)) < -2);
});
