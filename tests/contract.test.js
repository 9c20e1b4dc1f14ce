// What every demo promises: window.demo, a way in, the X-ray, rewind and a size budget.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { PHONE, button, colours, demos, holdDisplay, openDemo, pageTest, site, skipDrawing, status, until, untilRunning } from "./support.js";

for (const { slug, kind, scenes } of await demos()) {
  pageTest(`${slug} opens playing itself, muted and unfocused, within its size budget`, {}, async (page) => {
    const bodies = [];
    page.on("response", (response) => /\.(js|wasm)$/.test(response.url()) && bodies.push(response.body()));
    await page.addInitScript(() => (window.AudioContext = () => (window.madeSound = true)));
    await openDemo(page, slug);
    await untilRunning(page);
    const { autopilot, scene, outcome, hash } = await status(page);
    assert.deepEqual([autopilot, scene, outcome, typeof hash], [true, scenes[0], "playing", "string"]);
    assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, window.madeSound]), ["BODY", undefined]);
    assert.ok((await colours(page)) > 100);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    assert.ok(sizes.length >= 3 && sizes.reduce((a, b) => a + b) <= 300_000);
  });

  pageTest(`${slug} replays every scene from a seed, and seeks to the same hashes`, {}, async (page) => {
    await holdDisplay(page);
    await openDemo(page, slug);
    for (const scene of scenes) {
      const [start, middle, end, back, onward, again] = await page.evaluate((scene) => {
        const { demo } = window;
        const steps = [
          () => (demo.pause(), demo.restart({ seed: 9, scene })),
          () => demo.step(217),
          () => demo.step(500),
          () => demo.seek(217),
          () => demo.step(500),
          () => (demo.restart(), demo.step(717)),
        ];
        return steps.map((step) => (step(), demo.status()));
      }, scene);
      assert.deepEqual([start.tick, start.scene, middle.tick], [0, scene, 217]);
      assert.notEqual(middle.hash, end.hash);
      assert.deepEqual([back, onward, again], [middle, end, end]);
    }
  });

  pageTest(`${slug} refuses a bad script call and carries on`, {}, async (page) => {
    await holdDisplay(page);
    await openDemo(page, slug);
    await page.evaluate(() => window.demo.step(50));
    const before = await status(page);
    await assert.rejects(page.evaluate(() => window.demo.restart({ scene: "nowhere" })), /no scene “nowhere”/);
    await assert.rejects(page.evaluate(() => window.demo.restart({ params: { nothing: 1 } })), /no parameter/);
    await assert.rejects(page.evaluate(() => window.demo.restart({ seed: "one" })), /invalid type/);
    await assert.rejects(page.evaluate(() => window.demo.step(-1)), /whole number/);
    assert.deepEqual(await status(page), before);
  });

  pageTest(`${slug} opens its own link as the same set-up`, {}, async (page) => {
    await holdDisplay(page);
    const play = () => page.evaluate(() => (window.demo.restart(), window.demo.step(500), window.demo.status()));
    await openDemo(page, slug);
    await page.evaluate((scene) => window.demo.restart({ seed: 77, scene }), scenes.at(-1));
    const [link, original] = [await page.evaluate(() => window.demo.link()), await play()];
    await page.goto(site);
    await openDemo(page, slug, new URL(link).hash.slice(1));
    assert.deepEqual(await play(), original);
  });

  for (const [reason, options, setUp] of [
    ["reduced motion", { reducedMotion: "reduce" }, () => {}],
    ["Save-Data", {}, () => Object.defineProperty(navigator, "connection", { value: { saveData: true } })],
  ]) {
    pageTest(`${slug} waits behind its poster with ${reason}`, options, async (page) => {
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await skipDrawing(page);
      await page.addInitScript(setUp);
      await page.goto(`${site}play/${slug}/`, { waitUntil: "networkidle" });
      assert.ok(await page.locator("#cover img").evaluate((poster) => poster.checkVisibility() && poster.naturalWidth > 0));
      assert.ok(!requests.some((url) => url.endsWith(".wasm")));
      await button(page, "Play").click();
      await page.locator("#cover").waitFor({ state: "hidden" });
      await untilRunning(page);
      assert.equal((await status(page)).autopilot, false);
    });
  }

  pageTest(`${slug} has an X-ray with layers and sliders, and fits a phone`, PHONE, async (page) => {
    await openDemo(page, slug);
    await page.evaluate(() => window.demo.step(900));
    await button(page, "X-ray").tap();
    const layer = page.locator(".layer").first();
    await layer.tap();
    assert.equal(await layer.getAttribute("aria-pressed"), "false");
    const plain = await page.evaluate(() => window.demo.link());
    await button(page, "Sliders").tap();
    const slider = page.locator(".slider input").first();
    await slider.press(await slider.evaluate(({ value, max }) => (value === max ? "ArrowLeft" : "ArrowRight")));
    assert.notEqual(await page.evaluate(() => window.demo.link()), plain);
    await button(page, "Reset sliders").tap();
    assert.equal(await page.evaluate(() => window.demo.link()), plain);
    for (const control of await page.locator(".toolbar :is(button, select, input)").all()) {
      const { x, y, width, height } = await control.boundingBox();
      assert.ok(x >= 0 && x + width <= 390 && y + height <= 844 && width >= 24 && height >= 24);
    }
  });

  if (kind === "game") {
    pageTest(`${slug} is won by its bot and not by doing nothing`, {}, async (page) => {
      await holdDisplay(page);
      await openDemo(page, slug);
      const wins = (autopilot) =>
        page.evaluate((autopilot) => {
          const won = (seed) => (window.demo.restart({ seed }), window.demo.step(36_000), window.demo.status().outcome === "won");
          window.demo.autopilot(autopilot);
          return [...Array(10).keys()].filter(won).length;
        }, autopilot);
      // A puzzle waits for ever for an idle player, but whatever has ended must say so.
      const saysSo = () => until(page, () => window.demo.status().outcome === "playing" || document.querySelector("[role=dialog]"));
      assert.ok((await wins(true)) >= 7);
      await saysSo();
      assert.ok((await wins(false)) <= 1);
      await saysSo();
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    });
  }
}
