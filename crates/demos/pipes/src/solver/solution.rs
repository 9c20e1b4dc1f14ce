//! A solution, and the moves that lead to it from any position.

use super::lattice::Lattice;
use crate::rules::board::{Board, Goal, Mount, Place};
use crate::rules::flow::Flow;
use crate::rules::moves::Move;
use crate::rules::piece::{Piece, Turn};
use crate::rules::poses::Poses;

/// How each cell that matters must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// By place, the poses that will do. It is empty where anything will.
    wanted: Vec<Poses>,
    /// The cells that matter, branch by branch from the pumps.
    order: Vec<Place>,
}

impl Solution {
    /// The solution in which each cell opens on to the faces that it `needs` to, if the loose pieces
    /// go round and the result wins.
    pub(super) fn new(lattice: &Lattice, needs: &[Piece]) -> Option<Self> {
        let mut solved = lattice.board.clone();
        let mut wanted = vec![Poses::default(); solved.cells.len()];
        for (place, &need) in needs.iter().enumerate().filter(|pair| *pair.1 != Piece::NONE) {
            wanted[place] = lattice.poses[place].covering(need);
        }
        let dealt = lattice.stock.deal(needs, solved.goal == Goal::Fill)?;
        let loose = solved.cells.iter().filter(|it| it.mount == Mount::Socket && !it.is_empty());
        let all_used = loose.count() == dealt.len();
        dealt.into_iter().for_each(|(socket, poses)| wanted[socket] = poses);

        // With only the arms that are needed, the flow runs the way that the solver meant it to.
        for (place, cell) in solved.cells.iter_mut().enumerate() {
            cell.piece = needs.get(place).copied().unwrap_or_default();
        }
        let flow = Flow::new(&solved);
        let mut order = Vec::new();
        let mut waiting: Vec<Place> =
            (0..needs.len()).filter(|&place| flow.lights[place].steps == Some(0)).collect();
        while let Some(place) = waiting.pop() {
            order.push(place);
            for face in needs[place].faces() {
                let fed = |&next: &Place| flow.lights[next].inlet == Some(face.opposite());
                waiting.extend(solved.joined(place, face).filter(fed));
            }
        }
        let wins = solved.goal == Goal::Lamps || (all_used && flow.wins(&solved));
        wins.then_some(Self { wanted, order })
    }

    /// The first cell along the flow that is not as it should be.
    pub fn next_wrong(&self, board: &Board) -> Option<Place> {
        self.order.iter().copied().find(|&place| !self.wanted[place].has(board.cells[place].piece))
    }

    /// The next move towards the solution.
    pub fn next_move(&self, board: &Board) -> Option<Move> {
        self.mend(board, self.next_wrong(board)?)
    }

    /// The next move towards putting one cell right, unless it already is.
    pub fn mend(&self, board: &Board, place: Place) -> Option<Move> {
        let wanted = self.wanted[place];
        let could_serve =
            |held: Place, socket: Place| board.poses(held).0 & self.wanted[socket].0 != 0;
        let step = if wanted.is_empty() || wanted.has(board.cells[place].piece) {
            return None;
        } else if could_serve(place, place) {
            Move::Turn(place, first_turn(board, board.cells[place].piece, wanted)?)
        } else {
            let is_spare =
                |from: Place| board.cells[from].mount == Mount::Socket && !could_serve(from, from);
            let mut places = (0..board.cells.len()).rev();
            Move::Carry(places.find(|&from| is_spare(from) && could_serve(from, place))?, place)
        };
        let locked = step.places().into_iter().find(|&place| board.cells[place].locked);
        Some(locked.map_or(step, Move::Lock))
    }

    /// Every move from a position until the board is won.
    pub fn moves(&self, board: &Board) -> Vec<Move> {
        let (mut board, mut moves) = (board.clone(), Vec::new());
        for &place in &self.order {
            while let Some(step) = self.mend(&board, place) {
                step.make(&mut board);
                moves.push(step);
            }
        }
        moves
    }
}

/// The first of the fewest quarter turns that take a piece to a wanted pose.
fn first_turn(board: &Board, piece: Piece, mut wanted: Poses) -> Option<Turn> {
    let turns =
        board.axes().iter().flat_map(|&axis| [1, 3].map(|quarters| Turn { axis, quarters }));
    // No two poses of a piece are more than three quarter turns apart.
    for _ in 0..3 {
        if let Some(turn) = turns.clone().find(|&turn| wanted.has(piece.turned(turn))) {
            return Some(turn);
        }
        for pose in wanted.iter() {
            turns.clone().for_each(|turn| wanted.0 |= Poses::only(pose.turned(turn)).0);
        }
    }
    None
}
