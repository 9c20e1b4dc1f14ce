// Small Hours, played with real key, pointer and touch events.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, touch } from "../../../../tests/support.js";

/** The sheet with its margin, in cells, as the camera frames it. */
const SHEET = { size: [24.1, 16], middle: [11, 6.95] };
const CARDS = ["Floor plan", "Guard routes", "The vault"];
/** At the first bank: the vault's door, both bags and the van. */
const ROBBERY = [[16, 3], [19, 2], [19, 4], [2, 14]];
/** The first bank with every card pinned. */
const CASED = "made=1.1.0.000000.22200.aaaa.x.x.x.x.x.own";

const stats = async (page) => (await status(page)).stats;
const coach = (page) => page.locator(".coach p").textContent();
const settle = (page, seconds = 0.1) => runDisplay(page, 30, seconds);
/** A button by the start of its name. */
const named = (page, start) => page.getByRole("button", { name: new RegExp(`^${start}`) });

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function onScreen(page, cell) {
  const clear = page.locator("#clear");
  const { width, height } = await clear.boundingBox();
  const scale = Math.min(width / SHEET.size[0], height / SHEET.size[1]);
  return (await middle(clear)).map((centre, axis) => centre + (cell[axis] - SHEET.middle[axis]) * scale);
}

async function sitDown(page, link) {
  await holdDisplay(page);
  await openDemo(page, "heist", link);
  await page.keyboard.press("Enter");
  await settle(page);
}

/** Plans the robbery with `choose`, and waits longer with `lengthen` while the preview warns. */
async function plan(page, choose, lengthen) {
  let waits = 0;
  for (const cell of ROBBERY) {
    await choose(cell);
    await settle(page);
    while (/sees Wren/.test(await coach(page)) && waits++ < 40) {
      await lengthen(waits);
      await settle(page);
    }
  }
  assert.ok(waits > 0);
  assert.match(await coach(page), /Clean on paper, for \$400/);
}

async function finish(page) {
  await settle(page);
  await page.evaluate(() => window.demo.step(6000));
  return page.getByRole("dialog").textContent();
}

pageTest("heist: the mouse buys, drags and pins, and a reload finds it all again", {}, async (page) => {
  await sitDown(page);
  const carry = async (card, place) => {
    await page.mouse.move(...(await middle(named(page, `Card: ${card}`))));
    await page.mouse.down();
    await page.mouse.move(...(await middle(named(page, `Placeholder: ${place}`))), { steps: 3 });
    await page.mouse.up();
    await settle(page);
  };
  await named(page, "Buy Floor plan").click();
  await settle(page);
  assert.match(await named(page, "Card: Floor plan").textContent(), /Floor planJob 1 · No\. 1/);
  await carry("Floor plan", "The vault");
  assert.match(await coach(page), /placeholder is for No\. 3, The vault\. This card is No\. 1/);
  await carry("Floor plan", "Floor plan");
  await page.mouse.click(...(await onScreen(page, [4, 11])));
  await button(page, "Crew").click();
  await named(page, "Pike: Hire").click();
  await settle(page);
  await named(page, "Buy Pike a lockpick").click();
  await button(page, "Phone").click();
  await named(page, "Buy Firecracker").click();
  await settle(page);
  await page.mouse.click(...(await onScreen(page, [20, 9])));
  await settle(page);
  const link = await page.evaluate(() => window.demo.link());
  assert.match(link, /made=1\.1\.0\.000000\.20000\.aaaa-gel0\.baaa\.x\.x\.x\.ouj\d+\.own$/);

  await page.reload();
  await page.evaluate(() => window.demo.ready);
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => window.demo.link()), link);
});

pageTest("heist: a click into a guard's sight is warned of, caught, and undone", {}, async (page) => {
  await sitDown(page, `v=1&seed=0&${CASED}`);
  await page.mouse.click(...(await onScreen(page, [16, 3])));
  await settle(page);
  assert.match(await coach(page), /(Otto|Bea) sees Wren at 0:0\d/);
  await button(page, "Run the job").click();
  assert.match(await finish(page), /Caught(Otto|Bea) spotted Wren at 0:\d\d/);
  await button(page, "Back to the plan").click();
  await settle(page);
  assert.deepEqual([(await status(page)).outcome, (await stats(page)).steps], ["playing", 1]);
  for (const [name, steps] of [["Undo", 0], ["Redo", 1]]) {
    await button(page, name).click();
    await settle(page);
    assert.equal((await stats(page)).steps, steps);
  }
});

