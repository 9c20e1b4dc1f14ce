//! Runs every scenario on the subgoal graph, a little each frame.

use std::rc::Rc;

use ai::grid::octile_length;
use ai::subgoals::{Finder, SubgoalGraph};
use glam::IVec2;

use super::Scenarios;
use crate::rules::lane::every_cell;
use crate::rules::map::Map;

/// The work done in one frame, counted in subgoals expanded. It is a few milliseconds.
const FRAME_EFFORT: usize = 6_000;
/// What a scenario costs before its first subgoal, and how many path cells cost as much as one.
const ROW_EFFORT: usize = 60;
const CELLS_AN_EFFORT: usize = 8;
/// The longest side of the picture of where the paths go.
const TRAFFIC_SIDE: u32 = 256;

/// How the scenarios have come out so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Paths as long as the file says.
    pub optimal: u32,
    /// Paths of another length.
    pub different: u32,
    /// Rows whose ends are blocked or not connected.
    pub no_path: u32,
    /// The line of the first row that did not come out optimal.
    pub first_miss: Option<usize>,
}

impl Score {
    /// How many rows have been run.
    pub fn checked(self) -> u32 {
        self.optimal + self.different + self.no_path
    }
}

/// A `.scen` file being checked against its map.
#[derive(Debug)]
pub struct Survey {
    /// What is being checked.
    pub scenarios: Scenarios,
    /// The result so far.
    pub score: Score,
    /// How many cells of the map, along each side, make one square of `traffic`.
    pub stride: i32,
    /// The width and height of `traffic`.
    pub squares: IVec2,
    /// How many path cells have fallen in each square, row by row.
    pub traffic: Vec<u32>,
    announced: bool,
    graph: Option<Rc<SubgoalGraph>>,
    finder: Finder,
}

impl Survey {
    pub(super) fn new(scenarios: Scenarios, map: &Map) -> Self {
        let size = map.grid().size();
        let stride = (size.max_element() as u32).div_ceil(TRAFFIC_SIDE) as i32;
        let squares = (size + stride - 1) / stride;
        let traffic = vec![0; squares.element_product() as usize];
        let (score, finder) = Default::default();
        Self { scenarios, score, stride, squares, traffic, announced: false, graph: None, finder }
    }

    pub(super) fn into_scenarios(self) -> Scenarios {
        self.scenarios
    }

    /// Whether every row has been run.
    pub fn is_done(&self) -> bool {
        self.score.checked() as usize == self.scenarios.rows.len()
    }

    pub(super) fn work(&mut self, map: &Map) -> bool {
        if self.is_done() {
            return false;
        }
        // Preparing cannot be divided, so the map and the panel get a frame to appear first.
        if !std::mem::replace(&mut self.announced, true) {
            return true;
        }
        let graph = self.graph.get_or_insert_with(|| map.subgoals()).clone();
        let mut effort = 0;
        while effort < FRAME_EFFORT && !self.is_done() {
            effort += ROW_EFFORT + self.run_next(&graph);
        }
        true
    }

    /// Runs one row, and returns the effort that it took.
    fn run_next(&mut self, graph: &SubgoalGraph) -> usize {
        let row = self.scenarios.rows[self.score.checked() as usize];
        let turns = self.finder.find(graph, row.start, row.goal);
        let met = turns.map(|turns| row.is_met_by(octile_length(turns)));
        match met {
            Some(true) => self.score.optimal += 1,
            Some(false) => self.score.different += 1,
            None => self.score.no_path += 1,
        }
        if met != Some(true) {
            self.score.first_miss.get_or_insert(row.line);
        }
        let cells = every_cell(turns.unwrap_or_default());
        for square in cells.iter().map(|cell| cell / self.stride) {
            self.traffic[(square.y * self.squares.x + square.x) as usize] += 1;
        }
        self.finder.expanded(graph).len() + cells.len() / CELLS_AN_EFFORT
    }
}
