//! Saltlight: a toon-shaded harbour city, with interior mapping, Gerstner waves and a spline tool.
//!
//! [`rules`] is whatever rewinds: the hour, the sea, the track and the rockets. [`bot`] gives the
//! tour, and [`view`] holds the town and its shaders.

pub mod bot;
pub mod rules;
pub mod view;

stage::export!(view::Saltlight);
