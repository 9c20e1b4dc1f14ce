//! The loose pieces, and whether there are enough of the right kinds to go round.

use crate::rules::board::{Board, Mount, Place};
use crate::rules::piece::Piece;
use crate::rules::poses::Poses;

/// Every loose piece, in the tray or not, and every socket on the board.
pub struct Stock {
    pieces: Vec<Poses>,
    sockets: Vec<Place>,
}

impl Stock {
    pub fn new(board: &Board) -> Self {
        let is_loose = |&place: &Place| {
            board.cells[place].mount == Mount::Socket && !board.cells[place].is_empty()
        };
        let loose = (0..board.cells.len()).filter(is_loose);
        Self {
            pieces: loose.map(|place| board.poses(place)).collect(),
            sockets: board.find(|cell| cell.mount == Mount::Socket).collect(),
        }
    }

    /// All that a socket could hold, which includes nothing.
    pub fn poses(&self) -> Poses {
        self.pieces.iter().fold(Poses::only(Piece::NONE), |all, poses| Poses(all.0 | poses.0))
    }

    /// Gives a piece of its own to each socket that needs one, if that can be done. The result has
    /// each such socket with the poses that would meet its need. A piece that is `exact` may have
    /// no arm to spare.
    pub fn deal(&self, needs: &[Piece], exact: bool) -> Option<Vec<(Place, Poses)>> {
        let suits = |piece: usize, socket: Place| match exact {
            true => Poses(self.pieces[piece].0 & Poses::only(needs[socket]).0),
            false => self.pieces[piece].covering(needs[socket]),
        };
        let mut holders = vec![None; self.pieces.len()];
        for &socket in self.sockets.iter().filter(|&&socket| needs[socket] != Piece::NONE) {
            seat(socket, &mut holders, &mut 0, &suits).then_some(())?;
        }
        let dealt =
            |(piece, holder): (usize, Option<Place>)| Some((holder?, suits(piece, holder?)));
        Some(holders.into_iter().enumerate().filter_map(dealt).collect())
    }
}

/// Finds a socket a piece, if need be by finding that piece's holder another. This is Kuhn's
/// matching, and goes no deeper than the tray is long.
fn seat(
    socket: Place,
    holders: &mut [Option<Place>],
    asked: &mut u32,
    suits: &dyn Fn(usize, Place) -> Poses,
) -> bool {
    (0..holders.len()).any(|piece| {
        if *asked >> piece & 1 != 0 || suits(piece, socket).is_empty() {
            return false;
        }
        *asked |= 1 << piece;
        let free = holders[piece].is_none_or(|holder| seat(holder, holders, asked, suits));
        holders[piece] = if free { Some(socket) } else { holders[piece] };
        free
    })
}
