//! The race for each tile: where the player can still get before any ghost could.

use playback::Tick;

use super::board::{Board, REACH};
use super::geometry::{Heading, TILE, centre, gap};
use super::ghost::{Ghost, Stride};
use super::maze::{GATE, Tile};
use super::mind::State;
use super::routes;
use super::tuning::Tuning;

/// A way out counts as open if the player stays ahead of every ghost for this many tiles.
pub const CLEAR_TILES: u32 = 12;

/// The fewest ticks that an eaten ghost spends going in at the gate and coming out again.
const TURNAROUND: i32 = 55;

/// The earliest tick, counted from now, at which a ghost could catch a player on each tile. It
/// uses only what a person can see, and assumes that every ghost takes its worst turn.
pub fn danger(board: &Board, tuning: &Tuning) -> Vec<Tick> {
    let mut soonest = vec![Tick::MAX; Tile::all().len()];
    for ghost in &board.ghosts {
        let Some((stride, delay)) = start(board, ghost, tuning) else { continue };
        let speeds = board.level.speeds();
        let top_speed = board.rush(ghost).map_or(speeds.ghost, |stage| speeds.rush[stage]);
        let speed = top_speed * tuning.pace / 100;
        let fright = if ghost.frightened { board.waves.fright as i32 } else { 0 };
        let fled = fright * speeds.frightened * tuning.pace / 100;
        let behind = stride.next.neighbour(stride.heading.reverse());
        for tile in Tile::all() {
            let units = if Some(tile) == behind && delay == 0 && stride.remaining > TILE / 2 {
                0
            } else {
                routes::ghost_steps(stride.next, stride.heading, tile.into()) as i32 * TILE
                    + stride.remaining
            };
            let ticks = delay + fright + (units - REACH - fled).max(0) / speed;
            soonest[tile.index()] = soonest[tile.index()].min(ticks as Tick);
        }
    }
    soonest
}

/// Where a ghost's threat starts from, and after how many ticks.
fn start(board: &Board, ghost: &Ghost, tuning: &Tuning) -> Option<(Stride, i32)> {
    let to_gate = gap(ghost.position(), GATE) / board.ghost_speed(ghost, tuning);
    match ghost.state() {
        State::Home => None,
        State::Return => Some((Stride::from_gate(), to_gate + TURNAROUND)),
        _ => Some(ghost.stride().map_or((Stride::from_gate(), to_gate), |stride| (stride, 0))),
    }
}

/// One step that the player can take ahead of the ghosts.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The tile that it leaves.
    pub from: Tile,
    /// The way that it goes.
    pub heading: Heading,
    /// The tile that it reaches.
    pub to: Tile,
    /// Whether it is part of a route that stays ahead for [`CLEAR_TILES`].
    pub leads_out: bool,
}

/// Where the player can still go.
#[derive(Clone, Debug)]
pub struct Escapes {
    /// A tree of steps, growing outwards from the player.
    pub steps: Vec<Step>,
    /// How many of its branches stay ahead of the ghosts for [`CLEAR_TILES`].
    pub open: usize,
}

/// Floods outwards from the player, stopping wherever a ghost could be first.
pub fn escapes(board: &Board, tuning: &Tuning) -> Escapes {
    let (danger, origin) = (danger(board, tuning), board.player.tile());
    let mut reached_by: Vec<Option<usize>> = vec![None; danger.len()];
    let mut escapes = Escapes { steps: Vec::new(), open: 0 };
    for to in routes::nearest_first(origin).skip(1) {
        let depth = routes::steps(origin, to);
        if depth > CLEAR_TILES {
            break;
        }
        let reached = |&(_, from): &(Heading, Tile)| {
            routes::steps(origin, from) < depth
                && (from == origin || reached_by[from.index()].is_some())
        };
        let Some((back, from)) = to.exits().find(reached) else { continue };
        let units = match depth {
            1 => gap(board.player.position, centre(to.cell())),
            _ => depth as i32 * TILE,
        };
        if (units / board.player_speed()) as Tick >= danger[to.index()] {
            continue;
        }
        reached_by[to.index()] = Some(escapes.steps.len());
        escapes.steps.push(Step { from, heading: back.reverse(), to, leads_out: false });
        if depth == CLEAR_TILES {
            escapes.open += 1;
            let mut tile = to;
            while let Some(step) = reached_by[tile.index()] {
                escapes.steps[step].leads_out = true;
                tile = escapes.steps[step].from;
            }
        }
    }
    escapes
}
