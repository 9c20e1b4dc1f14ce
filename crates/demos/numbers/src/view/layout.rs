//! Where things float. A cell is one unit wide, and the first is at the origin.

use glam::{IVec2, Vec2, ivec2, vec2};
use stage::camera::Rect;

use crate::rules::board::{Board, Swap};

/// How far a bud is from the last pad of its line.
const STALK: f32 = 1.12;

pub fn size(board: &Board) -> IVec2 {
    ivec2(board.width.into(), board.height().into())
}

pub fn place(board: &Board, cell: u8) -> Vec2 {
    vec2((cell % board.width).into(), (cell / board.width).into())
}

pub fn ends(board: &Board, Swap(a, b): Swap) -> [Vec2; 2] {
    [a, b].map(|cell| place(board, cell))
}

pub fn cell(board: &Board, at: IVec2) -> Option<u8> {
    (at.cmpge(IVec2::ZERO) & at.cmplt(size(board)))
        .all()
        .then(|| (at.y * i32::from(board.width) + at.x) as u8)
}

/// The first pad of a line, and the unit vector along it.
pub fn course(board: &Board, line: u8) -> (Vec2, Vec2) {
    match line.checked_sub(board.height()) {
        None => (Vec2::Y * f32::from(line), Vec2::X),
        Some(column) => (Vec2::X * f32::from(column), Vec2::Y),
    }
}

/// Where a line's bud is: to the right of a row, and under a column.
pub fn bud(board: &Board, line: u8) -> Vec2 {
    let (start, way) = course(board, line);
    start + way * (size(board).as_vec2() - 1.0 + STALK)
}

/// A small board is framed as if it were larger, so that its pads are not absurdly so.
pub fn bounds(board: &Board, aspect: f32) -> Rect {
    let (min, max) = (Vec2::splat(-0.72), size(board).as_vec2() - 1.0 + STALK + 0.72);
    let spare = (if aspect > 1.0 { 5.4 } else { 0.0 } - (max - min)).max(Vec2::ZERO) / 2.0;
    Rect { min: min - spare, max: max + spare }
}
