//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod combat;
mod commander;
mod drill;
mod engagement;
mod sounds;
#[path = "../support/mod.rs"]
mod support;
mod town;
mod whole_games;
