//! The whole simulation, as a pure state.

pub mod agent;
pub mod board;
pub mod census;
mod edit;
pub mod hawk;
mod made;
pub mod mind;
pub mod plan;
pub mod terrain;
pub mod tuning;

use std::rc::Rc;

use ai::spatial::GridIndex;
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, Tick};
use serde::Serialize;

use self::agent::Agent;
use self::board::Board;
pub use self::edit::{Brush, Command};
use self::hawk::Hawk;
use self::made::Made;
use self::mind::{Thought, World, think};
use self::plan::{Kind, Plan};
use self::terrain::Terrain;
use self::tuning::{AGENTS, INDEX, MOST_WITHOUT_INDEX, Tuning};
use crate::bot::Tour;

/// Wandering sways about once in this many ticks.
const SWAY_TICKS: f32 = 150.0;

/// Working memory for a tick. Nothing in it outlives one, so a keyframe leaves it behind.
#[derive(Default)]
struct Scratch(Option<(GridIndex, Vec<Agent>)>);

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self(None)
    }
}

/// A crowd, or two side by side.
#[derive(Clone, Serialize)]
pub struct Crowd {
    /// The scene as it began.
    #[serde(skip)]
    pub plan: Rc<Plan>,
    /// One, or else the plain field's and then the optimised field's.
    pub boards: Vec<Board>,
    /// In a hunt.
    pub hawk: Option<Hawk>,
    /// Ticks played.
    pub tick: Tick,
    /// The last command that changed anything, and when.
    #[serde(skip)]
    pub last_edit: Option<(Tick, Command)>,
    /// Whether neighbours are found through the index.
    pub indexed: bool,
    #[serde(skip)]
    scratch: Scratch,
}

impl Crowd {
    /// The sliders, applied to this scene's kind of agent.
    pub fn tuning(&self, params: &Params) -> Tuning {
        Tuning::new(self.plan.kind.gait(), params)
    }

    /// An empty index for a board. Switched off, it has one cell, so everyone checks everyone.
    pub fn index(&self) -> GridIndex {
        let reach = if self.indexed { self.plan.kind.gait().sight } else { f32::INFINITY };
        // Only a long reach puts enough agents in a square to be worth slicing.
        GridIndex::sliced(self.plan.grid.size().as_vec2(), reach, if reach > 2.0 { 3 } else { 1 })
    }

    /// What one agent will think on the next tick, worked out for it alone.
    pub fn explain(&self, board: &Board, agent: &Agent, params: &Params) -> Thought<f32> {
        let world = self.world(&board.terrain, params);
        let reach = 2.0 * world.tuning.gait.sight;
        let close = |other: &&Agent| (other.position - agent.position).abs().max_element() < reach;
        let mut others: Vec<_> = board.agents.iter().filter(close).copied().collect();
        // A sum of floats depends on its order, so this takes the order of the tick.
        let index = self.index();
        others.sort_by_key(|other| index.key(other.position));
        think([agent; 4], [&others, &[], &[]], &world, self.plan.kind.flies())
    }

    /// The sum of something over the boards.
    pub fn total(&self, count: impl Fn(&Board) -> u32) -> u32 {
        self.boards.iter().map(count).sum()
    }

    /// How many agents there are.
    pub fn agents(&self) -> u32 {
        self.total(|board| board.agents.len() as u32)
    }

    /// The percentage of agents that overlap another.
    pub fn overlap(&self) -> f64 {
        percentage(self.total(|board| board.census.overlapping), self.agents())
    }

    /// Of the agents with neighbours, the percentage going the same way as them.
    pub fn lanes(&self) -> f64 {
        percentage(
            self.total(|board| board.census.in_lane),
            self.total(|board| board.census.accompanied),
        )
    }

    /// How many pairs of agents the last tick measured.
    pub fn pairs(&self) -> u64 {
        self.boards.iter().map(|board| board.census.pairs).sum()
    }

    fn world<'a>(&'a self, terrain: &'a Terrain, params: &Params) -> World<'a> {
        let path = terrain.goals.iter().chain(terrain.goals.first());
        World {
            plan: &self.plan,
            terrain,
            tuning: self.tuning(params),
            path: path.map(|goal| goal.as_vec2() + 0.5).collect(),
            hawk: self.hawk.map(|hawk| hawk.position),
            phase: (self.tick % (1 << 20)) as f32 / SWAY_TICKS,
        }
    }
}

