//! What the view is told.

use glam::Vec2;
use serde::Serialize;

use super::items::Item;
use super::moves::Move;

/// How a blow met an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Impact {
    /// It hurt.
    Wound,
    /// A guard stopped it.
    Block,
    /// It broke the guard.
    Break,
    /// It was the last.
    Kill,
}

/// Something that happened. A lone point is where.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// An attack landed, on someone or on nothing.
    Swung { at: Vec2, facing: Vec2, attack: Move },
    /// The player's blow met an enemy.
    Hit { id: u32, at: Vec2, way: Vec2, impact: Impact, damage: u32 },
    /// The player was hit.
    Hurt { at: Vec2, way: Vec2 },
    /// The player began a dodge.
    Rolled(Vec2),
    /// A blow passed through a dodge.
    Evaded(Vec2),
    /// An enemy began to wind up.
    Warned(Vec2),
    /// An enemy became sure of the player.
    Alarm(Vec2),
    /// A gunner looked for a way out.
    Retreat { at: Vec2, cornered: bool },
    /// A bolt hit a wall or the barrier.
    Spent(Vec2),
    /// The barrier went up.
    Closed,
    /// Reinforcements began to arrive.
    Reinforced,
    /// The last enemy fell, and the barrier with it.
    Cleared,
    /// The player picked up this many.
    Took(Item, u32),
    /// The player used one.
    Used(Item),
    /// The player made one.
    Crafted(Item),
    /// One could not be used, made, bound or discarded.
    Refused(Item),
}
