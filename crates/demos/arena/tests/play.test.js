// Cordon, played with real keys, a mouse, two thumbs and a gamepad.

import assert from "node:assert/strict";
import { PHONE, button, holdDisplay, openDemo, pageTest, runDisplay, status } from "../../../../tests/support.js";

const stats = async (page) => (await status(page)).stats;
const play = (page, seconds) => runDisplay(page, 20, seconds);

async function open(page, link) {
  await holdDisplay(page);
  await openDemo(page, "arena", `v=1&seed=3&${link}`);
}

/** Does something over and over until the player has landed a hit. */
async function fightUntilScore(page, attack) {
  const { score } = await stats(page);
  for (let tries = 0; tries < 30 && (await stats(page)).score === score; tries++) {
    await attack();
    await play(page, 0.7);
  }
  assert.ok((await stats(page)).score > score);
}

pageTest("keys and the mouse run, fight, craft and inspect", {}, async (page) => {
  await open(page, "scene=crossing");
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await play(page, 0.1);
    }
  };
  await press("Enter", "q");
  assert.equal(await page.getByText("Health is full").count(), 1);
  await press("i", "f", "f", "j");
  assert.equal((await stats(page)).patches, 3, "the third tab crafts a patch");
  await press("f", "k", "d", "q", "i");
  assert.equal((await stats(page)).patches, 2, "the first discards one");
  assert.equal(await button(page, "Use bound Pulse").count(), 1);

  await page.keyboard.down("w");
  await play(page, 2);
  await page.keyboard.up("w");
  assert.ok((await stats(page)).y < 5);
  await press("f");
  await fightUntilScore(page, () => page.mouse.click(400, 150));
  await fightUntilScore(page, () => page.mouse.click(400, 150, { button: "right" }));
  await press("x");
  assert.match(await page.locator(".tree figcaption").textContent(), /^Fighter › /);
  assert.ok((await page.locator(".tree .nodes .running").count()) >= 2);
});

pageTest("one thumb runs while the other dodges, and the inventory works by touch", PHONE, async (page) => {
  await open(page, "scene=crossing");
  const tap = async (name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await play(page, 0.1);
  };
  for (const name of ["Play", "Inventory", "Craft", "Craft one", "Close"]) await tap(name);
  assert.equal((await stats(page)).patches, 3);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const dodge = await button(page, "Dodge").boundingBox();
  const [left, right] = [{ id: 0, x: 70, y: 640 }, { id: 1, x: dodge.x + 30, y: dodge.y + 30 }];
  const run = async () => {
    const { y } = await stats(page);
    await play(page, 0.3);
    return y - (await stats(page)).y;
  };
  await touch("touchStart", { ...left, y: 700 });
  await touch("touchMove", left);
  await run();
  assert.ok(await page.getByText("Drag to run").isHidden());
  assert.ok((await page.locator(".hotbar").boundingBox()).x > 130, "the hotbar is clear of the stick");
  const running = await run();
  await touch("touchStart", left, right);
  assert.ok(running > 1.5 && (await run()) > running * 1.3);
  await touch("touchEnd", right);
  await run();
  assert.ok((await run()) > 1.5, "the stick outlasts the other thumb");
  await touch("touchCancel");
  await run();
  assert.ok((await run()) < 0.1);
  await fightUntilScore(page, () => tap("Attack"));
});

pageTest("a gamepad runs, turns the hotbar and crafts", {}, async (page) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  await open(page, "scene=crossing");
  const press = (...buttons) =>
    page.evaluate((buttons) => {
      for (const [index, pressed] of buttons.flatMap((index) => [[index, true], [index, false]])) {
        window.pad.buttons[index].pressed = pressed;
        window.display.run(20, 0.1);
      }
    }, buttons);
  const [A, B, LB, BACK, RIGHT] = [0, 1, 4, 8, 15];
  await press(A, BACK, LB, LB, A, B, RIGHT);
  assert.equal((await stats(page)).patches, 3);
  await page.evaluate(() => (window.pad.axes = [1, 0]));
  await play(page, 0.4);
  assert.ok((await stats(page)).x > 1);
  assert.equal(await button(page, "Use selected Plating").count(), 1, "the d-pad turned it once, and the stick did not");
});

pageTest("a dragged retreat layout changes the way out, and travels in its link", {}, async (page) => {
  await open(page, "scene=retreat&bot=0");
  await play(page, 0.1);
  const wayOut = () => page.locator(".yard b").textContent();
  assert.equal(await wayOut(), "ray 6, at 45°");
  const clear = await page.locator("#clear").boundingBox();
  const [x, y] = [clear.x + clear.width / 2, clear.y + clear.height / 2];
  await page.mouse.move(x, y - 36);
  await page.mouse.down();
  await page.mouse.move(x + 110, y - 20, { steps: 2 });
  await page.mouse.up();
  await play(page, 0.1);
  assert.equal(await wayOut(), "straight back");

  const link = await page.evaluate(() => window.demo.link());
  await button(page, "Boxed in").dispatchEvent("click");
  await play(page, 0.1);
  assert.equal(await wayOut(), "none in 24 rays");
  for (const earlier of ["straight back", "ray 6, at 45°"]) {
    await button(page, "Undo").dispatchEvent("click");
    await play(page, 0.1);
    assert.equal(await wayOut(), earlier);
  }
  await page.goto(link);
  await page.waitForFunction(() => (window.display.run(20, 0.05), document.querySelector(".yard b").textContent === "straight back"), null, { polling: 20 });
});
