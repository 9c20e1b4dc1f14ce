// Ringfall, played with real key, pointer and touch events and a mocked gamepad.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, takeOver, touch } from "../../../../tests/support.js";

const SLUG = "bullet-hell";
const [WIDTH, HEIGHT, START] = [54, 72, [27, 60]];
const DRAG_GAIN = 1.25;

const stats = async (page) => (await status(page)).stats;

/** CSS pixels to a unit of the field, and where a point of it is in the window. */
async function field(page) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  return { scale, at: (u, v) => [x + width / 2 + (u - WIDTH / 2) * scale, y + height / 2 + (v - HEIGHT / 2) * scale] };
}

/** Plays a quarter of a second, and gives the ship's velocity in whole units a second. */
async function velocity(page) {
  await runDisplay(page, 60, 0.05);
  const before = await status(page);
  await runDisplay(page, 60, 0.25);
  const after = await status(page);
  return ["x", "y"].map((axis) => Math.round(((after.stats[axis] - before.stats[axis]) * 60) / (after.tick - before.tick)) + 0);
}

async function assertDragged(page, pixels) {
  await runDisplay(page, 60, 1);
  const [{ scale }, { x, y }] = [await field(page), await stats(page)];
  const [wantedX, wantedY] = START.map((start, axis) => start + (pixels[axis] * DRAG_GAIN) / scale);
  assert.ok(Math.hypot(x - wantedX, y - wantedY) < 0.3, `${x}, ${y} is not ${wantedX}, ${wantedY}`);
}

pageTest("Ringfall: keys fly, focus, bomb and loose the lasers", {}, async (page) => {
  await takeOver(page, SLUG);
  await page.keyboard.down("ArrowLeft");
  assert.deepEqual(await velocity(page), [-36, 0]);
  await page.keyboard.down("Shift");
  await page.keyboard.down("w");
  assert.deepEqual(await velocity(page), [-10, -10]);
  for (const key of ["ArrowLeft", "Shift", "w"]) await page.keyboard.up(key);
  await page.keyboard.press("x");
  assert.doesNotMatch(await page.locator(".hints").textContent(), /X-ray/);
  assert.deepEqual([await velocity(page), (await stats(page)).bombs], [[0, 0], 1]);

  await page.evaluate(() => {
    window.demo.restart({ seed: 1 });
    window.demo.autopilot(true);
    for (let tick = 0; tick < 2000 && window.demo.status().stats.locks === 0; tick++) window.demo.step(1);
    window.demo.autopilot(false);
  });
  assert.equal((await stats(page)).locks, 1);
  await page.keyboard.press("z");
  await page.evaluate(() => window.demo.step(1));
  assert.equal((await stats(page)).locks, 0);
});

pageTest("Ringfall: a mouse drags the ship from anywhere", {}, async (page) => {
  await takeOver(page, SLUG);
  await page.mouse.move(300, 150);
  await page.mouse.down();
  await page.mouse.move(360, 110, { steps: 4 });
  await page.mouse.up();
  await assertDragged(page, [60, -40]);
});

pageTest("Ringfall: on a phone the ship follows a relative drag, and a second finger or the button bombs", PHONE, async (page) => {
  await holdDisplay(page);
  await openDemo(page, SLUG);
  assert.match(await page.locator(".hints").textContent(), /Drag anywhere/);
  await page.touchscreen.tap(200, 300);
  await touch(page, drag([300, 600], [-80, -50]));
  await assertDragged(page, [-80, -50]);

  const session = await page.context().newCDPSession(page);
  const fingers = [{ id: 1, x: 300, y: 600 }, { id: 2, x: 60, y: 500 }];
  for (const count of [1, 2]) await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers.slice(0, count) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await assertDragged(page, [-80, -50]);
  assert.equal((await stats(page)).bombs, 1);
  await runDisplay(page, 60, 0.5);
  await button(page, "Bomb").tap();
  await runDisplay(page, 60, 0.1);
  assert.equal((await stats(page)).bombs, 0);
});

