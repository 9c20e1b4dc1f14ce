// What a recruiter meets, on a site with no owner: the home page, the evidence and the tour.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { PHONE, button, demos, holdDisplay, pageTest, runDisplay, site, skipDrawing, status, until, untilRunning } from "./support.js";

const listed = await demos();
const titles = (page, selector) => page.locator(`${selector} .card:visible h3`).allTextContents();
const titleOf = (slug) => listed.find((demo) => demo.slug === slug).title;

for (const [name, device] of [["a desktop", { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 }], ["a phone", PHONE]]) {
  pageTest(`on ${name} the home page is within 300 KB before its demo, and nothing shifts`, device, async (page) => {
    const bodies = [];
    await page.route("**/play/**", (route) => route.fulfill({ body: "" }));
    page.on("response", (response) => bodies.push(response.body()));
    await page.addInitScript(() => {
      window.shifts = [];
      new PerformanceObserver((list) => window.shifts.push(...list.getEntries().map(({ value }) => value))).observe({ type: "layout-shift" });
    });
    await page.goto(site, { waitUntil: "networkidle" });
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    assert.ok(bytes > 50_000 && bytes <= 300_000, String(bytes));
    assert.deepEqual(await page.evaluate(() => window.shifts), []);
  });
}

/** Opens the home page on a machine that has a GPU or has none, and returns the hero's frame. */
async function openHome(page, hasGpu) {
  await skipDrawing(page);
  await page.context().route("**/probe.*.js", (route) => route.fulfill({ contentType: "text/javascript", body: `postMessage(${!hasGpu})` }));
  await page.addInitScript(() => addEventListener("load", () => (window.framesAtLoad = window.length)));
  await page.goto(site);
  await page.locator("#hero").scrollIntoViewIfNeeded();
  return (await page.waitForSelector("#hero iframe.loaded")).contentFrame();
}

async function assertPlaysItself(frame) {
  await frame.locator("#cover").waitFor({ state: "hidden" });
  await untilRunning(frame);
  assert.equal((await status(frame)).autopilot, true);
  assert.deepEqual(await frame.page().evaluate(() => [window.framesAtLoad, document.activeElement.tagName]), [0, "BODY"]);
}

pageTest("the hero's demo loads after the page, plays itself and takes no focus", {}, async (page) => {
  await assertPlaysItself(await openHome(page, true));
});

pageTest("with no GPU the hero shows its clip until it is pointed at", {}, async (page) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const frame = await openHome(page, false);
  await until(frame, () => document.querySelector("video")?.currentTime > 0);
  assert.ok(!requests.some((url) => url.endsWith(".wasm")));
  await page.locator("#hero").hover();
  await assertPlaysItself(frame);
});

pageTest("with no owner the site is the project's, and offers nobody to contact", { javaScriptEnabled: false }, async (page) => {
  await page.goto(site);
  assert.equal(await page.locator(".masthead .brand").innerText(), "Glass Box");
  assert.equal(await page.getByRole("link", { name: /Contact|CV|Email/ }).count(), 0);
  await page.goto(`${site}gallery/`);
  assert.ok((await page.locator(".gallery img").count()) >= 6);
});

pageTest("four projects are featured, and the keyboard filters the rest by skill without JavaScript", { javaScriptEnabled: false }, async (page) => {
  await page.goto(site);
  const all = listed.map(({ title }) => title);
  assert.deepEqual([await titles(page, "#featured"), await titles(page, "#projects")], [all.slice(0, 4), all]);
  await page.getByRole("radio", { name: "Everything" }).press("ArrowRight");
  assert.ok(await page.getByRole("radio", { name: "Pathfinding" }).isChecked());
  const found = await titles(page, "#projects");
  assert.ok(found.includes(titleOf("pathfinding")) && !found.includes(titleOf("city")));
});

pageTest("a card fetches its clip and plays it only while it has the pointer or the focus", {}, async (page) => {
  await page.route("**/play/**", (route) => route.fulfill({ body: "" }));
  await page.goto(site);
  assert.equal(await page.locator("video").count(), 0);
  const cards = page.locator("#featured .card");
  const playing = (index) => until(page, (index) => [...document.querySelectorAll("#featured .card")].every((card, at) => {
    const video = card.querySelector("video");
    return (Boolean(video) && !video.paused && video.currentTime > 0) === (at === index);
  }), index);
  await cards.nth(0).hover();
  await playing(0);
  await page.mouse.move(0, 0);
  await cards.nth(1).getByRole("link").focus();
  await playing(1);
});

pageTest("each skill has projects, source and a counterpart in both engines", { javaScriptEnabled: false }, async (page) => {
  await page.goto(`${site}skills/`);
  const skills = await page.locator(".skill").all();
  assert.ok(skills.length >= 8);
  for (const skill of skills) {
    assert.match(await skill.locator(".engines").textContent(), /Unity\w+[^]*Unreal\w+/);
    assert.ok((await skill.locator("[href*='projects/']").count()) > 0 && (await skill.locator("[href*='source/']").count()) > 0);
  }
});

pageTest("each dot on the AI core's map leads to a line that names that part", { javaScriptEnabled: false }, async (page) => {
  await page.goto(`${site}ai/`);
  assert.deepEqual(await page.locator("#deepening td a").allTextContents(), [titleOf("numbers")]);
  await page.locator("#flee td a").first().click();
  assert.match(await page.locator(":target").innerText(), /ai::flee/);
});

pageTest("the filter travels in the address, but the printed home page is a summary of every project", { reducedMotion: "reduce" }, async (page) => {
  await page.goto(site);
  await page.getByRole("radio", { name: "Shaders" }).check();
  await page.goto(page.url().replace("#projects", ""));
  assert.ok(await page.getByRole("radio", { name: "Shaders" }).isChecked());
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  assert.deepEqual(await titles(page, "main"), listed.map(({ title }) => title));
  assert.equal(await page.locator(":is(img, iframe, nav, .button):visible").count(), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
});

pageTest("a wrong address at any depth gets a page that finds the way home", {}, async (page) => {
  assert.equal((await page.goto(`${site}projects/none/such/`)).status(), 404);
  await until(page, (site) => document.querySelector("a").href === site, site);
});

pageTest("the tour runs every stop live in one minute, rewinds, and saves nothing", {}, async (page) => {
  await holdDisplay(page);
  await page.goto(`${site}tour/`);
  const stops = await page.locator(".stops li").all();
  assert.ok(stops.length >= 5);
  let rewound = false;
  for (const stop of stops) {
    assert.equal(await page.locator("#caption").textContent(), await stop.locator("p").textContent());
    await page.locator("#screen[aria-busy=false]").waitFor();
    const shown = () => page.evaluate(() => document.querySelector("iframe").contentWindow.demo.status().tick);
    assert.equal(await page.frameLocator("iframe").locator(".notice").count(), 0);
    const tick = await shown();
    await runDisplay(page, 10, 60 / stops.length - 0.3);
    rewound ||= (await shown()) < tick;
    await runDisplay(page, 10, 0.5);
  }
  assert.ok(rewound && (await page.locator("#end").isVisible()));
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

pageTest("with reduced motion the tour waits to be started, and can be held", { reducedMotion: "reduce" }, async (page) => {
  await holdDisplay(page);
  await page.goto(`${site}tour/`);
  await page.keyboard.press("ArrowRight");
  await runDisplay(page, 10, 30);
  await button(page, "Go on").click();
  await page.locator("#screen[aria-busy=false]").waitFor();
  await button(page, "Pause").click();
  await runDisplay(page, 10, 30);
  assert.match(await page.locator("#tour .kicker").textContent(), /^2 of/);
});
