//! Which cells are safe at each step.

use std::ops::Range;

use glam::IVec2;

use crate::grid::Grid;

/// The most cells across: a row is one machine word.
pub const WIDEST: i32 = u64::BITS as i32;

/// One bit for each cell at each step, set where it is safe to stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timetable {
    size: IVec2,
    /// Step after step, row after row. Bit *x* is column *x*.
    rows: Vec<u64>,
}

impl Timetable {
    /// A grid's open cells, for `steps` steps.
    ///
    /// # Panics
    /// If the grid is wider than [`WIDEST`].
    pub fn new(grid: &Grid, steps: u32) -> Self {
        let size = grid.size();
        assert!(size.x <= WIDEST, "a timetable is at most {WIDEST} cells wide");
        let bits = |row: &[u8]| row.iter().rfold(0, |bits, &cost| bits << 1 | u64::from(cost > 0));
        let layer: Vec<_> = grid.costs().chunks(size.x as usize).map(bits).collect();
        Self { size, rows: layer.repeat(steps as usize) }
    }

    /// Its width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// How many steps it covers. Nowhere is safe after them.
    pub fn steps(&self) -> u32 {
        self.rows.len() as u32 / self.size.y as u32
    }

    /// Whether it is safe to stand in `cell` at `step`.
    #[inline]
    pub fn is_safe(&self, cell: IVec2, step: u32) -> bool {
        self.holds(cell) && step < self.steps() && has(self.layer(step), cell)
    }

    /// Makes `cell` unsafe during `steps`. Whatever lies outside the timetable is ignored.
    pub fn forbid(&mut self, cell: IVec2, steps: Range<u32>) {
        if self.holds(cell) {
            for step in steps.start..steps.end.min(self.steps()) {
                self.rows[(step * self.size.y as u32) as usize + cell.y as usize] &= !(1 << cell.x);
            }
        }
    }

    /// Makes whatever is unsafe in `other` unsafe here too, until the step `end`.
    ///
    /// # Panics
    /// If their sizes differ.
    pub fn obey(&mut self, other: &Self, end: u32) {
        assert_eq!(self.size, other.size, "timetables cover the same grid");
        let rows = end.min(other.steps()) as usize * self.size.y as usize;
        self.rows.iter_mut().zip(&other.rows[..rows]).for_each(|(ours, theirs)| *ours &= theirs);
    }

    /// The bytes that it has allocated.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.rows.as_slice())
    }

    #[inline]
    pub(super) fn layer(&self, step: u32) -> &[u64] {
        let height = self.size.y as usize;
        &self.rows[step as usize * height..][..height]
    }

    #[inline]
    fn holds(&self, cell: IVec2) -> bool {
        cell.as_uvec2().cmplt(self.size.as_uvec2()).all()
    }
}

/// Whether a layer has a cell's bit set.
#[inline]
pub(super) fn has(layer: &[u64], cell: IVec2) -> bool {
    (0..WIDEST).contains(&cell.x)
        && layer.get(cell.y as usize).is_some_and(|row| row >> cell.x & 1 == 1)
}
