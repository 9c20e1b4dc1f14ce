// The home page: once it has loaded, the hero's poster gives way to the live demo.

import "./cards.js";
import { calm } from "./calm.js";
import { embed } from "./embed.js";

const hero = /** @type {HTMLElement} */ (document.getElementById("hero"));
const poster = /** @type {HTMLAnchorElement} */ (hero.firstElementChild);

/** The large cards start with small pictures, which a dense screen would show as soft. */
function sharpen() {
  for (const card of document.querySelectorAll(/** @type {"article"} */ ("[data-sharper]"))) {
    const picture = card.querySelector("img");
    if (picture && card.clientWidth * devicePixelRatio > 900) picture.src = card.dataset.sharper ?? "";
  }
}

// The filter is kept in the address, so that a list can be sent to someone.
const chosen = new URLSearchParams(location.search).get("skill");
for (const choice of document.querySelectorAll(/** @type {"input"} */ (".filter input"))) {
  choice.checked ||= choice.value === chosen;
  choice.addEventListener("change", () => history.replaceState(null, "", `${choice.value ? `?skill=${choice.value}` : "./"}#projects`));
}

addEventListener("load", () => {
  const frame = hero.appendChild(embed(poster.href, hero.dataset.title ?? ""));
  frame.addEventListener("load", () => (poster.inert = true));
  if (!calm) addEventListener("scroll", sharpen, { once: true });
});
