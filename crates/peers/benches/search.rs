//! A* over weighted terrain, beside the `pathfinding` crate doing the same work.

use ai::grid::{BLOCKED, Grid, OPEN};
use ai::search::{Algorithm, Cost, DIAGONAL, Options, STRAIGHT, Search, path_cost};
use figures::{Figure, Report, median, microseconds};
use glam::{IVec2, ivec2};
use pathfinding::prelude::astar;

/// Each map's side, and how many journeys are timed on it.
const MAPS: [(i32, usize); 3] = [(32, 64), (128, 16), (512, 4)];
/// Ours and the peer take turns, so that a busy spell does not fall on one alone.
const ROUNDS: usize = 3;

/// The same number for the same cell and `salt` on every run.
fn noise(cell: IVec2, salt: u32) -> u32 {
    let stir = |state: u32, n: u32| (state.rotate_left(13) ^ n).wrapping_mul(0x85eb_ca6b);
    [cell.x as u32, cell.y as u32, salt, 1].into_iter().fold(0x9e37_79b9, stir) >> 12
}

/// Patches of cost 1, 3 and 8, with about a seventh of the map blocked.
fn terrain(side: i32) -> Grid {
    Grid::from_fn(IVec2::splat(side), |cell| match noise(cell / 2, 0) % 7 {
        0 => BLOCKED,
        _ => [OPEN, OPEN, OPEN, 3, 8][noise(cell / 5, 1) as usize % 5],
    })
}

/// Pairs of random cells that are connected.
fn journeys(grid: &Grid, count: usize) -> Vec<[IVec2; 2]> {
    let cell = |n, end| ivec2(noise(ivec2(n, end), 2) as i32, noise(ivec2(n, end), 3) as i32);
    let mut search = Search::default();
    (0..)
        .map(|n| [0, 1].map(|end| cell(n, end) % grid.size()))
        .filter(|&[start, goal]| search.find(grid, start, goal, Options::default()).is_some())
        .take(count)
        .collect()
}

/// The peer at its best: nodes and costs of four bytes, and successors that allocate nothing.
fn peer(grid: &Grid, [start, goal]: [IVec2; 2], times: u32) -> Option<(Vec<u32>, u32)> {
    const STEPS: [(i32, i32); 8] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
    let (straight, diagonal) = (STRAIGHT as u32, DIAGONAL as u32);
    let pack = |cell: IVec2| (cell.y << 16 | cell.x) as u32;
    let unpack = |node: u32| ivec2(node as i32 & 0xffff, node as i32 >> 16);
    let successors = |&node: &u32| {
        let cell = unpack(node);
        let ground = STEPS.map(|step| u32::from(grid.cost(cell + IVec2::from(step))));
        let open = move |way: usize| ground[way] != 0;
        (0..8)
            .filter(move |&way| open(way) && (way < 4 || open(way - 4) && open((way + 1) % 4)))
            .map(move |way| {
                let length = if way < 4 { straight } else { diagonal };
                (pack(cell + IVec2::from(STEPS[way])), length * ground[way])
            })
    };
    let octile = |&node: &u32| {
        let span = (unpack(node) - goal).abs().as_uvec2();
        times * (straight * span.max_element() + (diagonal - straight) * span.min_element())
    };
    astar(&pack(start), successors, octile, |&node| node == pack(goal))
}

/// The time of one search with its estimate multiplied, and how many times faster than the peer's.
fn race((side, count): (i32, usize), times: u16) -> (Figure, f64) {
    let (grid, mut search) = (terrain(side), Search::default());
    let journeys = journeys(&grid, count);
    let options = Options { weight: 100 * times, ..Options::default() };
    let mut ours = |[start, goal]: [IVec2; 2]| search.find(&grid, start, goal, options);
    for &journey in &journeys {
        let cheapest = Cost::from(peer(&grid, journey, 1).expect("the ends are connected").1);
        let cost = ours(journey).and_then(|path| path_cost(&grid, &path));
        assert!(cost.is_some_and(|cost| (cheapest..=cheapest * Cost::from(times)).contains(&cost)));
    }
    let theirs = |journey| peer(&grid, journey, times.into());
    let (mut our_times, mut peer_times) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        our_times.push(microseconds(|| journeys.iter().filter_map(|&ends| ours(ends)).count()));
        peer_times.push(microseconds(|| journeys.iter().filter_map(|&ends| theirs(ends)).count()));
    }
    let [ours, theirs] = [our_times, peer_times].map(|times| median(times) / count as f64);
    let (id, note) = if times == 1 { ("astar", "") } else { ("double", ", estimate doubled") };
    let label = format!("A* over weighted terrain, {side}×{side}{note}");
    let figure = Figure::new(&format!("{id}-{side}"), &label, ours, "µs");
    (figure.peer("pathfinding astar", theirs), theirs / ours)
}

/// What each algorithm expands and what its paths cost, beside Dijkstra's.
fn trade_offs() -> Vec<Figure> {
    let (grid, mut search) = (terrain(128), Search::default());
    let journeys = journeys(&grid, 200);
    let mut totals = |algorithm, weight| {
        let options = Options { algorithm, weight, ..Options::default() };
        journeys.iter().fold([0.0; 2], |[cells, cost], &[start, goal]| {
            let path = search.find(&grid, start, goal, options).expect("the ends are connected");
            let dearness = path_cost(&grid, &path).expect("a path can be walked");
            [cells + f64::from(search.expanded()), cost + dearness as f64]
        })
    };
    let [all_cells, cheapest] = totals(Algorithm::Dijkstra, 100);
    let rivals = [
        ("astar", "A*", Algorithm::AStar, 100),
        ("double", "A* with its estimate doubled", Algorithm::AStar, 200),
        ("greedy", "Greedy search", Algorithm::Greedy, 100),
    ];
    let compare = |(id, name, algorithm, weight)| {
        let [cells, cost] = totals(algorithm, weight);
        [("cells", "cells expanded", cells / all_cells), ("cost", "path cost", cost / cheapest)]
            .map(|(kind, what, share)| {
                let label = format!("{name}: {what}, as a share of Dijkstra’s");
                Figure::new(&format!("{id}-{kind}"), &label, 100.0 * share, "%")
            })
    };
    rivals.into_iter().flat_map(compare).collect()
}

fn main() {
    let (times, leads): (Vec<_>, Vec<_>) = MAPS.into_iter().map(|map| race(map, 1)).unzip();
    let doubled = MAPS.map(|map| race(map, 2).0).to_vec();
    let least = leads.into_iter().fold(f64::INFINITY, f64::min);
    let faster = Figure::new("faster", "Speed of A* against the pathfinding crate", least, "×");
    Report {
        id: "search".into(),
        title: "A* beside the pathfinding crate".into(),
        method: "Native release build, on generated maps with patches of cost 1, 3 and 8 and a \
                 seventh blocked. Both libraries join the same random pairs of cells, with eight \
                 neighbours, no corner cutting, the same whole-number costs and the octile \
                 estimate. Both return the path, and the costs are checked to be equal. Ours \
                 keeps its memory between searches; the peer is a general graph search with no \
                 way to. Each time is one search: the median of three alternating rounds of 15 \
                 batches, and the lead is the smallest over the three maps. With the estimate \
                 doubled the paths may differ, because only the peer expands a cell again when \
                 it finds a cheaper way there. The shares are totals over 200 journeys on the 128×128 map."
            .into(),
        figures: [vec![faster.target("at least 3×")], times, doubled, trade_offs()].concat(),
        ..Report::default()
    }
    .print();
}
