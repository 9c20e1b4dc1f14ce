//! Headings and the units of the board.

use glam::{IVec2, ivec2};
use serde::Serialize;

/// The board's size in tiles.
pub const BOARD: IVec2 = ivec2(28, 31);

/// Units of position in one tile. A tile is 8 arcade pixels and 80% speed is one pixel a tick, so
/// a speed in per cent is also a number of units a tick.
pub const TILE: i32 = 640;

/// One of the four ways to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Heading {
    Up,
    Left,
    Down,
    Right,
}

impl Heading {
    /// Every heading, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// One step this way. The y axis points down.
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::NEG_X, IVec2::Y, IVec2::X][self as usize]
    }

    /// The way back.
    pub fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// The position of the middle of a cell.
pub const fn centre(cell: IVec2) -> IVec2 {
    ivec2(cell.x * TILE + TILE / 2, cell.y * TILE + TILE / 2)
}

/// A position brought back onto the board through the tunnel.
pub fn wrap(position: IVec2) -> IVec2 {
    position.with_x(position.x.rem_euclid(BOARD.x * TILE))
}

/// How far apart two positions are along the axes, through the tunnel if that is shorter.
pub fn gap(a: IVec2, b: IVec2) -> i32 {
    let apart = (a - b).abs();
    apart.x.min(BOARD.x * TILE - apart.x) + apart.y
}
