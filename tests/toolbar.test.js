// The toolbar, sound and gamepad, which the host supplies for every demo.

import assert from "node:assert/strict";
import { button, holdDisplay, openDemo, pageTest, runDisplay, status, takeOver, until } from "./support.js";

const tick = async (page) => (await status(page)).tick;

/** Presses a button with the mouse. Playwright's own click waits for frames, which are held. */
async function press(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

pageTest("pause, step and speed control the clock", {}, async (page) => {
  await takeOver(page, "ghosts");
  await press(page, "Pause");
  const paused = await tick(page);
  await runDisplay(page, 60, 1);
  await press(page, "Step forward");
  await press(page, "Step forward");
  await press(page, "Step back");
  assert.equal(await tick(page), paused + 1);
  await page.keyboard.press("Space");
  for (const [label, ticks] of [["0.25×", 15], ["4×", 240]]) {
    await page.getByLabel("Speed").selectOption({ label }, { force: true });
    const before = await tick(page);
    await runDisplay(page, 60, 1);
    assert.ok(Math.abs((await tick(page)) - before - ticks) <= 1, label);
  }
});

pageTest("the timeline scrubs back, and steering plays on from there", {}, async (page) => {
  await takeOver(page, "ghosts");
  await runDisplay(page, 60, 5);
  const end = await tick(page);
  const { x, y, width, height } = await page.getByLabel("Timeline").boundingBox();
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  const middle = await tick(page);
  await runDisplay(page, 60, 1);
  assert.ok(Math.abs(middle - end / 2) < 10 && (await tick(page)) === middle);
  await page.keyboard.press("ArrowRight");
  await runDisplay(page, 60, 0.5);
  assert.ok((await tick(page)) >= middle + 29);
  assert.equal(Number(await page.getByLabel("Timeline").getAttribute("max")), await tick(page));
});

pageTest("a still picture is not drawn again", {}, async (page) => {
  await takeOver(page, "ghosts");
  await page.keyboard.press("Space");
  await runDisplay(page, 60, 0.2);
  assert.equal(await page.evaluate(() => ((window.display.draws = 0), window.display.run(60, 1), window.display.draws)), 0);
});

pageTest("sound starts with play, and muting is remembered", {}, async (page) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await takeOver(page, "ghosts");
  assert.ok((await page.evaluate(() => window.notes)) > 0);
  await press(page, "Sound");
  await page.reload();
  await page.evaluate(() => window.demo.ready);
  await page.keyboard.press("Enter");
  await runDisplay(page, 60, 3);
  assert.ok((await status(page)).stats.score > 0);
  assert.equal(await page.evaluate(() => window.notes), 0);
});

pageTest("copy link and fullscreen work", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
  await openDemo(page, "ghosts");
  await button(page, "Pause").click();
  await button(page, "Copy link").click();
  await page.getByText("Link copied.").waitFor();
  assert.ok(await page.evaluate(async () => (await navigator.clipboard.readText()) === window.demo.link()));
  await button(page, "Fullscreen").click();
  await until(page, () => document.fullscreenElement?.id === "stage");
  await button(page, "Fullscreen").click();
  await until(page, () => !document.fullscreenElement);
});

pageTest("a blocked clipboard shows the link instead", {}, async (page) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await openDemo(page, "ghosts");
  await button(page, "Pause").click();
  await button(page, "Copy link").click();
  await page.getByText(await page.evaluate(() => window.demo.link())).waitFor();
});

pageTest("the inspector reads out the frame time", {}, async (page) => {
  await takeOver(page, "ghosts");
  await page.keyboard.press("x");
  await runDisplay(page, 60, 2);
  assert.match(await page.locator(".inspector").textContent(), /\d\.\d msFrame rate60 fps/);
});

pageTest("New game asks before it ends a game in progress", {}, async (page) => {
  await takeOver(page, "ghosts");
  await runDisplay(page, 60, 6);
  const before = await tick(page);
  await press(page, "New game");
  assert.equal(await tick(page), before);
  await page.getByRole("dialog").getByText("New game").dispatchEvent("click");
  assert.equal(await tick(page), 0);
});

pageTest("a loss can be watched again with the X-ray on, and the timeline marks each catch", {}, async (page) => {
  await takeOver(page, "ghosts");
  await runDisplay(page, 10, 120);
  const end = await tick(page);
  assert.equal(await page.locator(".timeline i").count(), 3);
  await page.getByText("See what happened").dispatchEvent("click");
  assert.ok((await page.locator(".inspector").isVisible()) && (await tick(page)) < end - 300);
  await runDisplay(page, 60, 8);
  assert.equal((await status(page)).stats.lives, 1);
  await press(page, "Step forward");
  assert.equal((await status(page)).stats.lives, 0);
  assert.equal(Number(await page.getByLabel("Timeline").getAttribute("max")), end);
});

pageTest("a link can open part of the way in, and a changed slider shows outside the X-ray", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts", "v=1&seed=3&lead=0&at=500");
  assert.equal(await tick(page), 500);
  await press(page, "Modified · reset");
  assert.ok((await page.evaluate(() => window.demo.link())).endsWith("#v=1&scene=surround&seed=3"));
});

pageTest("in a lab the first drag paints, and Ctrl+Z takes back one stroke at a time", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "pathfinding", "v=1&seed=7&bot=0");
  const board = () => page.evaluate(() => new URL(window.demo.link()).hash);
  const boards = [await board()];
  for (const y of [120, 340]) {
    await page.mouse.move(420, y);
    await page.mouse.down();
    await page.mouse.move(600, y, { steps: 3 });
    await page.mouse.up();
    await runDisplay(page, 60, 0.3);
    boards.push(await board());
  }
  assert.equal(new Set(boards).size, 3);
  for (const expected of [boards[1], boards[0]]) {
    await page.keyboard.press("Control+z");
    await runDisplay(page, 60, 1);
    assert.equal(await board(), expected);
  }
});
