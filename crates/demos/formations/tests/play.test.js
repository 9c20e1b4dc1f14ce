// Duskhold, commanded with real key, pointer and touch events.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, touch } from "../../../../tests/support.js";

/** Starts a scene from its first tick, with the visitor in command. */
async function command(page, link = "", press = "click") {
  await holdDisplay(page);
  await openDemo(page, "formations", `v=1&seed=0&${link}`);
  await button(page, "Play")[press]();
  await runDisplay(page, 60, 0.3);
}

/** The window coordinates of the ground so many cells east and south of the keep, in the opening view. */
async function onScreen(page, east, south) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const [pitch, distance, focal] = [0.13 * 2 * Math.PI, 56, (1.25 * (width + height)) / 2];
  const scale = focal / (distance - (south - 1) * Math.cos(pitch));
  return [x + width / 2 + east * scale, y + height / 2 + (south - 1) * Math.sin(pitch) * scale];
}

async function stats(page, seconds = 0.2) {
  await runDisplay(page, 60, seconds);
  return (await status(page)).stats;
}

async function text(page, selector) {
  await runDisplay(page, 60, 0.2);
  return (await page.locator(selector).allTextContents()).join(" ");
}

const inHand = (page) => text(page, ".in-hand");

async function dragMouse(page, from, to, button = "left") {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down({ button });
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 3 });
  await page.mouse.up({ button });
}

const click = async (page, east, south, button = "left") => page.mouse.click(...(await onScreen(page, east, south)), { button });
const tap = async (page, east, south) => touch(page, [await onScreen(page, east, south)]);

async function dragFinger(page, from, to) {
  const [start, end] = [await onScreen(page, ...from), await onScreen(page, ...to)];
  await touch(page, drag(start, [end[0] - start[0], end[1] - start[1]]), "touchEnd", 200);
}

/** Presses one of the panel's buttons, and lets the panel catch up. */
async function use(page, name, press = "click") {
  await button(page, name)[press]();
  await runDisplay(page, 60, 0.2);
}

pageTest("in Duskhold the mouse selects, boxes, moves, queues, and draws a front", {}, async (page) => {
  await command(page);
  await click(page, 0, 7);
  assert.match(await inHand(page), /^Spearmen: 40 of 40/);
  await click(page, -3, 9, "right");
  await page.keyboard.down("Shift");
  await click(page, 19, 5, "right");
  await page.keyboard.up("Shift");
  assert.equal((await stats(page)).orders, 2);
  await runDisplay(page, 15, 20);
  await click(page, 0, 7);
  assert.equal(await inHand(page), "");
  await click(page, 19, 5);
  assert.match(await inHand(page), /^Spearmen/);

  await dragMouse(page, [-10, -3], [10, 3]);
  assert.equal(await inHand(page), "2 formations, 60 soldiers");
  await dragMouse(page, [-9, 7], [3, 7], "right");
  await page.keyboard.press("x");
  assert.match(await text(page, ".inspector .machine"), /March for .* because it was ordered to move/);
});

pageTest("in Duskhold the keys alone select, save a group, order, build and train", {}, async (page) => {
  await command(page);
  await page.keyboard.press("v");
  await page.keyboard.press("Control+2");
  await page.keyboard.press("c");
  assert.match(await inHand(page), /^Spearmen/);
  await page.keyboard.press("2");
  assert.equal(await inHand(page), "5 formations, 165 soldiers");
  await page.keyboard.press("f");
  await runDisplay(page, 60, 0.3);
  assert.equal(await button(page, "Column").getAttribute("aria-pressed"), "true");

  const before = await stats(page, 1);
  await page.keyboard.down("s");
  await runDisplay(page, 60, 0.22);
  await page.keyboard.up("s");
  for (const key of ["g", "9", "b", "g"]) await page.keyboard.press(key);
  const after = await stats(page);
  assert.deepEqual([after.orders, after.recruits, after.buildings], [5, 1, before.buildings + 1]);
});

pageTest("in Duskhold a dragged wall is built, and an impossible placement is refused visibly for nothing", {}, async (page) => {
  await command(page);
  await use(page, "Build");
  await use(page, "Wall");
  await page.keyboard.press("Space");
  const before = await stats(page);
  await dragMouse(page, [7.5, 12.5], [12.5, 12.5]);
  const walled = await stats(page);
  assert.deepEqual([walled.buildings - before.buildings, before.stone - walled.stone], [6, 18]);
  await use(page, "Farm");
  await click(page, 0, 0);
  assert.equal(await text(page, ".refusal"), "Something is built there");
  assert.deepEqual(await stats(page), walled);
});

