//! The four arcade personalities, each a rule for where to aim.

use glam::IVec2;

use super::geometry::{Heading, TILE};
use super::ghost::{Ghost, Spirit};
use super::player::Player;

/// The shy ghost loses its nerve within this many tiles of the player.
const SHY_TILES: i32 = 8;

/// The cell that a classic ghost aims at during a chase.
pub fn chase_target(ghost: &Ghost, fox: &Ghost, player: &Player) -> IVec2 {
    let cell = |ghost: &Ghost| ghost.position() / TILE;
    match ghost.spirit {
        Spirit::Fox => ahead(player, 0),
        Spirit::Hare => ahead(player, 4),
        Spirit::Owl => ahead(player, 2) * 2 - cell(fox),
        Spirit::Stag if cell(ghost).distance_squared(ahead(player, 0)) >= SHY_TILES * SHY_TILES => {
            ahead(player, 0)
        }
        Spirit::Stag => ghost.spirit.corner(),
    }
}

/// The cell `tiles` in front of the player. As in the arcade, "up" also shifts it left.
fn ahead(player: &Player, tiles: i32) -> IVec2 {
    let slip = if player.heading == Heading::Up { IVec2::NEG_X } else { IVec2::ZERO };
    player.tile().cell() + (player.heading.step() + slip) * tiles
}
