//! The behaviours of a group: separation, alignment and cohesion, from one pass over it.

use glam::Vec2;

use super::{Body, Lanes, Vector};

/// Running totals of the agents within a radius.
///
/// Each has a weight that falls from 1 at the middle to 0 at the radius, so nothing jumps as a
/// neighbour comes or goes, and those out of reach add exactly nothing. That lets four agents share
/// one list of candidates. The list must hold the agent itself once, as those from an
/// [index](crate::spatial) do.
///
/// ```
/// use ai::steering::{Body, Neighbours};
/// use glam::{Vec2, vec2};
///
/// let mut near = Neighbours::of(&Body::new(Vec2::ZERO, Vec2::ZERO, 1.0), 2.0, 0.5);
/// near.offer(Vec2::ZERO, Vec2::ZERO);
/// near.offer(vec2(1.0, 0.0), Vec2::Y);
/// near.offer(vec2(9.0, 0.0), Vec2::X);
/// assert_eq!((near.crowding(), near.touching()), (0.75, false));
/// assert!(near.separation().x < 0.0 && near.cohesion().x > 0.0 && near.alignment().y > 0.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Neighbours<L = f32> {
    body: Body<L>,
    /// The radius squared. Until they are read, weights are in this unit, to save a multiplication.
    full: L,
    /// A weight above this means contact.
    contact: L,
    weights: L,
    touches: L,
    offsets: Vector<L>,
    velocities: Vector<L>,
    push: Vector<L>,
}

impl<L: Lanes> Neighbours<L> {
    /// Nobody yet, within `radius` of a `body` of some `width`. The radius must be from 0.01 to 100.
    #[inline(always)]
    pub fn of(body: &Body<L>, radius: f32, width: f32) -> Self {
        Self::each(body, radius.into(), width.into())
    }

    /// The same, with a radius and a width for each lane.
    #[inline(always)]
    pub fn each(body: &Body<L>, radius: L, width: L) -> Self {
        let (zero, none) = (0.0.into(), Vector::default());
        Self {
            body: *body,
            full: radius * radius,
            contact: radius * radius - width * width,
            weights: zero,
            touches: zero,
            offsets: none,
            velocities: none,
            push: none,
        }
    }

    /// Takes one agent into account, in every lane. It has no branch, root or division.
    #[inline(always)]
    pub fn offer(&mut self, position: Vec2, velocity: Vec2) {
        let offset = Vector::from(position) - self.body.position;
        let weight = self.full - offset.dot(offset).at_most(self.full);
        let pull = offset * weight;
        self.weights = self.weights + weight;
        self.touches = self.touches + weight.only(self.contact.below(weight));
        self.offsets = self.offsets + pull;
        self.velocities = self.velocities + Vector::from(velocity) * weight;
        let squared = weight * weight;
        self.push = self.push - pull * (squared * squared * weight);
    }

    /// Move away from each, by its offset times the sixth power of its weight. That is almost
    /// nothing beyond three quarters of the radius, and hardest at about a quarter.
    #[inline(always)]
    pub fn separation(&self) -> Vector<L> {
        let cubed = self.full * self.full * self.full;
        self.push * (L::from(1.0) / (cubed * cubed))
    }

    /// Match the group's mean velocity.
    #[inline(always)]
    pub fn alignment(&self) -> Vector<L> {
        self.velocities * self.share() - self.body.velocity
    }

    /// Move to the group's middle.
    #[inline(always)]
    pub fn cohesion(&self) -> Vector<L> {
        self.offsets * self.share()
    }

    /// How hemmed in the agent is: the sum of the others' weights.
    #[inline(always)]
    pub fn crowding(&self) -> L {
        (self.weights - self.full) / self.full
    }

    /// Where the others are, on balance, going the agent's way.
    #[inline(always)]
    pub fn agreeing(&self) -> L::Mask {
        L::from(0.0)
            .below((self.velocities - self.body.velocity * self.full).dot(self.body.velocity))
    }

    /// Where another is closer than the agent's width.
    #[inline(always)]
    pub fn touching(&self) -> L::Mask {
        self.full.below(self.touches)
    }

    #[inline(always)]
    fn share(&self) -> L {
        L::from(1.0) / self.weights.at_least(self.full)
    }
}
