//! Cordon: a hack and slash against enemies that run behaviour trees.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`bot`] plays it, and [`view`] shows it.

pub mod bot;
pub mod rules;
pub mod view;

stage::export!(view::Cordon);
