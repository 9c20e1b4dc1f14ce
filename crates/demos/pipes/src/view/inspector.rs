//! The X-ray's panel: the chosen piece's bits, and how the solver is getting on.

use stage::Frame;
use stage::ui::widgets::{listing, readings, section, tinted};
use stage::ui::{Excerpt, Node, el};

use super::hand::Hand;
use super::palette::{FLOW, GOOD};
use super::words::{AXES, FACES, verdict};
use crate::rules::Dive;
use crate::rules::board::{Place, Role};
use crate::rules::piece::Face;
use crate::solver::{Method, Solver};

const TURN: Excerpt = Excerpt("src/rules/piece.rs#quarter_turn");
const ROUTE: Excerpt = Excerpt("src/solver/router.rs#enter");
const SIEVE: Excerpt = Excerpt("src/solver/sieve.rs#tell_neighbours");
pub const EXCERPTS: &[Excerpt] = &[TURN, ROUTE, SIEVE];

const SEARCHING: &str =
    "Searching again, slowly. Hints and the autopilot use the answer found at the start.";

pub fn inspect(frame: &Frame<Dive>, hand: &Hand, solver: Option<&Solver>) -> Node {
    let chosen = hand.selected.or(frame.game.board.all(Role::Pump).next());
    el("div", "").maybe(solver.map(search)).maybe(chosen.map(|place| piece(frame.game, place)))
}

fn piece(dive: &Dive, place: Place) -> Node {
    let (piece, light) = (dive.board.cells[place].piece, dive.flow.lights[place]);
    let bit = |face: Face| {
        let parts =
            [el("b", "").text(face.bit().to_string()), el("span", "").text(FACES[face as usize])];
        el("p", "").flag("data-on", piece.opens(face)).children(parts)
    };
    let turns = dive.board.axes().iter().map(|&axis| {
        (AXES[axis as usize], format!("{} → {}", piece.bits(), piece.quarter_turn(axis).bits()))
    });
    let flow = light.steps.map_or("not reached".to_owned(), |steps| steps.to_string());
    let rest =
        [("Poses", dive.board.poses(place).count().to_string()), ("Steps from a pump", flow)];
    tinted(section(format!("Piece {}", piece.bits())), FLOW)
        .child(el("div", "bits").children(Face::ALL.into_iter().rev().map(bit)))
        .child(readings(turns.chain(rest)))
        .child(listing("How it turns", TURN))
}

fn search(solver: &Solver) -> Node {
    let (title, setbacks, excerpt) = match &solver.method {
        Method::Router(router) => {
            ("Solver: routing each lamp", ("Retreats", router.retreats), ROUTE)
        }
        Method::Sieve(sieve) => ("Solver: ruling poses out", ("Guesses", sieve.guesses), SIEVE),
    };
    let figures =
        [("Steps", solver.steps), setbacks].map(|(name, count)| (name, count.to_string()));
    tinted(section(title), GOOD)
        .child(el("p", "").text(solver.verdict.as_ref().map_or(SEARCHING, verdict)))
        .child(readings(figures))
        .child(listing("Its step", excerpt))
}
