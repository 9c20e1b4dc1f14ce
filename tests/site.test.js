// The pages: links, requests, narrow screens, accessibility and reading without JavaScript.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { demos, openDemo, openProject, pageTest, site, skipDrawing, until } from "./support.js";

const slugs = (await demos()).map(({ slug }) => slug);
const PAGES = ["", "benchmarks/", "source/", "source/crates/ai/src/fsm.rs.html", ...slugs.map((slug) => `projects/${slug}/`)];

pageTest("every link, picture and anchor leads somewhere inside the site", {}, async (page) => {
  const texts = new Map();
  const read = async (address) => {
    if (!texts.has(address)) {
      const response = await fetch(address);
      assert.equal(response.status, 200, address);
      texts.set(address, response.headers.get("content-type").startsWith("text/html") ? await response.text() : "");
    }
    return texts.get(address);
  };
  await read(site);
  for (const [address, html] of texts) {
    const references = await page.evaluate((html) => {
      const { content } = Object.assign(document.createElement("template"), { innerHTML: html.replace(/<\/?template[^>]*>/g, "") });
      return [...content.querySelectorAll("[href], [src]")].map((node) => node.getAttribute("href") ?? node.getAttribute("src"));
    }, html);
    for (const url of references.map((reference) => new URL(reference, address))) {
      assert.ok(url.href.startsWith(site), `${address} links to ${url}`);
      const target = await read(url.href.split("#")[0]);
      if (url.hash && !url.hash.startsWith("#v=")) assert.ok(target.includes(`id="${url.hash.slice(1)}"`), url.href);
    }
  }
  assert.ok(texts.size > 50);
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

async function violations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const results = await page.evaluate(() => window.axe.run({ iframes: false }));
  return results.violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const colorScheme of ["light", "dark"]) {
  pageTest(`the pages have no accessibility violation in ${colorScheme}`, { colorScheme, reducedMotion: "reduce" }, async (page) => {
    for (const path of PAGES) {
      await page.goto(site + path);
      assert.deepEqual(await violations(page), []);
    }
  });
}

for (const slug of slugs) {
  pageTest(`the ${slug} play page has no accessibility violation with the X-ray on`, {}, async (page) => {
    await skipDrawing(page);
    await openDemo(page, slug, "v=1&xray=1");
    await page.evaluate(() => window.demo.step(900));
    assert.deepEqual(await violations(page), []);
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
