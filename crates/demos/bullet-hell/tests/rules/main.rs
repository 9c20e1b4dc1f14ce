//! The rules and the view, without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod enemies;
mod player;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../../../stage/tests/support/mod.rs"]
mod venue;
mod view;
mod whole_games;
