//! A search as plain data. All of it is worked out on request, from what the search keeps anyway.

use std::collections::BTreeSet;
use std::iter::successors;

use glam::IVec2;

use super::{Cost, Search, Status};

/// What a search knows about a cell that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The cost of the best way here so far.
    pub g: Cost,
    /// The estimate of the rest, with its weight. It is 0 for a search that makes none.
    pub h: Cost,
    /// Its priority: `g`, `h` or their sum, by the [algorithm](super::Algorithm).
    pub f: Cost,
    /// The cell before it on that way. The start has none.
    pub parent: Option<IVec2>,
    /// Whether it is on the open list. If not, it has been expanded.
    pub open: bool,
}

impl Search {
    /// How far it has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many cells it has expanded.
    pub fn expanded(&self) -> u32 {
        self.expanded
    }

    /// How many cells are on the open list.
    pub fn open_count(&self) -> u32 {
        self.reached - self.expanded
    }

    /// The cell that it expanded last.
    pub fn latest(&self) -> Option<IVec2> {
        self.latest
    }

    /// What it knows about `cell`, if it has reached it.
    pub fn reading(&self, cell: IVec2) -> Option<Reading> {
        let record = self.records.get(cell)?;
        let h = self.options.estimate(cell, self.goal);
        Some(Reading {
            g: record.g,
            h,
            f: self.options.priority(record.g, h),
            parent: (cell != self.start).then(|| cell - record.step),
            open: record.open,
        })
    }

    /// The open list, starting with the cell that will be expanded next.
    ///
    /// ```
    /// use ai::grid::Grid;
    /// use ai::search::{Options, Search};
    /// use glam::ivec2;
    ///
    /// let (grid, mut search) = (Grid::new(ivec2(9, 3)), Search::default());
    /// search.begin(&grid, ivec2(1, 1), ivec2(8, 1), Options::default());
    /// search.advance(&grid, 1);
    /// assert_eq!(search.open_list().count(), 8);
    /// assert_eq!(search.open_list().next().unwrap().0, ivec2(2, 1));
    /// ```
    pub fn open_list(&self) -> impl Iterator<Item = (IVec2, Reading)> {
        let mut listed = BTreeSet::new();
        self.open.in_order().filter_map(move |cell| {
            let reading = self.reading(cell)?;
            (reading.open && listed.insert(cell.to_array())).then_some((cell, reading))
        })
    }

    /// Every cell from the start to the goal, once that is [found](Status::Found).
    pub fn path(&self) -> Option<Vec<IVec2>> {
        (self.status == Status::Found).then(|| self.path_to(self.goal))?
    }

    /// The best way so far from the start to any cell that has been reached.
    pub fn path_to(&self, cell: IVec2) -> Option<Vec<IVec2>> {
        self.records.get(cell)?;
        let back = |&cell: &IVec2| {
            self.records.get(cell).filter(|_| cell != self.start).map(|record| cell - record.step)
        };
        // Room for a fair detour, so that the path seldom has to grow.
        let mut path = Vec::with_capacity(2 * (cell - self.start).abs().max_element() as usize + 8);
        path.extend(successors(Some(cell), back));
        path.reverse();
        Some(path)
    }
}
