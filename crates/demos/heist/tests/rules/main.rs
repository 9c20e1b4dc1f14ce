//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod by_hand;
mod desk;
mod knowledge;
mod night;
mod saves;
#[path = "../support/mod.rs"]
mod support;
mod whole_games;
