//! The behaviours of a group: separation, alignment and cohesion, from one pass over it.

use glam::Vec2;

use super::{Body, Lanes, Vector};

/// Separation stops growing at this share of the radius, so that it cannot fling anyone.
const CLOSEST: f32 = 0.3;

/// Running totals of the agents within a radius.
///
/// Offer it any agents at all: those out of reach add exactly nothing, as does one at the very same
/// point, such as the agent itself. So four agents can share one list of candidates.
///
/// ```
/// use ai::steering::{Body, Neighbours};
/// use glam::{Vec2, vec2};
///
/// let mut near = Neighbours::of(&Body::new(Vec2::ZERO, Vec2::ZERO, 1.0), 2.0);
/// near.offer(vec2(1.0, 0.0), Vec2::Y);
/// near.offer(vec2(9.0, 0.0), Vec2::X);
/// assert_eq!(near.count(), 1.0);
/// assert!(near.separation().x < 0.0 && near.cohesion().x > 0.0 && near.alignment().y > 0.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Neighbours<L = f32> {
    body: Body<L>,
    radius_squared: L,
    count: L,
    offsets: Vector<L>,
    velocities: Vector<L>,
    push: Vector<L>,
    crowding: L,
    nearest_squared: L,
}

impl<L: Lanes> Neighbours<L> {
    /// Nobody yet, within `radius` of `body`.
    #[inline(always)]
    pub fn of(body: &Body<L>, radius: f32) -> Self {
        let (zero, none, radius_squared) =
            (0.0.into(), Vector::default(), (radius * radius).into());
        Self {
            body: *body,
            radius_squared,
            count: zero,
            offsets: none,
            velocities: none,
            push: none,
            crowding: zero,
            nearest_squared: radius_squared,
        }
    }

    /// Takes one other agent into account, in every lane that it is near.
    #[inline(always)]
    pub fn offer(&mut self, position: Vec2, velocity: Vec2) {
        let offset = Vector::from(position) - self.body.position;
        let gap_squared = offset.dot(offset);
        let near = gap_squared.below(self.radius_squared) & L::from(0.0).below(gap_squared);
        let closeness =
            (self.radius_squared / gap_squared).at_most((1.0 / (CLOSEST * CLOSEST)).into());
        let press = (closeness - 1.0.into()).only(near);
        self.count = self.count + L::from(1.0).only(near);
        self.offsets = self.offsets + offset.only(near);
        self.velocities = self.velocities + Vector::from(velocity).only(near);
        self.push = self.push - offset * (press * press);
        self.crowding = self.crowding + press;
        self.nearest_squared =
            gap_squared.or(near, self.radius_squared).at_most(self.nearest_squared);
    }

    /// Move away from them: from nothing at the radius, to very hard up close.
    #[inline(always)]
    pub fn separation(&self) -> Vector<L> {
        self.push
    }

    /// Match their mean velocity.
    #[inline(always)]
    pub fn alignment(&self) -> Vector<L> {
        (self.mean_velocity() - self.body.velocity).only(L::from(0.0).below(self.count))
    }

    /// Move to their middle.
    #[inline(always)]
    pub fn cohesion(&self) -> Vector<L> {
        self.offsets * self.share()
    }

    /// Their mean velocity; zero if there are none.
    #[inline(always)]
    pub fn mean_velocity(&self) -> Vector<L> {
        self.velocities * self.share()
    }

    /// How many there are.
    #[inline(always)]
    pub fn count(&self) -> L {
        self.count
    }

    /// How hemmed in the agent is. One neighbour at half the radius counts for 3.
    #[inline(always)]
    pub fn crowding(&self) -> L {
        self.crowding
    }

    /// The distance to the nearest; the radius if there are none.
    #[inline(always)]
    pub fn nearest(&self) -> L {
        self.nearest_squared.sqrt()
    }

    #[inline(always)]
    fn share(&self) -> L {
        L::from(1.0) / self.count.at_least(1.0.into())
    }
}
