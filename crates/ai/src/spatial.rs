//! A grid index: who might be near whom, without asking everyone.
//!
//! The index sorts the items themselves by cell, row by row. Everything near a point then lies in
//! three unbroken runs of one array, and neighbours on the ground are neighbours in memory.
//!
//! ```
//! use ai::spatial::GridIndex;
//! use glam::vec2;
//!
//! let points = [vec2(90.0, 90.0), vec2(10.0, 11.0), vec2(11.0, 9.0)];
//! let (mut index, mut sorted) = (GridIndex::new(vec2(100.0, 100.0), 2.0), Vec::new());
//! index.sort(&points, &mut sorted, |&point| point);
//! assert_eq!(index.near(vec2(10.0, 10.0)).into_iter().flatten().count(), 2);
//! ```

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2, vec2};

/// Cells are this much wider than the reach, so that rounding cannot hide a neighbour.
const MARGIN: f32 = 1.001;

/// Three ranges of the sorted items: one each from the row above, the same row and the row below.
pub type Runs = [Range<usize>; 3];

/// Items that lie side by side in one row, so that they can share a search for neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// Their range in the sorted items. It is never empty.
    pub members: Range<usize>,
    /// Everything that may be in reach of any of them, including themselves.
    pub near: Runs,
}

/// Cells over a rectangle from the origin. A point outside belongs to the nearest cell.
#[derive(Clone, Debug)]
pub struct GridIndex {
    cells_per_unit: Vec2,
    /// How many columns span the reach.
    slices: u32,
    size: UVec2,
    /// Where each cell's items start, and then where the last cell's end.
    starts: Vec<u32>,
    /// The cell of each item being sorted.
    keys: Vec<u32>,
}

impl GridIndex {
    /// An empty index that finds everything within `reach`, which must be positive. An infinite
    /// reach makes one cell, which is the same as having no index.
    pub fn new(extent: Vec2, reach: f32) -> Self {
        Self::sliced(extent, reach, 1)
    }

    /// The same with each square cell cut into `slices` columns. Runs then hold fewer items that are
    /// out of reach, which pays when a square holds several.
    pub fn sliced(extent: Vec2, reach: f32, slices: u32) -> Self {
        assert!(reach > 0.0 && slices > 0, "an index's reach and slices are positive");
        let cells_per_unit = vec2(slices as f32, 1.0) / (reach * MARGIN);
        let size = (extent * cells_per_unit).as_uvec2() + 1;

        Self { cells_per_unit, slices, size, starts: Vec::new(), keys: Vec::new() }
    }

    /// The corners of the cells that [`near`](Self::near) searches for a point, in a finite index.
    pub fn window(&self, point: Vec2) -> [Vec2; 2] {
        let (cell, reach) = (self.cell(point).as_vec2(), vec2(self.slices as f32, 1.0));
        [cell - reach, cell + reach + 1.0].map(|corner| corner / self.cells_per_unit)
    }

    /// Fills `sorted` with the items by cell, keeping their order within each. It is a counting
    /// sort, so its time is linear in items and cells.
    pub fn sort<T: Copy>(&mut self, items: &[T], sorted: &mut Vec<T>, at: impl Fn(&T) -> Vec2) {
        self.sort_by_key(items, sorted, |index, item| index.key(at(item)));
    }

    /// The same for items that know their [`cell`](Self::cell).
    pub(crate) fn sort_by_cell<T: Copy>(
        &mut self,
        items: &[T],
        sorted: &mut Vec<T>,
        cell: impl Fn(&T) -> UVec2,
    ) {
        self.sort_by_key(items, sorted, |index, item| index.number(cell(item)));
    }

    #[inline]
    fn sort_by_key<T: Copy>(
        &mut self,
        items: &[T],
        sorted: &mut Vec<T>,
        key: impl Fn(&Self, &T) -> u32,
    ) {
        let mut keys = std::mem::take(&mut self.keys);
        keys.clear();
        keys.extend(items.iter().map(|item| key(self, item)));
        self.starts.clear();
        self.starts.resize(self.size.element_product() as usize + 1, 0);
        keys.iter().for_each(|&key| self.starts[key as usize] += 1);
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        sorted.truncate(items.len());
        sorted.extend_from_slice(&items[sorted.len()..]);
        for (item, &key) in items.iter().zip(&keys).rev() {
            let start = &mut self.starts[key as usize];
            *start -= 1;
            sorted[*start as usize] = *item;
        }
        self.keys = keys;
    }

