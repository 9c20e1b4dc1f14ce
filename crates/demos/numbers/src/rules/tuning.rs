//! The scenes, and every number that a visitor can change.

use playback::{Effect, Param, Scene};

/// The journey, and the day's puzzle.
pub const SCENES: &[Scene] = &[
    Scene {
        name: "journey",
        title: "Journey",
        goal: "Swap neighbouring pads until every row and column adds up to the number on its bud.",
    },
    Scene {
        name: "daily",
        title: "Daily",
        goal: "Today’s pond: swap neighbouring pads until every row and column adds up to its bud.",
    },
];

/// The weight of the search's estimate. It changes hints, the bot and the X-ray, but never the par.
pub const TRUST: Param = Param::percent("trust", "Trust in the estimate", [0.0, 100.0, 200.0]);
/// Whether the search tries swaps that share no pad in one order only.
pub const ORDERS: Param =
    Param::choice("orders", "Unrelated swaps", &["One order", "Every order"], 0);
/// Where the journey starts.
pub const LEVEL: Param =
    Param { effect: Effect::Progress, ..Param::slider("level", "Level", "", [1.0, 1.0, 24.0]) };

/// All of them.
pub const PARAMS: &[Param] = &[TRUST, ORDERS, LEVEL];
