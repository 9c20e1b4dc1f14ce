//! What a search knows about each cell, in one word.
//!
//! From the top, a word holds: the search that wrote it, counting down; whether the cell is still
//! open; its cost so far; and the step that led in. In that order, a single `<` says whether an
//! offer is worth taking. Any offer beats a word left by an earlier search, so nothing is cleared
//! between searches, and no offer beats an expanded cell.

use glam::IVec2;

use super::{Cost, STEPS};

const WAY_BITS: u32 = 3;
/// Enough for the dearest step into every cell of the largest grid.
const COST_BITS: u32 = 39;
const WAY: u64 = (1 << WAY_BITS) - 1;
const OPEN: u64 = 1 << (WAY_BITS + COST_BITS);
const ONE_SEARCH: u64 = OPEN << 1;

/// A cell that this search has reached.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub g: Cost,
    pub step: IVec2,
    pub open: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    size: IVec2,
    /// With a border of one cell, so that every cell has eight neighbours to compare.
    words: Vec<u64>,
    /// The lowest word that this search can write.
    base: u64,
}

impl Records {
    /// Makes every cell of a grid of this size unreached.
    pub fn forget(&mut self, size: IVec2) {
        let count = (size + 2).element_product() as usize;
        if self.base == 0 || count > self.words.len() {
            self.words.clear();
            self.words.resize(count, u64::MAX);
            self.base = u64::MAX - (ONE_SEARCH - 1);
        }
        (self.size, self.base) = (size, self.base - ONE_SEARCH);
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn get(&self, cell: IVec2) -> Option<Record> {
        let inside = cell.as_uvec2().cmplt(self.size.as_uvec2()).all();
        let word = inside.then(|| self.words[self.index(cell)] - self.base)?;
        (word < ONE_SEARCH).then(|| Record {
            g: (word & !OPEN) >> WAY_BITS,
            step: STEPS[(word & WAY) as usize],
            open: word & OPEN != 0,
        })
    }

    /// Records a way into `cell`, and says whether it is the first.
    #[inline]
    pub fn open(&mut self, cell: IVec2, g: Cost, way: usize) -> bool {
        let (index, word) = (self.index(cell), self.base | OPEN | g << WAY_BITS | way as u64);
        std::mem::replace(&mut self.words[index], word) - self.base >= ONE_SEARCH
    }

    /// Marks a reached cell as expanded, and gives its cost so far unless it already was.
    #[inline]
    pub fn close(&mut self, cell: IVec2) -> Option<Cost> {
        let index = self.index(cell);
        let word = self.words[index];
        self.words[index] = word & !OPEN;
        (word & OPEN != 0).then_some((word & (OPEN - 1)) >> WAY_BITS)
    }

    /// One bit for each neighbour of `cell` that is unreached, or open and dearer than its offer.
    #[inline]
    pub fn improved_by(&self, cell: IVec2, offers: &[Cost; 8]) -> u8 {
        let words = around(&self.words, self.index(cell), self.size.x as usize + 2);
        let beats = |way: usize| (self.base | OPEN | WAY) + (offers[way] << WAY_BITS) < words[way];
        (0..8).fold(0, |bits, way| bits | u8::from(beats(way)) << way)
    }

    #[inline]
    fn index(&self, cell: IVec2) -> usize {
        ((cell.y + 1) * (self.size.x + 2) + cell.x + 1) as usize
    }
}

/// The eight neighbours of an index that is not on the border, in the order of [`STEPS`].
#[inline]
fn around(words: &[u64], index: usize, width: usize) -> [u64; 8] {
    let row = |middle: usize| &words[middle - 1..][..3];
    let (above, level, below) = (row(index - width), row(index), row(index + width));
    [level[2], below[1], level[0], above[1], below[2], below[0], above[0], above[2]]
}
