//! Where a board comes from, and what is known about it before the first move.

use std::rc::Rc;

use playback::{Rng, Tick};
use serde::Serialize;

use super::board::{Board, Goal, Size};
use super::levels::LEVELS;
use super::tuning::{AIR, AIR_A_MOVE, MOST_EFFORT};
use super::{blueprint, generator, workshop};
use crate::solver::{Solver, Verdict, Wits};

/// Where the boards come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mode {
    /// The rooms of the station, and this is the index of the one in hand.
    Station(u8),
    /// The generator.
    Random(Goal, Size),
    /// The editor.
    Editor,
    /// One board, from a link.
    Given,
}

impl Mode {
    pub(super) fn deal(self, rng: &mut Rng) -> Board {
        match self {
            Self::Station(index) => LEVELS[usize::from(index)].board(rng),
            Self::Random(goal, size) => generator::generate(size, goal, rng),
            Self::Editor | Self::Given => {
                blueprint::read(workshop::STARTER).expect("the starter is a blueprint").0
            }
        }
    }
}

/// A board as it starts, and what the solver makes of it.
#[derive(Debug)]
pub struct Puzzle {
    /// The board.
    pub board: Board,
    /// Whether and how it can be solved.
    pub verdict: Verdict,
    /// How many moves the solver's solution takes. There may be a shorter one.
    pub par: u32,
}

impl Puzzle {
    pub(super) fn new(board: Board) -> Rc<Self> {
        let verdict = Solver::new(&board, Wits::SHARP).finish(MOST_EFFORT);
        let par = verdict.solution().map_or(0, |solution| solution.moves(&board).len() as u32);
        Rc::new(Self { board, verdict, par })
    }

    /// The air that a diver starts with.
    pub fn air(&self) -> Tick {
        AIR + AIR_A_MOVE * if self.par > 0 { self.par } else { self.board.volume() as u32 }
    }
}
