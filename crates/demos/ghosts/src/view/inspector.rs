//! What one spirit is thinking, beside the code that thinks it.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::ui::widgets::{chip, listing, readings, section, tinted};
use stage::ui::{Excerpt, Node, el, machine};

use super::palette;
use crate::rules::aim::{Aim, aim};
use crate::rules::board::Board;
use crate::rules::ghost::{Ghost, Spirit};
use crate::rules::mind::{State, Tactics};
use crate::rules::tuning::Tuning;
use crate::rules::{Chase, escape, routes};

const POSTS: Excerpt = Excerpt("src/rules/pack.rs#assign_posts");
const REFUGE: Excerpt = Excerpt("src/rules/pack.rs#refuge");
const PERSONALITY: Excerpt = Excerpt("src/rules/classic.rs#chase_target");
const AIM: Excerpt = Excerpt("src/rules/aim.rs#aim");
const GATE: Excerpt = Excerpt("src/rules/house.rs#advance");
pub const EXCERPTS: &[Excerpt] = &[POSTS, REFUGE, PERSONALITY, AIM, GATE];

/// Each state's column and row in the diagram, in the order of the charts.
const DIAGRAM: &[Vec2] = &[
    vec2(0.0, 1.0),
    vec2(0.0, 0.0),
    vec2(1.0, 0.0),
    vec2(1.0, 2.0),
    vec2(0.0, 2.0),
    vec2(2.1, 1.65),
    vec2(2.1, 0.35),
];

/// The ghost in the inspector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subject {
    pub board: usize,
    pub ghost: usize,
}

impl Subject {
    pub fn from_button(button: u32) -> Self {
        Self {
            board: button as usize / Spirit::ALL.len(),
            ghost: button as usize % Spirit::ALL.len(),
        }
    }

    fn button(self) -> u32 {
        (self.board * Spirit::ALL.len() + self.ghost) as u32
    }
}

pub fn name(spirit: Spirit) -> &'static str {
    ["Fox", "Hare", "Owl", "Stag"][spirit as usize]
}

pub fn inspect(subject: Subject, frame: &Frame<Chase>) -> Node {
    let (boards, tuning) = (&frame.game.boards, Tuning::from(frame.params));
    let board = &boards[subject.board];
    let ghost = &board.ghosts[subject.ghost];

    let chips = Spirit::ALL.into_iter().map(|spirit| {
        let other = Subject { ghost: spirit as usize, ..subject };
        chip(name(spirit), palette::spirit(spirit), other == subject, other.button())
    });
    let board_chips = boards.iter().enumerate().map(|(index, board)| {
        let other = Subject { board: index, ..subject };
        chip(super::hud::board_name(board), palette::MOON, other == subject, other.button())
    });
    let steps = ghost.tile().map(|tile| routes::steps(tile, board.player.tile()));
    let mind = section("Pick a ghost, here or in the maze")
        .maybe((boards.len() > 1).then(|| el("div", "chips").children(board_chips)))
        .child(el("div", "chips").children(chips))
        .child(machine(&ghost.mind.report(board.tactics.chart()), DIAGRAM))
        .child(readings([
            ("Aim", describe_aim(board, ghost)),
            ("To the firefly", steps.map_or("–".to_owned(), count_steps)),
            ("Wave", describe_wave(board)),
            ("Escape routes", escape::escapes(board, &tuning).open.to_string()),
        ]));
    let code = listing("The code that it is running", excerpt(board, ghost));
    tinted(mind.child(code), palette::spirit(ghost.spirit))
}

fn excerpt(board: &Board, ghost: &Ghost) -> Excerpt {
    match (ghost.state(), board.tactics) {
        (State::Home | State::Leave, _) => GATE,
        (State::Flank, _) => POSTS,
        (State::Flee, Tactics::Surround) => REFUGE,
        (State::Chase, Tactics::Classic) => PERSONALITY,
        _ => AIM,
    }
}

fn describe_aim(board: &Board, ghost: &Ghost) -> String {
    let words = match (ghost.state(), aim(board, ghost), ghost.stride()) {
        (State::Home, ..) => "waiting its turn",
        (State::Leave, ..) => "the gate",
        (State::Return, ..) => "the pond",
        (State::Flank, Aim::Path(post), Some(stride)) if ghost.post.is_some() => {
            let steps = routes::ghost_steps(stride.next, stride.heading, post);
            return format!("its post, {} away", count_steps(steps));
        }
        (_, Aim::Path(_), _) => "the firefly, by path",
        (_, Aim::Away, _) => "up the flee map",
        (_, Aim::Anywhere, _) => "any exit, at random",
        (_, Aim::Line(cell), _) if cell == ghost.spirit.corner() => "its own corner",
        (_, Aim::Line(_), _) => match ghost.spirit {
            Spirit::Fox | Spirit::Stag => "the firefly’s tile",
            Spirit::Hare => "4 tiles ahead",
            Spirit::Owl => "opposite the Fox",
        },
    };
    words.to_owned()
}

fn count_steps(steps: u32) -> String {
    format!("{steps} step{}", if steps == 1 { "" } else { "s" })
}

fn describe_wave(board: &Board) -> String {
    let (name, ticks) = match board.waves {
        waves if waves.fright > 0 => ("fright", Some(waves.fright)),
        waves => (if waves.chasing() { "hunt" } else { "scatter" }, waves.remaining(board.level)),
    };
    ticks.map_or(format!("{name}, for good"), |ticks| {
        format!("{name}, {} s left", ticks.div_ceil(playback::TICKS_PER_SECOND))
    })
}
