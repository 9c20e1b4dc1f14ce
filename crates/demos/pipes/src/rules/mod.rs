//! The whole game, with no screen: a board, the light in it, and a diver's air.

pub mod blueprint;
pub mod board;
pub mod flow;
pub mod generator;
mod history;
pub mod levels;
pub mod moves;
mod orders;
pub mod piece;
pub mod poses;
mod puzzle;
pub mod tuning;
pub mod workshop;

use std::rc::Rc;

use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, TICKS_PER_SECOND, Tick};
use serde::Serialize;

use self::board::{Board, Goal, Place};
use self::flow::{FULL, Flow};
use self::history::History;
use self::levels::LEVELS;
use self::moves::Move;
pub use self::orders::{Command, Event};
pub use self::puzzle::{Mode, Puzzle};
use self::tuning::{BLAZE, EDITS_KEPT, LOW_AIR, MOVES_KEPT};
use crate::bot::Fitter;

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// A designer is at work, and uses no air.
    Drafting,
    /// The diver is at work.
    Playing,
    /// The goal is met, and the light is on its way.
    Filling,
    /// It arrived this many ticks ago.
    Blazing(Tick),
    /// The air ran out.
    Drowned,
}

/// What a board has taken so far.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    /// Turns and carries. Undoing one does not take it off.
    pub moves: u32,
    /// Hints.
    pub hints: u32,
}

/// A game in progress.
#[derive(Clone, Serialize)]
pub struct Dive {
    rng: Rng,
    /// Where the boards come from.
    pub mode: Mode,
    /// What is going on.
    pub phase: Phase,
    /// The board as it started. Undoing every move would give it.
    #[serde(skip)]
    pub puzzle: Rc<Puzzle>,
    /// The board as it stands.
    pub board: Board,
    /// The light in it.
    pub flow: Flow,
    /// The moves to undo and redo.
    pub moves: History<Move>,
    /// The same for the editor.
    pub drafts: History<Board>,
    /// The cell that a hint is about, until it is right.
    pub hint: Option<Place>,
    /// What this board has taken.
    pub tally: Tally,
    /// Ticks of air left.
    pub air: Tick,
    /// Ticks since the board began or was edited.
    pub age: Tick,
    /// Ticks since the last command.
    pub idle: Tick,
}

impl Dive {
    /// The next move of the hint in hand.
    pub fn hinted_move(&self) -> Option<Move> {
        self.puzzle.verdict.solution()?.mend(&self.board, self.hint?)
    }

    /// The three stars of a win: solved, with no hint, and within half again of the solver's moves.
    pub fn stars(&self) -> [bool; 3] {
        let (won, Tally { moves, hints }) = (self.outcome() == Outcome::Won, self.tally);
        [won, won && hints == 0, won && moves <= self.move_allowance()]
    }

    /// The most moves that earn the third star.
    pub fn move_allowance(&self) -> u32 {
        self.puzzle.par + self.puzzle.par.div_ceil(2)
    }

    /// How many stars that is.
    pub fn rating(&self) -> u32 {
        self.stars().into_iter().map(u32::from).sum()
    }

    /// Whether another board follows this one.
    pub fn leads_on(&self) -> bool {
        match self.mode {
            Mode::Station(index) => usize::from(index) + 1 < LEVELS.len(),
            Mode::Random(..) => true,
            Mode::Editor | Mode::Given => false,
        }
    }

    fn advance(&mut self) {
        if let Mode::Station(index) = &mut self.mode {
            *index += 1;
        }
        self.puzzle = Puzzle::new(self.mode.deal(&mut self.rng));
    }

    fn begin(&mut self, phase: Phase, events: &mut Vec<Event>) {
        self.board = self.puzzle.board.clone();
        self.flow = Flow::new(&self.board);
        let solved = phase == Phase::Playing && self.flow.wins(&self.board);
        self.phase = if solved { Phase::Filling } else { phase };
        (self.moves, self.hint, self.tally) = (History::new(MOVES_KEPT), None, Tally::default());
        (self.air, self.age) = (self.puzzle.air(), 0);
        events.push(Event::Began);
    }

