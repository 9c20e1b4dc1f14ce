//! Exact distances from a few nodes. By the triangle inequality, two places are at least as far
//! apart as their distances from any landmark differ.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wide::i32x4;

use super::network::{Edge, Fan, Network};
use crate::graph::Node;

/// The most groups of four landmarks. With the measures, a node's distances fill two cache lines.
const MOST_GROUPS: usize = 7;
/// Preparation measures about this many distances at most, so a huge graph gets fewer landmarks.
const EFFORT: usize = 1_000_000;

/// A cell's [measures](super::Metric::measures), then its distance from each landmark.
pub type Bearings = [i32x4; 1 + MOST_GROUPS];

#[derive(Clone, Debug)]
pub struct Landmarks {
    /// The first `stride` of each node's bearings. Each region has landmarks of its own, in the
    /// same columns.
    table: Vec<i32x4>,
    stride: usize,
    /// By node: which connected part of the graph it is in.
    pub regions: Vec<u32>,
}

impl Landmarks {
    /// Each landmark is the node furthest from all those before it.
    pub fn new(network: &Network) -> Self {
        let count = network.cells.len();
        let stride = 1 + (EFFORT / 4 / count.max(1)).clamp(1, MOST_GROUPS);
        let (regions, mut sources) = regions(network);
        let own = |&cell| std::iter::repeat_n(i32x4::from(network.metric.measures(cell)), stride);
        let mut table: Vec<_> = network.cells.iter().flat_map(own).collect();
        let (mut nearest, mut distances) = (vec![u32::MAX; count], Vec::new());
        for column in 4..4 * stride {
            measure(network, &sources, &mut distances);
            for (node, &(distance, _)) in distances.iter().enumerate() {
                table[node * stride + column / 4].as_mut_array()[column % 4] = distance as i32;
                nearest[node] = nearest[node].min(distance);
            }
            for (node, &region) in (0..).zip(&regions) {
                let furthest = &mut sources[region as usize];
                if nearest[node as usize] > nearest[*furthest as usize] {
                    *furthest = node;
                }
            }
        }
        Self { table, stride, regions }
    }

    /// The bearings of a cell with these measures, before any way to it is known.
    pub fn unreached(measures: [i32; 4]) -> Bearings {
        std::array::from_fn(
            |group| if group == 0 { measures.into() } else { i32x4::splat(i32::MAX) },
        )
    }

    #[inline(always)]
    fn row(&self, node: Node) -> &[i32x4] {
        &self.table[node as usize * self.stride..][..self.stride]
    }

    /// Learns that the cell with these bearings can be reached from `node` at this cost.
    #[inline(always)]
    pub fn approach(&self, bearings: &mut Bearings, node: Node, cost: u32) {
        for (ours, &theirs) in bearings[1..].iter_mut().zip(&self.row(node)[1..]) {
            *ours = ours.min(theirs + i32x4::splat(cost as i32));
        }
    }

    /// A lower bound on the cost from `node` to a cell of its region.
    #[inline(always)]
    pub fn estimate(&self, node: Node, to: &Bearings) -> u32 {
        let widest = |row: &[i32x4]| {
            row.iter()
                .zip(to)
                .fold(i32x4::ZERO, |most, (&ours, &theirs)| most.max((ours - theirs).abs()))
        };
        // A full row has a length that the compiler knows, so its loop is unrolled.
        let row = self.row(node);
        let [w, x, y, z] =
            <&Bearings>::try_from(row).map_or_else(|_| widest(row), |full| widest(full)).to_array();
        w.max(x).max(y.max(z)) as u32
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
