//! Grids, and the prepared search against plain Dijkstra.

use ai::grid::{Grid, cells_along, octile_length};
use ai::subgoals::{Finder, SubgoalGraph};
use glam::{IVec2, ivec2};
use pathfinding::prelude::dijkstra_all;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Scattered cells and blocks, on grids both narrower and wider than a word of bits.
fn grids() -> impl Strategy<Value = Grid> {
    let size = prop_oneof![(1..24, 1..24), (60..135, 1..9), (1..9, 60..135)];
    let block = (0..135, 0..135, prop_oneof![Just((1, 1)), (1..9, 1..9)]);
    (size, vec(block, 0..60)).prop_map(|((width, height), blocks)| {
        let inside = |cell: IVec2, &(x, y, (w, h)): &(i32, i32, (i32, i32))| {
            (0..w).contains(&(cell.x - x % width)) && (0..h).contains(&(cell.y - y % height))
        };
        Grid::from_fn(ivec2(width, height), |cell| {
            u8::from(!blocks.iter().any(|block| inside(cell, block)))
        })
    })
}

const UNIT: f64 = 1e9;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, cases: 600, ..Default::default() })]

    #[test]
    fn the_prepared_search_finds_a_legal_shortest_path_or_rightly_none(grid in grids(), starts in vec((0..135, 0..135), 3)) {
        let (graph, mut finder) = (SubgoalGraph::new(&grid), Finder::default());
        for start in starts.into_iter().map(|start| IVec2::from(start) % grid.size()) {
            let costs = dijkstra_all(&start, |&cell| {
                let steps = (0..9).map(|n| ivec2(n % 3 - 1, n / 3 - 1)).filter(|&step| grid.can_step(cell, step));
                steps.map(|step| (cell + step, (octile_length(&[IVec2::ZERO, step]) * UNIT) as u64)).collect::<Vec<_>>()
            });
            for goal in grid.cells().chain([ivec2(-1, 0), IVec2::MAX]) {
                let shortest = if goal == start { Some(0) } else { costs.get(&goal).map(|&(_, cost)| cost) };
                let shortest = shortest.filter(|_| grid.is_open(start));
                let path = finder.find(&graph, start, goal);
                prop_assert_eq!(path.is_some(), shortest.is_some(), "{} to {}", start, goal);
                let Some((path, shortest)) = path.zip(shortest) else { continue };
                prop_assert!((octile_length(path) - shortest as f64 / UNIT).abs() < 1e-5, "{path:?}");
                prop_assert_eq!([path[0], path[path.len() - 1]], [start, goal]);
                for leg in path.windows(2) {
                    let (step, steps) = ((leg[1] - leg[0]).signum(), (leg[1] - leg[0]).abs().max_element());
                    prop_assert_eq!(leg[0] + step * steps, leg[1]);
                    prop_assert!((0..steps).all(|n| grid.can_step(leg[0] + step * n, step)), "{path:?}");
                }
            }
        }
    }

    #[test]
    fn a_grid_survives_being_text(width in 1..9, costs in vec(prop_oneof![0..3_u8, any::<u8>()], 64)) {
        let grid = Grid::from_fn(ivec2(width, 8), |cell| costs[(cell.y * 8 + cell.x) as usize]);
        let text = grid.to_text();
        prop_assert!(Grid::from_text(&text[..text.len() - 1]).is_err());
        prop_assert_eq!(Grid::from_text(&text), Ok(grid));
    }

    #[test]
    fn any_text_is_a_grid_or_a_refusal(text in "[0-9]{0,2}-?[0-9]{0,2}([a-c.é-][0-9]{0,12}){0,5}") {
        if let Ok(grid) = Grid::from_text(&text) {
            prop_assert_eq!(grid.costs().len() as i32, grid.size().element_product());
        }
    }

    #[test]
    fn a_line_touches_exactly_the_cells_that_it_meets(x in -9..9, y in -9..9) {
        let (to, cells) = (ivec2(x, y), cells_along(IVec2::ZERO, ivec2(x, y)).collect::<Vec<_>>());
        for cell in Grid::new(IVec2::splat(19)).cells().map(|cell| cell - 9) {
            let between = cell.cmpge(to.min(IVec2::ZERO)).all() && cell.cmple(to.max(IVec2::ZERO)).all();
            let met = between && 2 * to.perp_dot(cell).abs() <= to.abs().element_sum();
            prop_assert_eq!(cells.iter().filter(|&&other| other == cell).count(), usize::from(met));
        }
    }
}

#[test]
fn the_text_of_a_grid_keeps_its_format() {
    let grid = Grid::from_text("4-2b3ad2.200-2").unwrap();
    assert_eq!((grid.size(), grid.costs()), (ivec2(4, 2), &[1, 1, 1, 0, 3, 3, 200, 200][..]));
    assert_eq!(Grid::from_text("4097-1b4097"), Err("its map's sides must be from 1 to 4096"));
}

/// Past a million cells the search walks the grid instead of reading a table.
#[test]
fn a_huge_grid_gives_the_same_lengths_as_the_small_one_inside_it() {
    let cost = |cell: IVec2| {
        u8::from(cell.max_element() < 90 && (cell.x * 7 + cell.y * cell.y * 3) % 23 > 1)
    };
    let graphs = [90, 1100].map(|side| SubgoalGraph::new(&Grid::from_fn(IVec2::splat(side), cost)));
    let (mut finder, mut found) = (Finder::default(), 0);
    for n in 0..2_000 {
        let (start, goal) = (ivec2(n % 90, n * 7 % 89), ivec2(n * 13 % 87, n * 31 % 83));
        let [small, huge] =
            graphs.each_ref().map(|graph| finder.find(graph, start, goal).map(octile_length));
        assert_eq!(small, huge);
        found += i32::from(small.is_some());
    }
    assert!(found > 1_000);
}
