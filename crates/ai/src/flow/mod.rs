//! Flow fields: one search from the goals tells every agent on the map which way to go.
//!
//! A [`FlowField`] measures cost as a wave spreads, so its directions take any angle; points
//! straight at a goal that is in plain sight; and is [repaired](FlowField::repair) when the terrain
//! changes. A [`PlainField`] is the textbook version, to compare it with.
//!
//! ```
//! use ai::flow::FlowField;
//! use ai::grid::{BLOCKED, Grid};
//! use glam::{ivec2, vec2};
//!
//! let mut grid = Grid::new(ivec2(20, 20));
//! let mut field = FlowField::new(&grid, &[ivec2(4, 3)]);
//! assert_eq!(field.direction(ivec2(0, 0)), vec2(0.8, 0.6));
//!
//! grid.set(ivec2(2, 2), BLOCKED);
//! field.repair(&grid, [ivec2(2, 2)]);
//! assert_eq!(field, FlowField::new(&grid, &[ivec2(4, 3)]));
//! ```

mod plain;
mod queue;
mod sight;
mod wave;

use glam::{IVec2, Vec2, ivec2};

pub use self::plain::PlainField;
use self::wave::{UNREACHED, Wave};
use crate::grid::Grid;

/// Costs are whole numbers, and crossing one open cell costs this many.
pub const UNIT: u32 = 256;

/// The cost from every cell to its cheapest goal, and the way to set off.
///
/// A cell whose cost would not fit in 32 bits counts as unreachable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlowField {
    size: IVec2,
    goals: Vec<IVec2>,
    wave: Wave,
    /// For each place in the wave, the nearest goal in sight, counted from 1; or 0 if none is.
    sight: Vec<u8>,
}

impl FlowField {
    /// Builds the field. A goal that is blocked or outside attracts nothing. There may be any
    /// number of goals, but only the first 255 can be [in sight](Self::goal_in_sight).
    pub fn new(grid: &Grid, goals: &[IVec2]) -> Self {
        let wave = Wave::spread(grid, goals);
        let sight = vec![0; wave.costs.len()];
        let mut field = Self { size: grid.size(), goals: goals.to_vec(), wave, sight };
        field.look(grid);
        field
    }

    /// Brings the field up to date after the `edited` cells of its grid have changed, and returns
    /// the cells whose cost it had to work out again; one may be listed twice. The result is
    /// exactly what [`new`](Self::new) would build.
    ///
    /// # Panics
    /// If the grid has changed size.
    pub fn repair(&mut self, grid: &Grid, edited: impl IntoIterator<Item = IVec2>) -> Vec<IVec2> {
        assert_eq!(grid.size(), self.size, "a field is repaired from its own grid");
        let edited = edited.into_iter().filter(|&cell| grid.index(cell).is_some());
        let repaired = self.wave.repair(grid, &self.goals, edited);
        self.sight.fill(0);
        self.look(grid);
        repaired
    }

    /// The cost from a cell to its cheapest goal, in open cells; `None` if it can reach none.
    #[inline]
    pub fn cost(&self, cell: IVec2) -> Option<f32> {
        self.place(cell).map(|place| self.wave.costs[place] as f32 / UNIT as f32)
    }

    /// The goal that a cell heads straight for: one that it sees across open ground, when no
    /// hidden goal is cheaper.
    #[inline]
    pub fn goal_in_sight(&self, cell: IVec2) -> Option<IVec2> {
        self.sighted(self.place(cell)?)
    }

    /// The unit vector to follow from a cell. It is zero at a goal and where none can be reached.
    pub fn direction(&self, cell: IVec2) -> Vec2 {
        let (heading, _) = self.sample(cell).unwrap_or_default();
        if heading == Vec2::ZERO { heading } else { heading / heading.length() }
    }

    /// The [direction](Self::direction), at any length, and the [cost](Self::cost) in one lookup.
    /// It suits a crowd, which can normalise several directions at once.
    #[inline(always)]
    pub fn sample(&self, cell: IVec2) -> Option<(Vec2, f32)> {
        let place = self.place(cell)?;
        let heading =
            self.sighted(place).map_or_else(|| self.wave.downhill(place), |goal| goal - cell);
        Some((heading.as_vec2(), self.wave.costs[place] as f32 / UNIT as f32))
    }

    /// How many cells can reach a goal, which is how many a rebuild works out.
    pub fn reached(&self) -> usize {
        self.wave.costs.iter().filter(|&&cost| cost != UNREACHED).count()
    }

    /// The bytes that it allocates.
    pub fn heap_bytes(&self) -> usize {
        self.sight.len() * (size_of::<u32>() + 2) + size_of_val(self.goals.as_slice())
    }

    /// Where a cell is in the wave, if the wave reached it.
    #[inline]
    fn place(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.as_uvec2().cmplt(self.size.as_uvec2()).all();
        inside.then(|| self.wave.place(cell)).filter(|&place| self.wave.costs[place] != UNREACHED)
    }

    #[inline]
    fn sighted(&self, place: usize) -> Option<IVec2> {
        self.sight[place].checked_sub(1).map(|goal| self.goals[usize::from(goal)])
    }

    fn look(&mut self, grid: &Grid) {
        let goals = &self.goals;
        for (number, &goal) in (1..=u8::MAX).zip(goals).filter(|&(_, &goal)| grid.is_open(goal)) {
            sight::cast(grid, goal, |cell| {
                let place = self.wave.place(cell);
                let gap = |number: u8| goals[usize::from(number - 1)].distance_squared(cell) as u64;
                // The wave never underestimates, so it beats a straight line only by way of another goal.
                let cheapest = gap(number) * u64::from(UNIT * UNIT)
                    <= u64::from(self.wave.costs[place]).pow(2);
                if cheapest && (self.sight[place] == 0 || gap(number) < gap(self.sight[place])) {
                    self.sight[place] = number;
                }
            });
        }
    }
}

const STRAIGHT: [IVec2; 4] = [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1)];
