// The pages: links, requests, narrow screens, accessibility and reading without JavaScript.

import assert from "node:assert/strict";
import { crawl, violations } from "./pages.js";
import { button, demos, openDemo, openProject, pageTest, site, skipDrawing, until } from "./support.js";

const slugs = (await demos()).map(({ slug }) => slug);
const SECTIONS = ["", "about/", "ai/", "benchmarks/", "gallery/", "skills/", "tour/", "source/", "source/crates/ai/src/fsm.rs.html", "404.html"];
const PAGES = [...SECTIONS, ...slugs.map((slug) => `projects/${slug}/`)];

pageTest("every link, picture and anchor leads somewhere inside the site, and every file's name has a hash", {}, async (page) => {
  const { inside, outside } = await crawl(page, site);
  assert.deepEqual(outside, []);
  assert.ok(inside.size > 50);
  assert.deepEqual([...inside.keys()].filter((url) => !/(\/|\.html|\/assets\/[\w-]+\.[0-9a-f]{10}\.\w+)$/.test(url)), []);
});

pageTest("no page asks another host for anything, or scrolls sideways at 320 px", { viewport: { width: 320, height: 640 } }, async (page) => {
  await skipDrawing(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const path of PAGES) {
    await page.goto(site + path, { waitUntil: "networkidle" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, path);
  }
  assert.deepEqual(requests.filter((url) => !url.startsWith(site)), []);
});

for (const colorScheme of ["light", "dark"]) {
  pageTest(`the pages have no accessibility violation in ${colorScheme}`, { colorScheme, reducedMotion: "reduce" }, async (page) => {
    for (const path of PAGES) {
      await page.goto(site + path);
      assert.deepEqual(await violations(page), []);
    }
  });
}

for (const slug of slugs) {
  pageTest(`the ${slug} play page has no accessibility violation with the X-ray on, and names its keys`, {}, async (page) => {
    await skipDrawing(page);
    await openDemo(page, slug, "v=1&xray=1");
    await page.evaluate(() => window.demo.step(900));
    await button(page, "Settings").click();
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(await page.locator(".key-list [aria-label$=': ']").allTextContents(), [], "these keys need KEY_NAMES");
  });

  pageTest(`the ${slug} project page reads whole without JavaScript`, { javaScriptEnabled: false }, async (page) => {
    await page.goto(`${site}projects/${slug}/`);
    assert.match(await page.locator(".facts").innerText(), /Type[^]*Language[^]*Techniques[^]*\d+\sKB[^]*Design credit/);
    assert.ok((await page.locator(".prose .excerpt").count()) >= 2 && (await page.locator(".diagram svg").count()) >= 1);
    assert.match(await page.frameLocator("iframe").locator("#cover").innerText(), /needs JavaScript/);
  });

  pageTest(`each "try this" link on the ${slug} page sets up its demo`, {}, async (page) => {
    await skipDrawing(page);
    const frame = await openProject(page, slug);
    const links = await page.locator("a.try").all();
    assert.ok(links.length > 0);
    for (const link of links) {
      await link.click();
      const wanted = (await link.getAttribute("href")).split("#")[1].split("&").filter((pair) => !/^(at|bot)=/.test(pair));
      await until(frame, (wanted) => wanted.every((pair) => window.demo.link().split(/[#&]/).includes(pair)), wanted);
    }
    assert.equal(page.url(), `${site}projects/${slug}/`);
  });
}
