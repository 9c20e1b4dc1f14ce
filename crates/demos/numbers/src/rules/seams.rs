//! The board as the search sees it.
//!
//! A seam is the gap between two neighbouring rows or columns. Its debt is how much too much lies
//! before it, and the board is solved when no seam has any. A swap moves value across exactly one
//! seam, so the swaps that each seam needs can be counted alone and then added up.

use ai::deepening::{Limits, Puzzle, Report, Verdict, solve};

use super::board::{Board, LONGEST_SIDE, Swap};

const CELLS: usize = (LONGEST_SIDE * LONGEST_SIDE) as usize;
const LINES: usize = 2 * LONGEST_SIDE as usize;
/// No debt is greater than this: five rows of 9 that should be five rows of -9.
const DEEPEST: usize = 540;

#[derive(Clone, Copy, Debug)]
struct Move {
    swap: Swap,
    /// The seam that it crosses, numbered by the line before it.
    seam: u8,
    /// A bit for each move that need not be tried next.
    needless: u64,
}

/// A position, with each seam's debt kept up to date.
#[derive(Clone, Debug)]
pub struct Seams {
    moves: Vec<Move>,
    values: [i8; CELLS],
    debts: [i16; LINES],
    /// For each size of debt, the fewest swaps that could pay it.
    instalments: Vec<u16>,
    estimate: u32,
}

impl Seams {
    /// With `pruned`, swaps that share no cell are tried in one order only.
    pub fn new(board: &Board, pruned: bool) -> Self {
        let swaps = board.swaps();
        let describe = |(index, &swap): (usize, &Swap)| {
            let apart = |other: &Swap| {
                [other.0, other.1].iter().all(|cell| ![swap.0, swap.1].contains(cell))
            };
            let earlier =
                swaps[..index].iter().enumerate().filter(|(_, other)| pruned && apart(other));
            let needless = earlier.fold(1 << index, |bits, (other, _)| bits | 1 << other);
            Move { swap, seam: board.lines_of(swap.0)[usize::from(swap.1 - swap.0 == 1)], needless }
        };
        let loose = || board.pads.iter().filter(|pad| !pad.stone).map(|pad| pad.value);
        let widest =
            loose().max().zip(loose().min()).map_or(1, |(most, least)| (most - least).max(1));
        let mut seams = Self {
            moves: swaps.iter().enumerate().map(describe).collect(),
            values: std::array::from_fn(|cell| board.pads.get(cell).map_or(0, |pad| pad.value)),
            debts: [0; LINES],
            instalments: (0..=2 * DEEPEST as u16)
                .map(|debt| debt.div_ceil(widest as u16))
                .collect(),
            estimate: 0,
        };
        let mut debt = 0;
        for line in board.lines() {
            debt += board.excess(line) as i16;
            seams.debts[usize::from(line)] = debt;
            seams.estimate += seams.needs(debt);
        }
        seams
    }

    /// How much must cross the seam after a line, towards the next. It is negative for the other way.
    pub fn debt(&self, line: u8) -> i16 {
        self.debts[usize::from(line)]
    }

    /// The swap that the search calls by this number.
    pub fn swap(&self, which: u8) -> Swap {
        self.moves[usize::from(which)].swap
    }

    /// Searches, and gives the swaps of the solution if it found one.
    pub fn search(&mut self, limits: Limits) -> (Report, Option<Vec<Swap>>) {
        let report = solve(self, limits);
        let line = match &report.verdict {
            Verdict::Solved(line) => Some(line.iter().map(|&which| self.swap(which)).collect()),
            Verdict::Impossible | Verdict::Unknown => None,
        };
        (report, line)
    }

    /// No swap carries more than the largest pad less the smallest.
    #[inline]
    fn needs(&self, debt: i16) -> u32 {
        self.instalments[usize::from(debt.unsigned_abs())].into()
    }
}

impl Puzzle for Seams {
    fn moves(&self) -> u8 {
        self.moves.len() as u8
    }

    /// A swap changes one seam, so the estimate is mended and never counted afresh.
    #[inline]
    fn play(&mut self, which: u8) {
        let Move { swap: Swap(before, after), seam, .. } = self.moves[usize::from(which)];
        let (before, after, seam) = (usize::from(before), usize::from(after), usize::from(seam));
        let owed = self.debts[seam];
        self.debts[seam] -= i16::from(self.values[before] - self.values[after]);
        self.estimate = self.estimate + self.needs(self.debts[seam]) - self.needs(owed);
        self.values.swap(before, after);
    }

    #[inline]
    fn take_back(&mut self, which: u8) {
        self.play(which);
    }

    #[inline]
    fn estimate(&self) -> u32 {
        self.estimate
    }

    #[inline]
    fn is_useful(&self, which: u8, last: Option<u8>) -> bool {
        let Swap(a, b) = self.swap(which);
        let needless =
            last.is_some_and(|last| self.moves[usize::from(last)].needless >> which & 1 == 1);
        !needless && self.values[usize::from(a)] != self.values[usize::from(b)]
    }
}
