// Runs the stops that the tour's page lists, each as a live demo, for a minute in all.

import { calm } from "./calm.js";
import { embed } from "./embed.js";

const TOUR_MS = 60_000;
/** A stop that rewinds does so for this share of its time, at this many ticks a second. */
const REWIND = { share: 0.35, speed: 120 };

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [tour, screen, hold, end] = ["tour", "screen", "hold", "end"].map(element);
const bars = [...tour.querySelectorAll("i")];
const stops = [...document.querySelectorAll(/** @type {"li"} */ (".stops li"))].map((item) => ({
  link: /** @type {HTMLAnchorElement} */ (item.querySelector("a")),
  caption: item.querySelector("p")?.textContent ?? "",
  accent: item.style.getPropertyValue("--accent"),
  page: item.dataset.page,
  rewinds: "rewind" in item.dataset,
}));

let [place, spent, held, lastTime] = [0, 0, calm, 0];
/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {import("./types.js").Demo | undefined} The demo in the frame, once it runs. */
let demo;
/** Whether the stop's time may pass: its demo has started, or has failed to. */
const settled = () => screen.ariaBusy === "false";

/** @param {boolean} on */
function setHeld(on) {
  held = on;
  hold.textContent = place === stops.length ? "Again" : held ? "Go on" : "Pause";
}

/** @param {number} index One past the last stop is the end. */
function go(index) {
  [place, spent, demo, screen.ariaBusy] = [Math.max(0, Math.min(index, stops.length)), 0, undefined, index < stops.length ? "true" : null];
  const [stop, last] = [stops[place], frame];
  end.hidden = Boolean(stop);
  setHeld(held);
  element("place").textContent = stop ? `${place + 1} of ${stops.length} ·` : "The end of the tour";
  element("caption").textContent = stop?.caption ?? "Each has a page on how it works, with its source.";
  Object.assign(element("read"), { hidden: !stop, href: stop?.page ?? "", textContent: stop?.link.textContent });
  if (!stop) return last?.remove();
  tour.style.setProperty("--accent", stop.accent);
  const own = (frame = screen.appendChild(embed(stop.link.href, stop.link.textContent ?? "")));
  own.addEventListener("load", async () => {
    while (own.previousElementSibling instanceof HTMLIFrameElement) own.previousElementSibling.remove();
    if (calm && held) return;
    await start(own);
  });
}

/** @param {HTMLIFrameElement} own */
async function start(own) {
  const loading = own.contentWindow?.demo;
  // A demo that cannot start says so itself, and the tour goes on past it.
  const running = await loading?.ready.then(() => loading).catch(() => undefined);
  if (own !== frame) return;
  [demo, screen.ariaBusy] = [running, "false"];
  demo?.resume();
}

/** @param {number} time */
function pass(time) {
  requestAnimationFrame(pass);
  // A hidden tab has no frames, and the gap does not count.
  const elapsed = Math.min(time - lastTime, 1000);
  lastTime = time;
  if (settled() && !held) {
    spent += (elapsed * stops.length) / TOUR_MS;
    if (stops[place].rewinds && spent > 1 - REWIND.share && demo) {
      demo.pause();
      demo.seek(Math.max(0, demo.status().tick - Math.ceil((REWIND.speed * elapsed) / 1000)));
    }
    if (spent >= 1) go(place + 1);
  }
  bars.forEach((bar, index) => bar.style.setProperty("--done", String(index < place ? 1 : index === place ? spent : 0)));
}

hold.addEventListener("click", () => {
  setHeld(place < stops.length && !held);
  if (place === stops.length) go(0);
  else if (!held && !settled() && frame?.classList.contains("loaded")) void start(frame);
  else demo?.[held ? "pause" : "resume"]();
});
element("back").addEventListener("click", () => go(place - 1));
element("on").addEventListener("click", () => go(place + 1));
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: "back", ArrowRight: "on", " ": event.target === document.body && "hold" }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey || scrollY > tour.clientHeight / 2) return;
  event.preventDefault();
  element(step).click();
});
// A visitor who clicks into the game means to play it, so the tour waits.
addEventListener("blur", () => setTimeout(() => document.activeElement === frame && setHeld(true)));
stops.forEach(({ link }, index) =>
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(index);
    scrollTo({ top: 0 });
  }),
);

go(0);
requestAnimationFrame(pass);