    /// The number of a point's cell, which is what items are sorted by.
    #[inline]
    pub fn key(&self, point: Vec2) -> u32 {
        self.number(self.cell(point))
    }

    /// The sorted items that may be in reach of a point: all that are, and some that are not.
    pub fn near(&self, point: Vec2) -> Runs {
        let cell = self.cell(point);
        self.around(cell.y, cell.x, cell.x)
    }

    /// The sorted item that is nearest to a point, if any is closer than `limit`. It searches row
    /// by row outwards, and each find narrows the rest of the search.
    #[inline]
    pub fn nearest<'a, T>(
        &self,
        sorted: &'a [T],
        point: Vec2,
        limit: f32,
        at: impl Fn(&T) -> Vec2,
    ) -> Option<&'a T> {
        let (mut nearest, mut least) = (None, limit * limit);
        let own_row = self.cell(point).y;
        for out in 0.. {
            let radius = least.sqrt();
            let (first, last) = (self.cell(point - radius), self.cell(point + radius));
            if out > (own_row - first.y).max(last.y - own_row) {
                break;
            }
            let rows = [own_row + out, own_row.wrapping_sub(out)];
            for &row in rows[..1 + usize::from(out > 0)].iter().filter(|&&row| row < self.size.y) {
                for item in &sorted[self.run(row, first.x, last.x)] {
                    let squared = at(item).distance_squared(point);
                    if squared < least {
                        (nearest, least) = (Some(item), squared);
                    }
                }
            }
        }
        nearest
    }

    /// Splits what [`sort`](Self::sort) gave into batches of up to `lanes` items, in order.
    #[inline]
    pub fn batches<T>(
        &self,
        sorted: &[T],
        lanes: usize,
        at: impl Fn(&T) -> Vec2,
    ) -> impl Iterator<Item = Batch> {
        let (mut start, mut rows_begun, mut row_end) = (0, 0, 0);
        std::iter::from_fn(move || {
            let first = self.cell(at(sorted.get(start)?)).x;
            while start >= row_end {
                rows_begun += 1;
                row_end = self.start(rows_begun, 0);
            }
            let end = row_end.min(start + lanes.max(1));
            let near = self.around(rows_begun - 1, first, self.cell(at(&sorted[end - 1])).x);
            Some(Batch { members: std::mem::replace(&mut start, end)..end, near })
        })
    }

    /// The sorted items in one row, from its `first` column to its `last`.
    #[inline]
    pub(crate) fn run(&self, row: u32, first: u32, last: u32) -> Range<usize> {
        self.start(row, first)..self.start(row, last + 1)
    }

    pub(crate) fn corners(&self, cell: UVec2) -> [Vec2; 2] {
        [cell, cell + 1].map(|corner| corner.as_vec2() / self.cells_per_unit)
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of::<u32>() * (self.starts.len() + self.keys.len())
    }

    #[inline]
    fn number(&self, cell: UVec2) -> u32 {
        cell.y * self.size.x + cell.x
    }

    /// A point's column and row.
    #[inline]
    pub(crate) fn cell(&self, point: Vec2) -> UVec2 {
        (point * self.cells_per_unit).as_ivec2().max(IVec2::ZERO).as_uvec2().min(self.size - 1)
    }

    #[inline]
    fn start(&self, row: u32, column: u32) -> usize {
        self.starts.get((row * self.size.x + column) as usize).map_or(0, |&start| start as usize)
    }

    #[inline]
    fn around(&self, row: u32, first: u32, last: u32) -> Runs {
        let (from, to) =
            (first.saturating_sub(self.slices), (last + self.slices + 1).min(self.size.x));
        let run =
            |row| if row < self.size.y { self.start(row, from)..self.start(row, to) } else { 0..0 };
        [run(row.wrapping_sub(1)), run(row), run(row + 1)]
    }
}
