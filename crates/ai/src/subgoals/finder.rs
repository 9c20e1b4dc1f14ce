//! One query: join both ends to the graph, then run A* over it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::SubgoalGraph;
use super::landmarks::{Bearings, Landmarks};
use super::network::{Edge, Fan};
use crate::graph::Node;

const NONE: u32 = u32::MAX;
/// No cost reaches this bit.
const EXIT: u32 = 1 << 31;

/// What a search knows of one node.
#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The cost from the start.
    cost: u32,
    /// The estimate to the goal, with [`EXIT`] set if the goal is joined to this node.
    estimate: u32,
    parent: Node,
    /// The edges that can follow the one from the parent.
    onward: Fan,
}

const UNSEEN: Visit = Visit { cost: NONE, estimate: 0, parent: NONE, onward: Fan::EMPTY };

/// The working memory of searches on any [`SubgoalGraph`]. After the first few, none allocates.
#[derive(Clone, Debug, Default)]
pub struct Finder {
    visits: Vec<Visit>,
    /// The nodes whose visits must be forgotten before the next search.
    touched: Vec<Node>,
    /// The total estimate in the high half, and the node in the low.
    open: BinaryHeap<Reverse<u64>>,
    /// Nodes whose total equals the one being expanded. They need no sorting.
    level: Vec<Node>,
    /// The edges from the start into the graph.
    entries: Vec<Edge>,
    expanded: Vec<Node>,
    path: Vec<IVec2>,
}

impl Finder {
    /// A shortest path as waypoints, from `start` to `goal`, with every leg straight or diagonal.
    /// It is `None` if either end is blocked or outside, or if nothing connects them.
    pub fn find(&mut self, graph: &SubgoalGraph, start: IVec2, goal: IVec2) -> Option<&[IVec2]> {
        self.forget(graph);
        if !graph.terrain.is_open(start) || !graph.terrain.is_open(goal) {
            return None;
        }
        self.path.push(goal);
        if !graph.terrain.is_clear(goal, bend(goal, start), start) {
            let mut node = self.search(graph, start, goal)?;
            while node != NONE {
                self.walk_to(graph.network.cells[node as usize]);
                node = self.visits[node as usize].parent;
            }
        }
        self.walk_to(start);
        self.path.reverse();
        Some(&self.path)
    }

    /// The subgoals that the last search on `graph` expanded, in order.
    pub fn expanded(&self, graph: &SubgoalGraph) -> impl ExactSizeIterator<Item = IVec2> {
        self.expanded.iter().map(|&node| graph.network.cells[node as usize])
    }

    fn forget(&mut self, graph: &SubgoalGraph) {
        self.touched.drain(..).for_each(|node| self.visits[node as usize] = UNSEEN);
        self.visits.resize(graph.network.cells.len(), UNSEEN);
        self.open.clear();
        self.level.clear();
        self.expanded.clear();
        self.path.clear();
    }

    fn walk_to(&mut self, to: IVec2) {
        let from = self.path[self.path.len() - 1];
        let bend = bend(from, to);
        self.path.extend((bend != from && bend != to).then_some(bend));
        self.path.extend((to != from).then_some(to));
    }

    /// Marks the nodes that the goal is joined to, whose estimates are then exact. Returns the
    /// goal's own bearings, and one such node.
    fn mark_exits(&mut self, graph: &SubgoalGraph, goal: IVec2) -> Option<(Bearings, Node)> {
        let metric = graph.network.metric;
        let mut bearings = Landmarks::unreached(metric.measures(goal));
        let mut mark = |node: Node, at: IVec2| {
            let cost = metric.between(at, goal);
            self.visits[node as usize].estimate = EXIT | cost;
            self.touched.push(node);
            graph.landmarks.approach(&mut bearings, node, cost);
        };
        match graph.terrain.node(goal) {
            Some(node) => mark(node, goal),
            None => graph.terrain.reach(goal, mark),
        }
        Some((bearings, *self.touched.first()?))
    }

    /// Returns the last node of a shortest path.
    fn search(&mut self, graph: &SubgoalGraph, start: IVec2, goal: IVec2) -> Option<Node> {
        let (network, regions) = (&graph.network, &graph.landmarks.regions);
        let (bearings, exit) = self.mark_exits(graph, goal)?;
        let target = Target { landmarks: &graph.landmarks, goal: bearings };
        let mut entries = std::mem::take(&mut self.entries);
        match graph.terrain.node(start) {
            Some(node) => entries.push(network.departure(node)),
            None => {
                graph.terrain.reach(start, |node, at| entries.push(network.edge(start, node, at)))
            }
        }
        if entries.first().is_some_and(|entry| regions[entry.to as usize] != regions[exit as usize])
        {
            entries.clear();
        }
        entries.drain(..).for_each(|entry| self.relax(&target, NONE, (0, 0), &entry));
        self.entries = entries;

        let mut total = 0;
        loop {
            let node = match self.level.pop() {
                Some(node) => node,
                None => {
                    let Reverse(entry) = self.open.pop()?;
                    total = (entry >> 32) as u32;
                    entry as Node
                }
            };
            let Visit { cost, estimate, onward, .. } = self.visits[node as usize];
            if cost + (estimate & !EXIT) != total {
                continue;
            }
            self.expanded.push(node);
            if estimate >= EXIT {
                return Some(node);
            }
            network
                .fan(onward)
                .iter()
                .for_each(|edge| self.relax(&target, node, (cost, total), edge));
        }
    }

    #[inline(always)]
    fn relax(&mut self, target: &Target, parent: Node, (so_far, total): (u32, u32), edge: &Edge) {
        let (visit, cost) = (&mut self.visits[edge.to as usize], so_far + edge.cost);
        if (cost >= visit.cost) | (edge.onward.is_empty() & (visit.estimate < EXIT)) {
            return;
        }
        if visit.estimate == 0 {
            visit.estimate = target.landmarks.estimate(edge.to, &target.goal);
            self.touched.push(edge.to);
        }
        (visit.cost, visit.parent, visit.onward) = (cost, parent, edge.onward);
        match cost + (visit.estimate & !EXIT) {
            same if same == total => self.level.push(edge.to),
            more => self.open.push(Reverse(u64::from(more) << 32 | u64::from(edge.to))),
        }
    }
}

/// The bearings that one search's estimates come from.
struct Target<'a> {
    landmarks: &'a Landmarks,
    goal: Bearings,
}

/// Where a walk from `from` to `to` that takes its diagonal steps first turns straight.
fn bend(from: IVec2, to: IVec2) -> IVec2 {
    from + (to - from).signum() * (to - from).abs().min_element()
}
