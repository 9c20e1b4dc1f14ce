//! Grows a solved board at random, and then takes it apart.

use playback::Rng;

use super::board::{Board, Cell, Goal, Mount, Place, Role, Size, TRAY};
use super::flow::Flow;
use super::piece::{Face, Piece};
use super::tuning::{
    CELLS_A_LAMP, CELLS_A_PUMP, CELLS_A_WELD, DECOY_PERCENT, PROOF_EFFORT, WANDER_PERCENT,
    WELDLESS_CELLS,
};
use crate::solver::{Sieve, Solver, Wits};

/// Elbows and straights, with the odd tee: what decoys are drawn from.
const DECOYS: [u8; 6] = [3, 3, 3, 5, 5, 7];

/// A scrambled board that the solver has solved. One to fill has no other solution. A size
/// with no room for a pipe between a pump and a lamp gives a row of three.
pub fn generate(size: Size, goal: Goal, rng: &mut Rng) -> Board {
    let mut blank = Board::new(size, goal);
    if blank.volume() < 3 {
        blank = Board::new([3, 1, 1], goal);
    }
    let mut welds = blank.volume().saturating_sub(WELDLESS_CELLS) / 5;
    loop {
        let mut board = blank.clone();
        grow(&mut board, rng);
        match goal {
            Goal::Lamps => thin_out(&mut board, welds, rng),
            Goal::Fill => weld_until_unique(&mut board, rng),
        }
        scramble(&mut board, rng);
        // The deductions that placed its welds have already solved a board to fill.
        let solves = || Solver::new(&board, Wits::SHARP).finish(PROOF_EFFORT).solution().is_some();
        if goal == Goal::Lamps && !solves() {
            // Welds leave fewer ways to go wrong, so each attempt is likelier than the last.
            welds += board.volume() / CELLS_A_WELD;
        } else if !Flow::new(&board).wins(&board) {
            return board;
        }
    }
}

/// Joins every cell to a pump by exactly one route, with a lamp at each dead end.
fn grow(board: &mut Board, rng: &mut Rng) {
    let volume = board.volume();
    let pumps = if board.goal == Goal::Fill { 1 } else { volume.div_ceil(CELLS_A_PUMP) };
    let mut tips = Vec::new();
    // Pumps that are never neighbours each have room to put out a pipe.
    let mut spots: Vec<Place> = (0..volume).collect();
    while let Some(pump) = rng.pick(spots.iter().copied()).filter(|_| tips.len() < pumps) {
        spots.retain(|&spot| {
            spot != pump && Face::ALL.iter().all(|&face| board.beyond(pump, face) != Some(spot))
        });
        board.cells[pump] = Cell::new(Piece::NONE, Role::Pump, Mount::Swivel);
        tips.push(pump);
    }
    while !tips.is_empty() {
        let wanders = rng.below(100) < WANDER_PERCENT;
        let index = if wanders { tips.len() - 1 } else { rng.below(tips.len() as u32) as usize };
        let tip = tips[index];
        let ways = Face::ALL.into_iter().filter_map(|face| Some((face, board.beyond(tip, face)?)));
        match rng.pick(ways.filter(|&(_, next)| board.cells[next] == Cell::default())) {
            Some((face, next)) => {
                board.cells[next].mount = Mount::Swivel;
                join(board, tip, face);
                tips.push(next);
            }
            None => _ = tips.remove(index),
        }
    }
    for cell in &mut board.cells[..volume] {
        if cell.is_empty() {
            *cell = Cell::default();
        } else if cell.piece.arms() == 1 && cell.role == Role::Pipe {
            cell.role = Role::Lamp;
        }
    }
}

/// Opens a cell and its neighbour on to each other, and gives the neighbour.
pub(super) fn join(board: &mut Board, place: Place, face: Face) -> Place {
    let next = board.beyond(place, face).expect("pipes are laid inside the board");
    board.cells[place].piece = board.cells[place].piece.with(face);
    board.cells[next].piece = board.cells[next].piece.with(face.opposite());
    next
}

/// Keeps the routes to a few of the lamps, lifts some of their pieces out, welds some, and adds decoys.
fn thin_out(board: &mut Board, welds: usize, rng: &mut Rng) {
    let (flow, volume) = (Flow::new(board), board.volume());
    let mut kept = Board::new(board.size(), board.goal);
    for _ in 0..1 + volume / CELLS_A_LAMP {
        // The farther of two, so that few lamps stand beside their pump.
        let unused = board.all(Role::Lamp).filter(|&lamp| kept.cells[lamp].is_empty());
        let pair = [rng.pick(unused.clone()), rng.pick(unused)].into_iter().flatten();
        let Some(mut place) = pair.max_by_key(|&lamp| flow.lights[lamp].steps) else { break };
        kept.cells[place].role = Role::Lamp;
        while let Some(inlet) = flow.lights[place].inlet {
            place = join(&mut kept, place, inlet);
            kept.cells[place].mount = Mount::Swivel;
        }
        (kept.cells[place].role, kept.cells[place].mount) = (Role::Pump, Mount::Welded);
    }
    for _ in 0..(kept.all(Role::Pipe).count() / 6).min(TRAY) {
        if let Some(place) = rng.pick(kept.all(Role::Pipe)) {
            lift_out(&mut kept, place);
        }
    }
    for _ in 0..welds {
        if let Some(place) = rng.pick(kept.all(Role::Pipe)) {
            kept.cells[place].mount = Mount::Welded;
        }
    }
    add_decoys(&mut kept, volume * DECOY_PERCENT / 100, rng);
    *board = kept;
}

/// Moves a piece to the tray, if there is room, and leaves a socket.
pub(super) fn lift_out(board: &mut Board, place: Place) {
    if let Some(free) = board.tray().find(|&free| board.cells[free].is_empty()) {
        board.cells[free].piece = std::mem::replace(&mut board.cells[place], Cell::SOCKET).piece;
    }
}

/// Puts pieces that no route needs in open water.
pub(super) fn add_decoys(board: &mut Board, count: usize, rng: &mut Rng) {
    let mut water: Vec<Place> = board.find(Cell::is_water).collect();
    for _ in 0..count.min(water.len()) {
        let place = water.swap_remove(rng.below(water.len() as u32) as usize);
        let piece = Piece::new(DECOYS[rng.below(DECOYS.len() as u32) as usize]);
        board.cells[place] = Cell::new(piece, Role::Pipe, Mount::Swivel);
    }
}

/// Wherever deduction runs dry on a solved board, welds a piece and lets it carry on. What is left
/// has one solution, and needs no guess to find it.
fn weld_until_unique(board: &mut Board, rng: &mut Rng) {
    let mut sieve = Sieve::new(board, Wits::SHARP);
    loop {
        sieve.deduce();
        let undecided = (0..board.volume()).filter(|&place| sieve.poses()[place].count() > 1);
        let Some(place) = rng.pick(undecided) else { break };
        board.cells[place].mount = Mount::Welded;
        sieve.reveal(place, board.cells[place].piece);
    }
}

/// Turns every piece that can be turned to face some other way. On a board to fill it may also
/// stay, because knowing that it had not would be a clue.
pub fn scramble(board: &mut Board, rng: &mut Rng) {
    for place in 0..board.cells.len() {
        let piece = board.cells[place].piece;
        let others =
            board.poses(place).iter().filter(|&pose| pose != piece || board.goal == Goal::Fill);
        board.cells[place].piece = rng.pick(others).unwrap_or(piece);
    }
}
