//! A grid of numbers, and the sums that its rows and columns want.

use serde::Serialize;

/// The most cells along a side.
pub const LONGEST_SIDE: u8 = 6;

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pad {
    /// From -9 to 9.
    pub value: i8,
    /// A stone counts in the sums, but cannot be moved.
    pub stone: bool,
}

/// Two neighbouring cells, the left or upper one first. Cells are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Swap(pub u8, pub u8);

/// A position. Its lines are numbered with the rows first, and then the columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Board {
    /// Cells in a row.
    pub width: u8,
    /// Every cell.
    pub pads: Vec<Pad>,
    /// What each line must add up to.
    pub targets: Vec<i8>,
}

impl Board {
    /// A board that is solved as it stands.
    pub fn solved(width: u8, pads: Vec<Pad>) -> Self {
        let mut board = Self { width, pads, targets: Vec::new() };
        board.targets = (0..board.height() + width).map(|line| board.sum(line)).collect();
        board
    }

    /// Cells in a column.
    pub fn height(&self) -> u8 {
        self.pads.len() as u8 / self.width
    }

    /// The numbers of its lines.
    pub fn lines(&self) -> std::ops::Range<u8> {
        0..self.targets.len() as u8
    }

    /// A cell's row and column, as lines.
    pub fn lines_of(&self, cell: u8) -> [u8; 2] {
        [cell / self.width, self.height() + cell % self.width]
    }

    /// What a line adds up to.
    pub fn sum(&self, line: u8) -> i8 {
        let cells = (0..).zip(&self.pads).filter(|&(cell, _)| self.lines_of(cell).contains(&line));
        cells.map(|(_, pad)| pad.value).sum()
    }

    /// How much a line has too much. It is negative if the line is short.
    pub fn excess(&self, line: u8) -> i32 {
        i32::from(self.sum(line)) - i32::from(self.targets[usize::from(line)])
    }

    /// Whether every line meets its sum. Any arrangement that does so will do.
    pub fn is_solved(&self) -> bool {
        self.lines().all(|line| self.excess(line) == 0)
    }

    /// The swap of two cells, if they are neighbouring pads.
    pub fn swap_of(&self, a: u8, b: u8) -> Option<Swap> {
        let (a, b) = (a.min(b), a.max(b));
        let floats = |cell: u8| self.pads.get(usize::from(cell)).is_some_and(|pad| !pad.stone);
        let touch = b - a == self.width || (b - a == 1 && b % self.width > 0);
        (touch && floats(a) && floats(b)).then_some(Swap(a, b))
    }

    /// Every swap that is allowed.
    pub fn swaps(&self) -> Vec<Swap> {
        let from = |cell: u8| [1, self.width].map(|step| self.swap_of(cell, cell + step));
        (0..self.pads.len() as u8).flat_map(from).flatten().collect()
    }

    /// Makes a swap, which is also how it is taken back.
    pub fn swap(&mut self, Swap(a, b): Swap) {
        self.pads.swap(a.into(), b.into());
    }
}
