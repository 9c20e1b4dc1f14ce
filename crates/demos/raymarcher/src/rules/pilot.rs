//! The camera, which is a ball that slides along whatever it meets.

use std::f32::consts::TAU;

use ai::flock::Clearance;
use glam::{Vec2, Vec3};
use serde::Serialize;

use super::SECONDS;
use crate::field::Probe;

/// Nothing comes nearer to the eye than this, in metres.
pub const RADIUS: f32 = 0.6;
/// Metres a second, at full thrust.
pub const SPEED: f32 = 16.0;
/// The share of the gap to the wanted velocity that is closed in a tick.
const RESPONSE: f32 = 0.08;
/// Slower than this it stops dead, so that the picture can sharpen.
const CRAWL: f32 = 0.15;
/// How far it can look up or down, in turns.
const STEEPEST: f32 = 0.23;
/// How high it can fly, in metres.
const HIGHEST: f32 = 110.0;

/// Where the camera is and how it is moving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Pilot {
    /// Measured from the corner of the current tile.
    pub position: Vec3,
    /// In metres a second.
    pub velocity: Vec3,
    /// In turns: clockwise from east, and down from level.
    pub gaze: Vec2,
}

impl Pilot {
    /// The unit vectors that run ahead of it, to its right and straight up.
    pub fn axes(&self) -> [Vec3; 3] {
        let [heading, tilt] = [self.gaze.x, self.gaze.y].map(|turns| Vec2::from_angle(turns * TAU));
        [(heading * tilt.x).extend(-tilt.y), heading.perp().extend(0.0), Vec3::Z]
    }

    pub(super) fn look(&mut self, by: Vec2) {
        let gaze = self.gaze + by;
        self.gaze = Vec2::new(gaze.x - gaze.x.round(), gaze.y.clamp(-STEEPEST, STEEPEST));
    }

    /// Flies for a tick. A tick's travel is less than its radius, so it cannot pass through a wall.
    pub(super) fn fly(&mut self, thrust: Vec3, probe: &mut Probe) {
        self.velocity = self.velocity.lerp(thrust.clamp_length_max(1.0) * SPEED, RESPONSE);
        if thrust == Vec3::ZERO && self.velocity.length() < CRAWL {
            self.velocity = Vec3::ZERO;
        }
        let from = self.position;
        self.position += self.velocity * SECONDS;
        self.position.z = self.position.z.min(HIGHEST);
        // A field may understate, so a camera at rest is left alone unless it is well inside this.
        let radius = if self.velocity == Vec3::ZERO { RADIUS / 2.0 } else { RADIUS };
        if let Some(near) = Clearance::within(radius, self.position, &mut |at| probe.distance(at)) {
            near.repel(RADIUS, &mut self.position, &mut self.velocity);
            // In a gap that is too narrow, the push from one side is into the other.
            if probe.distance(self.position) < probe.distance(from).min(RADIUS * 0.75) {
                (self.position, self.velocity) = (from, Vec3::ZERO);
            }
        }
    }
}
