// Checks that apply to any build of the site.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

const ATTRIBUTES = ["href", "src", "data-clip", "data-sharper", "data-glue", "data-module", "data-graphics"];

/** Follows every reference from a site's home page, and returns each address inside it with its HTML, and those outside. */
export async function crawl(page, root) {
  const [inside, outside] = [new Map(), new Set()];
  const read = async (address) => {
    if (!inside.has(address)) {
      const response = await fetch(address, { headers: { "accept-encoding": "identity" } });
      assert.equal(response.status, 200, address);
      inside.set(address, response.headers.get("content-type").startsWith("text/html") ? await response.text() : (await response.body.cancel(), ""));
    }
    return inside.get(address);
  };
  await read(root);
  for (const [address, html] of inside) {
    if (!html) continue;
    // The listing of a source file has no links, and is most of the site's text.
    const markup = html.replace(/<pre class="file"[^]*<\/pre>|<\/?template[^>]*>/g, "");
    const references = await page.evaluate(([innerHTML, names]) => {
      const { content } = Object.assign(document.createElement("template"), { innerHTML });
      return names.flatMap((name) => [...content.querySelectorAll(`[${name}]`)].map((node) => node.getAttribute(name)));
    }, [markup, ATTRIBUTES]);
    for (const url of references.map((reference) => new URL(reference, address))) {
      if (!url.href.startsWith(root)) {
        outside.add(url.href);
        continue;
      }
      const target = await read(url.href.split("#")[0]);
      if (url.hash && !url.hash.startsWith("#v=")) assert.ok(target.includes(`id="${url.hash.slice(1)}"`), url.href);
    }
  }
  return { inside, outside: [...outside] };
}

/** What axe finds wrong with a page, leaving out its frames. */
export async function violations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const results = await page.evaluate(() => window.axe.run({ iframes: false }));
  return results.violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
