//! Steering: by direction, or by pointing at where to go.

use glam::Vec2;
use stage::input::Source::{Key, Pad, Swipe};
use stage::input::{Binding, Direction, Hints, Input, Stroke};

use super::layout::middle;
use crate::rules::board::{Board, Phase};
use crate::rules::geometry::Heading;
use crate::rules::maze::Tile;
use crate::rules::{Command, routes};

macro_rules! bind {
    ($way:ident, $arrow:literal, $letter:literal) => {
        Binding {
            control: Heading::$way,
            sources: &[Key($arrow), Key($letter), Pad(Direction::$way), Swipe(Direction::$way)],
        }
    };
}

pub const BINDINGS: &[Binding<Heading>] = &[
    bind!(Up, "ArrowUp", "KeyW"),
    bind!(Left, "ArrowLeft", "KeyA"),
    bind!(Down, "ArrowDown", "KeyS"),
    bind!(Right, "ArrowRight", "KeyD"),
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Go up"), ("ArrowLeft", "Go left"), ("ArrowDown", "Go down"),
    ("ArrowRight", "Go right"),
];

pub const HINTS: Hints = Hints {
    keys: &[("Arrows or WASD", "turn"), ("Click", "fly there")],
    touch: &[("Swipe", "turn"), ("Tap", "fly there")],
    gamepad: &[("Stick or d-pad", "turn")],
};

/// The tile that the visitor has pointed at, until the firefly gets there or is steered by hand.
#[derive(Debug, Default)]
pub struct Steering {
    pub destination: Option<Tile>,
}

impl Steering {
    pub fn input(&mut self, input: Input<Heading>, commands: &mut Vec<Command>) {
        match input {
            Input::Press(heading) => {
                self.destination = None;
                commands.push(Command::Turn(heading));
            }
            Input::Tap(at) | Input::Drag(Stroke::Down | Stroke::Move, at) => {
                self.destination = nearest_tile(at)
            }
            Input::Release(_) | Input::Drag(..) | Input::Gesture(_) => {}
        }
    }

    /// Turns along the shortest walk to the destination, spirits or no spirits.
    pub fn steer(&mut self, board: &Board, commands: &mut Vec<Command>) {
        let (player, tile) = (&board.player, board.player.tile());
        let live = matches!(board.phase, Phase::Ready | Phase::Playing | Phase::Gulp);
        self.destination = self.destination.filter(|&destination| live && destination != tile);
        let next = self.destination.and_then(|destination| routes::walk(tile, destination).nth(1));
        let exit = tile.exits().find(|&(heading, to)| Some(to) == next && heading != player.wish);
        commands.extend(exit.map(|(heading, _)| Command::Turn(heading)));
    }
}

fn nearest_tile(at: Vec2) -> Option<Tile> {
    let distance = |tile: &Tile| middle(*tile).distance_squared(at);
    Tile::all().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
