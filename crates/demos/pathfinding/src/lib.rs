//! Farlight: a pathfinding lab on an island that you paint.
//!
//! [`rules`] is the board and its searches, [`bot`] gives the tour, [`files`] checks Moving AI
//! benchmarks, and [`view`] shows it all.

pub mod bot;
pub mod files;
pub mod rules;
pub mod view;

stage::export!(view::Farlight);
