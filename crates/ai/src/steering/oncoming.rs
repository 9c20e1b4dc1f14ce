//! Giving way to those who come the other way.

use glam::Vec2;

use super::{Body, Lanes, Vector};

/// A running total of the agents within a range that are heading against one.
///
/// Each walker only leans away from whichever side has more of them. That is enough for two
/// opposed streams to sort themselves into lanes.
///
/// ```
/// use ai::steering::{Body, Oncoming};
/// use glam::{Vec2, vec2};
///
/// let mut oncoming = Oncoming::of(&Body::new(Vec2::ZERO, Vec2::X, 1.0), 3.0);
/// oncoming.offer(vec2(2.0, 0.5), Vec2::NEG_X);
/// assert!(oncoming.sidestep().y < 0.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Oncoming<L = f32> {
    body: Body<L>,
    per_range_squared: L,
    away: Vector<L>,
}

impl<L: Lanes> Oncoming<L> {
    /// Nobody yet, within `range` of `body`.
    #[inline(always)]
    pub fn of(body: &Body<L>, range: f32) -> Self {
        Self {
            body: *body,
            per_range_squared: (1.0 / (range * range)).into(),
            away: Vector::default(),
        }
    }

    /// Takes one other agent into account, in every lane that it is near and heading against.
    #[inline(always)]
    pub fn offer(&mut self, position: Vec2, velocity: Vec2) {
        let (zero, offset) = (L::from(0.0), Vector::from(position) - self.body.position);
        let nearness = L::from(1.0) - offset.dot(offset) * self.per_range_squared;
        let against = self.body.velocity.dot(velocity.into()).below(zero);
        self.away = self.away - (offset * nearness).only(against & zero.below(nearness));
    }

    /// Move away from them, but only sideways.
    #[inline(always)]
    pub fn sidestep(&self) -> Vector<L> {
        let side = self.body.velocity.perp().resized(1.0.into());
        side * side.dot(self.away)
    }
}
