//! One member of the crowd.

use ai::steering::Body;
use glam::{IVec2, Vec2};
use serde::Serialize;

use super::tuning::TICK;

/// Small, because every tick sorts all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Agent {
    /// Where it is, in metres. It is never in a wall.
    pub position: Vec2,
    /// In metres a second.
    pub velocity: Vec2,
    /// Its name, since its place in the list changes on every tick.
    pub id: u32,
    /// Which field it follows.
    pub team: u8,
    /// Ticks since it respawned, up to 255.
    pub age: u8,
    /// Whether it has ever reached a goal.
    pub arrived: bool,
    /// Whether it has gathered at a goal and stands still.
    pub resting: bool,
}

impl Agent {
    /// The cell that it is in.
    #[inline(always)]
    pub fn cell(&self) -> IVec2 {
        self.position.as_ivec2()
    }

    /// A number of its own from 0 to 1, which sets its pace and its wandering.
    #[inline(always)]
    pub fn quirk(&self) -> f32 {
        (self.id.wrapping_mul(0x9e37_79b9) >> 16) as i32 as f32 / 65_536.0
    }

    /// After a tick at `velocity`, with nothing in the way.
    #[inline(always)]
    pub(super) fn moved(&self, velocity: Vec2) -> Self {
        let (position, age) = (self.position + velocity * TICK, self.age.saturating_add(1));
        Self { position, velocity, age, resting: false, ..*self }
    }

    pub(super) fn body(&self) -> Body {
        Body::new(self.position, self.velocity, self.velocity.length())
    }
}
