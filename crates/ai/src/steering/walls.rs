//! Keeping off the blocked cells of a grid whose cells are one unit wide.

use glam::{IVec2, Vec2, ivec2};

use super::{Lanes, Vector};
use crate::grid::Grid;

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
        let corner = |lane| (position(lane) + 0.5).as_ivec2();
        let blocked = |back: IVec2| L::gather(|lane| f32::from(!grid.is_open(corner(lane) - back)));
        Self {
            blocked: [
                blocked(ivec2(1, 1)),
                blocked(ivec2(0, 1)),
                blocked(ivec2(1, 0)),
                blocked(IVec2::ZERO),
            ],
            between: Vector::gather(|lane| position(lane) + 0.5 - corner(lane).as_vec2()),
        }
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
