//! One search of the board, kept so that a keyframe of it is tiny.
//!
//! A search is a pure function of its question and of how many cells it has expanded. So a copy of
//! a lane holds only those, and searches again if it is ever looked at.

use std::cell::OnceCell;
use std::rc::Rc;

use ai::search::{Cost, Options, STRAIGHT, Search, Status, path_cost, smooth};
use ai::subgoals::{Finder, SubgoalGraph};
use glam::IVec2;
use serde::Serialize;

use super::board::Board;
use super::tuning::Method;

/// A cost as the visitor reads it, where a straight step on grass is 1.
pub fn in_steps(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}

/// The working state of a search.
#[derive(Debug)]
pub enum Engine {
    /// A search of the cells.
    Cells(Box<Search>),
    /// A search of the subgoal graph. It finishes at once, and is then shown a node at a time.
    Subgoals {
        /// What was searched.
        graph: Rc<SubgoalGraph>,
        /// The subgoals expanded, in order.
        order: Vec<IVec2>,
        /// The answer, as the ends of its straight and diagonal legs.
        turns: Option<Vec<IVec2>>,
    },
}

/// What a finished search found.
#[derive(Debug)]
pub struct Path {
    /// Every cell, from the start to the goal.
    pub cells: Vec<IVec2>,
    /// The cells that smoothing keeps.
    pub waypoints: Vec<IVec2>,
}

/// A value that is worked out on demand, and that a copy leaves behind.
#[derive(Debug)]
struct Cache<T>(OnceCell<T>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<T> Clone for Cache<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// How a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Cells or subgoals expanded.
    pub expanded: u32,
    /// Cells on the open list.
    pub open: u32,
    /// Whether it has finished, with a path or without.
    pub done: bool,
    /// What its path costs on the real terrain, even if the search ignored terrain.
    pub cost: Option<Cost>,
    /// How many waypoints its smoothed path has.
    pub waypoints: u32,
}

/// One method at work on the board.
#[derive(Clone, Debug, Serialize)]
pub struct Lane {
    /// How it searches.
    pub method: Method,
    /// How it stands.
    pub tally: Tally,
    /// Ticks since it finished.
    pub rested: u32,
    pub(super) options: Options,
    #[serde(skip)]
    board: Board,
    #[serde(skip)]
    engine: Cache<Engine>,
    #[serde(skip)]
    path: Cache<Option<Path>>,
}

impl Lane {
    pub(super) fn new(method: Method, board: &Board, options: Options) -> Self {
        let (tally, engine, path) = Default::default();
        let mut lane =
            Self { method, tally, rested: 0, options, board: board.clone(), engine, path };
        lane.advance(0);
        lane
    }

    /// The search as it stands.
    pub fn engine(&self) -> &Engine {
        self.engine.0.get_or_init(|| self.replay(Box::default()))
    }

    /// Its path, once it has one.
    pub fn path(&self) -> Option<&Path> {
        let trace = || {
            let cells = match self.engine() {
                Engine::Cells(search) => search.path()?,
                Engine::Subgoals { turns, .. } => every_cell(turns.as_ref()?),
            };
            Some(Path { waypoints: smooth(self.board.grid(), &cells), cells })
        };
        self.tally.done.then(|| self.path.0.get_or_init(trace).as_ref())?
    }

    /// Begins again in the same memory, and expands up to `budget` cells.
    pub(super) fn restart(&mut self, board: &Board, budget: u32) {
        (self.board, self.tally, self.path) = (board.clone(), Tally::default(), Cache::default());
        if let Some(Engine::Cells(search)) = self.engine.0.take() {
            self.engine.0 = self.replay(search).into();
        }
        self.advance(budget);
    }

    /// Expands up to `budget` more cells.
    pub(super) fn advance(&mut self, budget: u32) {
        if self.tally.done {
            return;
        }
        let mut engine = self.engine.0.take().unwrap_or_else(|| self.replay(Box::default()));
        let tally = &mut self.tally;
        match &mut engine {
            Engine::Cells(search) => {
                tally.done = search.advance(self.board.grid(), budget) != Status::Searching;
                (tally.expanded, tally.open) = (search.expanded(), search.open_count());
            }
            Engine::Subgoals { order, .. } => {
                tally.expanded = tally.expanded.saturating_add(budget).min(order.len() as u32);
                tally.done = budget > 0 && tally.expanded == order.len() as u32;
            }
        }
        self.engine.0 = engine.into();
        if let Some(path) = self.path() {
            (self.tally.cost, self.tally.waypoints) =
                (path_cost(self.board.grid(), &path.cells), path.waypoints.len() as u32);
        }
    }

    /// Searches from the beginning up to where the tally says that this lane is.
    fn replay(&self, mut search: Box<Search>) -> Engine {
        let Board { map, start, goal } = &self.board;
        let Method::Cells(algorithm) = self.method else {
            let (graph, mut finder) = (map.subgoals(), Finder::default());
            let turns = finder.find(&graph, *start, *goal).map(<[IVec2]>::to_vec);
            let order = finder.expanded(&graph).collect();
            return Engine::Subgoals { graph, order, turns };
        };
        search.begin(map.grid(), *start, *goal, Options { algorithm, ..self.options });
        search.advance(map.grid(), if self.tally.done { u32::MAX } else { self.tally.expanded });
        Engine::Cells(search)
    }
}

/// Fills in the cells along straight and diagonal legs.
pub fn every_cell(turns: &[IVec2]) -> Vec<IVec2> {
    let legs = turns.windows(2).flat_map(|leg| {
        let span = leg[1] - leg[0];
        (1..=span.abs().max_element()).map(move |step| leg[0] + span.signum() * step)
    });
    turns.first().copied().into_iter().chain(legs).collect()
}
