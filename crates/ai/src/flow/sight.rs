//! Which cells see a goal, by shadow casting: each cell in view is visited once.

use glam::IVec2;

use super::STRAIGHT;
use crate::grid::{Grid, LONGEST_SIDE, OPEN};

/// An exact fraction, sideways over forwards. The second is positive.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

impl Slope {
    /// Just outside the diagonal, by less than any grid can tell.
    const WIDEST: Self = Self(2 * LONGEST_SIDE + 2, 2 * LONGEST_SIDE + 1);

    fn is_below(self, other: Self) -> bool {
        self.0 * other.1 < other.0 * self.1
    }

    fn mirrored(self) -> Self {
        Self(-self.0, self.1)
    }

    /// The lowest slope that touches the cell `across` in the row at `depth`.
    fn touching(across: i32, depth: i32) -> Self {
        Self(2 * across - 1, if across > 0 { 2 * depth + 1 } else { 2 * depth - 1 })
    }

    /// The first cell in the row at `depth` whose middle is above this slope.
    fn first_above(self, depth: i32) -> i32 {
        (self.0 * depth).div_euclid(self.1) + 1
    }
}

/// Calls `see` for each cell from which every one of [`cells_along`](crate::grid::cells_along) to
/// `eye` is open ground, not counting `eye` itself. Cells on a diagonal come twice.
pub fn cast(grid: &Grid, eye: IVec2, mut see: impl FnMut(IVec2)) {
    for forward in STRAIGHT {
        let cell = |across: i32, depth: i32| eye + forward * depth + forward.perp() * across;
        let clear = |across, depth| grid.cost(cell(across, depth)) == OPEN;
        let edge = |side| if clear(side, 0) { Slope::WIDEST } else { Slope(1, 1) };
        // Each beam is the light between two slopes, about to fall on the row at some depth.
        let mut beams = vec![(edge(-1).mirrored(), edge(1), 1)];
        while let Some((mut low, high, depth)) = beams.pop() {
            let (first, last) = (low.first_above(depth), -high.mirrored().first_above(depth));
            for across in first - 1..=last + 1 {
                if !clear(across, depth) {
                    let near_side = Slope::touching(across, depth);
                    let far_side = Slope::touching(-across, depth).mirrored();
                    let end = if near_side.is_below(high) { near_side } else { high };
                    beams.extend(low.is_below(end).then_some((low, end, depth + 1)));
                    low = if low.is_below(far_side) { far_side } else { low };
                } else if (first..=last).contains(&across)
                    && (across.abs() < depth || clear(across - across.signum(), depth))
                {
                    see(cell(across, depth));
                }
            }
            beams.extend(low.is_below(high).then_some((low, high, depth + 1)));
        }
    }
}
