// Hedgelight, played with real key, pointer and touch events.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, drag, holdDisplay, openDemo, pageTest, runDisplay, status, takeOver, touch } from "../../../../tests/support.js";
import { tileOnScreen } from "./board.js";

/** A lap of the bottom right corner: each turn, and where the firefly then comes to rest. */
const LAP = [
  { key: "ArrowRight", swipe: [70, 0], pad: 15, rest: [23.5, 23.5] },
  { key: "s", swipe: [0, 70], pad: 13, rest: [23.5, 29.5] },
  { key: "a", swipe: [-70, 0], pad: 14, rest: [15.5, 29.5] },
  { key: "ArrowUp", swipe: [0, -70], pad: 12, rest: [15.5, 26.5] },
];

async function lap(page, turn) {
  for (const leg of LAP) {
    await turn(leg);
    await runDisplay(page, 60, leg === LAP[0] ? 3 : 1.3);
    const { x, y } = (await status(page)).stats;
    assert.deepEqual([x, y], leg.rest);
  }
  assert.match(await page.locator("[data-part=hud]").textContent(), /Score250/);
}

const hints = (page) => page.locator(".hints").textContent();

pageTest("keys fly a lap", {}, async (page) => {
  await takeOver(page, "ghosts");
  await lap(page, ({ key }) => page.keyboard.press(key));
  assert.match(await hints(page), /Arrows/);
});

pageTest("clicks fly a lap", {}, async (page) => {
  await takeOver(page, "ghosts");
  await lap(page, async ({ rest: [x, y] }) => page.mouse.click(...(await tileOnScreen(page, x - 0.5, y - 0.5))));
});

pageTest("swipes fly a lap on a phone", PHONE, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  assert.match(await hints(page), /Swipe/);
  await page.touchscreen.tap(200, 300);
  await lap(page, ({ swipe }) => touch(page, drag([200, 400], swipe)));
});

pageTest("a gamepad takes over and flies a lap", {}, async (page) => {
  await page.addInitScript(() => {
    const buttons = () => Array.from({ length: 17 }, (_, index) => ({ pressed: index === window.held }));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.sounded = true);
    navigator.getGamepads = () => [null, { buttons: buttons(), axes: window.stick ?? [0.1, -0.1] }];
  });
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  await page.evaluate(() => (window.held = 0));
  await runDisplay(page, 60, 0.1);
  assert.match(await hints(page), /Stick/);
  assert.deepEqual(await page.evaluate(() => [window.sounded, document.activeElement.id]), [true, "surface"]);
  await lap(page, ({ pad }) => page.evaluate((pad) => Object.assign(window, pad === 13 ? { held: -1, stick: [0.2, 0.9] } : { held: pad, stick: null }) && 0, pad));
});

pageTest("losing shows the ending and saves the best score, and Enter plays again", {}, async (page) => {
  await takeOver(page, "ghosts");
  await runDisplay(page, 10, 120);
  const { score } = (await status(page)).stats;
  assert.match(await page.getByRole("dialog", { name: "Lights out" }).textContent(), /A new personal best/);
  await page.keyboard.press("Enter");
  const { tick, outcome, stats } = await status(page);
  assert.deepEqual([tick, outcome, stats.lives], [0, "playing", 3]);
  await openDemo(page, "ghosts");
  assert.match(await page.locator("[data-part=hud]").textContent(), new RegExp(`Best${score}$`));
});

pageTest("a won level leads on to the next with the same score", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "ghosts");
  await page.evaluate(() => (window.demo.restart({ seed: 1 }), window.demo.step(36_000), window.demo.autopilot(false)));
  const won = await status(page);
  assert.ok(await page.getByRole("dialog", { name: "Level 1 cleared" }).isVisible());
  await page.keyboard.press("Enter");
  await runDisplay(page, 60, 0.5);
  const { outcome, stats } = await status(page);
  assert.deepEqual([outcome, stats.level, stats.score, stats.dots], ["playing", 2, won.stats.score, 244]);
});

pageTest("saved progress offers a later start", {}, async (page) => {
  await page.addInitScript(() => localStorage.setItem("glass-box:ghosts:progress", '{"version":1,"scenes":{"surround":{"level":3,"score":9000}}}'));
  await openDemo(page, "ghosts");
  await page.getByRole("button", { name: "Start at level 3" }).click();
  const { autopilot, stats } = await status(page);
  assert.deepEqual([autopilot, stats.level], [false, 3]);
});

pageTest("clicking a ghost inspects it, beside the code that it is running", {}, async (page) => {
  await openDemo(page, "ghosts", "v=1&xray=1");
  await page.evaluate(() => (window.demo.restart({ seed: 1 }), window.demo.step(60)));
  await page.locator(".machine").waitFor();
  await page.mouse.click(...(await tileOnScreen(page, 11.5, 14)));
  assert.equal(await page.locator("#Inspect .chip[aria-pressed=true]").textContent(), "Owl");
  assert.equal((await status(page)).autopilot, true);
  assert.match(await page.locator(".machine figcaption").textContent(), /^Home/);
  await page.evaluate(() => window.demo.step(1000));
  assert.match(await page.locator(".machine figcaption").textContent(), /^(Flank|Strike|Flee|Return) for .* because/);
  assert.match(await page.locator(".code pre").textContent(), /pub fn (assign_posts|aim|refuge)/);
});

pageTest("the shipped wasm reaches the hashes that the native tests pin", {}, async (page) => {
  await openDemo(page, "ghosts");
  const hashes = await page.evaluate(() =>
    ["surround", "classic", "side-by-side"].map((scene) => {
      window.demo.restart({ seed: 2027, scene });
      window.demo.step(4000);
      return window.demo.status().hash;
    }),
  );
  assert.deepEqual(hashes, (await readFile(new URL("pinned.rs", import.meta.url), "utf8")).match(/[0-9a-f]{16}/g));
});
