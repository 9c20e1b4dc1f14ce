//! Brineworks: turn pipes in three dimensions to light a flooded station.
//!
//! [`rules`] is the whole game and knows nothing of screens, [`solver`] proves boards solvable,
//! [`bot`] plays with its advice, and [`view`] shows it all.

pub mod bot;
pub mod rules;
pub mod solver;
pub mod view;

stage::export!(view::Brineworks);
