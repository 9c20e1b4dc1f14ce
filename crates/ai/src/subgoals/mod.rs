//! Shortest paths on a grid that does not change, after one short preparation.
//!
//! A shortest path only ever needs to turn beside the corner of an obstacle. Those cells are the
//! *subgoals*, and joining each to the ones that it can reach directly gives a graph far smaller
//! than the grid (Uras, Koenig and Hernández, 2013). A* then searches that graph with *landmarks*
//! (Goldberg and Harrelson, 2005): exact distances from a few far-off nodes, which make its
//! estimate aware of walls.
//!
//! Moves are 8-connected and cut no corners. Every open cell costs the same, whatever the grid says.
//!
//! ```
//! use ai::grid::{BLOCKED, Grid, octile_length};
//! use ai::subgoals::{Finder, SubgoalGraph};
//! use glam::ivec2;
//!
//! let mut grid = Grid::new(ivec2(5, 3));
//! grid.set(ivec2(2, 1), BLOCKED);
//! let (graph, mut finder) = (SubgoalGraph::new(&grid), Finder::default());
//! let path = finder.find(&graph, ivec2(0, 1), ivec2(4, 1)).unwrap();
//! assert_eq!(octile_length(path), 2.0 + 2.0 * std::f64::consts::SQRT_2);
//! ```

mod finder;
mod landmarks;
mod network;
mod sightings;
mod terrain;

use glam::IVec2;

pub use self::finder::Finder;
use self::landmarks::Landmarks;
use self::network::Network;
use self::terrain::Terrain;
use crate::grid::Grid;

/// Whole-number costs of a straight and a diagonal step, each pair nearer to 1 : √2 than the last.
/// Whole numbers make equal paths tie exactly, which lets A* follow one instead of trying all.
const METRICS: [Metric; 5] =
    [Metric(70, 99), Metric(169, 239), Metric(408, 577), Metric(985, 1393), Metric(2378, 3363)];

#[derive(Clone, Copy, Debug)]
struct Metric(u32, u32);

impl Metric {
    /// The finest in which no path through this many open cells can overflow an `i32`.
    fn for_cells(cells: usize) -> Self {
        let fits = |metric: &&Self| cells as u64 * u64::from(metric.1) < i32::MAX as u64;
        *METRICS.iter().rfind(fits).unwrap_or(&METRICS[0])
    }

    /// Four numbers for a cell. The most that any differs between two cells is the cost
    /// [`between`](Self::between) them, so they can stand beside landmarks in one comparison.
    fn measures(self, IVec2 { x, y }: IVec2) -> [i32; 4] {
        let (long, short) = (self.0 as i32, (self.1 - self.0) as i32);
        [long * x + short * y, long * x - short * y, short * x + long * y, short * x - long * y]
    }

    /// The cost between two cells with nothing in the way.
    #[inline]
    fn between(self, a: IVec2, b: IVec2) -> u32 {
        let span = (a - b).abs().as_uvec2();
        span.max_element() * self.0 + span.min_element() * (self.1 - self.0)
    }
}

/// A grid, prepared for searching with a [`Finder`].
#[derive(Clone, Debug)]
pub struct SubgoalGraph {
    terrain: Terrain,
    network: Network,
    landmarks: Landmarks,
}

impl SubgoalGraph {
    /// Prepares `grid`. Later changes to the grid are not seen.
    pub fn new(grid: &Grid) -> Self {
        let (terrain, cells) = Terrain::new(grid);
        let network = Network::new(&terrain, cells, Metric::for_cells(grid.costs().len()));
        Self { terrain, landmarks: Landmarks::new(&network), network }
    }

    /// The cells beside corners, in reading order.
    pub fn subgoals(&self) -> &[IVec2] {
        &self.network.cells
    }

    /// Every pair of subgoals that is joined, once.
    pub fn edges(&self) -> impl Iterator<Item = [IVec2; 2]> {
        let cells = self.subgoals();
        (0..).zip(cells).flat_map(move |(from, &cell)| {
            let onward = self.network.edges(from).iter().filter(move |edge| edge.to > from);
            onward.map(move |edge| [cell, cells[edge.to as usize]])
        })
    }
}
