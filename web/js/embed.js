/**
 * A frame for a demo's play page, which shows once it has loaded.
 * @param {string} address
 * @param {string} title
 */
export function embed(address, title) {
  const frame = Object.assign(document.createElement("iframe"), { src: address, title: `${title}, playable`, allow: "fullscreen; gamepad; clipboard-write" });
  frame.addEventListener("load", () => frame.classList.add("loaded"));
  return frame;
}
