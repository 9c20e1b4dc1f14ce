//! The X-ray's layers, and the gizmos that the editor shares with it.

use std::rc::Rc;

use glam::{Quat, Vec2, Vec3};
use playback::TICKS_PER_SECOND;
use stage::paint::Shape;
use stage::{Frame, Layer};

use super::geometry::{centre, extent, outward, reach};
use super::hand::Hand;
use super::marks::Pen;
use super::palette::{ALARM, CURRENT, DEEP, FLOW, GOOD, LAMP, PALE};
use super::shoal::Shoal;
use crate::rules::board::{Mount, Place};
use crate::rules::piece::Face;
use crate::rules::tuning::{PACE, WITS};
use crate::rules::{Dive, Phase, Puzzle};
use crate::solver::{Method, Solver, Wits};

const SOLVER: Layer = Layer {
    name: "Solver",
    legend: "Green is settled and amber is still in doubt. A dot is larger the nearer the light could be, or the more poses are left.",
    colour: GOOD,
};
const BITS: Layer = Layer {
    name: "Bits",
    legend: "Each piece’s number, in the nearest layer of a large board.",
    colour: PALE,
};
const JOINTS: Layer = Layer {
    name: "Connections",
    legend: "Blue where two faces meet, and red where an open end meets nothing.",
    colour: FLOW,
};
const CELLS: Layer = Layer {
    name: "Cells",
    legend: "The array that the pieces sit in, with a grid through its nearest layer.",
    colour: LAMP,
};
const FIELD: Layer =
    Layer { name: "Current", legend: "The vector field that carries the fish.", colour: CURRENT };
pub const LAYERS: &[Layer] = &[SOLVER, BITS, JOINTS, CELLS, FIELD];

/// A board with more pieces than this has only one layer annotated.
const MOST_ANNOTATED: usize = 20;
/// How long a finished search stays on show, in seconds.
const LINGER: f32 = 4.0;
/// The most effort that catching up may take in one frame.
const EFFORT_A_FRAME: u32 = 8_000;

/// A second solver, run slowly on the game's clock so that it can be watched and rewound.
pub struct Watch {
    pub solver: Solver,
    puzzle: Rc<Puzzle>,
    wits: Wits,
    /// How many steps the whole search takes, once that is known.
    length: Option<u32>,
}

impl Watch {
    /// Brings the search in `kept` to where it should be at this frame.
    pub fn follow(kept: &mut Option<Self>, frame: &Frame<Dive>) {
        let (puzzle, wits) = (&frame.game.puzzle, Wits(frame.params.get(&WITS) > 0.0));
        let start = || Solver::new(&puzzle.board, wits);
        kept.take_if(|watch| !Rc::ptr_eq(&watch.puzzle, puzzle) || watch.wits != wits);
        let watch = kept.get_or_insert_with(|| Self {
            solver: start(),
            puzzle: Rc::clone(puzzle),
            wits,
            length: None,
        });

        let pace = frame.params.get(&PACE);
        let due = (frame.game.age as f32 * pace) as u32 / TICKS_PER_SECOND;
        let due = watch.length.map_or(due, |length| due % (length + (LINGER * pace) as u32));
        if due < watch.solver.steps {
            watch.solver = start();
        }
        let solver = &mut watch.solver;
        let most = solver.effort().saturating_add(EFFORT_A_FRAME);
        while solver.steps < due && solver.verdict.is_none() && solver.effort() < most {
            solver.step();
        }
        watch.length = watch.length.or(solver.verdict.is_some().then_some(solver.steps));
    }
}

pub fn draw(
    frame: &Frame<Dive>,
    hand: &Hand,
    shoal: &Shoal,
    solver: Option<&Solver>,
    pen: &mut Pen,
) {
    let (board, rig) = (pen.board, pen.rig);
    let gizmos = frame.game.phase == Phase::Drafting && !frame.xray;
    if !gizmos && !frame.xray {
        return;
    }
    let crowded = board.find(|cell| !cell.is_empty()).count() > MOST_ANNOTATED;
    let outermost = |&place: &Place| hand.depth(board, place, rig) == Some(0);
    let noted: Vec<Place> = (0..board.volume())
        .filter(|place| hand.shows(board, *place) && (!crowded || outermost(place)))
        .collect();

    if frame.shows(&FIELD) {
        field(shoal, pen);
    }
    if gizmos || frame.shows(&CELLS) {
        cells(hand, gizmos, pen);
    }
    if let Some(solver) = solver.filter(|_| frame.shows(&SOLVER)) {
        search(solver, hand, pen);
    }
    if gizmos || frame.shows(&JOINTS) {
        noted.iter().for_each(|&place| joints(place, pen));
    }
    if frame.shows(&BITS) {
        for &place in noted.iter().filter(|&&place| !board.cells[place].is_empty()) {
            let (at, width) = rig.on_screen(board, place);
            let number = board.cells[place].piece.bits().to_string();
            pen.painter.label(at + Vec2::new(0.2, -0.2) * width, 12.0, number, PALE);
        }
    }
    if let Some(place) = hand.selected.filter(|&place| gizmos && place < board.volume()) {
        for face in Face::ALL {
            let colour = if board.cells[place].piece.opens(face) { GOOD } else { PALE.faded(0.7) };
            let at = rig.flatten(centre(board, place) + outward(face) * 0.66);
            pen.painter.label(at, 12.0, face.bit().to_string(), colour);
        }
    }
}

