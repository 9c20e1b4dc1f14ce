//! What the steering scene shows.

use glam::{Vec2, vec2};

use super::designs::Class::{Hauler, Lancer, Midge, Skate, Wasp};
use super::routes::Route;
use super::waves::{Wave, wave};
use crate::rules::plan::FOREVER;
use crate::rules::plan::Leg::{self, Dock, Evade, Path, Pursue, Seek};

/// One behaviour on show.
#[derive(Debug)]
pub struct Lesson {
    /// What to look for.
    pub caption: &'static str,
    /// Who flies it.
    pub flights: &'static [Wave],
    /// The sliders that matter to it, beside speed and mass.
    pub sliders: &'static [&'static str],
}

/// The path, until the visitor drags it.
pub const KNOTS: [Vec2; 7] = [
    vec2(27.0, 12.0),
    vec2(44.0, 19.0),
    vec2(37.0, 35.0),
    vec2(12.0, 47.0),
    vec2(24.0, 62.0),
    vec2(43.0, 53.0),
    vec2(11.0, 24.0),
];

/// In this scene every route is the visitor's path.
const LAP: &[Leg] = &[Path(Route::Orbit)];

/// In the order of the `behaviour` parameter.
pub const LESSONS: [Lesson; 6] = [
    Lesson {
        caption: "Path: seek a point a little way along the spline. Add mass, and it swings wider.",
        flights: &[wave(0.0, Midge, LAP), wave(0.0, Hauler, LAP)],
        sliders: &["lead"],
    },
    Lesson {
        caption: "Seek: full speed at the target. It cannot stop, so it overshoots and comes round.",
        flights: &[wave(0.0, Wasp, &[Seek(FOREVER)])],
        sliders: &[],
    },
    Lesson {
        caption: "Arrive: seek, but slow down inside the circle. Shrink it, and the brakes come too late.",
        flights: &[wave(0.0, Midge, &[Dock])],
        sliders: &["arrival"],
    },
    Lesson {
        caption: "Pursue: seek where the target will be. With no prediction it only trails behind.",
        flights: &[wave(0.0, Wasp, &[Pursue(FOREVER)])],
        sliders: &["prediction"],
    },
    Lesson {
        caption: "Evade: flee where the threat will be, and drift home when it has gone.",
        flights: &[wave(0.0, Skate, &[Evade(vec2(16.0, 34.0), FOREVER)]).abreast(3, 11.0)],
        sliders: &["prediction"],
    },
    Lesson {
        caption: "Squadron: only the leader knows the path. The rest arrive at stations behind it.",
        flights: &[wave(0.0, Lancer, LAP).wedge(4)],
        sliders: &["lead", "arrival"],
    },
];
