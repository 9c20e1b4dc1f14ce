//! Long Odds: a turn-based heist against a utility AI that shows its reasoning.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`mind`] chooses a unit's plan, [`bot`]
//! plays either side with it, [`console`] reads cheats, and [`view`] shows it all.

pub mod bot;
pub mod console;
pub mod mind;
pub mod rules;
pub mod view;

stage::export!(view::LongOdds);
