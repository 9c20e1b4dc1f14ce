//! Ringfall: a shooter in which everything steers.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`levels`] is the data that it plays,
//! [`bot`] flies the ship, and [`view`] shows it.

pub mod bot;
pub mod levels;
pub mod rules;
pub mod view;

stage::export!(view::Ringfall);