    fn breathe(&mut self, events: &mut Vec<Event>) {
        self.air -= 1;
        if self.air == 0 {
            self.phase = Phase::Drowned;
            events.push(Event::Drowned);
        } else if self.air <= LOW_AIR && self.air.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::Gasped);
        }
    }
}

impl Game for Dive {
    type Command = Command;
    type Event = Event;
    type Bot = Fitter;

    const SCENES: &'static [Scene] = tuning::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let size = tuning::SIDES.each_ref().map(|side| setup.params.get(side) as u8);
        let made = blueprint::read(&setup.made).ok();
        let mode = match setup.scene.name {
            "editor" => Mode::Editor,
            _ if made.is_some() => Mode::Given,
            "random" => Mode::Random(Goal::Lamps, size),
            "fill" => Mode::Random(Goal::Fill, size),
            _ => Mode::Station(setup.params.get(&tuning::LEVEL) as u8 - 1),
        };
        let mut rng = Rng::new(setup.seed);
        let (board, draft) = made.unwrap_or_else(|| (mode.deal(&mut rng), true));
        let phase = if draft && mode == Mode::Editor { Phase::Drafting } else { Phase::Playing };
        let mut dive = Self {
            puzzle: Puzzle::new(board.clone()),
            flow: Flow::default(),
            moves: History::new(MOVES_KEPT),
            drafts: History::new(EDITS_KEPT),
            hint: None,
            tally: Tally::default(),
            air: 0,
            age: 0,
            idle: 0,
            rng,
            mode,
            phase,
            board,
        };
        dive.begin(phase, &mut Vec::new());
        dive
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        (self.age, self.idle) = (self.age.saturating_add(1), self.idle.saturating_add(1));
        for order in orders {
            if let Err(refusal) = self.obey(order.command, events) {
                events.push(Event::Refused(refusal));
            }
            self.idle = 0;
        }
        if !self.flow.settled {
            let speed = params.get(&tuning::FLOW) * f32::from(FULL) / TICKS_PER_SECOND as f32;
            self.flow.travel(&self.board, speed as u8, |place| events.push(Event::Lit(place)));
        }
        match self.phase {
            Phase::Playing => self.breathe(events),
            Phase::Filling if self.flow.settled => {
                self.phase = Phase::Blazing(0);
                events.push(Event::Blazed);
            }
            Phase::Blazing(ticks) => self.phase = Phase::Blazing(BLAZE.min(ticks + 1)),
            _ => {}
        }
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Blazing(BLAZE) => Outcome::Won,
            Phase::Drowned => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let [lit, wanted] = self.flow.progress(&self.board);
        let level = if let Mode::Station(index) = self.mode { index + 1 } else { 0 };
        vec![
            ("level", level.into()),
            ("cells", self.board.volume() as f64),
            ("lit", lit as f64),
            ("wanted", wanted as f64),
            ("leaks", self.flow.leaks(&self.board).len() as f64),
            ("moves", self.tally.moves.into()),
            ("hints", self.tally.hints.into()),
            ("par", self.puzzle.par.into()),
            ("air", (self.air / TICKS_PER_SECOND).into()),
            ("stars", self.rating().into()),
        ]
    }

    fn made(&self) -> String {
        match self.mode {
            Mode::Editor | Mode::Given => blueprint::write(&self.puzzle.board, false),
            _ => String::new(),
        }
    }

    fn check_made(_: &Setup, made: &str) -> Result<(), String> {
        blueprint::read(made).map(drop)
    }

    fn heap_bytes(&self) -> usize {
        let board = size_of_val(self.board.cells.as_slice());
        board * (1 + self.drafts.steps())
            + size_of_val(self.flow.lights.as_slice())
            + size_of::<Move>() * self.moves.steps()
    }
}