pageTest("heist: the coach chooses the step at fault, and names its wait or the shut vault", {}, async (page) => {
  await sitDown(page, `v=1&seed=2&${CASED}`);
  const choose = async (cell) => {
    await page.mouse.click(...(await onScreen(page, cell)));
    await settle(page);
  };
  const [door, ...rest] = ROBBERY;
  for (const cell of rest) await choose(cell);
  assert.match(await coach(page), /The vault must be opened before Wren’s step 1/);
  await named(page, "Insert").click();
  await choose(door);
  assert.match(await coach(page), /sees Wren/);
  await button(page, "Clear").click();
  await settle(page);
  for (const cell of ROBBERY) await choose(cell);
  const advice = /Set Wait to (\d*)(\S?) s on step \d, “(.+)”/;
  assert.equal(await page.locator(".step b").textContent(), (await coach(page)).match(advice)[3]);
  for (let turn = 0; turn < ROBBERY.length && advice.test(await coach(page)); turn++) {
    if (turn > 0) await button(page, "Show me").click();
    await settle(page);
    const [, whole, part] = (await coach(page)).match(advice);
    await page.getByRole("slider", { name: "Wait" }).fill(String(4 * whole + ["", "¼", "½", "¾"].indexOf(part)));
    await settle(page);
  }
  assert.match(await coach(page), /Clean on paper, for \$400/);
});

pageTest("heist: the keyboard alone robs the first bank", {}, async (page) => {
  await sitDown(page, "v=1&seed=2");
  const activate = async (name) => {
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    const key = name.startsWith("Placeholder") ? "Shift+Tab" : "Tab";
    for (let tries = 0; tries < 12 && !(await focused()).startsWith(name); tries++) await page.keyboard.press(key);
    await page.keyboard.press("Enter");
    await settle(page);
  };
  for (const card of CARDS) for (const verb of ["Buy", "Card:", "Placeholder:"]) await activate(`${verb} ${card}`);
  assert.equal((await stats(page)).pinned, 3);

  let at = ROBBERY.at(-1);
  const aim = async (cell) => {
    for (const [axis, keys] of [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"]].entries()) {
      const gap = cell[axis] - at[axis];
      for (let n = 0; n < Math.abs(gap); n++) await page.keyboard.press(keys[Number(gap > 0)]);
    }
    at = cell;
    await page.keyboard.press("Enter");
  };
  await plan(page, aim, () => page.keyboard.press("w"));
  await page.keyboard.press("g");
  assert.match(await finish(page), /Clean away ★★★/);
});

pageTest("heist: a finger robs the first bank on a phone", PHONE, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "heist", "v=1&seed=2");
  await button(page, "Play").tap();
  for (const card of CARDS) {
    await named(page, `Buy ${card}`).tap();
    await settle(page);
    const [from, to] = [named(page, `Card: ${card}`), named(page, `Placeholder: ${card}`)];
    // The drag comes last, because a browser drops the click of a tap that follows a flick.
    if (card !== CARDS.at(-1)) {
      await from.tap();
      await to.tap();
    } else {
      const [start, end] = [await middle(from), await middle(to)];
      const path = drag(start, [end[0] - start[0], end[1] - start[1]]);
      await touch(page, path, "touchCancel");
      await settle(page);
      assert.equal(await from.getAttribute("style"), null);
      await touch(page, path);
    }
    await settle(page);
  }
  const slide = async (waits) => {
    const { x, y, width, height } = await page.getByRole("slider", { name: "Wait" }).boundingBox();
    await page.touchscreen.tap(x + 8 + ((width - 16) * waits) / 40, y + height / 2);
  };
  await plan(page, async (cell) => page.touchscreen.tap(...(await onScreen(page, cell))), slide);
  await button(page, "Run the job").tap();
  assert.match(await finish(page), /Clean away ★★★/);
});

pageTest("heist: the X-ray warns before it shows what has not been bought", {}, async (page) => {
  await sitDown(page, "v=1&seed=2&xray=1");
  assert.match(await page.locator(".inspector").textContent(), /spoils the job: Floor plan, Guard routes, The vault/);
  assert.doesNotMatch(await page.locator("#stage").textContent(), /Otto|Patrol/);
  await button(page, "Reveal it anyway").click();
  await settle(page);
  await page.mouse.click(...(await middle(page.locator(".labels span").nth(1))));
  assert.equal(await button(page, "Bea").getAttribute("aria-pressed"), "true");
  assert.match(await page.locator(".machine figcaption").textContent(), /^Patrol/);
  assert.match(await page.locator(".labels").textContent(), /PatrolPatrol/);
  await button(page, "X-ray").click();
  await settle(page);
  assert.doesNotMatch(await page.locator("#stage").textContent(), /Otto|Patrol/);
});
