//! The game: one puzzle after another, each with a par that the search has proved.

pub mod board;
pub mod levels;
mod made;
pub mod seams;
pub mod tuning;

use ai::deepening::{Limits, Report};
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, Tick};
use serde::Serialize;

use self::board::{Board, Swap};
use self::levels::{DAILY, Level};
use self::seams::Seams;
use self::tuning::{LEVEL, ORDERS, TRUST};
use crate::bot::Gardener;

/// Swaps beyond par that are allowed.
pub const SPARE: u8 = 5;
/// Swaps beyond par that still earn two stars.
pub const CLOSE: u8 = 2;
/// The journey stays at this level, should anyone get so far.
const LAST_LEVEL: u32 = 9_999;
/// The most positions that a hint looks at, which keeps it within a frame or two.
const HINT_POSITIONS: u32 = 1_000_000;
/// Ticks from the last swap to the outcome, in which the flowers open or a swap can be undone.
const SETTLING: Tick = 90;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Swap two neighbouring cells.
    Swap(u8, u8),
    /// Take back the last swap, and have it to spend again.
    Undo,
    /// Take them all back.
    Reset,
    /// Ask the search what to do next. It costs the third star.
    Hint,
    /// Go on from a solved puzzle.
    Next,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two pads changed places, by a swap or an undo.
    Moved(Swap),
    /// This line came to meet its sum.
    Bloomed(u8),
    /// A swap with this cell was not allowed.
    Refused(u8),
    /// A hint was given.
    Hinted,
    /// Every line meets its sum.
    Solved,
    /// The last swap is spent.
    Spent,
    /// There is a new board.
    Dealt,
}

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Advice {
    /// Make this swap, the first of so many.
    Swap(Swap, u8),
    /// The search finds no solution within the swaps that are left.
    Undo,
}

/// A board, and what has been done to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// As it stands.
    pub board: Board,
    /// The fewest swaps that solve it from its start.
    pub par: u8,
    /// The swaps so far.
    pub swaps: Vec<Swap>,
    /// Whether a hint has been taken.
    pub hinted: bool,
}

impl Puzzle {
    fn deal(level: &Level, rng: &mut Rng) -> Self {
        Self { board: level.deal(rng), par: level.par, swaps: Vec::new(), hinted: false }
    }

    fn play(&mut self, swap: Swap) {
        self.board.swap(swap);
        self.swaps.push(swap);
    }

    /// Swaps that may still be made.
    pub fn left(&self) -> u8 {
        self.par + SPARE - self.swaps.len() as u8
    }

    /// The stars that it earns if it is solved in this many swaps.
    pub fn stars_for(&self, swaps: usize) -> u32 {
        let over = swaps.saturating_sub(self.par.into());
        1 + u32::from(over <= CLOSE.into()) + u32::from(over == 0 && !self.hinted)
    }

    /// The search from here, as the sliders have it. Hints, the bot and the X-ray all use this.
    pub fn study(&self, params: &Params) -> (Report, Option<Vec<Swap>>) {
        let limits = Limits {
            moves: self.left().into(),
            positions: HINT_POSITIONS,
            trust: params.get(&TRUST) as u32,
        };
        Seams::new(&self.board, params.get(&ORDERS) == 0.0).search(limits)
    }

    /// What the search says to do.
    pub fn advice(&self, params: &Params) -> Advice {
        let line = self.study(params).1.unwrap_or_default();
        line.first().map_or(Advice::Undo, |&swap| Advice::Swap(swap, line.len() as u8))
    }
}

/// The whole state.
#[derive(Clone, Debug, Serialize)]
pub struct Pond {
    /// Ticks played.
    pub tick: Tick,
    /// In the daily scene, the date as `YYYYMMDD`.
    pub day: Option<u64>,
    /// From 1.
    pub level: u32,
    /// Earned on earlier levels.
    pub stars: u32,
    /// The one in hand.
    pub puzzle: Puzzle,
    /// The hint on show.
    pub advice: Option<Advice>,
    /// When the board last changed.
    pub changed: Tick,
    /// Whether every line meets its sum.
    pub solved: bool,
    seed: u64,
}

impl Pond {
    /// What this level is like.
    pub fn design(&self) -> Level {
        if self.day.is_some() { DAILY } else { Level::numbered(self.level) }
    }

    /// The stars that this puzzle has earned.
    pub fn earned(&self) -> u32 {
        if self.solved { self.puzzle.stars_for(self.puzzle.swaps.len()) } else { 0 }
    }

    /// The game to come back to: as it stands, or after a win whatever is dealt next.
    pub fn work(&self) -> String {
        let (level, stars) = self.onward();
        if self.solved { made::write(level, stars, None) } else { self.made() }
    }

