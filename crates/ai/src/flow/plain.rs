//! The textbook flow field.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2};

use super::{STRAIGHT, UNIT};
use crate::grid::Grid;

/// [`UNIT`] times the square root of two.
const DIAGONAL: u32 = 362;

/// Dijkstra's algorithm over eight neighbours, with each cell pointing at the next on its path.
/// It knows only eight directions, and after any change it must be built again.
///
/// ```
/// use ai::flow::PlainField;
/// use ai::grid::Grid;
/// use glam::{ivec2, vec2};
///
/// let field = PlainField::new(&Grid::new(ivec2(9, 9)), &[ivec2(8, 0)]);
/// assert_eq!(field.sample(ivec2(0, 0)), Some((vec2(1.0, 0.0), 8.0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainField {
    grid: Grid,
    /// Each cell's cost and first step.
    cells: Vec<(u32, [i8; 2])>,
}

impl PlainField {
    /// Builds the field. A goal that is blocked or outside attracts nothing.
    pub fn new(grid: &Grid, goals: &[IVec2]) -> Self {
        let mut cells = vec![(u32::MAX, [0; 2]); grid.costs().len()];
        let open_goals = goals.iter().filter(|&&goal| grid.is_open(goal));
        let mut heap: BinaryHeap<_> =
            open_goals.map(|goal| Reverse((0, goal.to_array()))).collect();
        let index = |cell| grid.index(cell).expect("an open cell is inside");
        heap.iter().for_each(|&Reverse((_, goal))| cells[index(goal.into())].0 = 0);
        let steps = STRAIGHT.map(|step| [(step, UNIT), (step + step.perp(), DIAGONAL)]);
        while let Some(Reverse((cost, cell))) = heap.pop() {
            let cell = IVec2::from(cell);
            if cost > cells[index(cell)].0 {
                continue;
            }
            for &(step, length) in steps.as_flattened().iter().filter(|s| grid.can_step(cell, s.0))
            {
                let next = cell + step;
                let through = cost.saturating_add(length * u32::from(grid.cost(next)));
                if through < cells[index(next)].0 {
                    cells[index(next)] = (through, [-step.x as i8, -step.y as i8]);
                    heap.push(Reverse((through, next.to_array())));
                }
            }
        }
        Self { grid: grid.clone(), cells }
    }

    /// The step to take from a cell, and its cost to the cheapest goal in open cells; `None` if it
    /// can reach none.
    #[inline]
    pub fn sample(&self, cell: IVec2) -> Option<(Vec2, f32)> {
        let (cost, step) = self.cells[self.grid.index(cell)?];
        (cost != u32::MAX).then(|| (step.map(f32::from).into(), cost as f32 / UNIT as f32))
    }

    /// How many cells can reach a goal, which is how many a rebuild works out.
    pub fn reached(&self) -> usize {
        self.cells.iter().filter(|&&(cost, _)| cost != u32::MAX).count()
    }

    /// The bytes that it allocates.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.cells.as_slice()) + self.grid.costs().len()
    }
}
