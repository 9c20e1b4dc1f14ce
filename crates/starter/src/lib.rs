//! Gather the sparks before the hunters catch you.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`bot`] plays it, and [`view`] shows it.

pub mod bot;
pub mod rules;
pub mod view;

stage::export!(view::View);
