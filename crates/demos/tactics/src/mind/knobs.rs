//! Everything about the AI that a visitor can drag. Each is a parameter, so it rewinds and links.

use playback::{Effect, Param};

use super::{INPUTS, Input};
use crate::rules::unit::Role;

const METHODS: &[&str] = &["Simulating", "Guessing", "Nearest"];

/// How long a bot is seen to think.
pub const PAUSE: Param = Param {
    step: 100.0,
    ..Param::slider("pause", "Pause before each decision", " ms", [0.0, 300.0, 5000.0])
};
/// The [`Method`](super::Method) of the autopilot, and of the House.
pub const METHOD: [Param; 2] = [
    Param::choice("crew", "The autopilot’s method", METHODS, 0),
    Param::choice("house", "The House’s method", METHODS, 0),
];
/// Whether responses are raised to make up for their number.
pub const COMPENSATION: Param = Param::choice("compensation", "Compensation", &["Off", "On"], 1);
/// Whose decisions the X-ray stops the clock for.
pub const FREEZE: Param = Param::choice(
    "freeze",
    "Freeze before the decisions of",
    &["Nobody", "The House", "Everyone"],
    0,
);
/// Where a campaign starts.
pub const MISSION: Param = Param {
    effect: Effect::Progress,
    ..Param::slider("mission", "Start a new run at job", "", [1.0, 1.0, 5.0])
};

/// Those that belong to no one consideration.
pub const GENERAL: [Param; 6] = [PAUSE, FREEZE, METHOD[0], METHOD[1], COMPENSATION, MISSION];

const fn knob(name: &'static str, unit: &'static str, range: [f32; 3]) -> Param {
    Param::slider(name, name, unit, range)
}

/// One parameter for each input, named after both.
macro_rules! row {
    ($name:literal, $unit:literal, $least:literal..=$most:literal, $defaults:expr) => {{
        let defaults: [u8; INPUTS] = $defaults;
        [
            knob(concat!($name, "-damage"), $unit, [$least, defaults[0] as f32, $most]),
            knob(concat!($name, "-knockout"), $unit, [$least, defaults[1] as f32, $most]),
            knob(concat!($name, "-danger"), $unit, [$least, defaults[2] as f32, $most]),
            knob(concat!($name, "-angle"), $unit, [$least, defaults[3] as f32, $most]),
            knob(concat!($name, "-progress"), $unit, [$least, defaults[4] as f32, $most]),
            knob(concat!($name, "-noise"), $unit, [$least, defaults[5] as f32, $most]),
        ]
    }};
    ($name:literal, $weights:expr) => {
        row!($name, "%", 0.0..=100.0, $weights)
    };
}

/// A personality is a row of weights, and nothing else.
const PERSONALITIES: [[Param; INPUTS]; 5] = [
    //               damage, knockout, danger, angle, progress, noise
    row!("sly", [45, 40, 55, 5, 70, 60]),
    row!("steady", [55, 45, 70, 10, 25, 0]),
    row!("reckless", [65, 50, 50, 10, 40, 0]),
    row!("wary", [55, 45, 90, 20, 15, 0]),
    row!("ruthless", [60, 75, 65, 20, 25, 0]),
];
/// Everyone shares the curves.
const CURVES: [[Param; INPUTS]; 2] = [
    row!("mid", "%", 5.0..=95.0, [55, 60, 25, 50, 70, 30]),
    row!("steep", "", 0.0..=20.0, [0, 0, 0, 0, 0, 2]),
];

/// Every parameter.
pub const ALL: [Param; GENERAL.len() + 7 * INPUTS] = {
    let mut all = [PAUSE; _];
    let mut index = 0;
    while index < all.len() {
        all[index] = match index.checked_sub(GENERAL.len()) {
            None => GENERAL[index],
            Some(at) if at / INPUTS < 5 => PERSONALITIES[at / INPUTS][at % INPUTS],
            Some(at) => CURVES[at / INPUTS - 5][at % INPUTS],
        };
        index += 1;
    }
    all
};

/// The row of a role's personality, and its name.
pub fn personality(role: Role) -> (usize, &'static str) {
    let row = (role as usize + 1).saturating_sub(Role::CREW.len());
    (row, ["sly", "steady", "reckless", "wary", "ruthless"][row])
}

/// The places in [`ALL`] of a role's weight for an input, and of its curve's midpoint and steepness.
pub fn of(role: Role, input: Input) -> [usize; 3] {
    [personality(role).0, 5, 6].map(|row| GENERAL.len() + row * INPUTS + input as usize)
}
