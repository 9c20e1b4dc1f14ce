// The host survives a lost context, a failed start, bad storage and bad links.

import assert from "node:assert/strict";
import { button, colours, holdDisplay, openDemo, pageTest, runDisplay, site, status, takeOver, until, untilRunning } from "../support.js";

const PROGRESS = "glass-box:ghosts:progress";

// One is drawn in 2D, and the other in 3D.
for (const slug of ["ghosts", "formations"]) {
  pageTest(`after a lost WebGL context ${slug} resumes where it was`, {}, async (page) => {
    await openDemo(page, slug);
    await untilRunning(page);
    await page.evaluate(() => {
      window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
      window.loser.loseContext();
    });
    await page.getByText("The graphics were reset").waitFor();
    const lost = await status(page);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      window.demo.pause();
      window.loser.restoreContext();
    });
    await page.locator("#cover").waitFor({ state: "hidden" });
    assert.deepEqual(await status(page), lost);
    assert.ok((await colours(page)) > 100);
    await page.evaluate(() => window.demo.resume());
    await untilRunning(page);
  });
}

/** Checks for the poster, the message and a retry that works once `mend` has been called. */
async function assertCovered(page, message, mend) {
  await page.locator("#cover").getByText(message).waitFor();
  await until(page, () => document.querySelector("#cover img").naturalWidth > 0);
  await mend();
  await Promise.all([page.waitForEvent("load"), button(page, "Try again").click()]);
  await page.evaluate(() => window.demo.ready);
  await untilRunning(page);
}

pageTest("without WebGL2 there is the poster, a message and a retry", {}, async (page) => {
  await page.addInitScript(() => sessionStorage.mended || (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${site}play/ghosts/`);
  await assert.rejects(page.evaluate(() => window.demo.ready), /WebGL2/);
  await assertCovered(page, "needs WebGL2", () => page.evaluate(() => (sessionStorage.mended = true)));
});

for (const [file, fail, message] of [
  ["demo.*.wasm", (route) => route.abort(), "could not be downloaded"],
  ["demo.*.js", (route) => route.fulfill({ status: 404 }), "could not be downloaded"],
  ["gl.*.js", (route) => route.abort(), "could not be downloaded"],
  ["*.wasm", (route) => route.fulfill({ body: "cut short" }), "could not start"],
]) {
  pageTest(`a failed download of ${file} leaves the poster, a message and a retry`, {}, async (page) => {
    await page.route(`**/${file}`, fail);
    await page.goto(`${site}play/ghosts/`);
    await assertCovered(page, message, () => page.unrouteAll());
  });
}

for (const [cause, sabotage] of [
  ["a panic", () => document.getElementById("clear").removeAttribute("id")],
  ["an exception from WebGL", () => (WebGL2RenderingContext.prototype.drawElementsInstanced = undefined)],
]) {
  pageTest(`${cause} leaves the poster, a message and a retry`, { expectsErrors: true }, async (page) => {
    await openDemo(page, "ghosts");
    await page.evaluate(sabotage);
    await assertCovered(page, "stopped because of an error", () => {});
  });
}

/** Plays a game to its end by doing nothing, which still scores a few points. */
async function lose(page) {
  await page.keyboard.press("Enter");
  await runDisplay(page, 10, 120);
  assert.equal((await status(page)).outcome, "lost");
}

for (const [trouble, message, setUp] of [
  ["blocked", /blocks storage/, () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } })],
  ["full", /storage is full/, () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); })],
  ["corrupt", /could not be read/, (key) => localStorage.setItem(key, '{"version":1,"sce')],
]) {
  pageTest(`with ${trouble} storage the game plays on and says so once`, {}, async (page) => {
    await page.addInitScript(setUp, PROGRESS);
    await holdDisplay(page);
    await openDemo(page, "ghosts");
    await page.evaluate(() => {
      window.notices = [];
      const watch = (changes) => changes.forEach((change) => change.addedNodes.forEach((node) => node.textContent && window.notices.push(node.textContent)));
      new MutationObserver(watch).observe(document.querySelector(".notices"), { childList: true });
    });
    await lose(page);
    await lose(page);
    const notices = await page.evaluate(() => window.notices);
    assert.equal(notices.length, 1);
    assert.match(notices[0], message);
    assert.match(await page.locator("[data-part=hud]").textContent(), /Best\d+/);
    if (trouble === "corrupt") assert.equal(await page.evaluate((key) => localStorage[key], PROGRESS), '{"version":1,"sce');
  });
}

pageTest("a mangled or oversized link gets a message and the current game is kept", {}, async (page) => {
  await takeOver(page, "ghosts");
  await runDisplay(page, 60, 3);
  const before = await status(page);
  for (const [link, message] of [
    ["v=1&scene=clas", "there is no scene “clas”"],
    ["v=1&posts=99", "“posts” must be a number from 1 to 10"],
    ["v=7", "is newer than this site"],
    [`v=1&seed=${"9".repeat(500_000)}`, "longer than 65536 characters"],
    ["v=1&scene=<img src=x>", "there is no scene “<img src=x>”"],
  ]) {
    await page.evaluate((link) => (location.hash = link), link);
    await until(page, (message) => document.querySelector(".notice")?.textContent.includes(message), message);
    assert.deepEqual(await status(page), before);
  }
});

pageTest("a page opened with a mangled link says so and shows the default scene", {}, async (page) => {
  await openDemo(page, "ghosts", "scene=classic&se");
  await page.getByText("it may be cut short").waitFor();
  assert.equal((await status(page)).scene, "surround");
  await untilRunning(page);
});
