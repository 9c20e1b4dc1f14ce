//! The lab: a board, and one or more searches that work through it at the same pace.

pub mod board;
mod islands;
pub mod lane;
pub mod map;
mod scenes;
pub mod tuning;

use glam::IVec2;
use playback::{Game, Order, Outcome, Param, Params, Scene, Setup, TICKS_PER_SECOND};
use serde::Serialize;

use self::board::{Board, End};
use self::lane::{Lane, in_steps};
use self::map::Terrain;
use self::tuning::{Method, PACE};
use crate::bot::Tour;

/// A large map multiplies the pace once for each this many cells, so that it takes as long.
const CELLS_FOR_PACE: u32 = 2048;
/// The most cells that a lane expands in one tick, which is a few milliseconds of work.
const MOST_CELLS_A_TICK: u32 = 30_000;

/// What a visitor or the tour can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Paint the line between two cells.
    Paint(IVec2, IVec2, Terrain),
    /// Put an end on a cell.
    Move(End, IVec2),
    /// Turn the whole map to grass.
    Clear,
    /// Hold the searches, and expand one cell of each. Once all are done, they begin again.
    Step,
    /// Let held searches go on, or else begin them again.
    Run,
}

/// Something for the view to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A stroke of this terrain changed something, and this cell last.
    Painted(IVec2, Terrain),
    /// An end moved.
    Moved,
    /// The searches took a single step.
    Stepped,
    /// The lane with this index finished, other than by catching up with an edit.
    Finished(usize),
}

/// Where the last edit was aimed.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hand {
    /// The cell.
    pub cell: IVec2,
    /// The [clock](Lab::clock) at the time.
    pub clock: u32,
}

/// The whole state.
#[derive(Clone, Debug, Serialize)]
pub struct Lab {
    /// The map and its ends.
    pub board: Board,
    /// The searches.
    pub lanes: Vec<Lane>,
    /// Whether the scene chose the lanes. If not, there is one, and the visitor chooses its method.
    pub is_race: bool,
    /// Whether the searches wait for each step.
    pub held: bool,
    /// The last edit, if there has been one.
    pub hand: Option<Hand>,
    /// Ticks played.
    pub clock: u32,
    /// The set-up's seed, which the tour also follows.
    pub seed: u64,
    /// Whether the board is no longer the scene's own.
    is_made: bool,
    /// Sixtieths of a cell that the pace has earned and that are not yet spent.
    credit: u32,
}

impl Lab {
    /// Whether every lane has finished.
    pub fn is_done(&self) -> bool {
        self.lanes.iter().all(|lane| lane.tally.done)
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Paint(from, to, terrain) => {
                self.aim(to);
                let changed = self.board.paint(from, to, terrain);
                events.extend(changed.map(|cell| Event::Painted(cell, terrain)));
                self.edit_if(changed.is_some());
            }
            Command::Move(end, cell) => {
                self.aim(cell);
                let moved = self.board.place(end, self.board.nearest(cell));
                events.extend(moved.then_some(Event::Moved));
                self.edit_if(moved);
            }
            Command::Clear => {
                let cleared = self.board.clear();
                self.edit_if(cleared);
            }
            Command::Step => {
                if self.is_done() {
                    self.begin_again();
                }
                self.held = true;
                self.advance(1, events);
                events.push(Event::Stepped);
            }
            Command::Run => {
                if !self.held || self.is_done() {
                    self.begin_again();
                }
                self.held = false;
            }
        }
    }

    fn aim(&mut self, cell: IVec2) {
        self.hand = Some(Hand { cell: self.board.nearest(cell), clock: self.clock });
    }

    fn edit_if(&mut self, changed: bool) {
        if changed {
            self.is_made = true;
            self.catch_up();
        }
    }

    /// Brings each search back to where it was, so that a finished path follows the brush. On a
    /// large map that would stall a frame, so there they begin again.
    fn catch_up(&mut self) {
        if self.board.map.is_large() {
            return self.begin_again();
        }
        for lane in &mut self.lanes {
            lane.restart(&self.board, if lane.tally.done { u32::MAX } else { lane.tally.expanded });
        }
    }

    fn begin_again(&mut self) {
        for lane in &mut self.lanes {
            lane.rested = 0;
            lane.restart(&self.board, 0);
        }
    }

    fn follow(&mut self, params: &Params) {
        let (method, options) = (Method::chosen(params), tuning::options(params));
        let switched = !self.is_race && self.lanes[0].method != method;
        let retuned = self.lanes[0].options != options;
        self.lanes.iter_mut().for_each(|lane| lane.options = options);
        if switched {
            self.lanes[0].method = method;
            self.begin_again();
        } else if retuned {
            self.catch_up();
        }
    }

    fn advance(&mut self, budget: u32, events: &mut Vec<Event>) {
        for (index, lane) in self.lanes.iter_mut().enumerate().filter(|(_, lane)| !lane.tally.done)
        {
            lane.advance(budget);
            events.extend(lane.tally.done.then_some(Event::Finished(index)));
        }
    }

    /// How many cells the pace allows on this tick.
    fn earn(&mut self, params: &Params) -> u32 {
        let cells = self.board.grid().costs().len() as u32;
        let scale = if self.board.map.is_large() { cells.div_ceil(CELLS_FOR_PACE) } else { 1 };
        let earned = self.credit + params.get(&PACE) as u32 * scale;
        self.credit = earned % TICKS_PER_SECOND;
        (earned / TICKS_PER_SECOND).min(MOST_CELLS_A_TICK)
    }
}

impl Game for Lab {
    type Command = Command;
    type Event = Event;
    type Bot = Tour;

    const SCENES: &'static [Scene] = &scenes::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let (made, plan) = (Board::from_text(&setup.made).ok(), scenes::plan(setup.scene));
        let is_made = made.is_some();
        let board = made.unwrap_or_else(|| (plan.board)(setup.seed));
        let is_race = !plan.race.is_empty() && !board.map.is_large();
        let methods = if is_race { plan.race } else { &[Method::chosen(&setup.params)] };
        let options = tuning::options(&setup.params);
        let lanes = methods.iter().map(|&method| Lane::new(method, &board, options)).collect();
        let seed = setup.seed;
        Self { board, lanes, is_race, held: false, hand: None, clock: 0, seed, is_made, credit: 0 }
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        self.follow(params);
        for order in orders {
            self.obey(order.command, events);
        }
        if !self.held {
            let budget = self.earn(params);
            self.advance(budget, events);
        }
        for lane in &mut self.lanes {
            lane.rested = if lane.tally.done { lane.rested + 1 } else { 0 };
        }
        self.clock += 1;
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let Board { start, goal, .. } = self.board;
        let (size, tally) = (self.board.grid().size(), self.lanes[self.lanes.len() - 1].tally);
        vec![
            ("width", size.x.into()),
            ("height", size.y.into()),
            ("startX", start.x.into()),
            ("startY", start.y.into()),
            ("goalX", goal.x.into()),
            ("goalY", goal.y.into()),
            ("lanes", self.lanes.len() as f64),
            ("done", u8::from(self.is_done()).into()),
            ("expanded", tally.expanded.into()),
            ("open", tally.open.into()),
            ("cost", tally.cost.map_or(-1.0, in_steps)),
            ("waypoints", tally.waypoints.into()),
        ]
    }

    fn made(&self) -> String {
        if self.is_made { self.board.to_text() } else { String::new() }
    }

    fn check_made(_setup: &Setup, made: &str) -> Result<(), String> {
        Board::from_text(made).map(drop).map_err(str::to_owned)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.lanes.as_slice()) + self.board.map.keyframe_bytes()
    }
}
