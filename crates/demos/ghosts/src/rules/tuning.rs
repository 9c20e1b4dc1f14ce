//! The sliders, and their values as the rules use them.

use playback::{Effect, Param, Params};

const POSTS: Param = Param::slider("posts", "Junctions to cover", "", [1.0, 4.0, 10.0]);
const LEAD: Param = Param::slider("lead", "Look ahead of the player", " tiles", [0.0, 4.0, 12.0]);
const PINCER: Param = Param::choice("pincer", "Come from the far side", &["Off", "On"], 1);
const LEASH: Param = Param::slider("leash", "Give up a strike beyond", " tiles", [2.0, 6.0, 30.0]);
const SPACING: Param =
    Param::slider("spacing", "Keep apart when fleeing", " tiles", [0.0, 10.0, 20.0]);
const PACE: Param = Param::slider("pace", "Ghost speed", "%", [50.0, 100.0, 130.0]);

/// The level to start on.
pub const LEVEL: Param = Param {
    effect: Effect::Progress,
    ..Param::slider("level", "Starting level", "", [1.0, 1.0, 21.0])
};

/// Every slider, in the order shown.
pub const PARAMS: &[Param] = &[POSTS, LEAD, PINCER, LEASH, SPACING, PACE, LEVEL];

/// Whether a slider changes only the pack, and nothing about the classic ghosts.
pub fn is_for_the_pack(name: &str) -> bool {
    [POSTS, LEAD, PINCER, LEASH, SPACING].iter().any(|param| param.name == name)
}

/// The live sliders, as whole numbers.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How many of the junctions nearest the player the pack shares out.
    pub posts: usize,
    /// How many tiles ahead of the player "nearest" is measured from.
    pub lead: usize,
    /// Whether a ghost must reach its post by another lane than the player would.
    pub pincer: bool,
    /// A striking ghost goes back to flanking when the player is more steps away than this.
    pub leash: u32,
    /// Fleeing ghosts push each other away within this many steps.
    pub spacing: u32,
    /// The ghosts' speed, in per cent of the level's table.
    pub pace: i32,
}

impl From<&Params> for Tuning {
    fn from(params: &Params) -> Self {
        Self {
            posts: params.get(&POSTS) as usize,
            lead: params.get(&LEAD) as usize,
            pincer: params.get(&PINCER) >= 0.5,
            leash: params.get(&LEASH) as u32,
            spacing: params.get(&SPACING) as u32,
            pace: params.get(&PACE) as i32,
        }
    }
}
