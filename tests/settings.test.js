// The settings dialog and "Save clip", in a real browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, holdDisplay, openDemo, pageTest, runDisplay, status } from "./support.js";

pageTest("a key is changed from the keyboard, steers on the next visit, and shows in the hints", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await button(page, "Settings").press("Enter");
  assert.equal(await focused(), "Volume");
  await button(page, "D: Go right").press("Enter");
  await page.keyboard.press("Space");
  assert.ok((await button(page, "Space: Go right").isVisible()) && (await button(page, "D: Pause").isVisible()));
  await page.getByRole("slider", { name: "Volume" }).press("ArrowLeft");
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(await focused(), "Settings");

  await page.reload();
  await page.evaluate(() => window.demo.ready);
  await page.keyboard.press("Enter");
  const start = (await status(page)).stats.x;
  await page.keyboard.press("Space");
  await runDisplay(page, 60, 3.5);
  assert.ok((await status(page)).stats.x > start);
  assert.match(await page.locator(".hints").innerText(), /W A S Space/);
  await button(page, "Settings").click();
  assert.equal(await page.getByRole("slider", { name: "Volume" }).inputValue(), "95");
});

pageTest("Save clip downloads a video of the run, and leaves the run where it was", { viewport: { width: 480, height: 400 } }, async (page) => {
  await openDemo(page, "ghosts");
  await page.evaluate(() => (window.demo.restart({ seed: 1 }), window.demo.step(180)));
  const before = await status(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save clip").click()]);
  assert.match(download.suggestedFilename(), /^Hedgelight\.(mp4|webm)$/);
  assert.deepEqual(await status(page), before);

  const colours = await page.evaluate(async (base64) => {
    const blob = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const video = Object.assign(document.createElement("video"), { src: URL.createObjectURL(blob), muted: true });
    await Promise.all([video.play(), new Promise((resolve) => (video.onended = resolve))]);
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(video, 0, 0, 64, 64);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
  }, (await readFile(await download.path())).toString("base64"));
  assert.ok(colours > 500, String(colours));
});
