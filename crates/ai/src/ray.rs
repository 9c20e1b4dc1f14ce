//! Rays across a grid whose cells are one unit wide.

use glam::{IVec2, Vec2};

use crate::grid::Grid;

/// Where a ray was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The blocked cell, which may be outside the grid.
    pub cell: IVec2,
    /// How much of the ray lies before it, from 0 to 1.
    pub share: f32,
}

/// The first blocked cell on the line between two points. The ray visits every cell that it passes
/// through, so it cannot slip between two that meet at a corner.
///
/// ```
/// use ai::grid::{BLOCKED, Grid};
/// use ai::ray::{Hit, cast};
/// use glam::{ivec2, vec2};
///
/// let mut grid = Grid::new(ivec2(8, 1));
/// grid.set(ivec2(3, 0), BLOCKED);
/// assert_eq!(cast(&grid, vec2(1.0, 0.5), vec2(5.0, 0.5)), Some(Hit { cell: ivec2(3, 0), share: 0.5 }));
/// assert_eq!(cast(&grid, vec2(1.0, 0.5), vec2(2.9, 0.5)), None);
/// ```
pub fn cast(grid: &Grid, from: Vec2, to: Vec2) -> Option<Hit> {
    let (span, mut cell, mut share) = (to - from, from.floor().as_ivec2(), 0.0);
    let forwards = span.cmpge(Vec2::ZERO);
    let step = IVec2::select(forwards, IVec2::ONE, IVec2::NEG_ONE);
    // The share of the ray that crosses one cell, and that reaches the next border, on each axis.
    let across = span.abs().max(Vec2::splat(1e-9)).recip();
    let inside = from - from.floor();
    let mut borders = Vec2::select(forwards, 1.0 - inside, inside) * across;
    while share <= 1.0 {
        if !grid.is_open(cell) {
            return Some(Hit { cell, share });
        }
        let axis = usize::from(borders.y < borders.x);
        share = borders[axis];
        borders[axis] += across[axis];
        cell[axis] += step[axis];
    }
    None
}