    /// The level and the stars after a win. The day's puzzle leads only to itself.
    fn onward(&self) -> (u32, u32) {
        let more = self.day.is_none() && self.level < LAST_LEVEL;
        if more { (self.level + 1, self.stars + self.earned()) } else { (self.level, self.stars) }
    }

    fn go_on(&mut self) {
        (self.level, self.stars) = self.onward();
        (self.puzzle, self.solved) =
            (Puzzle::deal(&self.design(), &mut dice(self.seed, self.level)), false);
    }

    fn obey(&mut self, command: Command, params: &Params, events: &mut Vec<Event>) {
        let (puzzle, before) = (&mut self.puzzle, events.len());
        let met: Vec<bool> =
            puzzle.board.lines().map(|line| puzzle.board.excess(line) == 0).collect();
        match command {
            Command::Next if self.solved && self.day.is_none() => {
                self.go_on();
                (self.advice, self.changed) = (None, self.tick);
                return events.push(Event::Dealt);
            }
            Command::Undo | Command::Reset if !self.solved || command == Command::Reset => {
                let kept =
                    if command == Command::Undo { puzzle.swaps.len().saturating_sub(1) } else { 0 };
                for swap in puzzle.swaps.split_off(kept).into_iter().rev() {
                    puzzle.board.swap(swap);
                    events.push(Event::Moved(swap));
                }
            }
            _ if self.solved => {}
            Command::Hint => {
                (self.advice, puzzle.hinted) = (Some(puzzle.advice(params)), true);
                return events.push(Event::Hinted);
            }
            Command::Swap(a, b) => {
                let differ = |&Swap(a, b): &Swap| {
                    puzzle.board.pads[usize::from(a)] != puzzle.board.pads[usize::from(b)]
                };
                match puzzle.board.swap_of(a, b).filter(differ) {
                    // Sliding a pad straight back is an undo, and costs nothing.
                    Some(swap) if puzzle.swaps.last() == Some(&swap) => {
                        return self.obey(Command::Undo, params, events);
                    }
                    Some(swap) if puzzle.left() > 0 => {
                        puzzle.play(swap);
                        events.push(Event::Moved(swap));
                    }
                    _ => return events.push(Event::Refused(a)),
                }
            }
            _ => {}
        }
        if events.len() > before {
            let board = &puzzle.board;
            (self.advice, self.changed, self.solved) = (None, self.tick, board.is_solved());
            let opened =
                board.lines().zip(met).filter(|&(line, met)| !met && board.excess(line) == 0);
            events.extend(opened.map(|(line, _)| Event::Bloomed(line)));
            events.extend(if self.solved {
                Some(Event::Solved)
            } else {
                (puzzle.left() == 0).then_some(Event::Spent)
            });
        }
    }
}

/// Each level has dice of its own, so its board does not depend on how it was reached.
fn dice(seed: u64, level: u32) -> Rng {
    Rng::new(seed ^ u64::from(level) << 53)
}

impl Game for Pond {
    type Command = Command;
    type Event = Event;
    type Bot = Gardener;

    const SCENES: &'static [Scene] = tuning::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let day = (*setup.scene == Self::SCENES[1]).then_some(setup.seed);
        let first = if day.is_some() { 1 } else { setup.params.get(&LEVEL) as u32 };
        let (level, stars, puzzle) = made::read(&setup.made).unwrap_or((first, 0, None));
        let design = if day.is_some() { DAILY } else { Level::numbered(level) };
        let puzzle = puzzle.unwrap_or_else(|| Puzzle::deal(&design, &mut dice(setup.seed, level)));
        let solved = puzzle.board.is_solved();
        Self {
            tick: 0,
            day,
            level,
            stars,
            puzzle,
            advice: None,
            changed: 0,
            solved,
            seed: setup.seed,
        }
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        self.tick += 1;
        orders.iter().for_each(|order| self.obey(order.command, params, events));
    }

    fn outcome(&self) -> Outcome {
        match self.solved {
            _ if self.tick < self.changed + SETTLING => Outcome::Playing,
            true => Outcome::Won,
            false if self.puzzle.left() == 0 => Outcome::Lost,
            false => Outcome::Playing,
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let board = &self.puzzle.board;
        vec![
            ("level", self.level.into()),
            ("stars", (self.stars + self.earned()).into()),
            ("par", self.puzzle.par.into()),
            ("swaps", self.puzzle.swaps.len() as f64),
            ("unmet", board.lines().filter(|&line| board.excess(line) != 0).count() as f64),
        ]
    }

    fn made(&self) -> String {
        made::write(self.level, self.stars, Some(&self.puzzle))
    }

    fn check_made(_: &Setup, made: &str) -> Result<(), String> {
        made::read(made).map(drop).map_err(str::to_owned)
    }

    fn heap_bytes(&self) -> usize {
        let Puzzle { board, swaps, .. } = &self.puzzle;
        size_of_val(&*board.pads) + board.targets.len() + size_of_val(&**swaps)
    }
}
