//! The words that waves are written in, and the flight plans that they share.

use glam::{Vec2, vec2};

use super::designs::Class;
use super::routes::Route;
use crate::rules::plan::Leg::{self, Climb, Evade, Follow, Hold, Leave, Path, Pursue, Seek};

/// How the craft of a wave are arranged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formation {
    /// This many, one after another.
    Stream(u32),
    /// This many at once, with their posts this far apart.
    Abreast(u32, f32),
    /// A leader, and this many wingmen who follow it.
    Wedge(u32),
}

/// Some craft of one class with one plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    /// When they set out, in seconds.
    pub at: f32,
    /// What they are.
    pub class: Class,
    /// How they fly.
    pub plan: &'static [Leg],
    /// How they are arranged.
    pub formation: Formation,
    /// For each copy of the wave, whether it is mirrored.
    pub sides: &'static [bool],
    /// Whether they start on the lower plane.
    pub deep: bool,
}

/// One craft from the left, on the player's plane.
pub const fn wave(at: f32, class: Class, plan: &'static [Leg]) -> Wave {
    Wave { at, class, plan, formation: Formation::Stream(1), sides: &[false], deep: false }
}

impl Wave {
    /// See [`Formation::Stream`].
    pub const fn stream(self, count: u32) -> Self {
        Self { formation: Formation::Stream(count), ..self }
    }

    /// See [`Formation::Abreast`].
    pub const fn abreast(self, count: u32, gap: f32) -> Self {
        Self { formation: Formation::Abreast(count, gap), ..self }
    }

    /// See [`Formation::Wedge`].
    pub const fn wedge(self, wingmen: u32) -> Self {
        Self { formation: Formation::Wedge(wingmen), ..self }
    }

    /// From the right instead.
    pub const fn right(self) -> Self {
        Self { sides: &[true], ..self }
    }

    /// From both sides at once.
    pub const fn both(self) -> Self {
        Self { sides: &[false, true], ..self }
    }

    /// On the lower plane.
    pub const fn deep(self) -> Self {
        Self { deep: true, ..self }
    }
}

/// The station of each wingman.
pub const WEDGE: &[Leg] = &[
    Follow(vec2(-3.5, -5.0)),
    Follow(vec2(-3.5, 5.0)),
    Follow(vec2(-7.0, -10.0)),
    Follow(vec2(-7.0, 10.0)),
    Follow(vec2(-9.5, -3.0)),
    Follow(vec2(-9.5, 3.0)),
];

const UP: Leg = Leave(Vec2::NEG_Y);

pub(super) const HOOK: &[Leg] = &[Path(Route::Hook)];
pub(super) const LOOP: &[Leg] = &[Path(Route::Loop)];
pub(super) const SLALOM: &[Leg] = &[Path(Route::Slalom)];
pub(super) const SLASH: &[Leg] = &[Path(Route::Slash)];
pub(super) const CONVOY: &[Leg] = &[Path(Route::Convoy)];
pub(super) const OVERTAKE: &[Leg] = &[Path(Route::Overtake)];
/// Take the middle, fire, and withdraw.
pub(super) const SIEGE: &[Leg] = &[Hold(vec2(27.0, 17.0), 10.0), UP];
/// The same to one side.
pub(super) const FLANK: &[Leg] = &[Hold(vec2(13.0, 14.0), 10.0), UP];
/// Pause in a line, then dive at where the player is.
pub(super) const STOOP: &[Leg] = &[Hold(vec2(9.0, 9.0), 1.7), Seek(1.5)];
/// Cut the player off.
pub(super) const HUNT: &[Leg] = &[Pursue(2.6)];
/// Gather below, rise to the player's plane, and attack.
pub(super) const AMBUSH: &[Leg] =
    &[Hold(vec2(11.0, 24.0), 3.4), Climb, Hold(vec2(11.0, 14.0), 1.3), Pursue(1.6)];
/// Shoot from a distance, and slip away from the sight.
pub(super) const HARRY: &[Leg] = &[Evade(vec2(16.0, 21.0), 9.0), UP];
