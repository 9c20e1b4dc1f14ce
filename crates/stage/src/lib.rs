//! The one host that every demo runs in.
//!
//! A demo implements [`Demo`] and calls [`export!`]. The [`host::Host`] supplies everything else:
//! the clock, rewind, input, the toolbar, the inspector, links and saves. It is plain Rust, so it
//! is tested natively; the `web` feature adds the thin layer that connects it to a browser.

pub mod camera;
mod demo;
pub mod effects;
pub mod film;
pub mod governor;
pub mod host;
pub mod input;
pub mod link;
#[doc(hidden)]
pub mod manifest;
pub mod motion;
pub mod paint;
pub mod saves;
pub mod sound;
pub mod space;
pub mod ui;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use demo::{CommandOf, Demo, Ending, EventOf, Frame, Layer};
