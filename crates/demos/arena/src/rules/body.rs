//! What the player and the enemies have in common.

use glam::Vec2;
use serde::Serialize;

use super::moves::Move;
use super::tuning::{SLIDE, TICK};

/// The unit vector at an angle from the x axis.
pub fn degrees(angle: f32) -> Vec2 {
    Vec2::from_angle(angle.to_radians())
}

/// What a body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Act {
    /// Standing, walking or running.
    Free,
    /// Winding up, striking or recovering.
    Attack(Move),
    /// Rolling.
    Dodge,
    /// Reeling from a hit, for this many ticks in all.
    Stagger(u32),
    /// Beaming in.
    Arrive,
    /// Falling, and then gone.
    Fallen,
}

/// Someone on the ground.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Body {
    /// Where they stand.
    pub at: Vec2,
    /// The unit vector that they face along.
    pub facing: Vec2,
    /// How much room they take.
    pub radius: f32,
    /// What they have left.
    pub health: f32,
    /// What they are doing.
    pub act: Act,
    /// For how many ticks.
    pub ticks: u32,
    /// The velocity of their own legs, in metres a second.
    pub pace: Vec2,
    /// The velocity left from knocks and lunges.
    pub momentum: Vec2,
    /// How far they moved in the last tick.
    pub step: Vec2,
    /// How far they have walked, which times their stride.
    pub walked: f32,
}

impl Body {
    /// The share of the gap to a wanted velocity that legs close in a tick.
    const AGILITY: f32 = 0.3;

    /// At rest.
    pub const fn new(at: Vec2, facing: Vec2, radius: f32, health: f32) -> Self {
        let (pace, momentum, step) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
        Self {
            at,
            facing,
            radius,
            health,
            act: Act::Free,
            ticks: 0,
            pace,
            momentum,
            step,
            walked: 0.0,
        }
    }

    /// Starts an act from its beginning, even if it is the one in hand.
    pub fn begin(&mut self, act: Act) {
        (self.act, self.ticks) = (act, 0);
    }

    /// Whether they can fight and be hit.
    pub fn is_present(&self) -> bool {
        !matches!(self.act, Act::Arrive | Act::Fallen)
    }

    /// The unit vector towards a point.
    pub fn towards(&self, point: Vec2) -> Vec2 {
        (point - self.at).normalize_or(self.facing)
    }

    /// Turns towards a direction, by up to about `rate` radians.
    pub fn turn(&mut self, direction: Vec2, rate: f32) {
        let side = self.facing.perp() * self.facing.perp_dot(direction).signum();
        let near = self.facing.distance(direction) <= rate;
        self.facing =
            if near { direction } else { self.facing + side * rate }.normalize_or(Vec2::X);
    }

    /// Moves for one tick, with legs that want this velocity.
    pub fn advance(&mut self, wanted: Vec2) {
        self.pace += (wanted - self.pace) * Self::AGILITY;
        self.at += (self.pace + self.momentum) * TICK;
        self.momentum *= SLIDE;
        // Left to dwindle, these would become denormal numbers, which are slow.
        for velocity in [&mut self.pace, &mut self.momentum] {
            if velocity.length_squared() < 1e-4 {
                *velocity = Vec2::ZERO;
            }
        }
        self.walked += self.pace.length() * TICK;
        self.ticks = self.ticks.saturating_add(1);
    }
}
