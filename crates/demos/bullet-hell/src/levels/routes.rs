//! The paths that enemies follow. Each is written for the left, and may be flown mirrored.

use std::sync::LazyLock;

use ai::spline::Spline;
use glam::vec2;
use serde::Serialize;

use crate::rules::tuning::FIELD;

/// A path through the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Route {
    /// Down one side, across the middle and out at the top.
    Hook,
    /// In from the side, once round a loop and out of the other.
    Loop,
    /// From side to side all the way down.
    Slalom,
    /// Across from a top corner.
    Slash,
    /// Straight down, with a slight bend.
    Convoy,
    /// Up from behind the player, and over.
    Overtake,
    /// A flagship's figure of eight.
    Eight,
    /// A flagship's slow, wide circuit.
    Prowl,
    /// A circle round the middle of the field.
    Orbit,
}

/// The knots of each route, in order. A loop ends where it starts.
const KNOTS: [&[[i8; 2]]; 9] = [
    &[[12, -6], [12, 16], [19, 33], [33, 34], [41, 19], [42, -8]],
    &[[-6, 10], [16, 13], [36, 22], [36, 37], [21, 38], [19, 23], [38, 12], [62, 9]],
    &[[12, -6], [13, 6], [40, 17], [40, 28], [14, 36], [12, 47], [38, 58], [42, 80]],
    &[[-5, -4], [14, 16], [34, 27], [62, 32]],
    &[[15, -7], [13, 18], [19, 44], [15, 80]],
    &[[11, 79], [12, 50], [16, 26], [27, 14], [40, 22], [44, 38], [62, 50]],
    &[[27, 15], [37, 11], [41, 16], [36, 19], [27, 15], [18, 11], [13, 16], [17, 19], [27, 15]],
    &[[27, 16], [40, 20], [38, 28], [27, 25], [16, 28], [14, 20], [27, 16]],
    &[[27, 17], [40, 23], [46, 36], [40, 49], [27, 55], [14, 49], [8, 36], [14, 23], [27, 17]],
];

impl Route {
    /// Its curve.
    pub fn spline(self, mirrored: bool) -> &'static Spline {
        static SPLINES: LazyLock<Vec<Spline>> = LazyLock::new(|| {
            (0..2 * KNOTS.len()).map(|n| curve(KNOTS[n / 2], n % 2 == 1)).collect()
        });
        &SPLINES[2 * self as usize + usize::from(mirrored)]
    }
}

fn curve(knots: &[[i8; 2]], mirrored: bool) -> Spline {
    let place = |knot: &[i8; 2]| {
        let [x, y] = knot.map(f32::from);
        vec2(if mirrored { FIELD.x - x } else { x }, y)
    };
    let knots: Vec<_> = knots.iter().map(place).collect();
    match knots.split_last() {
        Some((last, lap)) if *last == knots[0] => Spline::closed(lap),
        _ => Spline::open(&knots),
    }
}
