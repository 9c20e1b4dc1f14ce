//! The tour: watches a search, gets in its way, moves an end, and runs it again.

use glam::{IVec2, ivec2};
use playback::{Bot, Params, Rng, Seat};

use crate::rules::board::End;
use crate::rules::map::Terrain;
use crate::rules::tuning::Method;
use crate::rules::{Command, Lab};

/// The ticks for which the tour watches before it interferes. A race of four has slow runners.
const WATCH: u32 = 260;
const WATCH_FOUR: u32 = 520;
/// The ticks from the end of that to each act, and to the end of the lap.
const FIRST_STROKE: u32 = 0;
const SECOND_STROKE: u32 = 110;
const DRAG: u32 = 230;
const END: u32 = 440;
/// The hand moves one cell in this many ticks.
const TICKS_A_CELL: u32 = 6;
const STROKE_CELLS: u32 = 7;
const DRAG_CELLS: u32 = 18;

/// Gives the tour through a visitor's own commands.
#[derive(Debug, Default)]
pub struct Tour;

impl Tour {
    /// The ticks in one lap.
    pub fn lap(lab: &Lab) -> u32 {
        END + if lab.lanes.len() == 4 { WATCH_FOUR } else { WATCH }
    }
}

impl Bot<Lab> for Tour {
    fn play(&mut self, lab: &Lab, _params: &Params, _seat: Seat, commands: &mut Vec<Command>) {
        let length = Self::lap(lab);
        let (lap, tick) = (lab.clock / length, lab.clock % length);
        if lab.held || (lap > 0 && tick == 0) {
            return commands.push(Command::Run);
        }
        let beat = |act: u32, cells: u32| {
            let since =
                tick.checked_sub(length - END + act).filter(|since| since % TICKS_A_CELL == 0)?;
            Some(since / TICKS_A_CELL).filter(|&cell| cell < cells)
        };
        // The subgoal graph ignores terrain, so beside it only walls make a fair race.
        let flat = lab.lanes.iter().any(|lane| lane.method == Method::Subgoals);
        let second = match lap % 3 {
            0 if !flat => Terrain::Water,
            1 if !flat => Terrain::Wood,
            _ => Terrain::Grass,
        };
        commands.extend(if let Some(cell) = beat(FIRST_STROKE, STROKE_CELLS) {
            Some(stroke(lab, cell, Terrain::Wall, 2))
        } else if let Some(cell) = beat(SECOND_STROKE, STROKE_CELLS) {
            Some(stroke(lab, cell, second, 4))
        } else {
            beat(DRAG, DRAG_CELLS).and_then(|cell| drag(lab, cell, lap))
        });
    }
}

/// One cell of a stroke across the path, `fifths` of the way along it. If there is no path left,
/// it opens one.
fn stroke(lab: &Lab, cell: u32, terrain: Terrain, fifths: usize) -> Command {
    let (board, lane) = (&lab.board, &lab.lanes[lab.lanes.len() - 1]);
    if lane.tally.done && lane.tally.cost.is_none() {
        return Command::Paint(board.start, board.goal, Terrain::Grass);
    }
    let span = (board.goal - board.start).abs();
    let across = if span.x >= span.y { IVec2::Y } else { IVec2::X };
    if let Some(hand) = lab.hand.filter(|_| cell > 0) {
        return Command::Paint(hand.cell, hand.cell + across, terrain);
    }
    let on_path = lane.path().map(|path| path.cells[path.cells.len() * fifths / 5]);
    let first =
        on_path.unwrap_or((board.start + board.goal) / 2) - across * STROKE_CELLS as i32 / 2;
    Command::Paint(first, first, terrain)
}

/// One cell of a drag of the goal or the start, to somewhere across the map from the other.
fn drag(lab: &Lab, cell: u32, lap: u32) -> Option<Command> {
    let (board, size) = (&lab.board, lab.board.grid().size());
    let (end, other) =
        if lap.is_multiple_of(2) { (End::Goal, board.start) } else { (End::Start, board.goal) };
    let mut rng = Rng::new(lab.seed + u64::from(lap));
    let inner = (size * 3 / 4).as_uvec2();
    let mut anywhere = || size / 8 + ivec2(rng.below(inner.x) as i32, rng.below(inner.y) as i32);
    let choices = [(); 6].map(|()| anywhere());
    let target = choices.into_iter().max_by_key(|choice| choice.distance_squared(other))?;
    let hand = lab.hand.filter(|_| cell > 0).map_or(board.end(end), |hand| hand.cell);
    (hand != target).then(|| Command::Move(end, hand + (target - hand).signum()))
}
