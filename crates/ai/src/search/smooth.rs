//! Straightens a path without making it dearer.

use glam::IVec2;

use crate::grid::{BLOCKED, Grid, cells_along};

/// A straight line ties with its own two halves, and rounding must not break the tie.
const ROUNDING: f64 = 1.0 + 1e-9;
/// Lengthening a leg by one cell means walking all of it again, so the first pass keeps legs short.
const FIRST_REACH: i32 = 64;

/// The cost of the straight line between the middles of two cells, where a cell's width of open
/// ground is 1: each cell's cost times the length inside it. It is `None` if the line touches a
/// blocked cell, even at a corner.
pub fn line_cost(grid: &Grid, from: IVec2, to: IVec2) -> Option<f64> {
    let span = (to - from).abs();
    // The share of the line that is behind it when it leaves a column or row.
    let leaves = |offset: i32, span: i32| (f64::from(offset.abs()) + 0.5) / f64::from(span);
    let (mut behind, mut sum) = (0.0, 0.0);
    for cell in cells_along(from, to) {
        let cost = Some(grid.cost(cell)).filter(|&cost| cost != BLOCKED)?;
        let share = leaves(cell.x - from.x, span.x).min(leaves(cell.y - from.y, span.y)).min(1.0);
        sum += f64::from(cost) * (share - behind);
        behind = share;
    }
    Some(sum * f64::from(span.length_squared()).sqrt())
}

/// The waypoints of `path` that are still needed when legs may run at any angle. A shortcut is
/// taken only if it is clear and its [`line_cost`] is no higher, so a detour round a marsh stays.
///
/// ```
/// use ai::grid::Grid;
/// use ai::search::smooth;
/// use glam::ivec2;
///
/// let mut grid = Grid::new(ivec2(3, 2));
/// let detour = [ivec2(0, 0), ivec2(1, 1), ivec2(2, 0)];
/// assert_eq!(smooth(&grid, &detour), [ivec2(0, 0), ivec2(2, 0)]);
/// grid.set(ivec2(1, 0), 9);
/// assert_eq!(smooth(&grid, &detour), detour);
/// ```
pub fn smooth(grid: &Grid, path: &[IVec2]) -> Vec<IVec2> {
    let mut waypoints = pull_taut(grid, path, FIRST_REACH);
    loop {
        let fewer = pull_taut(grid, &waypoints, i32::MAX);
        if fewer.len() == waypoints.len() {
            return waypoints;
        }
        waypoints = fewer;
    }
}

/// Drops each waypoint whose neighbours are within `reach`, and as cheaply joined without it.
fn pull_taut(grid: &Grid, path: &[IVec2], reach: i32) -> Vec<IVec2> {
    let mut kept: Vec<IVec2> = Vec::new();
    for &next in path {
        if let [.., anchor, corner] = kept[..]
            && (next - anchor).abs().max_element() <= reach
            && let Some(direct) = line_cost(grid, anchor, next)
            && let Some(there) = line_cost(grid, anchor, corner)
            && let Some(onward) = line_cost(grid, corner, next)
            && direct <= (there + onward) * ROUNDING
        {
            kept.pop();
        }
        kept.push(next);
    }
    kept
}
