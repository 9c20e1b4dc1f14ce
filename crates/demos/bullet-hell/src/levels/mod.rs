//! Everything that is played, as data: who comes when, which way they fly and what they fire.

pub mod designs;
pub mod flagships;
pub mod lessons;
pub mod patterns;
pub mod routes;
pub mod stages;
pub mod waves;
