//! The host and its parts, in one binary so that it builds quickly.

mod clip;
mod film;
mod gestures;
mod governor;
mod host;
mod input;
mod link;
mod motion;
mod saves;
mod settings;
mod space;
#[path = "../support/mod.rs"]
mod support;
