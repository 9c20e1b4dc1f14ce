//! Throng: flow fields and steering for crowds of up to 200,000.
//!
//! [`rules`] is the whole simulation and knows nothing of screens, [`bot`] gives the tour, and
//! [`view`] shows it.

pub mod bot;
pub mod rules;
pub mod view;

stage::export!(view::Throng);
