//! What each level is like, and how a board is dealt for it.

use ai::deepening::{Limits, Puzzle};
use playback::Rng;

use super::board::{Board, Pad};
use super::seams::Seams;

/// A board whose par takes more positions than this to prove is dealt again.
const PATIENCE: u32 = 60_000;

/// The shape of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its width and height.
    pub size: [u8; 2],
    /// Its least and greatest number.
    pub values: [i8; 2],
    /// How many of its cells are stones.
    pub stones: u8,
    /// The fewest swaps that solve it.
    pub par: u8,
    /// How many of those the estimate does not foresee, such as one that only fetches a pad.
    pub detours: u8,
    /// What is new in it, if anything.
    pub lesson: &'static str,
}

const fn level(
    size: [u8; 2],
    values: [i8; 2],
    stones: u8,
    [par, detours]: [u8; 2],
    lesson: &'static str,
) -> Level {
    Level { size, values, stones, par, detours, lesson }
}

/// The journey. After the last, its final five come round again with new boards.
pub const LEVELS: [Level; 24] = [
    level(
        [3, 3],
        [1, 5],
        0,
        [2, 0],
        "Slide a pad on to its neighbour. A line that is 2 over needs a pad that is 2 smaller.",
    ),
    level(
        [3, 3],
        [1, 7],
        0,
        [3, 0],
        "A sideways swap changes two columns and no row. An upright one changes two rows.",
    ),
    level(
        [3, 3],
        [1, 7],
        0,
        [3, 1],
        "Sometimes the pad that you need must first be brought into place.",
    ),
    level(
        [3, 4],
        [1, 7],
        0,
        [4, 0],
        "Work in from the edge: an outer line has only one neighbour to trade with.",
    ),
    level([3, 4], [1, 9], 1, [3, 1], ""),
    level([4, 4], [1, 6], 0, [4, 0], ""),
    level([3, 3], [1, 9], 0, [4, 1], ""),
    level([4, 4], [1, 9], 2, [4, 1], ""),
    level([3, 4], [-4, 6], 0, [4, 0], ""),
    level([4, 4], [1, 9], 0, [5, 1], ""),
    level([4, 4], [-5, 7], 1, [5, 1], ""),
    level([4, 5], [1, 7], 3, [5, 1], ""),
    level([3, 4], [1, 9], 1, [6, 2], "A small pond, and a long way round."),
    level([4, 5], [1, 9], 2, [6, 1], ""),
    level([4, 4], [-6, 9], 2, [6, 2], ""),
    level([5, 5], [1, 7], 3, [6, 1], ""),
    level([4, 4], [1, 9], 3, [7, 2], ""),
    level([4, 5], [-5, 9], 2, [7, 2], ""),
    level([5, 5], [1, 9], 4, [7, 2], ""),
    level([4, 5], [1, 9], 4, [8, 2], ""),
    level([5, 5], [-5, 9], 4, [8, 2], ""),
    level([5, 5], [1, 9], 5, [8, 2], ""),
    level([5, 6], [1, 9], 6, [9, 2], ""),
    level(
        [5, 6],
        [-9, 9],
        7,
        [9, 2],
        "The deepest pond. After it they go on for as long as you like.",
    ),
];

/// The day's puzzle.
pub const DAILY: Level = level(
    [4, 5],
    [1, 9],
    2,
    [6, 1],
    "Everyone has this pond today. Stones count in the sums, but will not move.",
);

impl Level {
    /// The level with this number, from 1.
    pub fn numbered(number: u32) -> Self {
        let (index, count) = (number.saturating_sub(1) as usize, LEVELS.len());
        LEVELS
            .get(index)
            .copied()
            .unwrap_or_else(|| Self { lesson: "", ..LEVELS[count - 5 + (index - count) % 5] })
    }

    /// Stirs solved boards until the search proves that one needs exactly its par.
    pub fn deal(&self, rng: &mut Rng) -> Board {
        let limits = Limits { moves: self.par.into(), positions: PATIENCE, ..Limits::default() };
        loop {
            let mut board = self.solved(rng);
            let swaps = board.swaps();
            for _ in 0..u32::from(self.par) + rng.below(4) {
                board.swap(swaps[rng.below(swaps.len() as u32) as usize]);
            }
            let mut seams = Seams::new(&board, true);
            let at_par = |line: Vec<_>| line.len() == usize::from(self.par);
            let is_off = |line| board.excess(line) != 0;
            let both_ways = (0..board.height()).any(is_off)
                && board.lines().skip(board.height().into()).any(is_off);
            if both_ways
                && seams.estimate() == u32::from(self.par - self.detours)
                && seams.search(limits).1.is_some_and(at_par)
            {
                return board;
            }
        }
    }

    fn solved(&self, rng: &mut Rng) -> Board {
        let ([width, height], [least, most]) = (self.size, self.values);
        let choices = (least..=most).filter(|&value| value != 0);
        let pads = (0..width * height).filter_map(|_| rng.pick(choices.clone()));
        let mut pads: Vec<_> = pads.map(|value| Pad { value, stone: false }).collect();
        for _ in 0..self.stones {
            let loose = pads.iter().enumerate().filter(|(_, pad)| !pad.stone).map(|(cell, _)| cell);
            let cell = rng.pick(loose).expect("a level has fewer stones than cells");
            pads[cell].stone = true;
        }
        Board::solved(width, pads)
    }
}
