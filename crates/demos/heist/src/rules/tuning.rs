//! The numbers that set the game's pace and difficulty.

use playback::{Param, Params, TICKS_PER_SECOND};
use serde::Serialize;

/// The night's unit of time. In one beat a thief walks a cell, and a guard half of one.
pub type Beat = u32;

/// Beats in a second.
pub const BEATS_PER_SECOND: Beat = 4;
/// Ticks in a beat.
pub const BEAT_TICKS: u32 = TICKS_PER_SECOND / BEATS_PER_SECOND;
/// When the day shift arrives.
pub const DAWN: Beat = 90 * BEATS_PER_SECOND;

/// The most steps in one member's lane.
pub const MOST_STEPS: usize = 80;
/// The longest wait that the slider offers or the preview suggests. The keys go further.
pub const LONGEST_WAIT: Beat = 20 * BEATS_PER_SECOND;
/// How many edits can be undone.
pub const MOST_UNDOS: usize = 100;

/// The shortest and longest that a guard stands at a corner of the round.
pub const GUARD_PAUSE: [Beat; 2] = [3, 10];
/// How long a guard stares before going to look.
pub const STARE: Beat = 3;
/// How long a guard looks round before giving up.
pub const SEARCH: Beat = 20;
/// Within this many cells, a guard notices a thief on any side.
pub const ARMS_LENGTH: f32 = 1.2;
/// Suspicion gained in a beat from a thief at the far end of a cone, and at its point.
pub const EVIDENCE: [f32; 2] = [18.0, 60.0];
/// Suspicion lost in a quiet beat.
pub const FADE: u8 = 4;

/// A camera's cone, in degrees.
pub const CAMERA_WIDTH: f32 = 46.0;
/// How far a camera sees, in cells.
pub const CAMERA_RANGE: f32 = 6.5;
/// A camera's swing there and back.
pub const CAMERA_SWING: Beat = 40;
/// How long a switch keeps the beams off.
pub const BLACKOUT: Beat = 20 * BEATS_PER_SECOND;

/// What a door takes off a noise, in cells.
pub const DOOR_MUFFLE: u8 = 3;
/// How many cells the crew will walk to avoid a door that they know is locked.
pub const LOCK_DETOUR: u8 = 60;

const RANGE: Param = Param::slider("range", "Guards see", " cells", [2.0, 5.0, 9.0]);
const WIDTH: Param =
    Param { step: 5.0, ..Param::slider("width", "Width of a cone", "°", [30.0, 70.0, 150.0]) };
const HEARING: Param =
    Param { step: 10.0, ..Param::slider("hearing", "Noise carries", "%", [0.0, 100.0, 200.0]) };
const PACE: Param = Param::slider("pace", "Mastermind’s speed", "%", [1.0, 100.0, 100.0]);

/// The sliders.
pub const PARAMS: &[Param] = &[RANGE, WIDTH, HEARING, PACE];

/// How sharp the guards are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Senses {
    /// How far they see, in cells.
    pub range: f32,
    /// The width of their cones, in degrees.
    pub width: f32,
    /// How far noise carries, in per cent.
    pub hearing: u32,
}

impl From<&Params> for Senses {
    fn from(params: &Params) -> Self {
        let hearing = params.get(&HEARING) as u32;
        Self { range: params.get(&RANGE), width: params.get(&WIDTH), hearing }
    }
}

/// The share of its usual work that the mastermind does in a tick, in per cent.
pub fn pace(params: &Params) -> u32 {
    params.get(&PACE) as u32
}
