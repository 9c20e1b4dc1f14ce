//! Level Set: endless worlds of signed distance fields.
//!
//! [`field`] turns one description of a world into both a program for the CPU and a shader.
//! [`rules`] holds the worlds, the camera and the flock, [`bot`] gives the tour, and [`view`] shows it.

pub mod bot;
pub mod field;
pub mod rules;
pub mod view;

stage::export!(view::LevelSet);
