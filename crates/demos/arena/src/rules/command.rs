//! What people and the bot ask for.

use glam::Vec2;

use super::hero::Deed;
use super::items::Item;

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Run this way, at a share of full speed up to 1, until told otherwise.
    Steer(Vec2),
    /// Attack or dodge in a direction, or the way that they are steering if it is zero.
    Do(Deed, Vec2),
    /// Lock on to the next enemy, or let go after the last.
    Lock,
    /// Open or close the inventory. The fight waits while it is open.
    Browse(bool),
    /// Use one.
    Use(Item),
    /// Put one on the ground.
    Discard(Item),
    /// Make one.
    Craft(Item),
    /// Put it in the hotbar's top slot.
    Bind(Item),
    /// Select the hotbar's previous (-1) or next (1) item.
    Select(i8),
    /// Go on from a win or a loss.
    GoOn,
    /// In the `retreat` scene, move the player (0), the gunner (1) or a wall (2 to 5).
    Place(u8, Vec2),
    /// Set the angle of one of its walls (0 to 3), in degrees.
    Angle(u8, i32),
    /// Set out one of its [own layouts](super::yard::TOUR).
    Preset(u8),
}
