//! The editor's changes to a draft.

use playback::Rng;

use super::board::{Board, Cell, Goal, Mount, Place, Role, Size};
use super::generator::{generate, scramble};
use super::moves::Refusal;

/// What the editor opens with.
pub const STARTER: &str = "1.lamps.3x3x2.-s6l8-s10-p2s7o-----l4--s17.t33.draft";

/// One change to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Replaces a cell, or a piece in the tray.
    Put(Place, Cell),
    /// Changes the size.
    Resize(Size),
    /// Changes what wins.
    Aim(Goal),
    /// Turns every piece that can be turned.
    Scramble,
    /// Replaces everything with a random board.
    Generate,
    /// Removes everything.
    Clear,
}

impl Edit {
    /// The draft after it.
    pub fn apply(self, draft: &Board, rng: &mut Rng) -> Result<Board, Refusal> {
        let mut board = draft.clone();
        match self {
            Self::Put(place, cell) => {
                *board.cells.get_mut(place).ok_or(Refusal::Empty)? =
                    tidy(cell, place >= draft.volume());
            }
            Self::Resize(size) => board = draft.resized(size),
            Self::Aim(goal) => board.goal = goal,
            Self::Scramble => scramble(&mut board, rng),
            Self::Generate => board = generate(draft.size(), draft.goal, rng),
            Self::Clear => board = Board::new(draft.size(), draft.goal),
        }
        if board == *draft { Err(Refusal::Pointless) } else { Ok(board) }
    }
}

/// The nearest cell that a blueprint can hold.
fn tidy(cell: Cell, in_tray: bool) -> Cell {
    match cell.mount {
        _ if in_tray => Cell::new(cell.piece, Role::Pipe, Mount::Socket),
        Mount::Socket => Cell::SOCKET,
        _ if cell.is_empty() => Cell::default(),
        _ => Cell { locked: false, ..cell },
    }
}
