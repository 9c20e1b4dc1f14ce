//! Breadth-first, Dijkstra, greedy best-first and A* as one search that can stop and resume.
//!
//! All four take the most promising cell off an *open list* and *expand* it: they offer each of its
//! neighbours a way in. They differ only in what is promising, which [`Algorithm`] says. A step
//! costs its length times the cost of the cell that it enters, and never cuts a corner.
//!
//! ```
//! use ai::grid::{BLOCKED, Grid};
//! use ai::search::{Options, STRAIGHT, Search, Status};
//! use glam::ivec2;
//!
//! let mut grid = Grid::new(ivec2(5, 2));
//! grid.set(ivec2(2, 0), BLOCKED);
//!
//! // Keep one `Search`: it reuses its memory, and has nothing to clear.
//! let mut search = Search::default();
//! search.begin(&grid, ivec2(0, 0), ivec2(4, 0), Options::default());
//! while search.advance(&grid, 2) == Status::Searching {
//!     // The rest of the frame goes here.
//! }
//! assert_eq!(search.path().unwrap()[2], ivec2(2, 1));
//! assert_eq!(search.reading(ivec2(1, 0)).unwrap().g, STRAIGHT);
//! ```

mod open_list;
mod options;
mod readings;
mod records;
mod smooth;

use glam::{IVec2, ivec2};

use self::open_list::OpenList;
pub use self::options::{Algorithm, Neighbours, Options};
pub use self::readings::Reading;
use self::records::Records;
pub use self::smooth::{line_cost, smooth};
use crate::grid::{BLOCKED, Grid};

/// A whole-number cost, so that equal paths tie exactly and every platform agrees.
pub type Cost = u64;
/// The cost of a straight step onto open ground.
pub const STRAIGHT: Cost = 70;
/// The cost of a diagonal step onto open ground. 99 / 70 is √2 to within 0.006%.
pub const DIAGONAL: Cost = 99;

/// Straight steps, then diagonals. Diagonal `4 + n` passes between steps `n` and `(n + 1) % 4`.
const STEPS: [IVec2; 8] = [
    ivec2(1, 0),
    ivec2(0, 1),
    ivec2(-1, 0),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, 1),
    ivec2(-1, -1),
    ivec2(1, -1),
];

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// There are cells left to expand.
    Searching,
    /// The goal has been expanded, so there is a [path](Search::path).
    Found,
    /// Nothing connects the two ends, or one of them is blocked or outside.
    #[default]
    NoPath,
}

/// One search at a time, and the memory for it: eight bytes a cell, and the open list.
#[derive(Clone, Debug, Default)]
pub struct Search {
    start: IVec2,
    goal: IVec2,
    options: Options,
    status: Status,
    records: Records,
    open: OpenList,
    reached: u32,
    expanded: u32,
    latest: Option<IVec2>,
}

impl Search {
    /// Drops the search in progress and sets up another, without expanding anything.
    pub fn begin(&mut self, grid: &Grid, start: IVec2, goal: IVec2, options: Options) {
        self.records.forget(grid.size());
        self.open.clear();
        (self.start, self.goal, self.options) = (start, goal, options);
        (self.reached, self.expanded, self.latest) = (0, 0, None);
        self.status = Status::NoPath;
        if grid.is_open(start) && grid.is_open(goal) {
            self.status = Status::Searching;
            self.reach(start, 0, 0);
        }
    }

    /// Expands up to `budget` cells. How the work is divided between calls changes nothing.
    ///
    /// If costs have changed since [`begin`](Self::begin), the path may be out of date.
    ///
    /// # Panics
    /// If `grid` is not of the size that the search began with.
    pub fn advance(&mut self, grid: &Grid, budget: u32) -> Status {
        for _ in 0..budget {
            if self.status != Status::Searching {
                break;
            }
            assert_eq!(grid.size(), self.records.size(), "a search stays on its grid");
            self.status = self.step(grid);
        }
        self.status
    }

    /// A whole search at once, giving every cell of the path from `start` to `goal`.
    ///
    /// ```
    /// use ai::grid::Grid;
    /// use ai::search::{Algorithm, Options, Search};
    /// use glam::ivec2;
    ///
    /// let mut grid = Grid::new(ivec2(3, 2));
    /// let (start, marsh, goal) = (ivec2(0, 0), ivec2(1, 0), ivec2(2, 0));
    /// grid.set(marsh, 9);
    /// let mut search = Search::default();
    /// let mut wades = |algorithm| {
    ///     let options = Options { algorithm, ..Options::default() };
    ///     search.find(&grid, start, goal, options).unwrap().contains(&marsh)
    /// };
    /// assert!(wades(Algorithm::Greedy) && !wades(Algorithm::AStar));
    /// ```
    pub fn find(
        &mut self,
        grid: &Grid,
        start: IVec2,
        goal: IVec2,
        options: Options,
    ) -> Option<Vec<IVec2>> {
        self.begin(grid, start, goal, options);
        self.advance(grid, u32::MAX);
        self.path()
    }

    /// Expands the open cell with the lowest priority.
    #[inline(always)]
    fn step(&mut self, grid: &Grid) -> Status {
        // A cell is listed again when a cheaper way to it is found. Only its first turn counts.
        let (cell, g) = loop {
            let Some(cell) = self.open.pop() else { return Status::NoPath };
            if let Some(g) = self.records.close(cell) {
                break (cell, g);
            }
        };
        (self.expanded, self.latest) = (self.expanded + 1, Some(cell));
        if cell == self.goal {
            return Status::Found;
        }
        let ground = std::array::from_fn(|way| grid.cost(cell + STEPS[way]));
        let offers = self.options.step_costs(ground).map(|cost| g + cost);
        // One bit for each neighbour that can be entered, and to which this is the best way yet.
        let mut better = self.options.exits(ground) & self.records.improved_by(cell, &offers);
        while better != 0 {
            let way = better.trailing_zeros() as usize;
            self.reach(cell + STEPS[way], offers[way], way);
            better &= better - 1;
        }
        Status::Searching
    }

    /// Notes that `cell` can be reached for `g` by the step `way`, and lists it as open.
    #[inline(always)]
    fn reach(&mut self, cell: IVec2, g: Cost, way: usize) {
        self.reached += u32::from(self.records.open(cell, g, way));
        let priority = match self.options.algorithm {
            // The same order as `f`, with ties first come, first served: straighter paths.
            Algorithm::BreadthFirst => self.reached.into(),
            _ => self.options.priority(g, self.options.estimate(cell, self.goal)),
        };
        self.open.push(priority, cell);
    }
}

/// The cost of walking a path of neighbouring cells, or `None` if any step is not allowed.
pub fn path_cost(grid: &Grid, path: &[IVec2]) -> Option<Cost> {
    let cost = |pair: &[IVec2]| {
        let (step, ground) = (pair[1] - pair[0], grid.cost(pair[1]));
        let length = if step.x * step.y == 0 { STRAIGHT } else { DIAGONAL };
        (ground != BLOCKED && STEPS.contains(&step) && grid.can_step(pair[0], step))
            .then(|| length * Cost::from(ground))
    };
    path.windows(2).map(cost).sum()
}
