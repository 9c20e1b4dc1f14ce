//! The numbers that set the feel. Lengths are in metres, and times in ticks unless they say otherwise.

use playback::{Effect, Param, Params, TICKS_PER_SECOND};
use serde::Serialize;

/// One tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The player's health at full.
pub const HEALTH: f32 = 100.0;
/// How fast the player runs, in metres a second.
pub const RUN_SPEED: f32 = 6.4;
/// How long a press waits for the player to be free to act on it.
pub const BUFFER: u32 = 16;
/// How long a dodge lasts.
pub const DODGE: u32 = 24;
/// For how much of that nothing can hit.
pub const DODGE_SAFE: u32 = 17;
/// Its speed at the start, in metres a second.
pub const DODGE_SPEED: f32 = 19.0;
/// How long after being hurt the player cannot be hurt again.
pub const MERCY: u32 = 40;
/// An attack turns towards an enemy within this distance.
pub const AIM_ASSIST: f32 = 4.6;
/// How long a chain of hits lasts without another.
pub const CHAIN: u32 = 200;
/// Damage to an enemy that has noticed nothing is multiplied by this.
pub const AMBUSH: f32 = 2.0;
/// The health that clearing a plaza gives back.
pub const RESPITE: f32 = 25.0;

/// The share of a knock's speed that is left after a tick.
pub const SLIDE: f32 = 0.86;
/// The cosine of half the angle that a shield covers.
pub const SHIELD_ARC: f32 = 0.34;
/// How long a broken guard stays down.
pub const GUARD_DOWN: u32 = 260;
/// How long breaking it staggers.
pub const BREAK_STAGGER: u32 = 70;
/// Half the width of an enemy's sight, in degrees.
pub const SIGHT_SPREAD: f32 = 50.0;
/// An enemy notices the player within this distance whichever way it faces.
pub const EARSHOT: f32 = 1.6;
/// The share of a wind-up for which an enemy still turns to follow the player.
pub const TRACKING: f32 = 0.55;
/// The least time between the starts of two enemies' turns, divided by the attackers allowed at once
/// and the districts already won.
pub const TURN_GAP: u32 = 110;
/// How long reinforcements take to arrive.
pub const ARRIVAL: u32 = 50;
/// How long the fallen take to vanish.
pub const FADE: u32 = 60;
/// How fast a bolt flies, in metres a second.
pub const BOLT_SPEED: f32 = 15.0;
/// How fast a gunner retreats.
pub const RETREAT_SPEED: f32 = 7.2;

/// What each district after the first adds to enemies' health and damage.
pub const HARDENING: f32 = 0.3;

/// The radius of the gunner's circle.
pub const RADIUS: Param =
    Param { step: 0.5, ..Param::slider("radius", "Retreat circle", " m", [3.0, 7.0, 12.0]) };
/// How much wider the gunner looks after each blocked pair of rays.
pub const WIDEN: Param =
    Param { step: 5.0, ..Param::slider("widen", "Widen the search by", "°", [5.0, 15.0, 90.0]) };
/// How many enemies may attack at once.
pub const TURNS: Param = Param::slider("turns", "Attackers at once", "", [1.0, 2.0, 6.0]);
/// How far enemies see.
pub const SIGHT: Param = Param::slider("sight", "Sight", " m", [2.0, 10.0, 22.0]);
/// Scales every stagger of an enemy.
pub const STAGGER: Param = Param::percent("stagger", "Stagger", [25.0, 100.0, 300.0]);
/// Scales the freeze on each hit.
pub const HIT_STOP: Param = Param::percent("hitstop", "Hit-stop", [0.0, 100.0, 300.0]);
/// Which of the twelve fights to start at.
pub const FIGHT: Param = Param {
    effect: Effect::Progress,
    ..Param::slider("fight", "Start at fight", "", [1.0, 1.0, 12.0])
};

/// The live sliders, read once a tick.
#[derive(Clone, Copy, Debug, Serialize)]
#[expect(
    missing_docs,
    reason = "each is the parameter of the same name, with percentages as shares"
)]
pub struct Sliders {
    pub radius: f32,
    pub widen: f32,
    pub turns: u32,
    pub sight: f32,
    pub stagger: f32,
    pub hit_stop: f32,
}

impl Sliders {
    /// Their values in `params`.
    pub fn read(params: &Params) -> Self {
        Self {
            radius: params.get(&RADIUS),
            widen: params.get(&WIDEN),
            turns: params.get(&TURNS) as u32,
            sight: params.get(&SIGHT),
            stagger: params.get(&STAGGER) / 100.0,
            hit_stop: params.get(&HIT_STOP) / 100.0,
        }
    }
}
