//! A board as the solvers see it: what each cell could hold, and what is next to it.

use super::stock::Stock;
use crate::rules::board::{Board, Mount, Place};
use crate::rules::piece::Face;
use crate::rules::poses::Poses;

/// What stays the same throughout a search.
pub struct Lattice {
    pub board: Board,
    pub stock: Stock,
    /// All that each cell could hold. For a socket, that is nothing or any loose piece.
    pub poses: Vec<Poses>,
    neighbours: Vec<[Option<u16>; 6]>,
}

impl Lattice {
    pub fn new(board: &Board) -> Self {
        let stock = Stock::new(board);
        let poses = |place: Place| match board.cells[place].mount {
            Mount::Socket => stock.poses(),
            _ => board.poses(place),
        };
        let neighbours = |place| {
            let solid = |&next: &Place| !board.cells[next].is_water();
            Face::ALL.map(|face| board.beyond(place, face).filter(solid).map(|next| next as u16))
        };
        Self {
            poses: (0..board.volume()).map(poses).collect(),
            neighbours: (0..board.volume()).map(neighbours).collect(),
            board: board.clone(),
            stock,
        }
    }

    /// The cell through a face, unless that is open water or off the board.
    pub fn beyond(&self, place: Place, face: Face) -> Option<Place> {
        self.neighbours[place][face as usize].map(Place::from)
    }
}
