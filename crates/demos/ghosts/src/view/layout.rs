//! Where things stand in the view's world, whose unit is one tile.

use glam::{IVec2, Vec2, vec2};
use stage::camera::Rect;

use crate::rules::geometry::{BOARD, TILE};
use crate::rules::maze::Tile;

/// One board.
pub const SIZE: Vec2 = vec2(BOARD.x as f32, BOARD.y as f32);
/// Between two boards, and above each for its name.
const AISLE: f32 = 3.0;

/// A position of the rules, on its board.
pub fn point(position: IVec2) -> Vec2 {
    position.as_vec2() / TILE as f32
}

/// The middle of a tile, on its board.
pub fn middle(tile: Tile) -> Vec2 {
    tile.cell().as_vec2() + 0.5
}

/// Whether two boards stand side by side or one above the other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    stacked: bool,
}

impl Layout {
    pub fn for_aspect(aspect: f32) -> Self {
        Self { stacked: aspect < SIZE.x / SIZE.y }
    }

    /// The top left corner of a board.
    pub fn origin(self, board: usize) -> Vec2 {
        (SIZE + AISLE) * if self.stacked { Vec2::Y } else { Vec2::X } * board as f32
    }

    /// Everything that must be in view.
    pub fn bounds(self, boards: usize) -> Rect {
        let headroom = if boards > 1 { AISLE - 1.0 } else { 0.6 };
        Rect { min: Vec2::NEG_Y * headroom, max: self.origin(boards - 1) + SIZE }.grown(0.3)
    }
}
