//! Flee maps: where to run from a threat.
//!
//! Stepping to whichever neighbour is further from the threat ends in the nearest dead end. A flee
//! map scores a place by the best refuge that can be reached from it, less the walk there, so an
//! agent will pass closer to the threat for the sake of a much better refuge.

use std::collections::VecDeque;

use crate::distance::DistanceMap;
use crate::graph::{Graph, Node};

/// What one step of walking costs, in the units of [`FleeMap::safety`].
pub const STEP: i32 = 100;

const UNSCORED: i32 = i32::MIN;

/// How safe each node is. An agent flees by stepping to its safest neighbour.
///
/// ```
/// use ai::{distance::DistanceMap, flee::FleeMap, graph::Adjacency};
///
/// // A corridor with the threat at node 1. Node 0 is a dead end behind it.
/// let corridor = Adjacency::from_fn(30, |n| [n.saturating_sub(1), (n + 1).min(29)]);
/// let threat = DistanceMap::new(&corridor, [1]);
/// let flee = FleeMap::new(&corridor, &threat, 120);
/// assert!(flee.safety(1) > flee.safety(0), "the way out is past the threat");
/// ```
#[derive(Clone, Debug)]
pub struct FleeMap {
    safety: Vec<i32>,
}

impl FleeMap {
    /// Scores a graph of two-way steps, in time linear in its size.
    ///
    /// `reward` is what a refuge earns for each step between it and the threat. At [`STEP`] or
    /// below, agents only ever move away; the higher it is, the further they will go for a better
    /// refuge. Scores saturate at `i32::MAX`.
    pub fn new(graph: &impl Graph, threat: &DistanceMap, reward: u16) -> Self {
        let as_refuge = |node: Node| {
            let steps = u64::from(threat.steps(node).unwrap_or(0));
            i32::try_from(steps * u64::from(reward)).unwrap_or(i32::MAX)
        };
        // Dijkstra's algorithm without a heap: the refuges are already sorted, and so are the
        // walks in the order that they are found, so the best node heads one of the two lists.
        let mut refuges =
            threat.nearest_first().iter().rev().map(|&node| (as_refuge(node), node)).peekable();
        let mut walks: VecDeque<(i32, Node)> = VecDeque::new();
        let mut safety = vec![UNSCORED; graph.node_count()];
        loop {
            let best_walk = walks.front().map_or(UNSCORED, |&(score, _)| score);
            let best = refuges.next_if(|&(score, _)| score >= best_walk);
            let Some((score, node)) = best.or_else(|| walks.pop_front()) else {
                return Self { safety };
            };
            if safety[node as usize] == UNSCORED {
                safety[node as usize] = score;
                let open = graph.neighbours(node).filter(|&next| safety[next as usize] == UNSCORED);
                walks.extend(open.map(|next| (score - STEP, next)));
            }
        }
    }

    /// The score of `node`, higher being safer, or `None` where the threat cannot reach at all.
    pub fn safety(&self, node: Node) -> Option<i32> {
        self.safety.get(node as usize).copied().filter(|&score| score != UNSCORED)
    }
}
