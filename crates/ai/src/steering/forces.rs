//! The weighted sum of an agent's behaviours, which remembers its terms.

use glam::Vec2;

use super::{Lanes, Vector};

/// A reason to steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its function")]
pub enum Behaviour {
    FollowField,
    FollowPath,
    Seek,
    Arrive,
    Pursue,
    Flee,
    Wander,
    Separation,
    Alignment,
    Cohesion,
    Sidestep,
    AvoidWalls,
}

impl Behaviour {
    /// Each with its name in words.
    pub const ALL: [(Self, &'static str); 12] = [
        (Self::FollowField, "Follow field"),
        (Self::FollowPath, "Follow path"),
        (Self::Seek, "Seek"),
        (Self::Arrive, "Arrive"),
        (Self::Pursue, "Pursue"),
        (Self::Flee, "Flee"),
        (Self::Wander, "Wander"),
        (Self::Separation, "Separation"),
        (Self::Alignment, "Alignment"),
        (Self::Cohesion, "Cohesion"),
        (Self::Sidestep, "Sidestep"),
        (Self::AvoidWalls, "Avoid walls"),
    ];
}

/// A sum of forces. Where only the total is read, the compiler drops the record of its terms.
#[derive(Clone, Copy, Debug)]
pub struct Forces<L = f32> {
    total: Vector<L>,
    terms: [Option<Vector<L>>; Behaviour::ALL.len()],
}

impl<L: Lanes> Default for Forces<L> {
    #[inline(always)]
    fn default() -> Self {
        Self { total: Vector::default(), terms: [None; Behaviour::ALL.len()] }
    }
}

impl<L: Lanes> Forces<L> {
    /// Adds what a behaviour wants, times its weight.
    #[inline(always)]
    pub fn add(&mut self, behaviour: Behaviour, weight: f32, force: Vector<L>) {
        let (force, term) = (force * weight.into(), &mut self.terms[behaviour as usize]);
        *term = Some(term.map_or(force, |earlier| earlier + force));
        self.total = self.total + force;
    }

    /// The sum.
    #[inline(always)]
    pub fn total(&self) -> Vector<L> {
        self.total
    }
}

impl Forces {
    /// Each behaviour that was added, with its name and its weighted force.
    pub fn terms(&self) -> impl Iterator<Item = (Behaviour, &'static str, Vec2)> + use<> {
        let terms = Behaviour::ALL.into_iter().zip(self.terms);
        terms.filter_map(|((behaviour, name), term)| Some((behaviour, name, term?.into())))
    }
}
