//! Keeping off the blocked cells of a grid whose cells are one unit wide.

use glam::{IVec2, Vec2};

use super::{Lanes, Vector};
use crate::grid::{BLOCKED, Grid};

/// The walls within half a cell of an agent: the four cells round the nearest corner.
///
/// ```
/// use ai::grid::Grid;
/// use ai::steering::Walls;
/// use glam::{ivec2, vec2};
///
/// let walls = Walls::<f32>::gather(&Grid::new(ivec2(4, 4)), |_| vec2(0.1, 2.0));
/// assert!(walls.avoidance().x > 0.0, "the edge of a grid is a wall");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Walls<L = f32> {
    /// 1 for each that is blocked, in reading order.
    blocked: [L; 4],
    /// Where the agent is between their middles, from 0 to 1.
    between: Vector<L>,
}

impl<L: Lanes> Walls<L> {
    /// Looks round each lane's position, which must be on the grid.
    #[inline(always)]
    pub fn gather(grid: &Grid, position: impl Fn(usize) -> Vec2) -> Self {
        let [blocked @ .., x, y] = L::gather_each(
            #[inline(always)]
            |lane| {
                let corner = (position(lane) + 0.5).as_ivec2();
                let between = position(lane) + 0.5 - corner.as_vec2();
                let [a, b, c, d] = around(grid, corner);
                let wall = |cost| f32::from(cost == BLOCKED);
                [wall(a), wall(b), wall(c), wall(d), between.x, between.y]
            },
        );
        Self { blocked, between: Vector { x, y } }
    }

    /// Where there are any. Elsewhere, a step of under half a cell has no need to [`slide`].
    #[inline(always)]
    pub fn any(&self) -> L::Mask {
        let [a, b, c, d] = self.blocked;
        L::from(0.0).below((a + b) + (c + d))
    }

    /// Move away from them: from nothing half a cell off, to a length of 1 against a flat wall.
    /// It is the slope of their blurred outline, so it turns smoothly round corners.
    #[inline(always)]
    pub fn avoidance(&self) -> Vector<L> {
        let ([top_left, top_right, bottom_left, bottom_right], at) = (self.blocked, self.between);
        let mix = |from: L, to: L, share: L| from + (to - from) * share;
        let (left, right) = (mix(top_left, bottom_left, at.y), mix(top_right, bottom_right, at.y));
        let (top, bottom) = (mix(top_left, top_right, at.x), mix(bottom_left, bottom_right, at.x));
        Vector { x: left - right, y: top - bottom } * (mix(left, right, at.x) * 2.0.into())
    }
}

/// The costs of the four cells that meet at the top left corner of `cell`, in reading order.
#[inline(always)]
fn around(grid: &Grid, cell: IVec2) -> [u8; 4] {
    let width = grid.size().x as usize;
    match grid.index(cell) {
        Some(last) if cell.min_element() > 0 => {
            let costs = &grid.costs()[last - width - 1..=last];
            [costs[0], costs[1], costs[width], costs[width + 1]]
        }
        _ => at_edge(grid, cell),
    }
}

#[cold]
fn at_edge(grid: &Grid, cell: IVec2) -> [u8; 4] {
    [IVec2::ONE, IVec2::Y, IVec2::X, IVec2::ZERO].map(|back| grid.cost(cell - back))
}

/// How much of `step` an agent on open ground may take. A part that would end in a wall is dropped,
/// so it slides along, and it never slips between two corners. A step must be under one cell.
#[inline]
pub fn slide(grid: &Grid, from: Vec2, step: Vec2) -> Vec2 {
    let open = |step: Vec2| {
        let to = from + step;
        to.x >= 0.0 && to.y >= 0.0 && grid.is_open(to.as_ivec2())
    };
    let across = if open(step.with_y(0.0)) { step } else { step.with_x(0.0) };
    if open(across) { across } else { across.with_y(0.0) }
}
