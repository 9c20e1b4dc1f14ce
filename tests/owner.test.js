// The site that docs/example-profile/ builds.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { crawl, violations } from "./pages.js";
import { pageTest } from "./support.js";

const site = process.env.EXAMPLE_URL;
const ADDRESS = "https://example.com/portfolio/";
const PAGES = ["", "about/", "contact/", "gallery/", "projects/boxed-game/"];
const STILL = { javaScriptEnabled: false };

pageTest("the owner's name, headline and order lead the home page", STILL, async (page) => {
  await page.goto(site);
  assert.equal(await page.title(), "Your Name: Gameplay & AI programmer");
  assert.deepEqual((await page.locator("#featured h3").allTextContents()).slice(0, 3), ["Hedgelight", "Boxed Game", "Saltlight"]);
  assert.equal(await page.locator("#hero a").getAttribute("href"), "play/ghosts/");
  await page.getByRole("radio", { name: "Pathfinding" }).check();
  assert.ok(await page.locator("#projects").getByText("Boxed Game").isVisible());
});

pageTest("the owner's words stay text, and the CV downloads", STILL, async (page) => {
  await page.goto(`${site}about/`);
  assert.match(await page.locator("main").innerText(), /Vec<T> and <b>this<\/b>[^]*A line that you work by/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download the CV" }).click()]);
  assert.equal(download.suggestedFilename(), "Your Name CV.pdf");
  assert.match(await readFile(await download.path(), "utf8"), /^%PDF/);
});

pageTest("a facts box shows all that is filled in, and nothing else", STILL, async (page) => {
  const labels = async (slug) => (await page.goto(`${site}projects/${slug}/`), page.locator(".facts dt").allTextContents());
  assert.deepEqual((await labels("ghosts")).slice(0, 5), ["Type", "Role", "Language", "Lessons", "Techniques"]);
  const all = ["Type", "Role", "Team size", "Duration", "Software", "Language", "Contributions", "Biggest contribution", "Lessons", "Awards", "Techniques"];
  assert.deepEqual(await labels("boxed-game"), all);
  assert.equal(await page.getByRole("link", { name: "Store page" }).getAttribute("href"), "https://example.com/store/boxed-game");
  assert.deepEqual([await page.locator(".prose img").count(), await page.locator(".prose video").count()], [1, 1]);
});

pageTest("no link is broken, only the owner's lead outside, and a hidden demo is nowhere", {}, async (page) => {
  const { inside, outside } = await crawl(page, site);
  assert.deepEqual(outside.filter((url) => !/^(https:\/\/|mailto:you@)example\.com/.test(url)), []);
  assert.deepEqual([...inside].filter(([url, html]) => /\/crowd\//.test(url) || (!url.includes("/source/crates/") && html.includes("Throng"))).map(([url]) => url), []);
  assert.equal((await fetch(`${site}play/crowd/`)).status, 404);
});

pageTest("the sitemap and the social cards have whole addresses of real files", STILL, async (page) => {
  const read = (address) => fetch(address.replace(ADDRESS, site));
  const listed = (await (await read(`${ADDRESS}sitemap.xml`)).text()).match(/(?<=<loc>)[^<]+/g);
  assert.ok(PAGES.every((path) => listed.includes(ADDRESS + path)));
  for (const address of listed) assert.equal((await read(address)).status, 200, address);
  assert.match(await (await read(`${ADDRESS}robots.txt`)).text(), /Sitemap: https:\/\/example.com\/portfolio\/sitemap.xml/);

  const cards = [];
  for (const path of ["", "projects/boxed-game/"]) {
    await page.goto(site + path);
    const meta = (name) => page.locator(`[property="og:${name}"]`).getAttribute("content");
    assert.deepEqual([await meta("url"), await meta("title")], [ADDRESS + path, await page.title()]);
    cards.push(await meta("image"));
    assert.ok(cards.at(-1).startsWith(ADDRESS));
    assert.equal((await read(cards.at(-1))).headers.get("content-type"), "image/jpeg");
  }
  assert.notEqual(cards[0], cards[1]);
});

for (const [colorScheme, width] of [["light", 320], ["dark", 1100]]) {
  pageTest(`the owner's pages are accessible in ${colorScheme}, fit ${width} px and ask no other host`, { colorScheme, reducedMotion: "reduce", viewport: { width, height: 640 } }, async (page) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    for (const path of PAGES) {
      await page.goto(site + path);
      assert.deepEqual(await violations(page), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, path);
    }
    assert.deepEqual(requests.filter((url) => !url.startsWith(site)), []);
  });
}
