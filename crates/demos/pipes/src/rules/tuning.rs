//! Every number that sets the game's feel, and the ways to start.

use playback::{Effect, Param, Scene, TICKS_PER_SECOND, Tick};

use super::board::LONGEST_SIDE;

/// A diver starts with this much air, and more for each move that the solver needs.
pub const AIR: Tick = 150 * TICKS_PER_SECOND;
/// See [`AIR`].
pub const AIR_A_MOVE: Tick = 15 * TICKS_PER_SECOND;
/// What a hint costs. It never takes the last of this much.
pub const AIR_A_HINT: Tick = 10 * TICKS_PER_SECOND;
/// With less than this left, the diver can hear their heart.
pub const LOW_AIR: Tick = 30 * TICKS_PER_SECOND;
/// How long a solved board blazes before the ending.
pub const BLAZE: Tick = 100;
/// How many moves can be undone.
pub const MOVES_KEPT: u32 = 1000;
/// How many edits can be undone.
pub const EDITS_KEPT: u32 = 64;

/// How often a growing pipe carries on from its newest cell, instead of branching anywhere.
pub const WANDER_PERCENT: u32 = 60;
/// A generated board has a pump for every so many cells.
pub const CELLS_A_PUMP: usize = 80;
/// And a lamp for every so many.
pub const CELLS_A_LAMP: usize = 24;
/// A larger board of lamps than this starts with a weld for every fifth cell more.
pub const WELDLESS_CELLS: usize = 150;
/// After each attempt that the solver gives up on, it has one more weld for every so many.
pub const CELLS_A_WELD: usize = 20;
/// It has decoys in this share of them.
pub const DECOY_PERCENT: usize = 14;
/// The generator drops a board that the solver cannot solve with this much [effort].
///
/// [effort]: crate::solver::Solver::effort
pub const PROOF_EFFORT: u32 = 50_000;
/// After this much, the solver says that it does not know.
pub const MOST_EFFORT: u32 = 400_000;

const fn side(name: &'static str, label: &'static str, least: f32, usual: f32) -> Param {
    let slider = Param::slider(name, label, "", [least, usual, LONGEST_SIDE as f32]);
    Param { effect: Effect::Restart, ..slider }
}

/// The room that the campaign starts in.
pub const LEVEL: Param =
    Param { effect: Effect::Progress, ..Param::slider("level", "Level", "", [1.0, 1.0, 12.0]) };
/// The size of a generated board.
pub const SIDES: [Param; 3] = [
    side("width", "Width", 2.0, 4.0),
    side("height", "Height", 2.0, 4.0),
    side("depth", "Depth", 1.0, 2.0),
];
/// How fast the light travels.
pub const FLOW: Param = Param::slider("flow", "Speed of the flow", " pieces/s", [2.0, 8.0, 30.0]);
/// How fast the X-ray's solver works.
pub const PACE: Param = Param::slider("pace", "Solver’s pace", " steps/s", [1.0, 8.0, 240.0]);
/// Whether it uses its distance map, and looks for loops and dead ends.
pub const WITS: Param = Param::choice("wits", "Solver’s foresight", &["Off", "On"], 1);
/// How much the current eddies.
pub const EDDIES: Param = Param::percent("eddies", "Eddies in the current", [0.0, 100.0, 300.0]);
/// How strong the post-processing is.
pub const DREAD: Param = Param::percent("dread", "Post-processing", [0.0, 100.0, 200.0]);

/// All of them.
pub const PARAMS: &[Param] =
    &[PACE, WITS, FLOW, EDDIES, DREAD, LEVEL, SIDES[0], SIDES[1], SIDES[2]];

/// In the order of [`Mode`](super::Mode).
pub const SCENES: &[Scene] = &[
    Scene {
        name: "station",
        title: "The station",
        goal: "Join the pipes before your air runs out.",
    },
    Scene {
        name: "random",
        title: "Random board",
        goal: "Light every lamp before your air runs out.",
    },
    Scene {
        name: "fill",
        title: "Fill the board",
        goal: "Light every piece, with no leaks. There is one way.",
    },
    Scene { name: "editor", title: "Editor", goal: "Make a level. The link button shares it." },
];
