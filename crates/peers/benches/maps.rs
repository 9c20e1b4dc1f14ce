//! Distance maps and flee maps, beside other libraries doing the same work.

use ai::assignment::nearest_first;
use ai::distance::DistanceMap;
use ai::flee::{FleeMap, STEP};
use ai::graph::{Adjacency, Graph, Node};
use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use figures::{Figure, Report, microseconds};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use petgraph::csr::Csr;
use petgraph::visit::Bfs;

const REWARD: u16 = 120;

/// Scrambles a number, so that the maps are the same on every run.
fn noise(n: u32) -> u32 {
    let mixed = (n ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b9);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8
}

/// A square of four-way cells with a fifth of them blocked.
fn grid(side: u32) -> Adjacency {
    let open = |node: Node| node < side || !noise(node).is_multiple_of(5);
    Adjacency::from_fn((side * side) as usize, |node| {
        let (x, y) = (node % side, node / side);
        let around = [(y > 0).then(|| node - side), (x > 0).then(|| node - 1)]
            .into_iter()
            .chain([(x + 1 < side).then(|| node + 1), (y + 1 < side).then(|| node + side)]);
        around.flatten().filter(move |&next| open(node) && open(next))
    })
}

struct Bracket<'a>(&'a Adjacency);

impl BaseMap for Bracket<'_> {
    fn get_available_exits(&self, node: usize) -> SmallVec<[(usize, f32); 10]> {
        self.0.neighbours(node as Node).map(|next| (next as usize, 1.0)).collect()
    }
}

fn distance_map(side: u32) -> Figure {
    let (graph, count) = (grid(side), (side * side) as usize);
    let ours = DistanceMap::new(&graph, [0]);
    let edges: Vec<_> =
        (0..count as Node).flat_map(|a| graph.neighbours(a).map(move |b| (a, b))).collect();
    let csr: Csr = Csr::from_sorted_edges(&edges).expect("the edges are sorted");

    let bracket = || DijkstraMap::new(side, side, &[0], &Bracket(&graph), f32::MAX);
    let last = *ours.nearest_first().last().expect("the source is reached");
    assert_eq!(Some(bracket().map[last as usize] as u32), ours.steps(last));
    // These two only visit the nodes in order, which is less than measuring them.
    let pathfinding = || bfs_reach(0, |&node| graph.neighbours(node)).count();
    let petgraph = || {
        let mut search = Bfs::new(&csr, 0);
        std::iter::from_fn(|| search.next(&csr)).count()
    };
    assert_eq!([pathfinding(), petgraph()], [ours.nearest_first().len(); 2]);

    let time = microseconds(|| DistanceMap::new(&graph, [0]));
    Figure::new(&format!("distance-{side}"), &format!("Distance map, {side}×{side}"), time, "µs")
        .peer("petgraph Bfs", microseconds(petgraph))
        .peer("pathfinding bfs_reach", microseconds(pathfinding))
        .peer("bracket-pathfinding DijkstraMap", microseconds(bracket))
}

fn flee_map(side: u32) -> Figure {
    let graph = grid(side);
    let threat = DistanceMap::new(&graph, [0]);
    let worth = |node| threat.steps(node).unwrap_or(0) as i32 * i32::from(REWARD);
    let best = worth(*threat.nearest_first().last().expect("the source is reached"));
    // The same map by Dijkstra's algorithm, from an extra node that leads to every refuge.
    let pathfinding = || {
        dijkstra_all(&Node::MAX, |&node| {
            let refuges = if node == Node::MAX { threat.nearest_first() } else { &[] };
            let walks = (node != Node::MAX).then(|| graph.neighbours(node)).into_iter().flatten();
            refuges.iter().map(|&to| (to, best - worth(to))).chain(walks.map(|to| (to, STEP)))
        })
    };
    assert_eq!(FleeMap::new(&graph, &threat, REWARD).safety(0), Some(best - pathfinding()[&0].1));

    let time = microseconds(|| FleeMap::new(&graph, &threat, REWARD));
    Figure::new(&format!("flee-{side}"), &format!("Flee map, {side}×{side}"), time, "µs")
        .peer("pathfinding dijkstra_all", microseconds(pathfinding))
}

fn assignment(count: usize) -> Figure {
    let time = microseconds(|| {
        nearest_first(count, count, |agent, job| Some(noise((agent * count + job) as u32)))
    });
    Figure::new(
        &format!("assign-{count}"),
        &format!("Assignment, {count} agents and jobs"),
        time,
        "µs",
    )
}

fn main() {
    let sides = [32, 512];
    let maps = sides.map(distance_map).into_iter().chain(sides.map(flee_map));
    Report {
        id: "maps".into(),
        title: "The AI core beside its peers".into(),
        method:
            "Native release build. Every library searches the same four-way grid, a fifth of it \
                 blocked, stored as an edge list that is built outside the timer; the answers are \
                 checked against each other. Each time is the median of 15 batches and includes \
                 allocation. The petgraph and pathfinding searches only visit the cells in order, \
                 without measuring them."
                .into(),
        figures: maps.chain([4, 500].map(assignment)).collect(),
        ..Report::default()
    }
    .print();
}
