//! What the rules tell the view.

use glam::Vec2;

use super::bullets::Look;
use crate::levels::designs::Class;

/// Something that happened during a tick. A point is where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The main gun fired.
    Shot,
    /// A bolt hit an enemy.
    Struck(Vec2),
    /// The sight made the lock with this number, from 1.
    Locked(Vec2, u32),
    /// This many lasers were launched.
    Loosed(u32),
    /// The laser with this number in its volley hit.
    Lanced(Vec2, u32),
    /// An enemy fired a volley.
    Fired(Vec2, Look),
    /// An enemy was destroyed, for these points.
    Destroyed(Vec2, Class, u32),
    /// A flagship went on to its next phase.
    PhaseBroken(Vec2),
    /// A bullet passed close to the ship.
    Grazed(Vec2),
    /// A bullet was wiped out.
    Cancelled(Vec2),
    /// The ship picked up a shard.
    Collected,
    /// The main gun gained a barrel.
    Upgraded,
    /// A bomb went off.
    Bombed,
    /// The ship was hit, and lost a life.
    Hit,
    /// The flagship is about to arrive.
    Warning,
    /// The stage is won.
    Cleared,
}
