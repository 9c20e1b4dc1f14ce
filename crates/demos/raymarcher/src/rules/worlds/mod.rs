//! The worlds. Each is a function from a point to its ground and what stands on it.

mod arcades;
mod orchard;
mod sponges;
mod uplands;

use glam::Vec2;

use crate::field::{Shape, Term};

/// An endless world, and how the tour flies through it.
#[derive(Debug)]
pub struct World {
    /// Its ground, and what stands on it.
    pub build: fn(Term) -> [Shape; 2],
    /// The name of each [part](Shape::part).
    pub parts: &'static [&'static str],
    /// Nothing is higher than this, in metres.
    pub ceiling: f32,
    /// The tour flies east along a lane. This is the y of one, and the distance to the next.
    pub lanes: Vec2,
    /// How far a lane winds to each side, once in every tile.
    pub meander: f32,
    /// The x that it starts from.
    pub start: f32,
    /// The least and the greatest height of the tour.
    pub heights: [f32; 2],
}

/// In the order of the scenes.
pub const WORLDS: [World; 4] = [arcades::WORLD, uplands::WORLD, sponges::WORLD, orchard::WORLD];

/// The slider for blends, in metres.
fn softness() -> Term {
    Term::knob(0, 0, 1)
}

/// The slider for twists, in radians a metre.
fn torsion() -> Term {
    Term::knob(0, 1, 1)
}

/// The point `p`, measured from this far up the z axis.
fn above(p: Term, height: impl Into<Term>) -> Term {
    Term::join(&[p.pick("x"), p.pick("y"), p.pick("z") - height])
}
