// Brineworks, played with real key, pointer and touch events.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, site, skipDrawing, status, touch, until } from "../../../../tests/support.js";

/** A 7×7×7 board that is water but for these cells, each given by its offset from the middle. */
function cube(cells) {
  const all = Array(343).fill("-");
  for (const [[right, down, forward], cell] of cells) all[171 + right + 7 * down + 49 * forward] = cell;
  return `1.lamps.7x7x7.${all.join("")}`;
}

/** An elbow in the middle that opens up and right, between a pump under it and a lamp on its left. */
const ELBOW = cube([[[0, 0, 0], "s3"], [[0, 1, 0], "p1"], [[-1, 0, 0], "l2"]]);
/** From the middle of a small cell to the middle of its roll arrow, and a drag down that arrow. */
const [ROLL_ARROW, ALONG_ROLL] = [[42, -36], [45, 52]];
/** A socket between a pump and a lamp, and a straight in the tray that is the wrong way up. */
const SOCKET = "1.lamps.3x1x1.p2ol8.t5";

const stats = async (page) => (await status(page)).stats;
const settle = (page) => runDisplay(page, 30, 0.07);
const plus = (point, offset) => point.map((part, axis) => part + offset[axis]);

async function middle(page) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Follows a link without loading the page again. */
async function follow(page, link) {
  await page.evaluate((link) => new Promise((resolve) => (addEventListener("hashchange", () => setTimeout(resolve)), (location.hash = link))), link);
  await settle(page);
}

