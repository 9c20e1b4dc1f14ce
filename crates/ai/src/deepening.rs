//! The fewest moves that solve a puzzle, by iterative-deepening A*.
//!
//! Each round tries every sequence that might fit a bound, depth first, and the next round raises the
//! bound. So the first solution is a shortest, and memory is one position and one line of moves.
//!
//! ```
//! use ai::deepening::{Limits, Puzzle, Verdict, solve};
//!
//! /// Reach 0 by taking away 1, 3 or 4.
//! struct Heap(i32);
//!
//! impl Puzzle for Heap {
//!     fn moves(&self) -> u8 { 3 }
//!     fn play(&mut self, which: u8) { self.0 -= [1, 3, 4][usize::from(which)] }
//!     fn take_back(&mut self, which: u8) { self.0 += [1, 3, 4][usize::from(which)] }
//!     fn estimate(&self) -> u32 { self.0.unsigned_abs().div_ceil(4) }
//! }
//!
//! let report = solve(&mut Heap(6), Limits::default());
//! assert_eq!(report.verdict, Verdict::Solved(vec![1, 1]));
//! ```

/// A position that is changed in place. Its moves are numbered from 0, and each costs 1.
pub trait Puzzle {
    /// How many moves there are.
    fn moves(&self) -> u8;

    /// Makes a move.
    fn play(&mut self, which: u8);

    /// Undoes the last move, which was this one.
    fn take_back(&mut self, which: u8);

    /// Moves still needed, at the least. It is 0 only when the puzzle is solved.
    fn estimate(&self) -> u32;

    /// Whether a move is worth trying after the `last`. Say no to one that changes nothing, or that
    /// reaches a position which a sequence no longer than this one also reaches.
    fn is_useful(&self, _which: u8, _last: Option<u8>) -> bool {
        true
    }
}

/// When to give up, and how far to trust the estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most moves in a solution.
    pub moves: u32,
    /// The most positions to look at.
    pub positions: u32,
    /// The estimate's weight, as a percentage. Above 100, a solution may not be the shortest.
    pub trust: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { moves: 100, positions: 1_000_000, trust: 100 }
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves solve it.
    Solved(Vec<u8>),
    /// Nothing within the limit of moves does.
    Impossible,
    /// It ran out of positions first.
    Unknown,
}

/// One round of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The most moves, made and estimated, that it allowed.
    pub bound: u32,
    /// How many positions it looked at after one move, after two, and so on.
    pub by_depth: Vec<u32>,
}

/// What a search found, and what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// How it ended.
    pub verdict: Verdict,
    /// Each round. All but the last prove that nothing within their bound is a solution.
    pub rounds: Vec<Round>,
    /// How many positions it looked at under each first move, over all the rounds.
    pub by_opening: Vec<u32>,
}

impl Report {
    /// How many positions it looked at.
    pub fn positions(&self) -> u32 {
        self.by_opening.iter().sum()
    }
}

/// Searches, and leaves the puzzle as it found it.
pub fn solve(puzzle: &mut impl Puzzle, limits: Limits) -> Report {
    let by_opening = vec![0; puzzle.moves().into()];
    let mut search = Search {
        limits,
        left: limits.positions,
        line: Vec::new(),
        by_depth: Vec::new(),
        by_opening,
    };
    let (mut rounds, mut bound) = (Vec::new(), search.weigh(puzzle.estimate()));
    let verdict = loop {
        if puzzle.estimate() == 0 {
            break Verdict::Solved(Vec::new());
        }
        search.by_depth = vec![0; bound.min(limits.moves) as usize + 1];
        let ended = search.deepen(puzzle, bound);
        let mut by_depth = std::mem::take(&mut search.by_depth);
        by_depth.retain(|&count| count > 0);
        rounds.push(Round { bound, by_depth });
        match ended {
            Ended::Solved => break Verdict::Solved(search.line),
            Ended::Spent => break Verdict::Unknown,
            Ended::Cut => bound += 1,
            Ended::Exhausted => break Verdict::Impossible,
        }
    };
    Report { verdict, rounds, by_opening: search.by_opening }
}

#[derive(Clone, Copy, PartialEq)]
enum Ended {
    Solved,
    /// No positions are left.
    Spent,
    /// The bound cut off something that might fit the limit of moves.
    Cut,
    Exhausted,
}

struct Search {
    limits: Limits,
    left: u32,
    line: Vec<u8>,
    by_depth: Vec<u32>,
    by_opening: Vec<u32>,
}

impl Search {
    /// An unsolved position needs a move, however little its estimate is trusted.
    fn weigh(&self, estimate: u32) -> u32 {
        (estimate * self.limits.trust / 100).max(1)
    }

    /// Tries every way to go on from the line so far that might still fit the `bound`.
    fn deepen(&mut self, puzzle: &mut impl Puzzle, bound: u32) -> Ended {
        let (last, made, mut worst) =
            (self.line.last().copied(), self.line.len() as u32 + 1, Ended::Exhausted);
        for which in 0..puzzle.moves() {
            if !puzzle.is_useful(which, last) {
                continue;
            }
            if self.left == 0 {
                return Ended::Spent;
            }
            self.count(which);
            puzzle.play(which);
            self.line.push(which);
            let ended = match puzzle.estimate() {
                estimate if made + estimate > self.limits.moves => Ended::Exhausted,
                0 => Ended::Solved,
                estimate if made + self.weigh(estimate) > bound => Ended::Cut,
                _ => self.deepen(puzzle, bound),
            };
            puzzle.take_back(which);
            match ended {
                Ended::Solved | Ended::Spent => return ended,
                Ended::Cut => worst = ended,
                Ended::Exhausted => {}
            }
            self.line.pop();
        }
        worst
    }

    fn count(&mut self, which: u8) {
        self.left -= 1;
        self.by_depth[self.line.len()] += 1;
        self.by_opening[usize::from(*self.line.first().unwrap_or(&which))] += 1;
    }
}
