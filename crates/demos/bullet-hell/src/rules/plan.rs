//! A flight plan is a list of legs, and a pilot is a place in one.

use glam::{Vec2, vec2};
use hecs::Entity;
use serde::Serialize;

use super::tuning::FIELD;
use crate::levels::routes::Route;

/// One part of a plan. A number is how many seconds it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Leg {
    /// Follow a spline to its end. A loop has none.
    Path(Route),
    /// Arrive at a post and stay there.
    Hold(Vec2, f32),
    /// Arrive at the player's ship.
    Dock,
    /// Fly at where the player is.
    Seek(f32),
    /// Fly at where the player will be.
    Pursue(f32),
    /// Keep near a post, but out of the way of the player's sight.
    Evade(Vec2, f32),
    /// Keep a station, ahead of a leader and to its side, for as long as the leader lasts.
    Follow(Vec2),
    /// Start to sink to the lower plane, and go straight on to the next leg.
    Dive,
    /// The same, back up.
    Climb,
    /// Fly off this way, and be forgotten.
    Leave(Vec2),
}

/// For a leg that does not end.
pub const FOREVER: f32 = f32::INFINITY;

/// Where a craft is in its plan.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pilot {
    /// The legs that it has yet to finish.
    pub plan: &'static [Leg],
    /// Ticks on this leg.
    pub ticks: u32,
    /// How far along this leg's path it has come.
    pub progress: f32,
    /// Whether the plan is flown with left and right swapped.
    pub mirrored: bool,
    /// How far across its posts are moved, to make room for others with the same plan.
    pub shift: f32,
    /// Whether it is making for the lower plane.
    pub diving: bool,
    /// Whom it follows.
    pub leader: Option<Entity>,
}

impl Pilot {
    /// At the start of a plan.
    pub fn new(plan: &'static [Leg], mirrored: bool) -> Self {
        Self { plan, ticks: 0, progress: 0.0, mirrored, shift: 0.0, diving: false, leader: None }
    }

    /// Starts on another plan.
    pub fn switch_to(&mut self, plan: &'static [Leg]) {
        (self.plan, self.ticks, self.progress) = (plan, 0, 0.0);
    }

    /// What it is doing. At the end of its plan it leaves the way that it is `heading`.
    pub fn leg(&self, heading: Vec2) -> Leg {
        self.plan.first().copied().unwrap_or(Leg::Leave(heading))
    }

    /// Where a post of the plan is for this pilot.
    pub fn place(&self, post: Vec2) -> Vec2 {
        let x = post.x + self.shift;
        vec2(if self.mirrored { FIELD.x - x } else { x }, post.y)
    }
}
