// Loads the demo on a play page, defines window.demo, and covers any failure with the poster.

import { calm } from "./calm.js";

/** @typedef {import("./types.js").Demo} Demo */
/** @typedef {import("./types.js").Running} Running */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));

/** @type {Running | undefined} */
let running;
/** @type {Promise<void> | undefined} */
let loading;
/** Whether the demo stays behind its poster until the visitor or a script starts it. */
let waiting = calm;

/**
 * Puts the poster over the demo, or takes it off.
 * @param {"loading" | "waiting" | "failed" | "off"} state
 * @param {string} [message]
 */
function cover(state, message = "") {
  element("cover").dataset.state = state;
  element("cover-message").textContent = message;
  element("stage").inert = state !== "off";
  if (state === "off" || state === "failed") element("cover").querySelector("video")?.remove();
}

/** A failure whose message is meant for the visitor. */
class Refusal extends Error {}

/** Fetches everything at once. gl.js is a classic script, and must run before the module. */
async function download() {
  const { graphics = "", glue: bindings = "", module = "" } = element("stage").dataset;
  const script = document.createElement("script");
  const classic = new Promise((resolve, reject) => {
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
  });
  script.src = graphics;
  document.head.append(script);
  const wasm = fetch(module).then((response) =>
    response.ok ? response.arrayBuffer() : Promise.reject(new Error(response.statusText)),
  );
  /** @type {Promise<import("./types.js").DemoModule>} */
  const glue = classic.then(() => import(new URL(bindings, location.href).href));
  return Promise.all([glue, wasm]).catch((cause) => {
    throw new Refusal("The demo could not be downloaded.", { cause });
  });
}

/** @type {import("./types.js").Recorder | undefined} It is fetched for the first clip. */
let recorder;

/** @type {import("./types.js").Recorder} */
function record(take, sound) {
  if (!recorder) import("./clip.js").then((module) => (recorder = module.record), console.error);
  return recorder?.(take, sound) ?? false;
}

/**
 * Lets the browser get on first. A timer would be slowed in a hidden tab, and a message is not.
 * @template T
 * @param {() => T} work
 */
async function inOwnTask(work) {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  await new Promise((resolve) => (port1.onmessage = resolve));
  return work();
}

async function load() {
  if (!waiting) cover("loading", "Loading…");
  try {
    // gl.js asks for this same context later, and so gets these settings.
    const solid = "solid" in canvas.dataset;
    if (!canvas.getContext("webgl2", { alpha: false, antialias: solid, depth: solid })) {
      throw new Refusal("This demo needs WebGL2, which this browser has turned off or lacks.");
    }
    const [glue, wasm] = await download();
    const exports = await glue.default({ module_or_path: wasm });
    Object.assign(window, { wasm_exports: exports, wasm_memory: exports.memory });
    const step = glue.launch((message) => cover(message ? "failed" : "off", message), record);
    while (!running) running = await inOwnTask(step);
    if (waiting) running.pause();
    else cover("off");
  } catch (error) {
    cover("failed", error instanceof Refusal ? error.message : "The demo could not start.");
    throw error;
  }
}

const start = () => (loading ??= load());

/** The running demo, for a call that leaves a waiting poster where it is. */
function peek() {
  if (!running) throw new Error("The demo is not running: await demo.ready first.");
  return running;
}

/** The running demo, for a call that takes a waiting poster off. */
function show() {
  const demo = peek();
  if (waiting) cover("off");
  waiting = false;
  return demo;
}

/** @type {Demo} */
window.demo = {
  // Reading this starts the download, which otherwise waits with the poster.
  get ready() {
    return start();
  },
  restart: (changes) => show().restart(changes),
  pause: () => peek().pause(),
  resume: () => show().resume(),
  autopilot: (on) => peek().autopilot(on),
  xray: (on) => peek().xray(on),
  step: (ticks) => show().step(ticks),
  seek: (tick) => show().seek(tick),
  open: (link) => show().open(link),
  status: () => peek().status(),
  link: () => peek().link(),
};

async function play() {
  if (!["waiting", "loading"].includes(element("cover").dataset.state ?? "")) return;
  cover("loading", "Loading…");
  await start();
  show().play();
}

element("cover-retry").addEventListener("click", () => location.reload());
element("cover").addEventListener("click", () => play().catch(console.error));
addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target === document.body) play().catch(console.error);
});

/**
 * With no GPU, a running demo takes all the time that the page round it has. So there it shows its
 * clip, and starts when the visitor points at it.
 */
async function startInPage() {
  cover("loading", "Loading…");
  const probe = new Worker(new URL("./probe.js", import.meta.url));
  const inSoftware = await new Promise((resolve) => {
    probe.onmessage = ({ data }) => resolve(data);
    probe.onerror = (error) => (error.preventDefault(), resolve(false));
  });
  probe.terminate();
  if (loading || !inSoftware) return start();
  const src = element("cover").dataset.clip;
  const clip = Object.assign(document.createElement("video"), { muted: true, loop: true, autoplay: true, playsInline: true, ariaHidden: "true" });
  if (src) element("cover").querySelector("img")?.after(Object.assign(clip, { src }));
  cover("waiting", src ? "A recording. Play runs it live." : "");
  element("cover").addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && start().catch(console.error));
}

document.documentElement.toggleAttribute("data-embedded", window !== top);
if (waiting) cover("waiting");
else (window === top ? start() : startInPage()).catch(console.error);
