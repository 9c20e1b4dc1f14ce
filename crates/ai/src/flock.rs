//! A flock in three dimensions, which finds its way round anything that has a distance field.
//!
//! A field is any function from a point to its distance from the nearest surface, negative inside.
//! The birds need no mesh and cast no rays: the field says how near a wall is, and its gradient says
//! which way is out. Each bird looks at every other, so it suits dozens and not thousands.
//!
//! ```
//! use ai::flock::{Bird, Clearance, Manners};
//! use glam::{Vec3, vec3};
//!
//! let (mut boulder, goal) = (|at: Vec3| at.length() - 3.0, vec3(20.0, 0.0, 0.0));
//! let mut bird = Bird { position: vec3(-20.0, 0.2, 0.0), velocity: Vec3::X };
//! let manners = Manners::default();
//! while bird.position.distance(goal) > 2.0 {
//!     let clearance = Clearance::within(manners.wariness, bird.position, &mut boulder);
//!     let urges = bird.urges(&[], goal, clearance, &manners);
//!     bird.advance(urges.total(), clearance, &manners, 1.0 / 60.0);
//!     assert!(boulder(bird.position) > 0.0);
//! }
//! ```

use glam::{Vec3, vec3};

/// How far apart the samples of a gradient are.
const NUDGE: f32 = 0.02;

/// The nearest surface, as a field describes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearance {
    /// How far off it is.
    pub distance: f32,
    /// The unit vector away from it.
    pub away: Vec3,
}

impl Clearance {
    /// The surface within `range` of a point, if any. It takes one sample of the field, and four
    /// more at the corners of a tetrahedron if there is one.
    pub fn within(range: f32, at: Vec3, field: &mut dyn FnMut(Vec3) -> f32) -> Option<Self> {
        let distance = field(at);
        (distance < range).then(|| {
            let corners =
                [vec3(1., 1., 1.), vec3(1., -1., -1.), vec3(-1., 1., -1.), vec3(-1., -1., 1.)];
            let slope: Vec3 = corners.iter().map(|&way| way * field(at + way * NUDGE)).sum();
            Self { distance, away: slope.normalize_or(Vec3::Z) }
        })
    }

    /// Pushes a ball out of the surface, and leaves only the part of its velocity that slides.
    pub fn repel(self, radius: f32, position: &mut Vec3, velocity: &mut Vec3) {
        if self.distance < radius {
            *position += self.away * (radius - self.distance);
            *velocity -= self.away * velocity.dot(self.away).min(0.0);
        }
    }
}

/// What the birds of a flock have in common. Lengths are in the field's units, and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manners {
    /// The fastest that they fly. They never fly slower than half of it.
    pub speed: f32,
    /// The radius of a body. It should be more than they fly in one step.
    pub radius: f32,
    /// How near another must be to count as company.
    pub sight: f32,
    /// How near another must be to crowd them.
    pub room: f32,
    /// How near a surface must be for them to turn from it.
    pub wariness: f32,
}

impl Default for Manners {
    fn default() -> Self {
        Self { speed: 9.0, radius: 0.25, sight: 4.0, room: 1.5, wariness: 3.0 }
    }
}

/// Why a bird is turning, as accelerations.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Urges {
    /// Towards the goal.
    pub seek: Vec3,
    /// Away from those who crowd it.
    pub separation: Vec3,
    /// To fly as its company does, and among them.
    pub company: Vec3,
    /// Up the field's gradient.
    pub avoidance: Vec3,
}

impl Urges {
    /// Their sum.
    pub fn total(&self) -> Vec3 {
        self.seek + self.separation + self.company + self.avoidance
    }
}

/// One of a flock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Bird {
    /// Where it is.
    pub position: Vec3,
    /// How far it goes in a second.
    pub velocity: Vec3,
}

impl Bird {
    /// What it wants. The flock may include the bird itself.
    pub fn urges(
        &self,
        flock: &[Self],
        goal: Vec3,
        near: Option<Clearance>,
        manners: &Manners,
    ) -> Urges {
        let seek = ((goal - self.position).normalize_or_zero() * manners.speed
            - self.velocity * 0.7)
            * 2.0;
        let (mut urges, mut company) = (Urges { seek, ..Urges::default() }, 1.0);
        for other in flock {
            let (towards, gap) = (other.position - self.position).normalize_and_length();
            if gap > 0.0 && gap < manners.sight {
                urges.separation -=
                    towards * (1.0 - gap / manners.room).max(0.0) * manners.speed * 3.0;
                urges.company += other.velocity - self.velocity + towards * gap * 0.5;
                company += 1.0;
            }
        }
        urges.company /= company;
        urges.avoidance = near.map_or(Vec3::ZERO, |near| self.avoid(near, manners));
        urges
    }

    /// The nearer a surface is and the faster it is closing, the harder the bird pulls away. Only
    /// the closing part of its velocity is opposed, so it skims along walls and through arches.
    fn avoid(&self, Clearance { distance, away }: Clearance, manners: &Manners) -> Vec3 {
        let alarm = (1.0 - distance / manners.wariness).clamp(0.0, 1.0);
        let closing = (-self.velocity.dot(away)).max(0.0);
        away * alarm * (closing * 8.0 + manners.speed * 3.0 * alarm)
    }

    /// Accelerates for some `seconds` and moves, without entering the surface that is `near`.
    pub fn advance(
        &mut self,
        force: Vec3,
        near: Option<Clearance>,
        manners: &Manners,
        seconds: f32,
    ) {
        let (heading, speed) = (self.velocity + force * seconds).normalize_and_length();
        self.velocity = heading * speed.clamp(manners.speed / 2.0, manners.speed);
        near.inspect(|near| near.repel(manners.radius, &mut self.position, &mut self.velocity));
        self.position += self.velocity * seconds;
    }
}
