//! What entities are made of. Components are plain data; the systems give them meaning.

use ai::steering::Body;
use ai::sweep::Mover;
use glam::Vec2;
use hecs::Entity;
use serde::Serialize;

use super::plan::Pilot;
use super::tuning::TICK;
use crate::levels::designs::{Class, Phase};

/// Where something is, and how it got there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Motion {
    /// Its middle.
    pub at: Vec2,
    /// In units a second.
    pub velocity: Vec2,
}

impl Motion {
    /// As steering sees it, with this top speed.
    pub fn body(self, speed: f32) -> Body {
        Body::new(self.at, self.velocity, speed)
    }

    /// As collision sees it: a disc that has moved here during this tick.
    pub fn swept(self, radius: f32) -> Mover {
        let travel = self.velocity * TICK;
        Mover { from: self.at - travel, travel, radius }
    }

    /// Changes its velocity for one tick, to no more than `speed`.
    pub fn accelerate(&mut self, acceleration: Vec2, speed: f32) {
        self.velocity = (self.velocity + acceleration * TICK).clamp_length_max(speed);
    }
}

/// How a craft sits in its flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Attitude {
    /// The unit vector of its nose.
    pub heading: Vec2,
    /// How far it has rolled into a turn, from -1 to 1.
    pub bank: f32,
}

/// An enemy's body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hull {
    /// What kind it is.
    pub class: Class,
    /// Which of its design's phases it is in.
    pub phase: u8,
    /// What is left of this phase, in bolts.
    pub health: i32,
    /// From 0 on the ship's plane to 1 on the lower one.
    pub depth: f32,
    /// Ticks since it was last hurt.
    pub unhurt: u8,
    /// What its points are multiplied by: the highest rank of the lasers that have hit it.
    pub bonus: u32,
}

impl Hull {
    /// Undamaged, at the start of a phase.
    pub fn new(class: Class, phase: u8, depth: f32) -> Self {
        let health = class.design().phases[usize::from(phase)].health;
        Self { class, phase, health, depth, unhurt: u8::MAX, bonus: 1 }
    }

    /// The phase that it is in.
    pub fn current(&self) -> &'static Phase {
        &self.class.design().phases[usize::from(self.phase)]
    }

    /// Whether it is on the lower plane, where only lasers and bombs reach it.
    pub fn is_deep(&self) -> bool {
        self.depth > 0.5
    }

    /// Takes damage, unless it is already done for.
    pub fn hurt(&mut self, damage: i32, bonus: u32) {
        if self.health > 0 {
            (self.health, self.unhurt) = (self.health - damage, 0);
            self.bonus = self.bonus.max(bonus);
        }
    }
}

/// The state of an enemy's guns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Battery {
    /// Ticks that it has spent in the field during this phase.
    pub clock: u32,
    /// Where its rings start, in turns, so that no spot is safe in every game.
    pub twist: f32,
}

/// A shot from the main gun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bolt;

/// A laser on its way to a lock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Laser {
    /// What it is after.
    pub target: Entity,
    /// Its number in its volley, from 1, which multiplies the points for a kill.
    pub rank: u32,
    /// Ticks since its launch.
    pub age: u32,
}

/// What a wreck leaves. Enough of them add a barrel to the gun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shard {
    /// Whether it has begun to seek the ship.
    pub drawn: bool,
}

/// A copy of all that one enemy is made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "each is named after its component")]
pub struct Craft {
    pub id: Entity,
    pub motion: Motion,
    pub attitude: Attitude,
    pub hull: Hull,
    pub pilot: Pilot,
    pub battery: Battery,
}

impl Craft {
    /// Its hitbox during this tick.
    pub fn swept(&self) -> Mover {
        self.motion.swept(self.hull.class.design().radius)
    }
}
