//! How a gunner chooses where to run.

use glam::Vec2;
use serde::Serialize;

use super::body::degrees;
use super::terrain::{CLEARANCE, Obstacle, Terrain};

/// One way out that was tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// How far round the circle it aimed, in degrees from straight behind the gunner.
    pub angle: f32,
    /// The point that it aimed at.
    pub point: Vec2,
    /// Where it was stopped, and by what.
    pub blocked: Option<(Vec2, Obstacle)>,
}

/// A gunner's question: where can I go? It is kept, so that the X-ray can ask it again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Search {
    /// Where the gunner stood.
    pub gunner: Vec2,
    /// Where the player stood.
    pub player: Vec2,
    /// The radius of the circle round the player.
    pub radius: f32,
    /// How many degrees wider to look each time.
    pub widen: f32,
}

impl Search {
    /// The gunner picks a point on a circle round the player, first behind itself, and
    /// casts a ray to it. If a wall or the barrier is in the way it widens the angle, to
    /// each side and at last to behind the player. `None` means that there is no way out.
    pub fn retreat(&self, terrain: &Terrain, mut tried: impl FnMut(Ray)) -> Option<Vec2> {
        let behind_gunner = (self.gunner - self.player).normalize_or(Vec2::X);
        for angle in widening(self.widen) {
            let point = self.player + behind_gunner.rotate(degrees(angle)) * self.radius;
            let blocked = terrain.cast(self.gunner, point, CLEARANCE);
            tried(Ray { angle, point, blocked });
            if blocked.is_none() {
                return Some(point);
            }
        }
        None
    }

    /// Every ray that [`retreat`](Self::retreat) tries, in order.
    pub fn rays(&self, terrain: &Terrain) -> Vec<Ray> {
        let mut rays = Vec::new();
        self.retreat(terrain, |ray| rays.push(ray));
        rays
    }
}

/// 0°, then one step to each side, then two, and last of all 180°.
fn widening(step: f32) -> impl Iterator<Item = f32> {
    let spreads = (1u8..).map(move |n| f32::from(n) * step).take_while(|&spread| spread < 180.0);
    [0.0].into_iter().chain(spreads.flat_map(|spread| [spread, -spread])).chain([180.0])
}