async function dive(page, link) {
  if (page.url() === "about:blank") {
    await holdDisplay(page);
    await skipDrawing(page);
    await openDemo(page, "pipes", link);
  } else {
    await follow(page, link);
  }
  await page.locator(".cue .primary").click();
  await settle(page);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

async function pull(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await settle(page);
}

async function click(page, at, options) {
  await page.mouse.click(...at, options);
  await settle(page);
}

pageTest("pipes: the mouse picks by ray, and presses and drags an arrow", {}, async (page) => {
  await dive(page, `v=1&made=${ELBOW}`);
  const piece = await middle(page);
  const arrow = plus(piece, ROLL_ARROW);
  await click(page, piece);
  await click(page, piece, { button: "right" });
  assert.ok(await button(page, "Unlock").isVisible());
  await press(page, "z");
  await pull(page, arrow, plus(arrow, ALONG_ROLL.map((part) => -part)));
  assert.deepEqual(await stats(page).then(({ moves, leaks }) => [moves, leaks]), [1, 1]);
  await press(page, "z");
  await click(page, arrow);
  assert.equal((await stats(page)).lit, 0);
  await pull(page, arrow, plus(arrow, ALONG_ROLL));
  assert.equal((await stats(page)).lit, 1);
  await page.evaluate(() => window.demo.step(300));
  assert.match(await page.getByRole("dialog").textContent(), /The lights are on/);
  assert.ok(await page.locator(".dock").isHidden(), "the ending covers no control");
});

pageTest("pipes: the keyboard alone uses the tray, hints and peeling", {}, async (page) => {
  await dive(page, `v=1&made=${SOCKET}`);
  await press(page, "ArrowRight", "ArrowRight", "t", "z", "y", "a");
  assert.deepEqual(await stats(page).then(({ moves, lit }) => [moves, lit]), [2, 1]);

  await dive(page, `v=1&made=${ELBOW}`);
  await press(page, "]");
  assert.equal(await button(page, "Unpeel").getAttribute("aria-disabled"), "false");
  await press(page, "[", "h");
  assert.match(await page.locator(".coach").textContent(), /bright arrow/);
  await press(page, "s", "w", "a", "a");
  assert.deepEqual(await stats(page).then(({ hints, lit }) => [hints, lit]), [1, 1]);
});

pageTest("pipes: a won room leads to the next, and is there after a reload", {}, async (page) => {
  await dive(page, "");
  // Each hint chooses the piece that is to be turned.
  for (let turns = 0; turns < 30 && (await stats(page)).lit === 0; turns++) await press(page, "h", "a");
  await runDisplay(page, 10, 4);
  await button(page, "Next room").click();
  await settle(page);
  assert.equal((await stats(page)).level, 2);
  await page.reload();
  await until(page, () => window.demo !== undefined);
  await button(page, "Start at level 2").waitFor();
});

pageTest("pipes: a finger carries a piece from the tray, and turns one with the buttons", PHONE, async (page) => {
  await dive(page, `v=1&made=${SOCKET}`);
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const [tray, rise] = [[x + width / 2, y + height - 44], height / 2];
  await touch(page, drag(tray, [0, -rise]), "touchEnd", 120);
  await settle(page);
  await page.touchscreen.tap(...plus(tray, [0, -rise]));
  await settle(page);
  assert.deepEqual(await stats(page).then(({ moves, lit }) => [moves, lit]), [2, 1]);

  await dive(page, `v=1&made=${ELBOW}`);
  await page.touchscreen.tap(...(await middle(page)));
  await settle(page);
  assert.deepEqual(await page.locator('.turn[data-lit="true"]').evaluateAll((lit) => lit.map((turn) => turn.ariaLabel)), ["Roll clockwise"]);
  for (const name of ["Spin clockwise", "Spin clockwise", "Tilt clockwise", "Tilt clockwise"]) {
    await settle(page);
    await button(page, name).tap();
  }
  await settle(page);
  assert.equal((await stats(page)).lit, 1);
});

pageTest("pipes: the editor judges, saves and shares a level, and a bad link leaves it alone", {}, async (page) => {
  const toEditor = async () => {
    await page.getByRole("combobox", { name: "Scene" }).selectOption("Editor");
    await settle(page);
  };
  await holdDisplay(page);
  await skipDrawing(page);
  await openDemo(page, "pipes");
  assert.equal((await stats(page)).cells, 27, "it opens on its showpiece");
  await page.locator(".cue .primary").click();
  assert.equal((await stats(page)).level, 1);
  await toEditor();
  assert.equal(await page.locator(".verdict").textContent(), "It can be solved.");
  await page.getByRole("checkbox", { name: /^Up/ }).click();
  await settle(page);
  assert.match(await page.locator(".verdict").textContent(), /cannot be solved/);
  const link = await page.evaluate(() => window.demo.link());
  assert.match(link, /made=1\.lamps\.3x3x2\.-s6l8-s10-p2s6o/);

  await follow(page, "v=1&scene=editor&made=1.lamps.9x9x9.p2");
  assert.match(await page.locator(".notice").textContent(), /three sides from 1 to 8/);
  assert.equal(await page.evaluate(() => window.demo.link()), link);

  await button(page, "Test it").click();
  await settle(page);
  await button(page, "Edit").click();
  await settle(page);
  assert.ok(await page.locator(".editor").isVisible());

  await page.goto(`${site}play/pipes/`);
  await until(page, () => window.demo !== undefined);
  await page.evaluate(() => window.demo.ready);
  await toEditor();
  assert.match(await page.evaluate(() => window.demo.link()), /made=1\.lamps\.3x3x2\.-s6l8-s10-p2s6o/);
});

pageTest("pipes: each post-processing switch changes the picture", { viewport: { width: 480, height: 400 } }, async (page) => {
  const picture = () =>
    page.evaluate(async () => {
      window.demo.pause();
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(48, 48).getContext("2d");
      copy.drawImage(document.querySelector("canvas"), 0, 0, 48, 48);
      return copy.getImageData(0, 0, 48, 48).data.join();
    });
  await openDemo(page, "pipes");
  await page.evaluate(() => (window.demo.autopilot(false), window.demo.step(1)));
  await button(page, "Effects").click();
  const pictures = [await picture()];
  assert.ok(pictures[0] === (await picture()), "nothing else changes it");
  for (const name of ["Murk", "Caustics", "Bloom", "Vignette", "Distortion"]) {
    await button(page, name).click();
    pictures.push(await picture());
  }
  assert.equal(new Set(pictures).size, 6);
});

pageTest("pipes: the page's figure moves the bits with no script", { javaScriptEnabled: false, reducedMotion: "reduce" }, async (page) => {
  await page.goto(`${site}projects/pipes/`);
  const slots = async () => {
    const { x, width } = await page.locator(".bitfig-word").boundingBox();
    const boxes = await Promise.all((await page.locator(".bitfig-word i:visible").all()).map((bit) => bit.boundingBox()));
    return boxes.reduce((sum, box) => sum + (32 >> Math.floor((6 * (box.x + box.width / 2 - x)) / width)), 0);
  };
  const seen = [await slots()];
  for (const choice of ["turns-1", "turns-2", "axis-1", "turns-1", "axis-2"]) {
    await page.locator(`label:has(#${choice})`).click();
    seen.push(await slots());
  }
  assert.deepEqual(seen, [7, 14, 13, 7, 50, 37]);
});
