//! Exact distances from a few nodes. By the triangle inequality, two places are at least as far
//! apart as their distances from any landmark differ.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wide::i32x4;

use super::network::{Edge, Fan, Network};
use crate::graph::Node;

/// With the four measures of open ground, twelve landmarks fill one cache line.
const COUNT: usize = 12;
/// Preparation visits about this many nodes at most, so a huge graph gets fewer landmarks.
const EFFORT: usize = 4_000_000;

/// One place's distance from each landmark, and then its measures of open ground.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Bearings([i32x4; COUNT / 4 + 1]);

impl Bearings {
    /// For a cell whose distances are not known yet.
    pub fn far(measures: [i32; 4]) -> Self {
        let mut bearings = Self([i32x4::splat(i32::MAX); _]);
        bearings.0[COUNT / 4] = measures.into();
        bearings
    }

    /// Learns that this place can be reached from `other` at this cost.
    #[inline]
    pub fn approach(&mut self, other: &Self, cost: u32) {
        for group in 0..COUNT / 4 {
            self.0[group] = self.0[group].min(other.0[group] + i32x4::splat(cost as i32));
        }
    }

    /// A lower bound on the distance between two places in one region.
    #[inline(always)]
    pub fn gap(&self, other: &Self) -> u32 {
        let [a, b, c, d] = std::array::from_fn(|group| (self.0[group] - other.0[group]).abs());
        let [w, x, y, z] = a.max(b).max(c.max(d)).to_array();
        w.max(x).max(y.max(z)) as u32
    }
}

#[derive(Clone, Debug)]
pub struct Landmarks {
    /// By node. Each region has landmarks of its own, in the same columns.
    pub bearings: Vec<Bearings>,
    /// By node: which connected part of the graph it is in.
    pub regions: Vec<u32>,
}

impl Landmarks {
    /// Each landmark is the node furthest from all those before it.
    pub fn new(network: &Network) -> Self {
        let count = network.cells.len();
        let (regions, mut sources) = regions(network);
        let mut bearings: Vec<_> = network
            .cells
            .iter()
            .map(|&cell| Bearings::far(network.metric.measures(cell)))
            .collect();
        let (mut nearest, mut distances) = (vec![u32::MAX; count], Vec::new());
        let used = (EFFORT / count.max(1)).clamp(1, COUNT);
        for column in 0..COUNT {
            // Past the effort allowed, the last landmark stands in for the rest.
            if column < used {
                measure(network, &sources, &mut distances);
            }
            for node in 0..count {
                bearings[node].0[column / 4].as_mut_array()[column % 4] = distances[node].0 as i32;
                nearest[node] = nearest[node].min(distances[node].0);
            }
            for (node, &region) in (0..).zip(&regions) {
                let furthest = &mut sources[region as usize];
                if nearest[node as usize] > nearest[*furthest as usize] {
                    *furthest = node;
                }
            }
        }
        Self { bearings, regions }
    }
}

/// Each node's region, and each region's first node, which lies on its top edge.
fn regions(network: &Network) -> (Vec<u32>, Vec<Node>) {
    let (mut regions, mut firsts, mut stack) =
        (vec![u32::MAX; network.cells.len()], Vec::new(), Vec::new());
    for first in 0..regions.len() as Node {
        if regions[first as usize] == u32::MAX {
            regions[first as usize] = firsts.len() as u32;
            stack.push(first);
            while let Some(node) = stack.pop() {
                for &Edge { to: next, .. } in network.edges(node) {
                    if std::mem::replace(&mut regions[next as usize], firsts.len() as u32)
                        == u32::MAX
                    {
                        stack.push(next);
                    }
                }
            }
            firsts.push(first);
        }
    }
    (regions, firsts)
}

/// Dijkstra's algorithm, from one source in each region at once.
fn measure(network: &Network, sources: &[Node], distances: &mut Vec<(u32, Fan)>) {
    distances.clear();
    distances.resize(network.cells.len(), (u32::MAX, Fan::EMPTY));
    sources
        .iter()
        .for_each(|&source| distances[source as usize] = (0, network.departure(source).onward));
    let mut open: BinaryHeap<_> =
        sources.iter().map(|&source| Reverse(u64::from(source))).collect();
    while let Some(Reverse(entry)) = open.pop() {
        let (distance, fan) = distances[entry as Node as usize];
        if (entry >> 32) as u32 > distance {
            continue;
        }
        for &Edge { to, cost, onward } in network.fan(fan) {
            if distance + cost < distances[to as usize].0 {
                distances[to as usize] = (distance + cost, onward);
                open.extend(
                    (!onward.is_empty())
                        .then_some(Reverse(u64::from(distance + cost) << 32 | u64::from(to))),
                );
            }
        }
    }
}
