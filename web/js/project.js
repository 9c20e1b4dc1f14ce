// A "try this" link sets up the demo on this page. Without JavaScript it opens the play page.

import "./cards.js";

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe.demo"));

for (const link of document.querySelectorAll(/** @type {"a"} */ ("a.try"))) {
  link.addEventListener("click", async (event) => {
    const demo = frame.contentWindow?.demo;
    if (!demo || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    frame.scrollIntoView({ block: "center" });
    await demo.ready;
    demo.open(link.hash);
    demo.resume();
  });
}
