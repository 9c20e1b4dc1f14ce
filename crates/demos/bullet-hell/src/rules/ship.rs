//! The player's ship: how it moves, and what a hit costs.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::components::Motion;
use super::systems::Context;
use super::tuning::{BARRELS_AT, BOMBS, FIELD, FOCUS_SPEED, MERCY, SIGHT, SPEED, TICK};
use super::{Event, Sortie, bullets};

/// Where a stage begins.
pub const START: Vec2 = vec2(FIELD.x / 2.0, FIELD.y - 12.0);
/// How close to the edge of the field the ship's middle can go.
const EDGE: f32 = 1.5;
/// The share of the way to its new bank that it rolls in a tick.
const ROLL: f32 = 0.16;
/// A game that starts at a later stage is given this many shards for each stage skipped.
const SHARDS_A_STAGE: u32 = 75;

/// How the player holds the controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stick {
    /// Across and down, in hundredths of the top speed.
    pub lean: [i8; 2],
    /// Whether the ship is slowed for fine dodging, with its gun drawn in.
    pub focus: bool,
}

impl Stick {
    /// Leaning this way. A length of 1 or more is all the way.
    pub fn new(lean: Vec2, focus: bool) -> Self {
        let lean = (lean.clamp_length_max(1.0) * 100.0).round();
        Self { lean: [lean.x as i8, lean.y as i8], focus }
    }

    /// The velocity that it asks for. No lean beats the top speed, not even a diagonal.
    pub fn velocity(self) -> Vec2 {
        let lean = Vec2::from(self.lean.map(f32::from)) / 100.0;
        lean.clamp_length_max(1.0) * if self.focus { FOCUS_SPEED } else { SPEED }
    }
}

/// The player.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ship {
    /// Where it is.
    pub motion: Motion,
    /// How it is being flown.
    pub stick: Stick,
    /// How far it has rolled, from -1 to 1.
    pub bank: f32,
    /// Lives, with this one.
    pub lives: u32,
    /// Bombs in hand.
    pub bombs: u32,
    /// Shards collected.
    pub shards: u32,
    /// Ticks until it can be hit again.
    pub shield: u32,
}

impl Ship {
    pub(super) fn new(lives: u32, stage: u32) -> Self {
        Self {
            motion: Motion { at: START, velocity: Vec2::ZERO },
            stick: Stick::default(),
            bank: 0.0,
            lives,
            bombs: BOMBS,
            shards: (stage - 1) * SHARDS_A_STAGE,
            shield: MERCY,
        }
    }

    /// The middle of its sight. It stops at the top of the field.
    pub fn sight(&self) -> Vec2 {
        confine(self.motion.at + SIGHT)
    }

    /// How many bolts the main gun fires at once.
    pub fn barrels(&self) -> usize {
        BARRELS_AT.iter().filter(|&&shards| self.shards >= shards).count()
    }
}

/// The nearest place to `point` that the ship can be.
pub fn confine(point: Vec2) -> Vec2 {
    point.clamp(Vec2::splat(EDGE), FIELD - EDGE)
}

/// The ship has no inertia, so that it goes exactly where it is told.
pub(super) fn fly(game: &mut Sortie, _: &mut Context) -> usize {
    let ship = &mut game.ship;
    let at = confine(ship.motion.at + ship.stick.velocity() * TICK);
    ship.motion = Motion { at, velocity: (at - ship.motion.at) / TICK };
    ship.bank += (ship.motion.velocity.x / SPEED - ship.bank) * ROLL;
    ship.shield = ship.shield.saturating_sub(1);
    1
}

/// A hit costs a life and the chain. It also clears the air, so that one mistake is not two.
pub(super) fn hit(game: &mut Sortie, events: &mut Vec<Event>) {
    let ship = &mut game.ship;
    if ship.shield == 0 {
        (ship.lives, ship.bombs, ship.shield) = (ship.lives - 1, ship.bombs.max(BOMBS), MERCY);
        game.score.break_chain();
        events.push(Event::Hit);
        bullets::cancel(game, Vec2::ZERO, f32::INFINITY, events);
    }
}
