//! Fish, which have no minds at all: a vector field carries them round the diver and the board.

use ai::current::Current;
use glam::{Affine3A, Mat3, Vec2, Vec3, uvec3, vec3};
use playback::{Rng, TICKS_PER_SECOND};
use stage::motion::{turn, wave};

use super::geometry::aim;
use super::models::{Cast, Look, Model};
use super::palette::SILVER;

const SCHOOLS: usize = 5;
const FISH_A_SCHOOL: usize = 44;
/// The field's own space has its ring at a radius of 1. Fish keep within this of it.
const TUBE: f32 = 0.17;
/// Radians a second round the ring, and round the tube.
const LAP: f32 = 0.13;
const TWIST: f32 = 0.22;
const EDDY: f32 = 0.022;
/// The ring's radii in board radii: towards the diver, across, and up.
const STRETCH: Vec3 = vec3(2.95, 1.85, 2.6);
/// How far its middle is from the board towards the diver.
const OFFSET: f32 = 1.35;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A ring of current that twists like a rope, with eddies, and a pull on whatever strays from it.
fn velocity(at: Vec3, eddies: f32) -> Vec3 {
    let out = at.with_z(0.0).normalize_or(Vec3::X);
    let (along, from_core) = (Vec3::Z.cross(out), at - out);
    let ring = Vec3::Z.cross(at) * LAP + along.cross(from_core) * TWIST;
    // No component varies along its own axis, so the eddies neither gather fish nor scatter them.
    let swirl = vec3(wave(at.y + at.z), wave(at.z + at.x * 0.8), wave(at.x * 0.9 - at.y * 0.7));
    let strayed = (from_core.length() - TUBE).clamp(0.0, TUBE);
    ring + swirl * EDDY * eddies - from_core.normalize_or_zero() * strayed * 0.6
}

pub struct Shoal {
    current: Current,
    eddies: f32,
    /// Each fish's place, and how far it went in the last tick.
    fish: Vec<(Vec3, Vec3)>,
    /// The way to the diver, as the ring has caught up with it.
    bearing: Vec2,
}

impl Default for Shoal {
    fn default() -> Self {
        let mut rng = Rng::new(5);
        let fish = (0..SCHOOLS * FISH_A_SCHOOL).map(|index| {
            let round =
                0.42 + (index % SCHOOLS) as f32 / SCHOOLS as f32 + rng.between(-0.045, 0.045);
            let at =
                (turn(round) * (1.0 + rng.between(-0.09, 0.09))).extend(rng.between(-0.02, 0.14));
            (at, velocity(at, 1.0) * TICK)
        });
        Self { fish: fish.collect(), current: Self::field(1.0), eddies: 1.0, bearing: Vec2::Y }
    }
}

impl Shoal {
    fn field(eddies: f32) -> Current {
        let half = vec3(1.5, 1.5, 0.45);
        Current::new([-half, half], uvec3(21, 21, 7), |at| velocity(at, eddies))
    }

    /// Sets how much the current eddies, where 1 is as usual.
    pub fn stir(&mut self, eddies: f32) {
        if std::mem::replace(&mut self.eddies, eddies) != eddies {
            self.current = Self::field(eddies);
        }
    }

    /// Lets a tick pass.
    pub fn swim(&mut self, diver: Vec3) {
        self.bearing =
            self.bearing.lerp(diver.truncate().normalize_or(Vec2::Y), 0.004).normalize_or(Vec2::Y);
        for (at, step) in &mut self.fish {
            *step = self.current.carry(*at, TICK) - *at;
            *at += *step;
        }
    }

    fn to_world(&self, reach: f32) -> Affine3A {
        let (towards, across) = (self.bearing.extend(0.0), self.bearing.perp().extend(0.0));
        let axes = Mat3::from_cols(towards * STRETCH.x, across * STRETCH.y, Vec3::Z * STRETCH.z);
        Affine3A::from_mat3_translation(axes * reach, (towards * OFFSET - Vec3::Z * 0.15) * reach)
    }

    pub fn place(&self, reach: f32, blend: f32, seconds: f32, cast: &mut Cast) {
        let to_world = self.to_world(reach);
        for (index, &(at, step)) in self.fish.iter().enumerate() {
            let heading = to_world.transform_vector3(step).normalize_or(Vec3::X);
            let size = reach * (0.085 + 0.008 * (index % 7) as f32);
            let look = Look::at(to_world.transform_point3(at + step * (blend - 1.0)), size);
            let look =
                Look { highlight: 0.12, ..look.turned(aim(heading, Vec3::Z.cross(heading))) };
            cast.put(Model::Fish, look, SILVER, [index as f32 + seconds * 9.0; 2]);
        }
    }

    /// The field's samples near its ring, each with where it would carry a fish in `seconds`.
    pub fn arrows(&self, reach: f32, seconds: f32) -> impl Iterator<Item = [Vec3; 2]> {
        let to_world = self.to_world(reach);
        let near =
            |(at, _): &(Vec3, Vec3)| at.distance(at.with_z(0.0).normalize_or_zero()) < 1.5 * TUBE;
        let samples = self.current.samples().filter(near);
        samples.map(move |(at, flow)| {
            [at, at + flow * seconds].map(|end| to_world.transform_point3(end))
        })
    }
}
