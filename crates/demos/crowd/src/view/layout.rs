//! Where each board stands. On a tall screen the whole picture takes a quarter turn.

use glam::{IVec2, Vec2, ivec2, vec2};
use stage::camera::Rect;
use stage::paint::{Colour, Dart, Painter, Placement};

use crate::rules::Crowd;

/// The screen counts as tall below this width over height.
const TALL: f32 = 0.9;
/// The space round a board, and that for its heading if there are two, as shares of its height.
const MARGIN: f32 = 0.01;
const HEADING: f32 = 0.11;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub turned: bool,
    cells: IVec2,
    boards: usize,
}

impl Layout {
    pub fn new(game: &Crowd, aspect: f32) -> Self {
        Self { turned: aspect < TALL, cells: game.plan.grid.size(), boards: game.boards.len() }
    }

    pub fn bounds(&self) -> Rect {
        let last = self.lens(self.boards.max(1) - 1).area();
        let heading = if self.boards > 1 { HEADING * self.cells.y as f32 } else { 0.0 };
        Rect { min: vec2(0.0, -heading), max: last.max }.grown(MARGIN * self.cells.y as f32)
    }

    pub fn lens(&self, board: usize) -> Lens {
        let size = self.cells.as_vec2();
        let stride = match self.turned {
            true => vec2(0.0, size.x + (HEADING + MARGIN) * size.y),
            false => vec2(size.x + 3.0 * MARGIN * size.y, 0.0),
        };
        Lens { corner: stride * board as f32, turned: self.turned, cells: self.cells }
    }

    /// The board nearest to a point of the picture, and where the point is on it.
    pub fn locate(&self, at: Vec2) -> (usize, Vec2) {
        let gap = |board| self.lens(board).area().centre().distance_squared(at);
        let board = usize::from(self.boards > 1 && gap(1) < gap(0));
        (board, self.lens(board).to_board(at))
    }

    /// A direction on the screen, as one on a board.
    pub fn unturn(&self, direction: Vec2) -> Vec2 {
        if self.turned { -direction.perp() } else { direction }
    }
}

/// Maps one board onto the picture.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    corner: Vec2,
    turned: bool,
    cells: IVec2,
}

impl Lens {
    pub fn area(self) -> Rect {
        Rect { min: self.corner, max: self.corner + self.turn_cell(self.cells).abs().as_vec2() }
    }

    /// For drawing shapes in the board's own metres.
    pub fn placement(self) -> Placement {
        let origin = self.corner + vec2(if self.turned { self.cells.y as f32 } else { 0.0 }, 0.0);
        Placement { axis: if self.turned { Vec2::Y } else { Vec2::X }, ..Placement::at(origin) }
    }

    pub fn to_picture(self, at: Vec2) -> Vec2 {
        self.placement().origin + self.placement().axis.rotate(at)
    }

    fn to_board(self, at: Vec2) -> Vec2 {
        let from_origin = at - self.placement().origin;
        if self.turned { -from_origin.perp() } else { from_origin }
    }

    fn turn_cell(self, cell: IVec2) -> IVec2 {
        if self.turned { cell.perp() } else { cell }
    }

    /// Draws darts that are given in the board's metres.
    pub fn swarm(self, radius: f32, darts: impl Iterator<Item = Dart>, painter: &mut Painter) {
        let Placement { origin, axis, .. } = self.placement();
        let turned = |dart: Dart| Dart {
            at: origin + axis.rotate(dart.at),
            tail: axis.rotate(dart.tail),
            ..dart
        };
        painter.swarm(radius, darts.map(turned));
    }

    /// Colours the board by asking about one cell in every `stride` each way.
    pub fn raster(self, stride: i32, colour: impl Fn(IVec2) -> Colour, painter: &mut Painter) {
        let samples = self.cells / stride;
        let size = self.turn_cell(samples).abs();
        let rows = painter.raster(self.area(), size.as_uvec2(), true).chunks_mut(size.x as usize);
        for (y, row) in (0..).zip(rows) {
            for (x, pixel) in (0..).zip(row) {
                let sample = if self.turned { ivec2(y, size.x - 1 - x) } else { ivec2(x, y) };
                *pixel = colour((2 * sample + 1) * self.cells / (2 * samples));
            }
        }
    }
}
