//! The rules: a pure state that commands advance. Nothing here draws.

pub mod aim;
pub mod board;
pub mod classic;
pub mod escape;
pub mod food;
pub mod geometry;
pub mod ghost;
mod haunt;
pub mod house;
pub mod levels;
pub mod maze;
pub mod mind;
pub mod pack;
pub mod player;
pub mod routes;
pub mod tuning;
pub mod waves;

use playback::{Game, Order, Outcome, Param, Params, Scene, Setup};
use serde::Serialize;

use self::board::{Board, Happening};
use self::geometry::{Heading, TILE};
use self::levels::Level;
use self::mind::Tactics;
use self::tuning::Tuning;
use crate::bot::Forager;

const SURROUND: Scene = Scene {
    name: "surround",
    title: "The pack",
    goal: "Gather every spark. The ghosts hunt as a pack and cut off your exits. \
           A moonflower turns the tables.",
};
const CLASSIC: Scene = Scene {
    name: "classic",
    title: "Classic",
    goal: "Gather every spark. Each ghost hunts by its own arcade rule. \
           A moonflower turns the tables.",
};
const SIDE_BY_SIDE: Scene = Scene {
    name: "side-by-side",
    title: "Side by side",
    goal: "One seed and one bot against both kinds of ghost, until one board is out of lives. \
           Take over, and you face the pack.",
};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Go this way at the first opening.
    Turn(Heading),
    /// Go on from a won level.
    NextLevel,
}

/// Something that happened on one of the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The board's index.
    pub board: usize,
    /// What it was.
    pub happening: Happening,
}

/// The whole game: one board for each seat. Two boards are a contest, in which each goes on from
/// level to level until one is out of lives.
#[derive(Clone, Debug, Serialize)]
pub struct Chase {
    /// The visitor's board comes first.
    pub boards: Vec<Board>,
    /// The seed that every board started from.
    pub seed: u64,
}

impl Game for Chase {
    type Command = Command;
    type Event = Event;
    type Bot = Forager;

    const SCENES: &'static [Scene] = &[SURROUND, CLASSIC, SIDE_BY_SIDE];
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let tactics: &[Tactics] = match *setup.scene {
            CLASSIC => &[Tactics::Classic],
            SIDE_BY_SIDE => &[Tactics::Surround, Tactics::Classic],
            _ => &[Tactics::Surround],
        };
        let level = Level(setup.params.get(&tuning::LEVEL) as u32);
        let boards =
            tactics.iter().map(|&tactics| Board::new(tactics, level, setup.seed)).collect();
        Self { boards, seed: setup.seed }
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        for order in orders {
            let Some(board) = self.boards.get_mut(usize::from(order.seat.0)) else { continue };
            match order.command {
                Command::Turn(heading) => board.player.wish = heading,
                Command::NextLevel => board.next_level(),
            }
        }
        let (tuning, contest) = (Tuning::from(params), self.boards.len() > 1);
        for (index, board) in self.boards.iter_mut().enumerate() {
            board.tick(&tuning, &mut |happening| events.push(Event { board: index, happening }));
            if contest {
                board.next_level();
            }
        }
    }

    fn outcome(&self) -> Outcome {
        match &self.boards[..] {
            [own, rival] if own.lives > 0 && rival.outcome() == Outcome::Lost => Outcome::Won,
            boards => boards[0].outcome(),
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let board = &self.boards[0];
        let position = board.player.position.as_vec2() / TILE as f32;
        let mut stats = vec![
            ("score", board.score.into()),
            ("level", board.level.0.into()),
            ("lives", board.lives.into()),
            ("catches", board.catches.into()),
            ("dots", board.food.left().into()),
            ("x", position.x.into()),
            ("y", position.y.into()),
        ];
        if let Some(classic) = self.boards.get(1) {
            stats.push(("classicScore", classic.score.into()));
            stats.push(("classicCatches", classic.catches.into()));
        }
        stats
    }

    fn seats(&self) -> u8 {
        self.boards.len() as u8
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.boards.as_slice())
    }
}
