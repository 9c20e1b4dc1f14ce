// The host survives any display, a hidden tab, being scrolled away and a slow GPU.

import assert from "node:assert/strict";
import { holdDisplay, openDemo, openProject, pageTest, runDisplay, status, takeOver, until } from "../support.js";

const canvasWidth = (page) => page.evaluate(() => document.querySelector("canvas").width);

/** The ticks played and the draws made while the display runs for `seconds`. */
const activity = (page, seconds) =>
  page.evaluate((seconds) => {
    const [tick, draws] = [window.demo.status().tick, window.display.draws];
    window.display.run(60, seconds);
    return { ticks: window.demo.status().tick - tick, draws: window.display.draws - draws };
  }, seconds);

pageTest("30, 60, 144 and 240 Hz displays give the same game speed at full resolution", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  for (const hertz of [30, 60, 144, 240]) {
    await runDisplay(page, hertz, 0.5);
    await page.evaluate(() => window.demo.restart({ seed: 1 }));
    await runDisplay(page, hertz, 5);
    assert.ok(Math.abs((await status(page)).tick - 300) <= 1, `${hertz} Hz`);
    assert.equal(await canvasWidth(page), 800);
  }
});

const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

pageTest("a hidden tab plays no ticks, draws no frames, and does not jump on return", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  await runDisplay(page, 60, 1);
  await setHidden(page, true);
  assert.deepEqual(await activity(page, 60), { ticks: 0, draws: 0 });
  await setHidden(page, false);
  const { ticks } = await activity(page, 0.1);
  assert.ok(ticks >= 4 && ticks <= 6);
});

pageTest("a visitor's game waits for them after the tab was hidden", {}, async (page) => {
  await takeOver(page, "ghosts");
  await setHidden(page, true);
  await setHidden(page, false);
  assert.equal((await activity(page, 1)).ticks, 0);
  assert.ok(await page.getByRole("dialog", { name: "Paused" }).isVisible());
  await page.keyboard.press("Enter");
  assert.ok((await activity(page, 1)).ticks >= 59);
});

pageTest("a demo scrolled away plays no ticks, draws no frames, and does not jump on return", {}, async (page) => {
  await holdDisplay(page);
  const frame = await openProject(page, "ghosts");
  assert.ok((await activity(frame, 1)).draws > 0);
  await page.evaluate(() => scrollTo(0, 3000));
  await until(frame, () => window.display.waiting.size === 0);
  assert.deepEqual(await activity(frame, 60), { ticks: 0, draws: 0 });
  await page.evaluate(() => scrollTo(0, 0));
  await until(frame, () => window.display.waiting.size === 1);
  const { ticks } = await activity(frame, 0.1);
  assert.ok(ticks >= 4 && ticks <= 6);
});

pageTest("a slow GPU lowers the resolution, keeps the game's speed, and is sharp at rest", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  await page.evaluate(() => window.demo.restart({ seed: 1 }));
  await runDisplay(page, 60, 5, 70 / (800 * 500));
  assert.equal(await canvasWidth(page), 400);
  assert.ok(Math.abs((await status(page)).tick - 300) <= 3);
  await page.keyboard.press("Tab");
  await page.evaluate(() => window.demo.pause());
  await runDisplay(page, 60, 0.1);
  assert.equal(await canvasWidth(page), 800);
});