pageTest("Ringfall: a gamepad takes over, flies a diagonal, focuses and bombs", {}, async (page) => {
  await page.addInitScript(() => {
    window.pad = { held: [], axes: [0.1, 0.1] };
    const buttons = () => Array.from({ length: 17 }, (_, index) => ({ pressed: window.pad.held.includes(index) }));
    navigator.getGamepads = () => [{ axes: window.pad.axes, buttons: buttons() }];
  });
  await holdDisplay(page);
  await openDemo(page, SLUG);
  const hold = async (held, axes) => (await page.evaluate((pad) => (window.pad = pad), { held, axes }), velocity(page));
  assert.deepEqual(await hold([0], [0.1, 0.1]), [0, 0]);
  assert.deepEqual(await hold([], [0.7, -0.7]), [25, -25]);
  assert.deepEqual(await hold([7, 14], [0, 0]), [-14, 0]);
  assert.deepEqual([await hold([1], [0, 0]), (await stats(page)).bombs], [[0, 0], 1]);
});

pageTest("Ringfall: losing saves the best score, and a cleared stage leads to the next", {}, async (page) => {
  await takeOver(page, SLUG);
  await runDisplay(page, 10, 40);
  assert.match(await page.getByRole("dialog", { name: "Shot down" }).textContent(), /A new personal best/);
  await page.evaluate(() => (window.demo.restart({ seed: 1 }), window.demo.autopilot(true), window.demo.step(36_000), window.demo.autopilot(false)));
  assert.ok(await page.getByRole("dialog", { name: "Stage 1 cleared" }).isVisible());
  await page.keyboard.press("Enter");
  await runDisplay(page, 60, 0.2);
  assert.equal((await stats(page)).stage, 2);
  assert.match(await page.locator("[data-part=hud]").textContent(), /Best[1-9]/);
});

pageTest("Ringfall: the steering scene has sliders and a path whose knots drag into the link", {}, async (page) => {
  await takeOver(page, SLUG);
  await page.evaluate(() => window.demo.restart({ scene: "steering" }));
  await button(page, "Squadron").click();
  await page.getByRole("slider", { name: "Enemy mass" }).fill("250");
  await runDisplay(page, 60, 0.1);
  const { at } = await field(page);
  await page.mouse.move(...at(27, 12));
  await page.mouse.down();
  await page.mouse.move(...at(10, 6), { steps: 3 });
  await page.mouse.up();
  await runDisplay(page, 60, 0.1);
  const link = await page.evaluate(() => window.demo.link());
  const [x, y] = link.match(/made=(\d+)-(\d+)/).slice(1).map(Number);
  assert.ok(Math.hypot(x - 100, y - 60) < 4 && /mass=250/.test(link), link);
  assert.equal((await stats(page)).enemies, 5);

  assert.notDeepEqual(await velocity(page), [0, 0], "the target tours until it is steered");
  await page.keyboard.down("ArrowLeft");
  assert.deepEqual(await velocity(page), [-36, 0]);
  await page.keyboard.up("ArrowLeft");
  assert.deepEqual(await velocity(page), [0, 0]);
});

pageTest("Ringfall: the X-ray inspects a clicked craft, and counts what each system handles", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, SLUG, "v=1&scene=steering&behaviour=5&xray=1");
  await page.keyboard.press("Enter");
  await page.evaluate(() => (window.demo.restart(), window.demo.autopilot(false)));
  // Holding the ship at the bottom leaves the evaders at their posts.
  await page.keyboard.down("ArrowDown");
  await page.evaluate(() => window.demo.step(600));
  await runDisplay(page, 60, 0.1);
  const { at } = await field(page);
  const marked = async () => (await page.locator(".labels span").boundingBox()).x;
  const places = [];
  for (const post of [16, 38]) {
    await page.mouse.click(...at(post, 34));
    await runDisplay(page, 60, 0.1);
    places.push(await marked());
  }
  assert.ok(places[0] < at(20, 0)[0] && places[1] > at(32, 0)[0], `${places}`);
  assert.match(await page.locator("#Inspect").textContent(), /Skate.*evading you.*Flee.*pub fn evade.*Steer enemies3/s);
});

pageTest("Ringfall: the shipped wasm reaches the hashes that the native tests pin", {}, async (page) => {
  const source = await readFile(new URL("pinned.rs", import.meta.url), "utf8");
  const pins = [...source.matchAll(/\("(\w+)", (\d+), "(\w{16})"\)/g)];
  assert.equal(pins.length, 4);
  await holdDisplay(page);
  await openDemo(page, SLUG);
  for (const [, scene, ticks, hash] of pins) {
    await page.evaluate(([scene, ticks]) => (window.demo.restart({ seed: 2027, scene }), window.demo.step(ticks)), [scene, Number(ticks)]);
    assert.equal((await status(page)).hash, hash);
  }
});
