//! Ways to set up a board by hand.
#![allow(dead_code, reason = "each test file uses its own share")]

use ai::fsm::Machine;
use ghosts::rules::Chase;
use ghosts::rules::board::{Board, Happening, Phase};
use ghosts::rules::geometry::{Heading, TILE, centre};
use ghosts::rules::ghost::{Ghost, Place, Spirit, Stride};
use ghosts::rules::levels::Level;
use ghosts::rules::maze::Tile;
use ghosts::rules::mind::{State, Tactics};
use ghosts::rules::player::Player;
use ghosts::rules::tuning::Tuning;
use glam::ivec2;
use playback::{Run, Setup};

pub fn tile(x: i32, y: i32) -> Tile {
    Tile::at(ivec2(x, y)).expect("the test names an open tile")
}

pub fn tuning() -> Tuning {
    Tuning::from(&Setup::new::<Chase>(0).params)
}

pub fn run(scene: &str, seed: u64) -> Run<Chase> {
    let mut setup = Setup::new::<Chase>(seed);
    setup.set_scene::<Chase>(scene).unwrap();
    Run::new(setup)
}

/// A board on which the chase has just begun.
pub fn board(tactics: Tactics, level: u32) -> Board {
    let mut board = Board::new(tactics, Level(level), 1);
    board.phase = Phase::Playing;
    board
}

pub fn player(x: i32, y: i32, heading: Heading) -> Player {
    Player { position: centre(ivec2(x, y)), heading, wish: heading, ..Player::START }
}

/// A ghost that is about to reach the middle of a tile.
pub fn ghost(spirit: Spirit, state: State, x: i32, y: i32, heading: Heading) -> Ghost {
    Ghost {
        place: Place::Lane(Stride { next: tile(x, y), heading, remaining: TILE / 100 }),
        mind: Machine::new(state),
        frightened: state == State::Flee,
        ..Ghost::new(spirit)
    }
}

pub fn ticks(board: &mut Board, count: u32) -> Vec<Happening> {
    let (mut happenings, tuning) = (Vec::new(), tuning());
    (0..count).for_each(|_| board.tick(&tuning, &mut |happening| happenings.push(happening)));
    happenings
}

/// Ticks with the ghosts put back before each one, so that they cannot interfere.
pub fn ticks_alone(board: &mut Board, count: u32) -> Vec<Happening> {
    let tick = |_| {
        board.ghosts = Spirit::ALL.map(Ghost::new);
        ticks(board, 1)
    };
    (0..count).flat_map(tick).collect()
}

/// Takes food off the board, from the top, until only `left` remain.
pub fn leave_food(board: &mut Board, left: u32) {
    for tile in Tile::all() {
        if board.food.left() > left {
            board.food.eat(tile);
        }
    }
}

/// Winds the timetable on to the first chase wave.
pub fn begin_hunt(board: &mut Board) {
    while !board.waves.advance(board.level) {}
}
