//! A smooth path through a few knots, measured by distance along it.
//!
//! The curve is a centripetal Catmull-Rom spline, which passes through every knot and makes no
//! cusp or loop between two of them, however unevenly they are spaced. It is cut once into steps
//! of equal length, so a point at any distance is one lookup. Its knots may lie in a plane or in
//! space, where [`Frames`] also says which way is up.
//!
//! ```
//! use ai::spline::Spline;
//! use glam::vec2;
//!
//! let bend = Spline::open(&[vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(10.0, 10.0)]);
//! assert!(bend.at(bend.length() / 2.0).distance(vec2(10.0, 0.0)) < 0.05);
//! ```

mod frames;
mod point;

use glam::Vec2;

pub use self::frames::{Frame, Frames};
pub use self::point::Point;

/// How many equal steps there are for each pair of knots.
const STEPS: usize = 24;
/// The curve is measured along this many chords between two knots.
const CHORDS: usize = 32;
/// Stands in for the distance between knots that coincide.
const TINY: f32 = 1e-6;

/// A path that is open, or closed into a loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Spline<P = Vec2> {
    /// Evenly spaced from the start to the end. There are at least two.
    points: Vec<P>,
    /// How far along each span starts, and the last one ends.
    joints: Vec<f32>,
    step: f32,
    closed: bool,
}

impl<P: Point> Spline<P> {
    /// From the first knot to the last.
    ///
    /// # Panics
    /// If there are fewer than two.
    pub fn open(knots: &[P]) -> Self {
        Self::new(knots, false)
    }

    /// The same, and on round to the first again.
    pub fn closed(knots: &[P]) -> Self {
        Self::new(knots, true)
    }

    fn new(knots: &[P], closed: bool) -> Self {
        assert!(knots.len() >= 2, "a spline has at least two knots");
        let count = knots.len() as isize;
        let knot = |n: isize| {
            knots[if closed { n.rem_euclid(count) } else { n.clamp(0, count - 1) } as usize]
        };
        let spans = count - isize::from(!closed);
        let (mut chords, mut length) = (vec![(knots[0], 0.0)], 0.0);
        for span in 0..spans {
            let around = [-1, 0, 1, 2].map(|n| knot(span + n));
            for chord in 1..=CHORDS {
                let point = between(around, chord as f32 / CHORDS as f32);
                length += point.distance(chords[chords.len() - 1].0);
                chords.push((point, length));
            }
        }

        let steps = spans as usize * STEPS;
        let step = (length / steps as f32).max(TINY);
        let mut chord = 1;
        let mark = |n: usize| {
            let distance = (n as f32 * step).min(length);
            while chords[chord].1 < distance {
                chord += 1;
            }
            let ((from, start), (to, end)) = (chords[chord - 1], chords[chord]);
            from.lerp(to, (distance - start) / (end - start).max(TINY))
        };
        let joints = chords.iter().step_by(CHORDS).map(|&(_, distance)| distance).collect();
        Self { points: (0..=steps).map(mark).collect(), joints, step, closed }
    }

    /// From the start to the end, or once round.
    pub fn length(&self) -> f32 {
        self.step * (self.points.len() - 1) as f32
    }

    /// Whether `distance` is the end or past it. A loop has no end.
    pub fn ends_by(&self, distance: f32) -> bool {
        !self.closed && distance >= self.length()
    }

    /// Evenly spaced points from the start to the end, for drawing.
    pub fn points(&self) -> &[P] {
        &self.points
    }

    /// How far along each knot is. A loop has its first knot at both ends.
    pub fn knot_distances(&self) -> &[f32] {
        &self.joints
    }

    /// The point this far along. A loop goes round again, and an open path goes straight on.
    pub fn at(&self, distance: f32) -> P {
        let (index, share) = self.locate(distance);
        self.points[index].lerp(self.points[index + 1], share)
    }

    /// The step that holds a distance, and how far through it that is.
    fn locate(&self, distance: f32) -> (usize, f32) {
        let distance = if self.closed { distance.rem_euclid(self.length()) } else { distance };
        let steps = distance / self.step;
        let index = (steps as usize).min(self.points.len() - 2);
        (index, steps - index as f32)
    }

    /// How far along the nearest place to `point` is, from `start` to `window` further on. A short
    /// window keeps a traveller on its own branch where the path crosses itself.
    pub fn progress(&self, point: P, start: f32, window: f32) -> f32 {
        let pieces = (window / self.step).ceil().clamp(1.0, self.points.len() as f32);
        let stride = window / pieces;
        let (mut least, mut best) = (f32::MAX, start);
        for piece in 0..pieces as u32 {
            let distance = start + piece as f32 * stride;
            let from = self.at(distance);
            let along = self.at(distance + stride) - from;
            let share = ((point - from).dot(along) / (along.dot(along) + TINY)).clamp(0.0, 1.0);
            let gap = point.distance_squared(from + along * share);
            if gap < least {
                (least, best) = (gap, distance + stride * share);
            }
        }
        best
    }
}

/// The point a share `t` of the way between the middle two of four knots.
fn between<P: Point>([before, from, to, after]: [P; 4], t: f32) -> P {
    let pace = |a: P, b: P| a.distance(b).sqrt().max(TINY);
    let (chord, span) = (to - from, pace(from, to));
    let tangent = |other: P, other_span: f32| {
        (chord * (other_span / span) + other * (span / other_span)) * (span / (span + other_span))
    };
    let leaving = tangent(from - before, pace(before, from));
    let arriving = tangent(after - to, pace(to, after));
    let rest = 1.0 - t;
    from + chord * (t * t * (3.0 - 2.0 * t)) + (leaving * rest - arriving * t) * (t * rest)
}
