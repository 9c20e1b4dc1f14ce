//! Cones of vision that walls cut.

use glam::{IVec2, Vec2};

use crate::grid::Grid;
use crate::ray::cast;

/// What an eye covers when nothing is in the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// Its point.
    pub eye: Vec2,
    /// The unit vector down its middle.
    pub facing: Vec2,
    /// The cosine and sine of the angle from its middle to an edge.
    pub spread: Vec2,
    /// Its length.
    pub range: f32,
}

impl Cone {
    /// A cone that is `degrees` wide from edge to edge, up to 360.
    pub fn new(eye: Vec2, facing: Vec2, degrees: f32, range: f32) -> Self {
        Self { eye, facing, spread: Vec2::from_angle(degrees.to_radians() / 2.0), range }
    }

    /// How near the middle of `cell` is if it is in view: from 0 at the far end to 1 at the eye.
    ///
    /// Blocked cells hide what is behind them but not themselves, so that someone standing in a
    /// doorway can both see and be seen.
    pub fn sees(&self, grid: &Grid, cell: IVec2) -> Option<f32> {
        let offset = cell.as_vec2() - self.eye;
        let distance = offset.length();
        if distance > self.range || offset.dot(self.facing) < distance * self.spread.x {
            return None;
        }
        let wall = first_wall(grid, self.eye, offset.normalize_or(self.facing), distance);
        wall.is_none_or(|(wall, _)| wall == cell)
            .then(|| 1.0 - distance / self.range.max(f32::EPSILON))
    }

    /// Calls `see` for every cell of `grid` that it [`sees`](Self::sees), in reading order.
    pub fn each_cell(&self, grid: &Grid, mut see: impl FnMut(IVec2)) {
        let first = (self.eye - self.range).as_ivec2().max(IVec2::ZERO);
        let last = (self.eye + self.range).as_ivec2().min(grid.size() - 1);
        for y in first.y..=last.y {
            let row = (first.x..=last.x).map(|x| IVec2::new(x, y));
            row.filter(|&cell| self.sees(grid, cell).is_some()).for_each(&mut see);
        }
    }
}

/// How far one can see from a point along a unit `direction`, up to `limit`. The cell that the
/// point is in never blocks it, and the edge of the grid always does.
pub fn ray(grid: &Grid, from: Vec2, direction: Vec2, limit: f32) -> f32 {
    first_wall(grid, from, direction, limit).map_or(limit, |(_, distance)| distance)
}

/// Casts from the border of the eye's own cell, so that a doorway can be looked out of.
fn first_wall(grid: &Grid, from: Vec2, direction: Vec2, limit: f32) -> Option<(IVec2, f32)> {
    /// Far enough past a border to be in the next cell.
    const NUDGE: f32 = 1e-4;
    let from = from + 0.5;
    let borders = ((from.floor() + 0.5 - from) * direction.signum() + 0.5) / direction.abs();
    let start =
        if grid.is_open(from.floor().as_ivec2()) { 0.0 } else { borders.x.min(borders.y) + NUDGE };
    let length = limit.min(grid.size().element_sum() as f32) - start;
    let hit = cast(grid, from + direction * start, from + direction * (start + length));
    hit.filter(|_| length > 0.0).map(|hit| (hit.cell, start + hit.share * length))
}
