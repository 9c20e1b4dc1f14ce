//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod enemies;
mod player;
#[path = "../support/mod.rs"]
mod support;
mod view;
mod whole_games;