/// The current, where it would not be drawn over the board.
fn field(shoal: &Shoal, pen: &mut Pen) {
    let (lens, reach) = (pen.rig.lens, reach(pen.board));
    for [from, to] in shoal.arrows(reach, 0.45) {
        let clear = (from - lens.eye).normalize().cross(lens.eye).length() / reach - 0.7;
        if let Some(((from, _), (to, _))) = lens.see(from, 0.0).zip(lens.project(to)) {
            pen.painter.add(Shape::taper(
                to,
                from,
                2.0,
                0.3,
                CURRENT.faded((clear * 3.0).min(0.65)),
            ));
        }
    }
}

/// The board's edges, and a grid through the outermost layer on show. A designer also gets a
/// fainter one through each layer behind it.
fn cells(hand: &Hand, drafting: bool, pen: &mut Pen) {
    let (half, (side, layers)) = (extent(pen.board) / 2.0, hand.cut(pen.board, pen.rig));
    pen.corners(Vec3::ZERO, half, 0.5, 1.0, LAMP.faded(0.22));
    let out = outward(side);
    let deep = half.dot(out.abs());
    for layer in layers..if drafting { (2.0 * deep) as u8 } else { layers + 1 } {
        let middle = out * (deep - 0.5 - f32::from(layer));
        let colour = if layer == layers { LAMP.faded(0.4) } else { PALE.faded(0.4 / (1.0 + deep)) };
        for across in Vec3::AXES.into_iter().filter(|axis| axis.dot(out) == 0.0) {
            let (along, width) = (across.cross(out) * half, half.dot(across));
            for line in 0..=(2.0 * width) as u8 {
                let at = middle + across * (f32::from(line) - width);
                pen.line(at - along, at + along, 1.0, colour);
            }
        }
    }
    if let Some(place) = hand.hovered.filter(|&place| pen.board.cells[place].is_water()) {
        pen.brackets(place, 1.5, PALE.faded(0.6));
    }
}

fn joints(place: Place, pen: &mut Pen) {
    for face in pen.board.cells[place].piece.faces() {
        let at = pen.rig.flatten(centre(pen.board, place) + outward(face) * 0.5);
        pen.painter.add(Shape::circle(at, 5.0, DEEP));
        pen.painter.add(match pen.board.joined(place, face) {
            Some(_) => Shape::circle(at, 3.8, FLOW),
            None => Shape::circle(at, 3.0, ALARM).outline(1.5),
        });
    }
}

fn search(solver: &Solver, hand: &Hand, pen: &mut Pen) {
    let (board, done) = (pen.board, solver.verdict.is_some());
    for place in board.find(|cell| !cell.is_water()).filter(|&place| hand.shows(board, place)) {
        let (at, width) = pen.rig.on_screen(board, place);
        let (piece, settled, dot) = match &solver.method {
            Method::Router(router) => {
                let open = !done
                    && board.cells[place].mount != Mount::Welded
                    && router.needs()[place].arms() == 0;
                let near = router
                    .distance(place)
                    .filter(|_| open)
                    .map(|steps| 1.0 / (1.0 + 0.3 * steps as f32));
                (router.needs()[place], done || !router.is_searching(place), near)
            }
            Method::Sieve(sieve) => {
                let poses = sieve.poses()[place];
                let doubt =
                    (poses.count() > 1).then(|| (poses.count() as f32 / 12.0).sqrt().min(1.0));
                (poses.shared(), doubt.is_none(), doubt)
            }
        };
        let stroke = (width * 0.045).max(1.5);
        pen.skeleton(place, piece, Quat::IDENTITY, stroke, if settled { GOOD } else { LAMP });
        if let Some(size) = dot {
            pen.painter.add(Shape::circle(at, width * 0.12 * size, LAMP.faded(0.75)));
        }
    }
    let head = match &solver.method {
        Method::Router(router) => router.head(),
        Method::Sieve(sieve) => sieve.head(),
    };
    if let Some(head) = head.filter(|_| !done) {
        pen.ring(head, 0.26, 2.5, PALE);
    }
}
