//! Four round plazas on one bridge, their walls, and the barrier that closes a fight.

use glam::{Vec2, vec2};
use serde::Serialize;

/// The radius of a plaza, and of its barrier.
pub const PLAZA: f32 = 10.5;
/// From the middle of one plaza to the next, which lies north of it.
pub const SPACING: f32 = 34.0;
/// Half the width of the bridge.
pub const BRIDGE: f32 = 2.6;
/// How many plazas a district has.
pub const PLAZAS: usize = 4;
/// The width that a ray needs on each side, if someone is to run along it.
pub const CLEARANCE: f32 = 0.35;

/// The middle of a plaza.
pub fn centre(plaza: usize) -> Vec2 {
    vec2(0.0, -SPACING * plaza as f32)
}

/// The plaza nearest to a point.
pub fn plaza_at(point: Vec2) -> usize {
    ((0.5 - point.y / SPACING) as usize).min(PLAZAS - 1)
}

/// A waist-high block, which stops bodies, bolts and sight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Wall {
    /// Its middle.
    pub at: Vec2,
    /// The unit vector along it.
    pub along: Vec2,
    /// Half its length and half its thickness.
    pub half: Vec2,
}

impl Wall {
    /// A point in its own coordinates.
    pub fn local(&self, point: Vec2) -> Vec2 {
        vec2(self.along.x, -self.along.y).rotate(point - self.at)
    }

    /// The share of a line that lies before this wall, grown by `margin`, if they meet.
    fn cast(&self, from: Vec2, to: Vec2, margin: f32) -> Option<f32> {
        let (start, half) = (self.local(from), self.half + margin);
        let span = self.local(to) - start;
        let span = span.abs().max(Vec2::splat(1e-6)).copysign(span);
        let (near, far) = ((-half - start) / span, (half - start) / span);
        let enter = near.min(far).max_element().max(0.0);
        (enter <= near.max(far).min_element().min(1.0)).then_some(enter)
    }

    /// The nearest place to `point` at which a body is clear of it.
    fn expel(&self, point: Vec2, radius: f32) -> Vec2 {
        let local = self.local(point);
        let depth = self.half + radius - local.abs();
        let way = if depth.x < depth.y { Vec2::X } else { Vec2::Y } * local.signum();
        point + self.along.rotate(way) * depth.min_element().max(0.0)
    }
}

/// What stopped a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A world object.
    Wall(usize),
    /// The arena's barrier.
    Barrier,
}

/// Everything that a ray can hit. Bodies are no part of it.
#[derive(Clone, Debug, Serialize)]
pub struct Terrain {
    /// The walls of each plaza.
    pub walls: [[Wall; 4]; PLAZAS],
    /// The plaza whose barrier is up.
    pub closed: Option<u8>,
}

impl Terrain {
    /// Where a line of half-width `margin` is first blocked, and by what.
    pub fn cast(&self, from: Vec2, to: Vec2, margin: f32) -> Option<(Vec2, Obstacle)> {
        let mut first =
            self.leaves_barrier(from, to, margin).map(|share| (share, Obstacle::Barrier));
        for (index, wall) in self.walls[plaza_at(from)].iter().enumerate() {
            if let Some(share) = wall.cast(from, to, margin)
                && first.is_none_or(|(nearest, _)| share < nearest)
            {
                first = Some((share, Obstacle::Wall(index)));
            }
        }
        first.map(|(share, obstacle)| (from.lerp(to, share), obstacle))
    }

    fn leaves_barrier(&self, from: Vec2, to: Vec2, margin: f32) -> Option<f32> {
        let (middle, radius) = (centre(self.closed?.into()), PLAZA - margin);
        let (start, span) = (from - middle, to - from);
        let (ahead, length) = (start.dot(span), span.length_squared().max(1e-6));
        let root = (ahead * ahead + length * (radius * radius - start.length_squared())).max(0.0);
        (to.distance(middle) > radius).then(|| ((root.sqrt() - ahead) / length).clamp(0.0, 1.0))
    }

    /// The direction in which to walk to `to`: straight, or for the best corner of a wall in the way.
    pub fn route(&self, from: Vec2, to: Vec2, radius: f32) -> Vec2 {
        /// What a corner costs if there is another to turn after it.
        const SECOND_CORNER: f32 = 6.0;
        let mut best = (f32::MAX, to);
        if let Some((_, Obstacle::Wall(index))) = self.cast(from, to, CLEARANCE) {
            let wall = &self.walls[plaza_at(from)][index];
            for signs in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
                let corner = wall.at + wall.along.rotate((wall.half + radius + 0.25) * signs);
                let detour = wall.cast(corner, to, CLEARANCE).map_or(0.0, |_| SECOND_CORNER);
                let cost = from.distance(corner) + corner.distance(to) + detour;
                if cost < best.0 && wall.cast(from, corner, 0.0).is_none() {
                    best = (cost, corner);
                }
            }
        }
        (best.1 - from).normalize_or_zero()
    }

    /// The nearest place to `point` at which a body can stand. It may leave its plaza by the
    /// `bridge` only if no barrier is up.
    pub fn confine(&self, point: Vec2, radius: f32, bridge: bool) -> Vec2 {
        let plaza = plaza_at(point);
        let point = self.walls[plaza].iter().fold(point, |point, wall| wall.expel(point, radius));
        let on_plaza = centre(plaza) + (point - centre(plaza)).clamp_length_max(PLAZA - radius);
        let edge = BRIDGE - radius;
        let on_bridge = point.clamp(vec2(-edge, centre(PLAZAS - 1).y), vec2(edge, SPACING * 0.6));
        let crossing = bridge && self.closed.is_none();
        if crossing && on_bridge.distance(point) < on_plaza.distance(point) {
            on_bridge
        } else {
            on_plaza
        }
    }
}