pageTest("in Duskhold the wheel zooms and the minimap moves the camera", {}, async (page) => {
  await command(page);
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const [middle, riders] = [await onScreen(page, 0, 1), await onScreen(page, 8, 8)];
  await page.mouse.move(...middle);
  await page.mouse.wheel(0, 400);
  await page.mouse.wheel(0, 400);
  await runDisplay(page, 60, 0.2);
  await page.mouse.click(...riders);
  assert.equal(await inHand(page), "");
  // The riders stand on cell 56 of 96, both ways.
  const side = Math.max(84, 0.26 * height);
  await page.mouse.click(x + width - 10 - (side * 40) / 96, y + 10 + (side * 56) / 96);
  await page.mouse.click(...middle);
  assert.match(await inHand(page), /^Riders/);
});

pageTest("in Duskhold a finger selects, orders, boxes, draws a front, builds, trains and pans", PHONE, async (page) => {
  await command(page, "", "tap");
  await tap(page, 0, 7);
  assert.match(await inHand(page), /^Spearmen/);
  await use(page, "1", "tap");
  await tap(page, 0, 19);
  await use(page, "Box", "tap");
  await dragFinger(page, [-10, -3], [10, 3]);
  assert.equal(await inHand(page), "2 formations, 60 soldiers");
  await use(page, "Face", "tap");
  await dragFinger(page, [-9, -17], [9, -17]);
  assert.equal((await stats(page)).orders, 3);
  await use(page, "1", "tap");
  assert.match(await inHand(page), /^Spearmen/);

  const before = await stats(page);
  for (const name of ["Train", "Riders", "Build", "Tower"]) await use(page, name, "tap");
  await tap(page, -8, 16);
  const after = await stats(page);
  assert.deepEqual([after.recruits, after.buildings], [1, before.buildings + 1]);

  await dragFinger(page, [8, 8], [-8, 8]);
  await tap(page, -8, 8);
  assert.match(await inHand(page), /^Riders/);
});

pageTest("Duskhold's campaign opens with lessons that follow what the player does", {}, async (page) => {
  await command(page);
  await use(page, "New to this? Learn in the campaign");
  assert.equal((await status(page)).scene, "campaign");
  assert.match(await text(page, ".lesson"), /Click a formation/);
  await click(page, 0, 7);
  assert.match(await text(page, ".lesson"), /Right-click/);
  await click(page, 8, 7, "right");
  assert.match(await text(page, ".lesson"), /Build a farm/);
  await use(page, "Build");
  assert.equal(await button(page, "Farm").getAttribute("data-wanted"), "true");
  await use(page, "Farm");
  await click(page, -8, 4);
  assert.match(await text(page, ".lesson"), /Build a camp/);
});

pageTest("in Duskhold two fingers zoom", PHONE, async (page) => {
  await command(page, "", "tap");
  const [[x, y], riders] = [await onScreen(page, 0, 1), await onScreen(page, 8, 8)];
  const session = await page.context().newCDPSession(page);
  const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
  for (const [type, touchPoints] of [["touchStart", fingers(40)], ["touchMove", fingers(60)], ["touchMove", fingers(80)], ["touchEnd", []]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await touch(page, [[x + 2.1 * (riders[0] - x), y + 2.1 * (riders[1] - y)]]);
  assert.match(await inHand(page), /^Riders/);
});

pageTest("a won chapter of Duskhold leads on to the next", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "formations", "v=1&seed=0&scene=campaign");
  await page.evaluate(() => (window.demo.restart(), window.demo.step(36_000)));
  await runDisplay(page, 60, 0.2);
  await use(page, "Next: Between the lakes");
  const { outcome, stats } = await status(page);
  assert.deepEqual([outcome, stats.defenders], ["playing", 110]);
});

pageTest("Duskhold's shipped wasm reaches the hashes that the native tests pin", {}, async (page) => {
  await openDemo(page, "formations");
  const hashes = await page.evaluate(() =>
    Object.entries({ siege: 3600, campaign: 5700, battle: 900 }).map(([scene, ticks]) => {
      window.demo.restart({ seed: 2027, scene, params: { soldiers: 1000 } });
      window.demo.step(ticks);
      return window.demo.status().hash;
    }),
  );
  assert.deepEqual(hashes, (await readFile(new URL("pinned.rs", import.meta.url), "utf8")).match(/[0-9a-f]{16}/g));
});

pageTest("the size of Duskhold's battle does not make its siege a practice run", {}, async (page) => {
  await command(page, "scene=battle&soldiers=400");
  assert.match(await text(page, ".cue"), /Practice run/);
  await page.locator("select", { hasText: "Siege" }).selectOption({ label: "Siege" });
  assert.equal(await text(page, ".cue"), "");
});
