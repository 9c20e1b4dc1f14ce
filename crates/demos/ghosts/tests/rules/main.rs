//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod classic;
mod pack;
mod player;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../../../stage/tests/support/mod.rs"]
mod venue;
mod whole_games;
