//! The boats. Each sails a set course, and takes its height and tilt from the sea under its hull.

use std::f32::consts::TAU;

use glam::{Mat3, Quat, Vec2, Vec3, vec2};

use super::sea::Sea;

/// What kind of boat it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hull {
    /// Under sail.
    Yacht,
    /// With a funnel.
    Tug,
    /// Moored.
    Buoy,
}

/// A boat, and the ellipse that it sails.
#[derive(Clone, Copy, Debug)]
pub struct Boat {
    /// What it is.
    pub hull: Hull,
    centre: Vec2,
    /// A negative one sends it round the other way.
    radii: Vec2,
    /// Seconds to go round.
    period: f32,
}

const fn boat(hull: Hull, centre: [f32; 2], radii: [f32; 2], period: f32) -> Boat {
    Boat { hull, centre: Vec2::from_array(centre), radii: Vec2::from_array(radii), period }
}

/// Every boat. No two courses cross.
pub const FLEET: [Boat; 9] = [
    boat(Hull::Tug, [27.0, 127.0], [13.0, 10.0], 38.0),
    boat(Hull::Yacht, [-8.0, 84.0], [-30.0, 15.0], 57.0),
    boat(Hull::Yacht, [28.0, -4.0], [24.0, -12.0], 61.0),
    boat(Hull::Yacht, [-66.0, 128.0], [22.0, 16.0], 49.0),
    boat(Hull::Tug, [132.0, 84.0], [-32.0, 22.0], 66.0),
    boat(Hull::Yacht, [92.0, 156.0], [-30.0, -16.0], 53.0),
    boat(Hull::Buoy, [52.0, 134.0], [0.4, 0.4], 47.0),
    boat(Hull::Buoy, [-56.0, 74.0], [0.4, 0.4], 41.0),
    boat(Hull::Buoy, [-6.0, 146.0], [0.4, 0.4], 43.0),
];

/// How a boat lies in the water.
#[derive(Clone, Copy, Debug)]
pub struct Float {
    /// The middle of its waterline.
    pub at: Vec3,
    /// Its turn from facing along x.
    pub turn: Quat,
    /// The sea at its bow, its stern and either beam.
    pub probes: [Vec3; 4],
}

impl Boat {
    /// Where it is on the chart at a time, and its heading.
    pub fn course(&self, seconds: f32) -> (Vec2, Vec2) {
        let round = Vec2::from_angle((seconds / self.period).fract() * TAU);
        (self.centre + round * self.radii, (round.perp() * self.radii).normalize())
    }

    /// Lays the hull on four points of the surface. Waves shorter than the hull average out.
    pub fn float(&self, sea: &Sea, seconds: f32) -> Float {
        let (centre, heading) = self.course(seconds);
        let reach = if self.hull == Hull::Buoy { vec2(0.8, 0.8) } else { vec2(3.4, 1.6) };
        let probes = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
            .map(|side| sea.surface(centre + heading.rotate(side * reach)));
        let [bow, stern, left, right] = probes;
        let forward = (bow - stern).normalize();
        let up = forward.cross(left - right).normalize();
        let turn = Quat::from_mat3(&Mat3::from_cols(forward, up.cross(forward), up));
        Float { at: (bow + stern + left + right) / 4.0, turn, probes }
    }
}
