//! From a ghost's state to the exit that it takes.

use glam::IVec2;

use super::board::Board;
use super::geometry::Heading;
use super::ghost::{Ghost, Spirit, Stride};
use super::maze::Tile;
use super::mind::{State, Tactics};
use super::routes::Goal;
use super::tuning::Tuning;
use super::{classic, pack, routes};

/// What a ghost is steering by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A cell, as the crow flies. It may be in a hedge or off the board.
    Line(IVec2),
    /// A tile, by the shortest path.
    Path(Goal),
    /// Up the flee map.
    Away,
    /// Nothing: it turns at random.
    Anywhere,
}

/// What `ghost` steers by in its present state.
pub fn aim(board: &Board, ghost: &Ghost) -> Aim {
    let player = &board.player;
    match (ghost.state(), board.tactics) {
        (State::Flank, _) => Aim::Path(ghost.post.unwrap_or(player.tile().into())),
        (State::Chase, Tactics::Surround) => Aim::Path(player.tile().into()),
        (State::Chase, Tactics::Classic) => {
            Aim::Line(classic::chase_target(ghost, &board.ghosts[Spirit::Fox as usize], player))
        }
        (State::Flee, Tactics::Surround) => Aim::Away,
        (State::Flee, Tactics::Classic) => Aim::Anywhere,
        (State::Return, _) => Aim::Path(Stride::from_gate().next.into()),
        (State::Scatter | State::Home | State::Leave, _) => Aim::Line(ghost.spirit.corner()),
    }
}

/// What a ghost weighs an exit at. It takes the lowest, and never turns back.
pub fn exit_cost(board: &Board, ghost: &Ghost, exit: (Heading, Tile), tuning: &Tuning) -> i32 {
    let (heading, next) = exit;
    match aim(board, ghost) {
        Aim::Line(cell) => next.cell().distance_squared(cell),
        Aim::Path(goal) => routes::ghost_steps(next, heading, goal) as i32,
        Aim::Away => -pack::refuge(next, ghost.spirit, &board.ghosts, board.player.tile(), tuning),
        Aim::Anywhere => 0,
    }
}

/// The exit that `ghost` would take from `tile`. Ties go up, left, down, right.
pub fn best_exit(
    board: &Board,
    ghost: &Ghost,
    (heading, tile): (Heading, Tile),
    tuning: &Tuning,
) -> (Heading, Tile) {
    let best = tile.onward(heading).min_by_key(|&exit| exit_cost(board, ghost, exit, tuning));
    best.expect("the maze has no dead ends")
}

/// The tiles that `ghost` will cross if nothing else moves, up to its goal or `limit`.
pub fn forecast(board: &Board, ghost: &Ghost, tuning: &Tuning, limit: usize) -> Vec<Tile> {
    let aim = aim(board, ghost);
    let mut path = Vec::new();
    let mut step = ghost.stride().map(|stride| (stride.heading, stride.next));
    while let Some((heading, tile)) =
        step.filter(|(_, tile)| matches!(aim, Aim::Path(_)) || !path.contains(tile))
    {
        path.push(tile);
        let ends = match aim {
            Aim::Line(cell) => tile.cell() == cell,
            Aim::Path(goal) => goal.is_met(tile, heading),
            Aim::Away => false,
            Aim::Anywhere => tile.is_junction(),
        };
        step =
            (!ends && path.len() < limit).then(|| best_exit(board, ghost, (heading, tile), tuning));
    }
    path
}
