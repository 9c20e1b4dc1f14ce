//! Stillbloom: swap lily pads until every row and column meets its sum.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`bot`] plays it, and [`view`] shows it.

pub mod bot;
pub mod rules;
pub mod view;

stage::export!(view::Stillbloom);
