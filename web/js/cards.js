// A card plays its clip while it is pointed at or has the focus. Nothing is downloaded until then.

import { calm } from "./calm.js";

for (const card of calm ? [] : document.querySelectorAll(/** @type {"article"} */ ("[data-clip]"))) {
  /** @type {HTMLVideoElement | undefined} */
  let video;
  const update = () => {
    const wanted = card.matches(":hover, :focus-within");
    if (wanted && !video) {
      video = Object.assign(document.createElement("video"), { src: card.dataset.clip, muted: true, loop: true, playsInline: true, ariaHidden: "true" });
      video.addEventListener("playing", () => card.classList.add("playing"));
      video.addEventListener("pause", () => card.classList.remove("playing"));
      card.querySelector(".face")?.append(video);
    }
    // If it cannot play, the poster stays.
    if (wanted) video?.play().catch(() => {});
    else video?.pause();
  };
  for (const name of ["pointerenter", "pointerleave", "focusin", "focusout"]) card.addEventListener(name, update);
}
