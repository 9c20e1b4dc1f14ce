//! The space-time search, beside the `pathfinding` crate's A* on the same time-expanded graph.

use ai::grid::Grid;
use ai::perception::Cone;
use ai::search::{Neighbours, Options, Search};
use ai::spacetime::{Stop, Sweep, Timetable};
use figures::{Figure, Report, median, microseconds};
use glam::{IVec2, Vec2, ivec2};
use pathfinding::prelude::astar;

/// A bank's floor, and the largest that a timetable holds.
const FLOORS: [IVec2; 2] = [ivec2(23, 15), ivec2(64, 64)];
const STEPS: u32 = 360;
/// The side of a room, with one of its walls.
const ROOM: i32 = 7;
const JOURNEYS: usize = 32;
/// Ours and the peer take turns, so that a busy spell does not fall on one alone.
const ROUNDS: usize = 3;

/// Rooms with a doorway in the middle of each wall.
fn rooms(size: IVec2) -> Grid {
    Grid::from_fn(size, |cell| {
        let within = cell % ROOM;
        u8::from(within.min_element() > 0 || within.max_element() == ROOM / 2)
    })
}

/// A sentry turns on the spot in every other room, each at a pace of their own.
fn watched(grid: &Grid) -> Timetable {
    let mut table = Timetable::new(grid, STEPS);
    let is_post =
        |cell: &IVec2| cell % ROOM == IVec2::splat(4) && (cell / ROOM).element_sum() % 2 == 1;
    for (number, post) in (0..).zip(grid.cells().filter(is_post)) {
        for step in 0..STEPS {
            let facing = Vec2::from_angle((step * (2 + number % 3)) as f32 * 0.04 + number as f32);
            let cone = Cone::new(post.as_vec2(), facing, 70.0, 5.0);
            cone.each_cell(grid, |cell| table.forbid(cell, step..step + 1));
        }
    }
    table
}

/// Two ends, and the true distance from every cell to the second if there were no sentries.
struct Journey([IVec2; 2], Vec<u32>);

fn journey(grid: &Grid, ends: [IVec2; 2]) -> Journey {
    let (mut search, options) =
        (Search::default(), Options { neighbours: Neighbours::Four, ..Options::default() });
    let steps =
        |cell| search.find(grid, cell, ends[1], options).map_or(0, |path| path.len() as u32 - 1);
    Journey(ends, grid.cells().map(steps).collect())
}

/// The peer at its best: nodes of four bytes, successors that allocate nothing, and a perfect
/// estimate for the empty floor that it does not have to pay for.
fn peer(table: &Timetable, Journey([start, goal], distances): &Journey) -> Option<(Vec<u32>, u32)> {
    let pack = |cell: IVec2, step: u32| step << 16 | (cell.y << 8 | cell.x) as u32;
    let unpack = |node: u32| ivec2(node as i32 & 0xff, node as i32 >> 8 & 0xff);
    let successors = |&node: &u32| {
        let (cell, step) = (unpack(node), (node >> 16) + 1);
        let ways = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::ZERO].into_iter();
        ways.filter(move |&way| table.is_safe(cell + way, step))
            .map(move |way| (pack(cell + way, step), 1))
    };
    let estimate = |&node: &u32| distances[unpack(node).dot(ivec2(1, table.size().x)) as usize];
    astar(&pack(*start, 0), successors, estimate, |&node| unpack(node) == *goal)
}

fn race(size: IVec2) -> (Figure, f64) {
    let (grid, mut sweep) = (rooms(size), Sweep::default());
    let table = watched(&grid);
    let mut ours = |[start, goal]: [IVec2; 2]| {
        sweep.begin(&table, start, 0, vec![Stop::at(goal, 0)]);
        sweep.advance(&table, &mut { u32::MAX });
        sweep.route(&table)
    };
    let open: Vec<_> = grid.cells().filter(|&cell| table.is_safe(cell, 0)).collect();
    let ends = (1..).map(|n| [7919, 104_729].map(|prime| open[n * prime % open.len()]));
    let ends = ends.filter(|&ends| ours(ends).is_some()).take(JOURNEYS);
    let journeys: Vec<_> = ends.map(|ends| journey(&grid, ends)).collect();
    for journey in &journeys {
        let theirs = peer(&table, journey).map(|(path, _)| path.len());
        assert_eq!(ours(journey.0).map(|legs| legs[0].len()), theirs);
    }
    let rounds = [(); ROUNDS].map(|()| {
        let our_time =
            microseconds(|| journeys.iter().filter_map(|journey| ours(journey.0)).count());
        [
            our_time,
            microseconds(|| journeys.iter().filter_map(|journey| peer(&table, journey)).count()),
        ]
    });
    let [ours, theirs] =
        [0, 1].map(|side| median(rounds.map(|round| round[side]).to_vec()) / JOURNEYS as f64);
    let label = format!("A route past turning sentries, {}×{}", size.x, size.y);
    let figure = Figure::new(&format!("route-{}", size.x), &label, ours, "µs");
    (figure.peer("pathfinding astar", theirs), theirs / ours)
}

fn main() {
    let [(bank, bank_lead), (large, large_lead)] = FLOORS.map(race);
    let label = "Speed of the space-time search against A*";
    Report {
        id: "spacetime".into(),
        title: "The space-time search beside the pathfinding crate".into(),
        method: "Native release build, on generated floors of rooms with a turning sentry in every \
                 other one, over 360 steps. Both libraries read the same timetable, join the same \
                 32 pairs of cells by side moves and waits, and return the route; the arrival times \
                 are checked to be equal. The peer’s A* is given the exact distance on the empty \
                 floor as its estimate, worked out beforehand and not timed. Every journey has a \
                 route, which suits A*. Ours keeps its memory between searches; the peer has no way \
                 to. Each time is one search: the median of three alternating rounds of 15 batches. \
                 The lead is the smaller of the two floors’."
            .into(),
        figures: vec![Figure::new("faster", label, bank_lead.min(large_lead), "×").target("at least 2×"), bank, large],
        ..Report::default()
    }
    .print();
}
