//! What the game says.

use stage::input::Hints;
use stage::{Ending, Frame};

use super::hand::Hand;
use super::handles::{advice, is_free};
use crate::rules::board::{Goal, Mount};
use crate::rules::levels::LEVELS;
use crate::rules::moves::{Move, Refusal};
use crate::rules::{Command, Dive, Mode, Phase};
use crate::solver::Verdict;

pub const FACES: [&str; 6] = ["Up", "Right", "Down", "Left", "Forward", "Back"];
pub const AXES: [&str; 3] = ["Roll", "Tilt", "Spin"];

type Legend = &'static [(&'static str, &'static str)];

const FINGER: Legend = &[("Tap", "choose"), ("Drag a piece", "turn"), ("Drag water", "look")];
const FLAT_FINGER: Legend = &[("Tap", "turn a piece")];
/// The last is only for a board with a tray.
const FLAT_KEYS: Legend =
    &[("Click", "turn a piece"), ("Arrows", "choose"), ("A Q", "turn"), ("T", "tray")];
const KEYS: Legend = &[
    ("Drag", "turn a piece, or look round"),
    ("Arrows F B", "choose"),
    ("A S D", "turn"),
    ("Q W E", "turn back"),
    ("I J K L", "look"),
    ("T", "tray"),
];
pub const HINTS: Hints = Hints { keys: KEYS, touch: FINGER, gamepad: FINGER };

/// The controls that this board needs.
pub fn legend(dive: &Dive) -> Hints {
    let board = &dive.puzzle.board;
    let (keys, touch) = if board.is_flat() { (FLAT_KEYS, FLAT_FINGER) } else { (KEYS, FINGER) };
    let no_tray = board.cells[board.tray()].iter().all(|cell| cell.is_empty());
    Hints { keys: &keys[..keys.len() - usize::from(no_tray)], touch, gamepad: touch }
}

/// The goal of a board that someone made, which its scene knows nothing of.
pub fn goal(dive: &Dive) -> Option<&'static str> {
    let made = matches!(dive.mode, Mode::Editor | Mode::Given) && dive.phase != Phase::Drafting;
    made.then_some(match dive.board.goal {
        Goal::Lamps => "Light every lamp before your air runs out.",
        Goal::Fill => "Light every piece, with no leaks, before your air runs out.",
    })
}

pub const fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Empty => "There is no piece there.",
        Refusal::Welded => "Rusty pieces are welded. Brass and silver ones turn.",
        Refusal::Locked => "That piece is locked. Unlock it first.",
        Refusal::NoSocket => "Loose pieces go only in the silver frames.",
        Refusal::Flat => "On a flat board, pieces only roll.",
        Refusal::Pointless => "That would change nothing.",
        Refusal::NoSolution => "The solver has no solution to hint at.",
    }
}

pub const fn verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Solvable(_) => "It can be solved.",
        Verdict::Unique(_) => "It has exactly one solution.",
        Verdict::Ambiguous(_) => "It can be solved, but in more than one way.",
        Verdict::NoPump => "It cannot be solved: it needs a pump.",
        Verdict::NoLamp => "It cannot be solved: it needs a lamp.",
        Verdict::Impossible => "It cannot be solved, however the pieces go.",
        Verdict::Unknown => "The solver gave up before it could tell.",
    }
}

/// What the board is called, under what kind it is.
pub fn heading(dive: &Dive) -> (String, &'static str) {
    let [columns, rows, layers] = dive.board.size();
    let size = format!("{columns} × {rows} × {layers}");
    match dive.mode {
        Mode::Station(index) => {
            (format!("Room {} of {}", index + 1, LEVELS.len()), LEVELS[usize::from(index)].name)
        }
        Mode::Editor if dive.phase == Phase::Drafting => (size, "Drawing office"),
        _ => (size, "Uncharted room"),
    }
}

/// The one thing that is most worth saying now.
pub fn coach(frame: &Frame<Dive>, hand: &Hand) -> &'static str {
    let (dive, board) = (frame.game, &frame.game.board);
    let chosen = hand.selected.filter(|_| !frame.autopilot);
    let is_socket = |place: usize| board.cells[place].mount == Mount::Socket;
    match (advice(dive, frame.autopilot), chosen, dive.mode) {
        _ if let Some((words, _)) = hand.remark => words,
        _ if dive.phase == Phase::Drafting => {
            "Choose a cell, and tick the faces that it opens on to. Peel to reach deeper cells."
        }
        _ if matches!(dive.phase, Phase::Filling | Phase::Blazing(_)) => "The light is through.",
        (Some(Move::Turn(..)), ..) => {
            "Press the bright arrow. The ghost shows where the piece will go."
        }
        (Some(Move::Carry(..)), ..) => "Carry the ringed piece to the ringed socket.",
        (Some(Move::Lock(_)), ..) => "The ringed piece is locked, and has to move.",
        (_, Some(place), _) if place >= board.volume() && !board.cells[place].is_empty() => {
            "Now choose a socket for it."
        }
        (_, Some(place), _) if is_socket(place) && board.cells[place].is_empty() => {
            "An empty socket. Choose a piece from the tray for it."
        }
        (_, Some(place), _) if !board.is_flat() && dive.tally.moves < 3 && is_free(place, dive) => {
            match is_socket(place) {
                true => "Press an arrow to turn it. Dragging a silver piece carries it.",
                false => "A press only chooses here. Drag the piece to turn it, or press an arrow.",
            }
        }
        _ if hand.peel.is_none() && !hand.veiled.is_empty() => {
            "What was in the way has faded. Peel takes off a whole layer."
        }
        (.., Mode::Station(index)) => LEVELS[usize::from(index)].lesson,
        _ if dive.puzzle.verdict.solution().is_none() => verdict(&dive.puzzle.verdict),
        _ if board.goal == Goal::Fill => "Light every piece, with no leak and no loop.",
        _ => "Turn the pieces until the light reaches every lamp.",
    }
}

pub fn stars(count: u32) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}

pub fn ending(dive: &Dive) -> Ending<Command> {
    let next = |label: &str, command| Some((label.to_owned(), command));
    if dive.phase == Phase::Drowned {
        let [lit, wanted] = dive.flow.progress(&dive.board);
        let summary = format!("The dark closes in with {lit} of {wanted} lit.");
        return Ending {
            title: "Out of air".into(),
            summary,
            next: next("Try again", Command::Restart),
        };
    }
    let [_, unaided, brisk] = dive.stars();
    let mut summary = format!(
        "{} Moves: {}. The solver’s: {}.",
        stars(dive.rating()),
        dive.tally.moves,
        dive.puzzle.par
    );
    if !unaided {
        summary += " Take no hint for another star.";
    }
    if !brisk {
        summary += &format!(" Take at most {} moves for another.", dive.move_allowance());
    }
    let (title, next) = match dive.mode {
        Mode::Editor => ("It works", next("Open it in the editor", Command::Draft)),
        _ if dive.leads_on() => ("The lights are on", next("Next room", Command::Next)),
        Mode::Station(_) => ("The station wakes", None),
        _ => ("The lights are on", None),
    };
    Ending { title: title.into(), summary, next }
}
