//! Small Hours: buy information, plan a bank job on a blueprint, then watch it run.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`mastermind`] finds plans, [`bot`]
//! plays with its help, and [`view`] shows it all.

pub mod bot;
pub mod mastermind;
pub mod rules;
pub mod view;

stage::export!(view::SmallHours);
