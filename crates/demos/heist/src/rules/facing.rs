//! Directions in whole steps, so that turning is exact.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::Serialize;

const STEPS: i32 = 32;
/// The most that a head turns in one beat.
const TURN: i32 = 4;

/// Thirty-seconds of a turn, clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Facing(i32);

#[expect(missing_docs, reason = "the names say it all")]
impl Facing {
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(8);
    pub const WEST: Self = Self(16);
    pub const NORTH: Self = Self(24);
}

impl Facing {
    /// The nearest to the direction of `offset`, unless that is zero.
    pub fn of(offset: Vec2) -> Option<Self> {
        let steps = (offset.to_angle() / TAU * STEPS as f32).round();
        (offset != Vec2::ZERO).then(|| Self::EAST.turned(steps as i32))
    }

    /// This, turned clockwise by some steps.
    pub const fn turned(self, steps: i32) -> Self {
        Self((self.0 + steps).rem_euclid(STEPS))
    }

    /// This, after one beat of turning to `goal` the short way.
    pub fn towards(self, goal: Self) -> Self {
        let gap = (goal.0 - self.0 + STEPS / 2).rem_euclid(STEPS) - STEPS / 2;
        self.turned(gap.clamp(-TURN, TURN))
    }

    /// As a unit vector.
    pub fn vector(self) -> Vec2 {
        Vec2::from_angle(self.0 as f32 * TAU / STEPS as f32)
    }
}
