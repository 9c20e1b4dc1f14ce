//! The rules, and the view as far as it can be tried without a browser.

mod film;
mod fireworks;
mod headroom;
mod links;
mod rooms;
mod sea;
mod support;
mod tool;
mod tour;
mod track;
