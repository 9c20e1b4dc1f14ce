//! The subgoals, the edges between them, and which edges are worth taking after which.
//!
//! A shortest path is taut: at each subgoal it goes nearly straight on, or wraps round the corner
//! that is there. Edges are sorted by direction, so those that can follow any one arrival are a
//! single run of the list, and a search never looks at the rest.

use glam::{IVec2, ivec2};

use super::Metric;
use super::terrain::Terrain;
use crate::graph::Node;

/// The eight moves, clockwise from east. Sector `2k` is exactly move `k`, and sector `2k + 1` is a
/// mix of it and the next.
const MOVES: [IVec2; 8] = [
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
    ivec2(0, -1),
    ivec2(1, -1),
];
const SECTORS: usize = 16;

#[inline]
fn sector(offset: IVec2) -> usize {
    let span = offset.abs();
    // From 0 along the x axis to 4 along the y axis, then mirrored into its quadrant.
    let steep = usize::from(span.y > 0)
        + usize::from(span.y >= span.x)
        + usize::from(span.y > span.x)
        + usize::from(span.x == 0);
    let below = if offset.x < 0 { 8 - steep } else { steep };
    if offset.y < 0 { SECTORS - below } else { below }
}

/// A run of the network's edges, all from one node.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    first: u32,
    count: u32,
}

impl Fan {
    pub const EMPTY: Self = Self { first: 0, count: 0 };

    /// Whether a path that arrives this way can only end here.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.count == 0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: Node,
    pub cost: u32,
    /// The edges of `to` that can follow this one.
    pub onward: Fan,
}

#[derive(Clone, Debug)]
pub struct Network {
    pub cells: Vec<IVec2>,
    /// By node. Its edges are followed by copies of the first few, so that no fan has to wrap.
    whole: Vec<Fan>,
    edges: Vec<Edge>,
    /// By node, then by the sector of the arrival: where the fan starts in its list, and its size.
    fans: Vec<[[u16; 2]; SECTORS]>,
    pub metric: Metric,
}

impl Network {
    pub fn new(terrain: &Terrain, cells: Vec<IVec2>, metric: Metric) -> Self {
        let (mut whole, mut edges, mut fans, mut found) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for &cell in &cells {
            found.clear();
            terrain.reach(cell, |node, at| {
                found.push((sector(at - cell) as u64) << 32 | u64::from(node))
            });
            found.sort_unstable();
            let mut before = [0; SECTORS + 1];
            found.iter().for_each(|entry| before[(entry >> 32) as usize + 1] += 1);
            (0..SECTORS).for_each(|sector| before[sector + 1] += before[sector]);
            let blocked = MOVES.map(|step| !terrain.is_open(cell + step));
            let own = std::array::from_fn(|arrival| taut_run(arrival, &blocked, &before));
            let ends = own
                .iter()
                .map(|&[first, count]: &[u16; 2]| usize::from(first) + usize::from(count));
            let listed = found.iter().cycle().take(ends.fold(found.len(), usize::max));
            whole.push(Fan { first: edges.len() as u32, count: found.len() as u32 });
            edges.extend(listed.map(|&entry| Edge {
                to: entry as Node,
                cost: 0,
                onward: Fan::EMPTY,
            }));
            fans.push(own);
        }
        let mut network = Self { cells, whole, edges, fans, metric };
        let mut end = network.edges.len();
        for node in (0..network.cells.len()).rev() {
            let first = network.whole[node].first as usize;
            for index in first..std::mem::replace(&mut end, first) {
                let to = network.edges[index].to;
                network.edges[index] =
                    network.edge(network.cells[node], to, network.cells[to as usize]);
            }
        }
        network
    }

    /// The edge from another cell to the node `to`, which stands `at`.
    #[inline]
    pub fn edge(&self, from: IVec2, to: Node, at: IVec2) -> Edge {
        let [first, count] = self.fans[to as usize][sector(at - from)].map(u32::from);
        let onward = Fan { first: self.whole[to as usize].first + first, count };
        Edge { to, cost: self.metric.between(from, at), onward }
    }

    /// The edge by which a path that starts on `node` arrives there. Anything can follow it.
    pub fn departure(&self, node: Node) -> Edge {
        Edge { to: node, cost: 0, onward: self.whole[node as usize] }
    }

    #[inline]
    pub fn edges(&self, node: Node) -> &[Edge] {
        self.fan(self.whole[node as usize])
    }

    #[inline]
    pub fn fan(&self, fan: Fan) -> &[Edge] {
        &self.edges[fan.first as usize..][..fan.count as usize]
    }
}

/// The edges that keep a path taut after it arrives in a sector. `before` counts the edges in the
/// sectors before each.
///
/// The moves along an edge can be taken in any order, so every last move in must suit every first
/// move out. Two moves suit each other if they differ by 45° at most, or by a right angle between
/// straight moves whose short cut is blocked.
fn taut_run(arrival: usize, blocked: &[bool; 8], before: &[u16; SECTORS + 1]) -> [u16; 2] {
    let reach = |last: usize, corner: usize| {
        if last.is_multiple_of(2) && blocked[corner % 8] { 2 } else { 1 }
    };
    // A whole turn is added so that nothing goes below zero.
    let lasts = [arrival / 2 + 8, arrival.div_ceil(2) + 8];
    let [left, other_left] = lasts.map(|last| last - reach(last, last - 3));
    let [right, other_right] = lasts.map(|last| last + reach(last, last + 3));
    let [first, end] = [2 * left.max(other_left), 2 * right.min(other_right) + 1].map(|sector| {
        u32::from(before[sector % SECTORS]) + (sector / SECTORS) as u32 * u32::from(before[SECTORS])
    });
    [first % u32::from(before[SECTORS].max(1)), end - first].map(|n| n as u16)
}
