//! What a visitor can change.

use playback::{Effect, Param, Params};

/// The most soldiers that a battle can have.
pub const MOST_SOLDIERS: f32 = 40_000.0;

const ENGAGE: Param = Param::percent("engage", "Engage radius", [25.0, 100.0, 300.0]);
const FLANK: Param = Param::percent("flank", "Extra harm from the flank", [0.0, 100.0, 200.0]);
const NERVE: Param = Param::percent("nerve", "Losses that break morale", [10.0, 70.0, 150.0]);
/// How much the commander avoids the defenders' influence.
pub const CAUTION: Param = Param::percent("caution", "Commander’s caution", [0.0, 100.0, 400.0]);
/// How far the commander would ride to avoid breaking a whole wall.
pub const BREACH: Param =
    Param::slider("breach", "A wall is worth a ride of", " cells", [2.0, 36.0, 200.0]);
/// The size of a battle.
pub const SOLDIERS: Param = Param {
    step: 200.0,
    effect: Effect::Restart,
    ..Param::slider("soldiers", "Soldiers", "", [200.0, 10_000.0, MOST_SOLDIERS])
};
/// The chapter that the campaign starts from.
pub const CHAPTER: Param = Param {
    effect: Effect::Progress,
    ..Param::slider("chapter", "Chapter", "", [1.0, 1.0, super::levels::CHAPTERS.len() as f32])
};

pub(super) const PARAMS: &[Param] = &[ENGAGE, FLANK, NERVE, CAUTION, BREACH, SOLDIERS, CHAPTER];

/// The live parameters, as the rules use them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// Multiplies every engage radius.
    pub engage: f32,
    /// What a blow from the side adds, as a share of its harm. One from behind adds twice this.
    pub flank: f32,
    /// The share of a formation that can fall, from the front, before it runs.
    pub nerve: f32,
    /// Multiplies the threat that the commander feels.
    pub caution: f32,
    /// The cost of a whole wall to the commander, in cells.
    pub breach: f32,
}

impl From<&Params> for Tuning {
    fn from(params: &Params) -> Self {
        let [engage, flank, nerve, caution] =
            [ENGAGE, FLANK, NERVE, CAUTION].map(|param| params.get(&param) / 100.0);
        Self { engage, flank, nerve, caution, breach: params.get(&BREACH) }
    }
}
