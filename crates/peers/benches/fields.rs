//! Building and repairing flow fields, beside another library doing the same work.

use std::time::Instant;

use ai::flow::{FlowField, PlainField};
use ai::grid::{BLOCKED, Grid, OPEN};
use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use figures::{Figure, Report, median, microseconds};
use glam::{IVec2, ivec2};

const SIDE: i32 = 512;
const GOAL: IVec2 = IVec2::splat(SIDE / 2);
const REPAIRS: u32 = 301;

/// Scrambles a number, so that the maps are the same on every run.
fn noise(n: u32) -> u32 {
    let mixed = (n ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b9);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8
}

/// Square plots of one `side`: a fifth are blocked, and `rough` in twenty cost 3.
fn map(side: i32, rough: u32) -> Grid {
    Grid::from_fn(IVec2::splat(SIDE), |cell| {
        match noise((cell.y / side * SIDE + cell.x / side) as u32) % 20 {
            _ if cell.distance_squared(GOAL) < 400 => OPEN,
            ..4 => BLOCKED,
            kind if kind < 4 + rough => 3,
            _ => OPEN,
        }
    })
}

/// The same terrain as a list of exits, made outside the timer.
struct Bracket(Vec<SmallVec<[(usize, f32); 10]>>);

impl Bracket {
    fn new(grid: &Grid, diagonals: bool) -> Self {
        let exits = |cell: IVec2| {
            let steps = (0..9).map(|n| ivec2(n % 3, n / 3) - 1);
            steps
                .filter(|&step| step != IVec2::ZERO && (diagonals || step.x * step.y == 0))
                .filter(|&step| grid.is_open(cell) && grid.can_step(cell, step))
                .filter_map(|step| {
                    let cost = step.as_vec2().length() * f32::from(grid.cost(cell + step));
                    Some((grid.index(cell + step)?, cost))
                })
                .collect()
        };
        Self(grid.cells().map(exits).collect())
    }

    fn build(&self) -> DijkstraMap {
        DijkstraMap::new(SIDE, SIDE, &[(GOAL.y * SIDE + GOAL.x) as usize], self, f32::MAX)
    }
}

impl BaseMap for Bracket {
    fn get_available_exits(&self, node: usize) -> SmallVec<[(usize, f32); 10]> {
        self.0[node].clone()
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Blocks open cells one at a time, and checks each repair against a rebuild.
fn repairs(mut grid: Grid) -> Vec<f64> {
    let mut field = FlowField::new(&grid, &[GOAL]);
    let cells = (0..).map(|n| ivec2(noise(2 * n) as i32, noise(2 * n + 1) as i32) % SIDE);
    let cells: Vec<_> =
        cells.filter(|&cell| field.cost(cell).is_some()).take(REPAIRS as usize).collect();
    let repair = |cell| {
        grid.set(cell, BLOCKED);
        let time = milliseconds(|| field.repair(&grid, [cell]));
        assert!(field == FlowField::new(&grid, &[GOAL]));
        time
    };
    cells.into_iter().map(repair).collect()
}

fn measure(id: &str, name: &str, grid: Grid) -> [Figure; 5] {
    let build = microseconds(|| FlowField::new(&grid, &[GOAL])) / 1e3;
    let plain = median((0..7).map(|_| milliseconds(|| PlainField::new(&grid, &[GOAL]))).collect());
    let reached = FlowField::new(&grid, &[GOAL]).reached();
    let [eight, four] = [true, false].map(|diagonals| {
        let peer = Bracket::new(&grid, diagonals);
        // It leaves the goal's own cost unset until a neighbour leads back to it.
        assert_eq!(peer.build().map.iter().filter(|&&cost| cost < f32::MAX).count(), reached);
        median((0..5).map(|_| milliseconds(|| peer.build())).collect())
    });
    let times = repairs(grid);
    let (mean, repair) = (times.iter().sum::<f64>() / times.len() as f64, median(times));
    let figure = |what: &str, label: &str, value, unit| {
        Figure::new(&format!("{id}-{what}"), &format!("{name}: {label}"), value, unit)
    };
    [
        figure("build", "build the optimised field", build, "ms")
            .target("6× faster than bracket-pathfinding")
            .peer("bracket-pathfinding, 8 neighbours", eight)
            .peer("bracket-pathfinding, 4 neighbours", four),
        figure("plain", "build the plain field", plain, "ms"),
        figure("repair", "median repair", repair * 1e3, "µs"),
        figure("mean", "mean repair", mean * 1e3, "µs"),
        figure("saving", "a rebuild over the median repair", build / repair, "×")
            .target("at least 10×"),
    ]
}

fn main() {
    let maps = [("town", "Town", map(16, 2)), ("rubble", "Rubble", map(1, 0))];
    Report {
        id: "fields".into(),
        title: "Flow fields beside their peer".into(),
        method: format!(
            "Native release build, on {SIDE}×{SIDE} cells with one goal in the middle. The town is \
             made of 16×16 plots, a fifth of them blocked and a tenth costing 3. The rubble has a \
             fifth of its single cells blocked. The peer's DijkstraMap reads exits that were listed \
             outside the timer, and reaches the same cells; with 4 neighbours it gives only four \
             directions. Builds are medians and include allocation. Each of {REPAIRS} repairs \
             follows blocking one random cell, and is checked to equal a rebuild."
        ),
        figures: maps.into_iter().flat_map(|(id, name, grid)| measure(id, name, grid)).collect(),
        ..Report::default()
    }
    .print();
}
