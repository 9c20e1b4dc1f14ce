//! One query: join both ends to the graph, then run A* over it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::SubgoalGraph;
use super::landmarks::{Bearings, COUNT};
use crate::graph::Node;

const NONE: u32 = u32::MAX;

/// What a search knows of one node.
#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The cost from the start.
    cost: u32,
    /// The estimate to the goal.
    estimate: u32,
    parent: Node,
    /// The exact cost to the goal, for the nodes that the goal is joined to.
    exit: u32,
}

const UNSEEN: Visit = Visit { cost: NONE, estimate: NONE, parent: NONE, exit: NONE };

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
    /// The subgoals that one end is joined to, and what each costs.
    joins: Vec<(Node, u32)>,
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

    /// Fills `joins` for one end, and returns its region.
    fn join(&mut self, graph: &SubgoalGraph, end: IVec2) -> Option<u32> {
        self.joins.clear();
        match graph.terrain.node(end) {
            Some(node) => self.joins.push((node, 0)),
            None => graph
                .terrain
                .reach(end, |node, at| self.joins.push((node, graph.metric.between(end, at)))),
        }
        self.joins.first().map(|&(node, _)| graph.landmarks.regions[node as usize])
    }

    /// Marks the nodes that lead to the goal, and returns the goal's own bearings.
    fn mark_exits(&mut self, graph: &SubgoalGraph) -> Bearings {
        let mut bearings = Bearings([i32::MAX; COUNT]);
        for &(node, cost) in &self.joins {
            self.visits[node as usize].exit = cost;
            self.touched.push(node);
            let theirs = graph.landmarks.bearings[node as usize].0;
            bearings.0 =
                std::array::from_fn(|column| bearings.0[column].min(theirs[column] + cost as i32));
        }
        bearings.0[graph.landmarks.used..].fill(0);
        bearings
    }

    /// Returns the last node of a shortest path.
    fn search(&mut self, graph: &SubgoalGraph, start: IVec2, goal: IVec2) -> Option<Node> {
        let region = self.join(graph, goal)?;
        let target = (goal, self.mark_exits(graph));
        self.join(graph, start).filter(|&theirs| theirs == region)?;
        let joins = std::mem::take(&mut self.joins);
        self.relax(graph, &target, NONE, (0, 0), &joins);
        self.joins = joins;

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
            let Visit { cost, estimate, exit, .. } = self.visits[node as usize];
            if cost + estimate != total {
                continue;
            }
            self.expanded.push(node);
            // A node that is joined to the goal has an exact estimate, so nothing can beat it.
            if exit != NONE {
                return Some(node);
            }
            self.relax(graph, &target, node, (cost, total), graph.network.edges(node));
        }
    }

    #[inline]
    fn relax(
        &mut self,
        graph: &SubgoalGraph,
        (goal, bearings): &(IVec2, Bearings),
        parent: Node,
        (so_far, total): (u32, u32),
        edges: &[(Node, u32)],
    ) {
        for &(node, step) in edges {
            let (visit, cost) = (&mut self.visits[node as usize], so_far + step);
            if cost >= visit.cost {
                continue;
            }
            if visit.cost == NONE {
                let unobstructed = graph.metric.between(graph.network.cells[node as usize], *goal);
                visit.estimate =
                    graph.landmarks.bearings[node as usize].gap(bearings).max(unobstructed);
                self.touched.push(node);
            }
            (visit.cost, visit.parent) = (cost, parent);
            if cost + visit.estimate == total {
                self.level.push(node);
            } else {
                self.open.push(Reverse(u64::from(cost + visit.estimate) << 32 | u64::from(node)));
            }
        }
    }
}

/// Where a walk from `from` to `to` that takes its diagonal steps first turns straight.
fn bend(from: IVec2, to: IVec2) -> IVec2 {
    from + (to - from).signum() * (to - from).abs().min_element()
}
