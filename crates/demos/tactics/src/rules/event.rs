//! What happens, for the view to show and the debugger to describe. Units are named by their index.

use serde::Serialize;

use super::cell::Cell;
use super::unit::Side;

/// How an attack arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Means {
    Bullet,
    Overwatch,
    Fist,
    Dart,
    Bomb,
    Bandage,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Event {
    /// A side's turn began.
    Turn(Side),
    /// A unit is free to decide.
    Ready,
    /// A unit took one step, from this tile.
    Stepped(u8, Cell),
    /// One unit aimed something at another, and whether it landed.
    Attacked(u8, u8, Means, bool),
    /// A unit lost this much health.
    Hurt(u8, u8),
    /// A unit of this side went down.
    Floored(u8, Side),
    /// A unit went on overwatch or hunkered down.
    Braced(u8),
    /// A guard noticed the crew.
    Noticed(u8),
    /// The door on this tile opened.
    Opened(Cell),
    /// The loot on this tile was picked up.
    Took(Cell),
    /// The objective with this index was completed.
    Completed(u8),
    /// The alarm went off.
    Alarm,
    /// A guard joined the fight.
    Arrived(u8),
    /// One of the crew got away.
    Left(u8),
    /// A setting changed, a cheat was used or a mission began or ended.
    Changed,
    /// An order could not be carried out.
    Refused,
}
