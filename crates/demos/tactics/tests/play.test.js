// Long Odds, played with real key, pointer and touch events.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, skipDrawing, status, takeOver, touch } from "../../../../tests/support.js";

async function stats(page, seconds = 0.1) {
  await runDisplay(page, 20, seconds);
  return (await status(page)).stats;
}

async function text(page, selector) {
  await runDisplay(page, 20, 0.1);
  return (await page.locator(selector).allTextContents()).join(" ");
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Where two tiles of the street are on the screen, as shares of the board's area, on a desktop and on a phone. */
const TILES = { r7: [0.735, 0.61], q9: [0.36, 0.8] };

async function tile(page, name) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  return [x + width * TILES[name][0], y + height * TILES[name][1]];
}

async function cheat(page, line) {
  await page.keyboard.type(line);
  await press(page, "Enter");
  return stats(page, 0.3);
}

pageTest("Long Odds: keys and mouse move and attack, and settings outlast a reload", {}, async (page) => {
  await skipDrawing(page);
  await takeOver(page, "tactics");
  await press(page, "Digit2");
  assert.match(await text(page, ".advice"), /punch Doorman Abe: a silent knockout/);
  await press(page, "Enter");
  assert.deepEqual(await stats(page, 1.6).then(({ guards, actions, alarm }) => [guards, actions, alarm]), [3, 6, 0]);
  await press(page, "KeyQ", "ArrowUp", "KeyF");
  assert.equal((await stats(page, 0.5)).actions, 5);
  await page.mouse.move(...(await tile(page, "r7")));
  assert.match(await text(page, ".advice"), /^Move to r7: /);
  await page.mouse.down();
  await page.mouse.up();
  assert.ok((await stats(page, 1.2)).actions < 5);
  await press(page, "KeyE");
  assert.equal((await stats(page, 2)).round, 2);

  for (const name of ["Menu", "Rigged", "Fast"]) {
    await button(page, name).click();
    await stats(page);
  }
  await page.reload();
  await page.evaluate(() => window.demo.ready);
  await button(page, "Continue").click();
  await button(page, "Menu").click();
  assert.match(await text(page, ".sheet [aria-pressed=true]"), /^Rigged Fast/);
});

pageTest("Long Odds: the console completes and suggests, drives nothing else, and saves no cheat", {}, async (page) => {
  await skipDrawing(page);
  await takeOver(page, "tactics");
  await press(page, "Backquote");
  // Every one of these keys is otherwise the game's or the host's.
  const { round, actions } = await cheat(page, "exr 45pq");
  assert.deepEqual([round, actions, await page.locator(".inspector").count()], [1, 8, 0]);
  await cheat(page, "spwn boss c3");
  assert.match(await text(page, ".console p"), /Did you mean “spawn”/);
  await page.keyboard.type("sp");
  await press(page, "Enter");
  assert.match(await text(page, ".console p"), /Type it as: spawn GUARD TILE/);
  await button(page, "boss").click();
  assert.deepEqual(await cheat(page, "c3").then(({ guards, cheated }) => [guards, cheated]), [5, 1]);
  for (const line of ["complete 1", "teleport magpie d3"]) await cheat(page, line);
  await page.locator("#surface").focus();
  await press(page, "ArrowUp");
  assert.match(await text(page, ".advice"), /do the job: .*It will raise the alarm!/);
  await page.getByLabel("Cheat", { exact: true }).focus();
  await cheat(page, "teleport magpie e11");
  await page.locator("#surface").focus();
  await press(page, "KeyQ", "KeyQ", "KeyQ", "KeyQ", "ArrowRight", "ArrowRight");
  assert.match(await text(page, ".advice"), /^Move to g11: .*Doorman Abe will see you here!/);
  await page.getByLabel("Cheat", { exact: true }).focus();
  await cheat(page, "skip");
  assert.match(await text(page, "[role=dialog]"), /cheated, so it sets no record/);
  await button(page, "Next job").click();
  assert.equal((await stats(page)).mission, 2);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

pageTest("Long Odds: on a phone, two taps move, and dragging a weight or a curve changes a choice", PHONE, async (page) => {
  await skipDrawing(page);
  await holdDisplay(page);
  await openDemo(page, "tactics", "v=1&seed=1");
  await button(page, "Play").tap();
  await stats(page);
  await button(page, "Hunker").tap();
  assert.match(await text(page, ".advice"), /^Hunker: .*Do it$/);
  await touch(page, [await tile(page, "q9")]);
  assert.match(await text(page, ".advice"), /^Move to q9/);
  assert.equal((await stats(page)).actions, 8);
  await touch(page, [await tile(page, "q9")]);
  assert.ok((await stats(page)).actions < 8);

  await page.evaluate(() => (location.hash = "v=1&seed=3&made=1.5.5.2.2&xray=1&freeze=1&at=1435"));
  await page.locator(".debugger").waitFor();
  await stats(page, 0.4);
  const [chosen, { tick }] = [await text(page, ".debugger strong"), await status(page)];
  for (const [name, from, by] of [["Weight of danger", 0.5, -0.5], ["Midpoint of danger", 0.28, 0.72]]) {
    const slider = page.getByLabel(name);
    await slider.evaluate((input) => input.scrollIntoView({ block: "end" }));
    const { x, y, width, height } = await slider.boundingBox();
    await touch(page, drag([x + width * from, y + height / 2], [width * by, 0]), "touchEnd", 150);
    assert.notEqual(await text(page, ".debugger strong"), chosen, name);
    await button(page, "Put them back").tap();
    assert.equal(await text(page, ".debugger strong"), chosen);
  }
  await page.locator(".entry").first().tap();
  assert.match(await text(page, ".debugger header"), /\) chose/);
  const { tick: held, stats: before } = await status(page);
  assert.equal(held, tick);
  await button(page, "Next decision").tap();
  assert.equal((await stats(page, 0.5)).decisions, before.decisions + 1);
});
