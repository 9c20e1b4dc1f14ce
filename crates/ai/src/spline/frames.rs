//! Which way is up along a path through space.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use super::{Spline, TINY};

/// A place on a path, with unit axes at right angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Where it is.
    pub at: Vec3,
    /// The way that the path runs.
    pub forward: Vec3,
    /// The way that something riding the path stands.
    pub up: Vec3,
}

impl Frame {
    /// The third axis. Forward, this and up are in the order of x, y and z.
    pub fn side(&self) -> Vec3 {
        self.up.cross(self.forward)
    }

    /// The point that is `offset.x` to the side and `offset.y` up: a corner of an extrusion.
    pub fn across(&self, offset: Vec2) -> Vec3 {
        self.at + self.side() * offset.x + self.up * offset.y
    }

    /// How far `next` has rolled about the path, in radians, beyond what its bend called for.
    pub fn twist_to(&self, next: &Self) -> f32 {
        self.carried_to(next).roll_to(next.up).unwrap_or(0.0)
    }

    /// Carries this frame on to the next with no roll, by double reflection (Wang, Jüttler, Zheng
    /// and Liu, 2008). One mirror swaps the two points and another lines up the two directions.
    /// Two reflections make a rotation.
    fn carried_to(&self, next: &Self) -> Self {
        let mirror = (next.at - self.at).normalize_or(self.forward);
        let (forward, up) = (self.forward.reflect(mirror), self.up.reflect(mirror));
        let mirror = (next.forward - forward).normalize_or_zero();
        next.standing(up.reflect(mirror))
    }

    /// The same place and direction, with its up as near to `up` as can be.
    fn standing(&self, up: Vec3) -> Self {
        let upright = up.reject_from_normalized(self.forward);
        let clear = upright.length_squared() > TINY;
        let up = if clear { upright.normalize() } else { self.forward.any_orthonormal_vector() };
        Self { up, ..*self }
    }

    /// The roll that brings its up nearest to `up`, unless the path runs that way.
    fn roll_to(&self, up: Vec3) -> Option<f32> {
        let seen = vec2(up.dot(self.up), up.dot(self.side()));
        (seen.length_squared() > TINY).then(|| seen.to_angle())
    }

    fn rolled(&self, angle: f32) -> Self {
        let turn = Vec2::from_angle(angle);
        Self { up: self.up * turn.x + self.side() * turn.y, ..*self }
    }
}

/// A spline with a [`Frame`] at each of its points, to extrude a road along or to ride.
///
/// ```
/// use ai::spline::{Frames, Spline};
/// use glam::{Vec3, vec3};
///
/// let knots = [vec3(0., 0., 0.), vec3(9., 0., 0.), vec3(14., 0., 5.), vec3(9., 0., 10.), vec3(0., 0., 10.)];
/// let half_loop = Frames::rotation_minimising(Spline::open(&knots), Vec3::Z);
/// assert!(half_loop.at(half_loop.spline().length()).up.z < -0.99);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Frames {
    spline: Spline<Vec3>,
    frames: Vec<Frame>,
}

impl Frames {
    /// Frames that start as near to `up` as they can and never roll about the path. A loop seldom
    /// comes back the way up that it left, so there the difference is spread evenly round it.
    pub fn rotation_minimising(spline: Spline<Vec3>, up: Vec3) -> Self {
        let mut path = Self::unturned(spline);
        let mut carried = path.frames[0].standing(up);
        path.frames[0] = carried;
        for frame in &mut path.frames[1..] {
            carried = carried.carried_to(frame);
            *frame = carried;
        }
        if path.spline.closed {
            path.pin(&[(0.0, path.frames[0].up)]);
        }
        path
    }

    /// The textbook frames, whose side faces the centre of each bend. They turn over wherever the
    /// bend changes hands, and are here to be compared with.
    pub fn frenet(spline: Spline<Vec3>) -> Self {
        let mut path = Self::unturned(spline);
        for (index, frame) in path.frames.iter_mut().enumerate() {
            let [before, after] = path.spline.either_side(index);
            let bend = (before + after - frame.at * 2.0).normalize_or_zero();
            *frame = frame.standing(frame.forward.cross(bend));
        }
        path
    }

    /// Rolls the frames so that at each distance, in rising order, up is as near as can be to the
    /// one given. Between two pins the roll is steady, which is the least twist that meets both.
    /// A pin that points along the path is ignored.
    pub fn pin(&mut self, pins: &[(f32, Vec3)]) {
        let length = self.spline.length();
        let last = self.frames.len() - 1;
        let mut rolls: Vec<(f32, f32)> = Vec::new();
        let mut add = |distance: f32, roll: Option<f32>| {
            let before = rolls.last().map_or(0.0, |&(_, roll)| roll);
            rolls.extend(roll.map(|roll| (distance, nearest(roll, before))));
        };
        for &(distance, up) in pins.iter().filter(|pin| pin.0 < length || !self.spline.closed) {
            add(distance, self.at(distance).roll_to(up));
        }
        let Some(&(start, first)) = rolls.first() else { return };
        if self.spline.closed {
            // The first pin comes round again, by way of whatever gap there is at the seam.
            let (end, roll) = rolls[rolls.len() - 1];
            let again = first + self.frames[last].roll_to(self.frames[0].up).unwrap_or(0.0);
            let again = nearest(again, roll);
            rolls.insert(0, (end - length, roll - (again - first)));
            rolls.push((start + length, again));
        }
        let mut next = 0;
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let distance = index as f32 * self.spline.step;
            while next + 1 < rolls.len() && rolls[next].0 < distance {
                next += 1;
            }
            let ((start, from), (end, to)) = (rolls[next.saturating_sub(1)], rolls[next]);
            let share = ((distance - start) / (end - start).max(TINY)).clamp(0.0, 1.0);
            *frame = frame.rolled(from + (to - from) * share);
        }
    }

    /// The path itself.
    pub fn spline(&self) -> &Spline<Vec3> {
        &self.spline
    }

    /// The frame at each of the spline's [points](Spline::points).
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The frame this far along. A loop goes round again, and an open path goes straight on.
    pub fn at(&self, distance: f32) -> Frame {
        let (index, share) = self.spline.locate(distance);
        let (from, to, turn) = (self.frames[index], self.frames[index + 1], share.clamp(0.0, 1.0));
        let forward = from.forward.lerp(to.forward, turn).normalize_or(from.forward);
        Frame { at: from.at.lerp(to.at, share), forward, ..from }
            .standing(from.up.lerp(to.up, turn))
    }

    /// All the roll from end to end, either way, in radians.
    pub fn twist(&self) -> f32 {
        self.frames.windows(2).map(|pair| pair[0].twist_to(&pair[1]).abs()).sum()
    }

    /// Places and directions, with up still to be decided.
    fn unturned(spline: Spline<Vec3>) -> Self {
        let frame = |(index, &at): (usize, &Vec3)| {
            let [before, after] = spline.either_side(index);
            Frame { at, forward: (after - before).normalize_or(Vec3::X), up: Vec3::Z }
        };
        Self { frames: spline.points.iter().enumerate().map(frame).collect(), spline }
    }
}

impl Spline<Vec3> {
    /// The points a step before and after the one with this index.
    fn either_side(&self, index: usize) -> [Vec3; 2] {
        [-1.0, 1.0].map(|way| self.at((index as f32 + way) * self.step))
    }
}

/// The same angle, give or take whole turns, that is nearest to `other`.
fn nearest(angle: f32, other: f32) -> f32 {
    angle - ((angle - other) / TAU).round() * TAU
}
