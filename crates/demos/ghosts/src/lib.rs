//! Hedgelight: a maze chase in which the ghosts surround you.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`bot`] plays it, and [`view`] shows it.

pub mod bot;
pub mod rules;
pub mod view;

stage::export!(view::Hedgelight);
