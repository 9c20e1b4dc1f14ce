//! What a player can do to a board.

use serde::Serialize;

use super::board::{Board, Mount, Place};
use super::piece::Turn;

/// One change to a board in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Move {
    /// Turns a piece.
    Turn(Place, Turn),
    /// Carries a piece from one socket to another. Whatever was there goes the other way.
    Carry(Place, Place),
    /// Locks or unlocks a piece.
    Lock(Place),
}

/// Why nothing happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is no piece there.
    Empty,
    /// The piece is welded.
    Welded,
    /// The piece is locked.
    Locked,
    /// Only sockets take and give up pieces.
    NoSocket,
    /// A flat board's pieces only roll.
    Flat,
    /// It would change nothing, or means nothing just now.
    Pointless,
    /// The solver has no solution to give a hint from.
    NoSolution,
}

impl Move {
    /// The move that undoes it.
    pub const fn reversed(self) -> Self {
        match self {
            Self::Turn(place, turn) => Self::Turn(place, turn.reversed()),
            Self::Carry(from, to) => Self::Carry(to, from),
            Self::Lock(_) => self,
        }
    }

    /// Where the piece is before it, and after it.
    pub const fn places(self) -> [Place; 2] {
        match self {
            Self::Turn(place, _) | Self::Lock(place) => [place; 2],
            Self::Carry(from, to) => [from, to],
        }
    }

    /// Says why it cannot be made, if it cannot.
    pub fn check(self, board: &Board) -> Result<(), Refusal> {
        let [Some(from), Some(to)] = self.places().map(|place| board.cells.get(place)) else {
            return Err(Refusal::Empty);
        };
        Err(match self {
            _ if from.is_empty() => Refusal::Empty,
            _ if from.mount == Mount::Welded => Refusal::Welded,
            Self::Lock(_) => return Ok(()),
            _ if from.locked || to.locked => Refusal::Locked,
            Self::Turn(_, turn) if !board.axes().contains(&turn.axis) => Refusal::Flat,
            Self::Turn(_, turn) if from.piece.turned(turn) == from.piece => Refusal::Pointless,
            Self::Carry(..) if [from.mount, to.mount] != [Mount::Socket; 2] => Refusal::NoSocket,
            Self::Carry(from, to) if from == to => Refusal::Pointless,
            _ => return Ok(()),
        })
    }

    /// Makes a move that has passed [`check`](Self::check).
    pub fn make(self, board: &mut Board) {
        let cells = &mut board.cells;
        match self {
            Self::Turn(place, turn) => cells[place].piece = cells[place].piece.turned(turn),
            Self::Carry(from, to) => cells.swap(from, to),
            Self::Lock(place) => cells[place].locked ^= true,
        }
    }
}
