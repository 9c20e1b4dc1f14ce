//! What follows from a track's control points: its frames, its lamps and its traffic.

use ai::spline::{Frame, Frames, Spline};
use glam::{Vec3, vec2};

use super::track::Track;

/// Metres of lane for each car, and the most cars in a lane.
const HEADWAY: f32 = 34.0;
const MOST_CARS: f32 = 60.0;
/// How far the middle of a lane is from the middle of the road.
const LANE: f32 = 1.5;
/// From the middle of one carriage to the next, and how many make a train.
pub const CARRIAGE: f32 = 7.4;
const CARRIAGES: f32 = 5.0;
/// A loop has a train for each stretch of this length.
const BLOCK: f32 = 170.0;
/// Lamps thin out beyond this many.
const MOST_LAMPS: f32 = 400.0;

/// What decides which way is up. These are the choices of [`FRAMES`](super::tuning::FRAMES).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// The least roll that is level at every control point.
    #[default]
    Levelled,
    /// No roll at all, so a climbing bend comes out leaning.
    NoRoll,
    /// The textbook's frames, which turn over.
    Frenet,
}

impl Framing {
    /// In the order of the choices.
    pub const ALL: [Self; 3] = [Self::Levelled, Self::NoRoll, Self::Frenet];
}

/// A track, worked out.
#[derive(Clone, Debug)]
pub struct Route {
    /// What it was worked out from.
    pub track: Track,
    /// How.
    pub framing: Framing,
    /// Its curve.
    pub path: Frames,
}

impl Route {
    /// Works out a track.
    pub fn new(track: &Track, framing: Framing) -> Self {
        let points = track.points();
        let spline = if track.closed { Spline::closed(&points) } else { Spline::open(&points) };
        let level: Vec<_> = spline.knot_distances().iter().map(|&knot| (knot, Vec3::Z)).collect();
        let mut path = match framing {
            Framing::Frenet => Frames::frenet(spline),
            Framing::Levelled | Framing::NoRoll => Frames::rotation_minimising(spline, Vec3::Z),
        };
        if framing == Framing::Levelled {
            path.pin(&level);
        }
        Self { track: track.clone(), framing, path }
    }

    /// In metres.
    pub fn length(&self) -> f32 {
        self.path.spline().length()
    }

    /// How far along each lamp stands. The gap is stretched a little so that the last one fits.
    pub fn lamps(&self, gap: f32) -> Vec<f32> {
        let gaps = (self.length() / gap).round().clamp(1.0, MOST_LAMPS);
        let count = gaps as usize + usize::from(!self.track.closed);
        (0..count).map(|lamp| lamp as f32 * self.length() / gaps).collect()
    }

    /// As many lamps, but with an equal share for each span, however long: the usual mistake.
    pub fn lamps_by_span(&self, gap: f32) -> Vec<f32> {
        let knots = self.path.spline().knot_distances();
        let along = |distance: f32| {
            let spans = distance / self.length() * (knots.len() - 1) as f32;
            let span = (spans as usize).min(knots.len() - 2);
            knots[span] + (knots[span + 1] - knots[span]) * (spans - span as f32)
        };
        self.lamps(gap).into_iter().map(along).collect()
    }

    /// Each car or carriage, when the traffic has gone a share `lap` of the way there and back.
    pub fn traffic(&self, lap: f32) -> Vec<Frame> {
        if self.track.rail { self.trains(lap) } else { self.cars(lap) }
    }

    /// Cars keep to the right. At the end of an open road each crosses over and comes back.
    fn cars(&self, lap: f32) -> Vec<Frame> {
        let count = 2 * (self.length() / HEADWAY).clamp(1.0, MOST_CARS) as usize;
        let car = |index: usize| {
            let unevenness = (index * index % 7) as f32 / 12.0;
            let lengths = 2.0 * (lap + (index as f32 + unevenness) / count as f32).fract();
            let back = if self.track.closed { 2 * index >= count } else { lengths >= 1.0 };
            let way = if back { -1.0 } else { 1.0 };
            let frame = self.path.at(self.length() * if back { 2.0 - lengths } else { lengths });
            Frame { at: frame.across(vec2(way * LANE, 0.0)), forward: frame.forward * way, ..frame }
        };
        (0..count).map(car).collect()
    }

    /// Trains go round a loop. An open line has one, which shuttles.
    fn trains(&self, lap: f32) -> Vec<Frame> {
        let length = self.length();
        let carriages = (length / CARRIAGE).clamp(1.0, CARRIAGES).floor();
        let trains = if self.track.closed { (length / BLOCK).max(1.0).floor() } else { 1.0 };
        let tail = |train: f32| match self.track.closed {
            true => length * (2.0 * lap + train / trains),
            false => (length - carriages * CARRIAGE) * (1.0 - (2.0 * lap.fract() - 1.0).abs()),
        };
        let carriage = |index: usize| {
            let (train, place) = (index / carriages as usize, index % carriages as usize);
            self.path.at(tail(train as f32) + (place as f32 + 0.5) * CARRIAGE)
        };
        (0..(trains * carriages) as usize).map(carriage).collect()
    }
}
