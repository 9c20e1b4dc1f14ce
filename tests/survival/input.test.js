// The host shares keys, wheel and touch with the page, never sticks, and aims true at any scale.

import assert from "node:assert/strict";
import { PHONE, drag, frames, holdDisplay, openDemo, openProject, pageTest, runDisplay, status, takeOver, touch, until } from "../support.js";
import { tileOnScreen } from "../../crates/demos/ghosts/tests/board.js";

const scrolled = (page) => page.evaluate(() => scrollY);

/** Does something that should scroll the page, and goes back to the top once it has settled. */
async function assertScrolls(page, action) {
  await page.evaluate(() => {
    window.settled = false;
    addEventListener("scrollend", () => (window.settled = true), { once: true });
  });
  await action();
  await until(page, () => window.settled && scrollY > 0);
  await page.evaluate(async () => {
    scrollTo(0, 0);
    await new Promise((resolve) => addEventListener("scrollend", resolve, { once: true }));
  });
}

async function assertStays(page, action) {
  const before = await scrolled(page);
  await action();
  await frames(page, 10);
  assert.equal(await scrolled(page), before);
}

const position = async (page) => {
  const { x, y } = (await status(page)).stats;
  return [x, y];
};

/** Restarts paused on the last tick before the chase, so that only steps move the game. */
const standReady = (frame) => frame.evaluate(() => (window.demo.restart({ seed: 1 }), window.demo.step(89)));
const step = (frame, ticks) => frame.evaluate((ticks) => window.demo.step(ticks), ticks);

pageTest("arrows, space and the wheel scroll the page until the visitor takes over", {}, async (page) => {
  const frame = await openProject(page, "ghosts");
  await frame.evaluate(() => window.demo.pause());
  await frame.locator("#surface").focus();
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page);
  await page.mouse.move(400, 350);
  await assertScrolls(page, () => page.keyboard.press("ArrowDown"));
  await assertScrolls(page, () => page.keyboard.press("Space"));
  await assertScrolls(page, () => page.mouse.wheel(0, 60));

  await page.mouse.click(400, 350);
  await standReady(frame);
  await assertStays(page, () => page.keyboard.press("ArrowRight"));
  await step(frame, 20);
  await assertStays(page, () => page.mouse.wheel(0, 60));
  await step(frame, 60);
  assert.deepEqual(await position(frame), [18.5, 26.5]);
  await assertStays(page, () => page.keyboard.press("ArrowDown"));
  await assertStays(page, () => page.keyboard.press("Space"));

  await page.keyboard.press("Escape");
  await assertScrolls(page, () => page.keyboard.press("ArrowDown"));
});

pageTest("Tab always leaves the game, and then the demo", {}, async (page) => {
  const frame = await openProject(page, "ghosts");
  await page.mouse.click(400, 350);
  await page.keyboard.press("Tab");
  await frame.getByRole("dialog", { name: "Paused" }).waitFor();
  assert.notEqual(await frame.evaluate(() => document.activeElement.id), "surface");
  for (let presses = 0; await page.evaluate(() => document.activeElement.tagName === "IFRAME"); presses++) {
    assert.ok(presses < 30);
    await page.keyboard.press("Tab");
  }
});

pageTest("a swipe scrolls the page until a tap takes over", PHONE, async (page) => {
  const frame = await openProject(page, "ghosts");
  await frame.evaluate(() => window.demo.pause());
  await assertScrolls(page, () => touch(page, drag([200, 550], [0, -120])));
  assert.equal((await status(frame)).autopilot, true);

  await page.touchscreen.tap(200, 450);
  await until(frame, () => !window.demo.status().autopilot);
  await standReady(frame);
  await frames(page);
  const { y, height } = await page.locator("iframe").boundingBox();
  assert.ok(y >= 0 && y + height <= 845, "the whole demo has been brought into view");
  await assertStays(page, () => touch(page, drag([200, 550], [0, -120])));
  await step(frame, 60);
  assert.deepEqual(await position(frame), [12.5, 20.5]);
});

pageTest("a key that was held when focus was lost is not stuck", {}, async (page) => {
  await holdDisplay(page);
  const frame = await openProject(page, "ghosts");
  await page.mouse.click(400, 350);
  await page.keyboard.down("ArrowRight");
  await page.mouse.click(400, 5);
  await page.keyboard.up("ArrowRight");
  assert.ok(await frame.getByRole("dialog", { name: "Paused" }).isVisible());

  await page.mouse.click(50, 400);
  await standReady(frame);
  await page.keyboard.press("ArrowRight");
  await step(frame, 120);
  assert.deepEqual(await position(frame), [23.5, 23.5]);
});

pageTest("a mouse released outside the demo is not stuck", {}, async (page) => {
  await holdDisplay(page);
  const frame = await openProject(page, "ghosts");
  await page.mouse.click(400, 350);
  await page.mouse.down();
  await page.mouse.move(2, 2, { steps: 3 });
  await page.mouse.up();
  await standReady(frame);
  await page.mouse.move(520, 450, { steps: 3 });
  await step(frame, 100);
  assert.deepEqual(await position(frame), [4.5, 23.5]);
});

pageTest("a cancelled touch does nothing, and the next one works", PHONE, async (page) => {
  await takeOver(page, "ghosts");
  await standReady(page);
  await touch(page, [await tileOnScreen(page, 23, 23)], "touchCancel");
  await step(page, 100);
  assert.deepEqual(await position(page), [4.5, 23.5]);
  await touch(page, drag([200, 400], [0, 80]));
  await step(page, 60);
  assert.deepEqual(await position(page), [4.5, 29.5]);
});

for (const [name, options, change] of [
  ["at high DPI", { deviceScaleFactor: 3 }, () => {}],
  ["when zoomed", { deviceScaleFactor: 1.25, viewport: { width: 641, height: 403 } }, () => {}],
  ["after rotation", { ...PHONE, deviceScaleFactor: 2 }, (page) => page.setViewportSize({ width: 844, height: 390 })],
  ["when scaled by CSS", {}, (page) => page.addStyleTag({ content: "#stage { transform: scale(0.6) translate(90px, 40px) }" })],
]) {
  pageTest(`the canvas is sharp and clicks land where aimed ${name}`, options, async (page) => {
    await holdDisplay(page);
    await openDemo(page, "ghosts");
    await page.evaluate(() => window.demo.autopilot(false));
    await standReady(page);
    await change(page);
    await runDisplay(page, 60, 0.1);
    const spare = await page.locator("canvas").evaluate((canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      return Math.max(Math.abs(canvas.width - width * devicePixelRatio), Math.abs(canvas.height - height * devicePixelRatio));
    });
    assert.ok(spare <= 1.5, `${spare} pixels`);
    // The firefly stops here only if it was sent to exactly this corner.
    await page.mouse.click(...(await tileOnScreen(page, 18, 20)));
    await step(page, 90);
    assert.deepEqual(await position(page), [18.5, 20.5]);
  });
}
