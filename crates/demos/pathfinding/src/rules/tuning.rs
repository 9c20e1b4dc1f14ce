//! The parameters that a visitor can change.

use ai::search::{Algorithm, Neighbours, Options};
use playback::{Param, Params};
use serde::Serialize;

/// The search on a board that is not in a race, as an index into [`Method::ALL`].
pub const SEARCH: Param = Param::choice(
    "search",
    "Search",
    &["Breadth-first", "Dijkstra", "Greedy", "A*", "Subgoals"],
    3,
);
/// Four neighbours (0) or eight (1).
pub const DIAGONALS: Param = Param::choice("diagonals", "Neighbours", &["4", "8"], 1);
/// Whether the path is shown smoothed.
pub const SMOOTH: Param = Param::choice("smooth", "Smoothing", &["Off", "On"], 1);
/// What A* multiplies its estimate by.
pub const WEIGHT: Param = Param {
    step: 10.0,
    ..Param::slider("weight", "Weight of A*’s estimate", "%", [100.0, 100.0, 400.0])
};
/// Cells expanded in a second. A large map multiplies it.
pub const PACE: Param =
    Param { step: 5.0, ..Param::slider("pace", "Pace", " cells/s", [5.0, 100.0, 1000.0]) };

pub(super) const PARAMS: &[Param] = &[WEIGHT, PACE, SEARCH, DIAGONALS, SMOOTH];

/// A way to find a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Method {
    /// A search of the cells themselves.
    Cells(Algorithm),
    /// A search of the prepared subgoal graph, which has eight neighbours and ignores terrain.
    Subgoals,
}

impl Method {
    /// In the order of [`SEARCH`]'s choices.
    pub const ALL: [Self; 5] = [
        Self::Cells(Algorithm::BreadthFirst),
        Self::Cells(Algorithm::Dijkstra),
        Self::Cells(Algorithm::Greedy),
        Self::Cells(Algorithm::AStar),
        Self::Subgoals,
    ];

    /// The one that [`SEARCH`] is set to.
    pub fn chosen(params: &Params) -> Self {
        Self::ALL[params.get(&SEARCH) as usize]
    }

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&method| method == self).expect("every method is listed")
    }

    /// What the visitor knows it as.
    pub fn name(self) -> &'static str {
        SEARCH.choices[self.index()]
    }
}

/// The options that every lane shares. Each has its own algorithm.
pub(super) fn options(params: &Params) -> Options {
    let neighbours = [Neighbours::Four, Neighbours::Eight][params.get(&DIAGONALS) as usize];
    Options { neighbours, weight: params.get(&WEIGHT) as u16, ..Options::default() }
}