fn percentage(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}

impl Game for Crowd {
    type Command = Command;
    /// A command that changed something.
    type Event = Command;
    type Bot = Tour;

    const SCENES: &'static [Scene] = plan::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn longest_replay(_: &Setup) -> Tick {
        240
    }

    fn new(setup: &Setup) -> Self {
        let (kind, mut rng) = (Kind::of(setup.scene), Rng::new(setup.seed));
        let indexed = setup.params.get(&INDEX) >= 1.0;
        let most = if indexed { u32::MAX } else { MOST_WITHOUT_INDEX };
        let agents = (setup.params.get(&AGENTS) as u32).min(most);
        let plan = Plan::new(kind, agents, &mut rng);
        let mut terrain = Terrain::new(plan.grid.clone(), plan.goals.clone(), agents);
        if let Ok(made) = Made::read(&setup.made, plan.goals.len()) {
            made.apply(&mut terrain);
        }
        let board = |plain, count| {
            let mut terrain = terrain.clone();
            terrain.build_fields(if kind.flies() { 0 } else { plan.homes.len() }, plain);
            Board::new(&plan, terrain, count, rng.clone())
        };
        let boards = match kind {
            Kind::SideBySide => vec![board(true, agents / 2), board(false, agents.div_ceil(2))],
            _ => vec![board(false, agents)],
        };
        let hawk =
            (kind == Kind::Hunt).then(|| Hawk { position: plan.start[0], ..Hawk::default() });
        let (plan, scratch) = (Rc::new(plan), Scratch::default());
        Self { plan, boards, hawk, tick: 0, last_edit: None, indexed, scratch }
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Command>) {
        let (mut index, mut before) =
            self.scratch.0.take().unwrap_or_else(|| (self.index(), Vec::new()));
        let (mut boards, mut edited) = (std::mem::take(&mut self.boards), false);
        for board in &mut boards {
            edited |= board.edit(orders.iter().map(|order| order.command), &self.plan);
            let terrain = Rc::clone(&board.terrain);
            board.step(&self.world(&terrain, params), &mut index, &mut before);
        }
        if let Some(hawk) = &mut self.hawk {
            hawk.step(&boards[0].agents, self.tick);
        }
        (self.boards, self.scratch.0) = (boards, Some((index, before)));
        self.tick += 1;
        if let Some(order) = orders.last().filter(|_| edited) {
            self.last_edit = Some((self.tick, order.command));
            events.push(order.command);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let terrain = &self.boards[self.boards.len() - 1].terrain;
        let painted = terrain
            .grid
            .costs()
            .iter()
            .zip(self.plan.grid.costs())
            .filter(|(now, then)| now != then);
        let count = |test: fn(&Board, &Agent) -> bool| {
            self.total(|board| {
                board.agents.iter().filter(|agent| test(board, agent)).count() as u32
            })
        };
        vec![
            ("agents", self.agents().into()),
            ("arrived", self.total(|board| board.arrived).into()),
            ("trips", self.total(|board| board.trips).into()),
            ("resting", count(|_, agent| agent.resting).into()),
            ("inWalls", count(|board, agent| !board.terrain.grid.is_open(agent.cell())).into()),
            ("overlap", self.overlap()),
            ("lanes", self.lanes()),
            ("pairs", self.pairs() as f64),
            ("painted", painted.count() as f64),
            ("fieldWork", terrain.work.into()),
        ]
    }

    fn made(&self) -> String {
        made::write(&self.plan, &self.boards[0].terrain)
    }

    fn check_made(setup: &Setup, made: &str) -> Result<(), String> {
        let plan = Plan::new(Kind::of(setup.scene), 0, &mut Rng::new(setup.seed));
        Made::read(made, plan.goals.len()).map(drop).map_err(str::to_owned)
    }

    /// A clone shares its terrain, but may be the last to hold it, so that is counted too.
    fn heap_bytes(&self) -> usize {
        let bytes = |board: &Board| {
            size_of::<Board>() + size_of_val(board.agents.as_slice()) + board.terrain.heap_bytes()
        };
        self.boards.iter().map(bytes).sum()
    }
}
