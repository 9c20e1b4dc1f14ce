//! What the spline tool edits: the control points of one road or railway.

use glam::{IVec3, Vec3, ivec3};
use serde::Serialize;

use super::coast;

/// Control points are kept in tenths of a metre, so that a link holds them exactly.
pub const UNITS_A_METRE: f32 = 10.0;
/// The corners of the space that they may be in.
pub const BOUNDS: [IVec3; 2] = [ivec3(-3000, -3000, 40), ivec3(3000, 3000, 1400)];
/// The fewest and the most control points.
pub const KNOTS: [usize; 2] = [3, 64];
/// How far above the ground a point is kept.
const HEADROOM: f32 = 4.0;

const BAY_LOOP: [[i32; 3]; 8] = [
    [-520, -200, 70],
    [-140, -310, 65],
    [420, -300, 80],
    [740, -20, 120],
    [640, 380, 170],
    [220, 460, 150],
    [-80, 180, 110],
    [-440, 80, 80],
];

/// One change to the track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Adds a control point before the one with this index, or at the end.
    Insert(u8, Vec3),
    /// Moves one.
    Move(u8, Vec3),
    /// Sets the height of one, or of the last if there are fewer.
    Raise(u8, f32),
    /// Deletes one.
    Delete(u8),
    /// Makes it a railway, or a road.
    Rail(bool),
    /// Joins its ends, or parts them.
    Closed(bool),
    /// Puts back the track that the city came with.
    Reset,
}

/// A road or a railway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Track {
    /// Its control points, in [units](UNITS_A_METRE).
    pub knots: Vec<IVec3>,
    /// Whether it is a railway.
    pub rail: bool,
    /// Whether it is a loop.
    pub closed: bool,
}

impl Default for Track {
    fn default() -> Self {
        Self { knots: BAY_LOOP.map(IVec3::from_array).to_vec(), rail: false, closed: true }
    }
}

impl Track {
    /// Its control points in metres.
    pub fn points(&self) -> Vec<Vec3> {
        self.knots.iter().map(|knot| knot.as_vec3() / UNITS_A_METRE).collect()
    }

    /// Makes a change if it can be made.
    pub fn apply(&mut self, edit: Edit) {
        let count = self.knots.len();
        match edit {
            Edit::Insert(index, at) if usize::from(index) <= count && count < KNOTS[1] => {
                self.knots.insert(index.into(), settle(at));
            }
            Edit::Move(index, to) if usize::from(index) < count => {
                self.knots[usize::from(index)] = settle(to);
            }
            Edit::Delete(index) if usize::from(index) < count && count > KNOTS[0] => {
                self.knots.remove(index.into());
            }
            Edit::Raise(index, height) => {
                let index = usize::from(index).min(count - 1);
                self.knots[index] = settle(self.points()[index].with_z(height));
            }
            Edit::Rail(rail) => self.rail = rail,
            Edit::Closed(closed) => self.closed = closed,
            Edit::Reset => *self = Self::default(),
            Edit::Insert(..) | Edit::Move(..) | Edit::Delete(_) => {}
        }
    }
}

/// The nearest place that a control point may be: on the map, and clear of the ground.
fn settle(at: Vec3) -> IVec3 {
    let knot = (at * UNITS_A_METRE).round().as_ivec3().clamp(BOUNDS[0], BOUNDS[1]);
    let floor = coast::ground(knot.truncate().as_vec2() / UNITS_A_METRE) + HEADROOM;
    knot.with_z(knot.z.max((floor * UNITS_A_METRE) as i32).min(BOUNDS[1].z))
}
