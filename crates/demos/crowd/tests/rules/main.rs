//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod edits;
mod movement;
#[path = "../support/mod.rs"]
mod support;
