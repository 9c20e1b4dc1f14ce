//! Steering behaviours, after Craig Reynolds: small forces that add up to purposeful motion.
//!
//! Each behaviour is written once, over [`Lanes`]. With `f32` it steers one agent, and with
//! [`Four`] it steers four in the same SIMD instructions. Both give the same bits, so a debugger
//! can run one agent's thinking again and show exactly the [`Forces`] that moved it.
//!
//! ```
//! use ai::steering::{Behaviour, Body, Forces, arrive, flee};
//! use glam::{Vec2, vec2};
//!
//! let (home, wolf) = (vec2(10.0, 0.0), vec2(5.0, 1.0));
//! let mut sheep = Body::new(Vec2::ZERO, Vec2::ZERO, 2.0);
//! for _ in 0..1200 {
//!     let mut forces = Forces::default();
//!     forces.add(Behaviour::Arrive, 4.0, arrive(&sheep, home.into(), 2.0));
//!     forces.add(Behaviour::Flee, 4.0, flee(&sheep, wolf.into(), 3.0));
//!     sheep.advance(forces.total(), 1.0 / 60.0);
//! }
//! assert!(Vec2::from(sheep.position).distance(home) < 0.01);
//! ```

mod flight;
mod forces;
mod lanes;
mod neighbours;
mod oncoming;
mod solo;
mod vector;
mod walls;

use glam::Vec2;

pub use self::flight::{evade, follow_leader, follow_spline, intercept};
pub use self::forces::{Behaviour, Forces};
pub use self::lanes::{Four, Lanes};
pub use self::neighbours::Neighbours;
pub use self::oncoming::Oncoming;
pub use self::solo::{anticipate, arrive, drift, flee, follow_path, head, pursue, seek, wander};
pub use self::vector::Vector;
pub use self::walls::{Walls, slide};

/// What steering knows of an agent, or of one in each lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body<L = f32> {
    /// Where it is.
    pub position: Vector<L>,
    /// How far it goes in a second.
    pub velocity: Vector<L>,
    /// The speed that it wants when nothing holds it back.
    pub speed: L,
}

impl Body {
    /// One agent.
    pub fn new(position: Vec2, velocity: Vec2, speed: f32) -> Self {
        Self { position: position.into(), velocity: velocity.into(), speed }
    }
}

impl<L: Lanes> Body<L> {
    /// Accelerates by `force` for some `seconds`, never to more than its speed, and moves.
    #[inline(always)]
    pub fn advance(&mut self, force: Vector<L>, seconds: f32) {
        self.velocity = (self.velocity + force * seconds.into()).limited(self.speed);
        self.position = self.position + self.velocity * seconds.into();
    }
}
