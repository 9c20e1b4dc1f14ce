//! The resumable search and path smoothing, against plain oracles.

use ai::grid::{BLOCKED, Grid, cells_along};
use ai::search::Algorithm::{AStar, BreadthFirst, Dijkstra, Greedy};
use ai::search::{
    Algorithm, Cost, DIAGONAL, Neighbours, Options, STRAIGHT, Search, Status, line_cost, path_cost,
    smooth,
};
use glam::{IVec2, ivec2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn using(algorithm: Algorithm) -> Options {
    Options { algorithm, ..Options::default() }
}

/// Rows of `#` for a wall and digits for costs.
fn grid(rows: &[&str]) -> Grid {
    Grid::from_fn(ivec2(rows[0].len() as i32, rows.len() as i32), |cell| {
        rows[cell.y as usize].as_bytes()[cell.x as usize].saturating_sub(b'0')
    })
}

/// Bellman–Ford: tries every step from every cell until nothing improves.
fn oracle(case: &Case, count_steps: bool) -> Option<Cost> {
    let Case { grid, start, goal, options } = case;
    let mut best = vec![None; grid.costs().len()];
    best[grid.index(*start)?] = grid.is_open(*start).then_some(0);
    loop {
        let before = best.clone();
        for (index, cell) in grid.cells().enumerate() {
            for step in (0..9).map(|n| ivec2(n % 3 - 1, n / 3 - 1)) {
                let diagonal = step.x * step.y != 0;
                let allowed = !diagonal || options.neighbours == Neighbours::Eight;
                if let Some(g) = best[index].filter(|_| allowed && grid.can_step(cell, step)) {
                    let length = if diagonal { DIAGONAL } else { STRAIGHT };
                    let cost = length * Cost::from(grid.cost(cell + step));
                    let offer = g + if count_steps { 1 } else { cost };
                    let there = &mut best[grid.index(cell + step)?];
                    *there = Some(there.map_or(offer, |known: Cost| known.min(offer)));
                }
            }
        }
        if best == before {
            return best[grid.index(*goal)?];
        }
    }
}

#[derive(Clone, Debug)]
struct Case {
    grid: Grid,
    start: IVec2,
    goal: IVec2,
    options: Options,
}

impl Case {
    fn solve(&self, search: &mut Search, options: Options) -> Option<Vec<IVec2>> {
        let options = Options { neighbours: self.options.neighbours, ..options };
        search.find(&self.grid, self.start, self.goal, options)
    }
}

prop_compose! {
    fn cases()(
        (width, height) in (1..16, 1..16),
        costs in prop::collection::vec(select(&[0_u8, 0, 1, 1, 1, 1, 1, 3, 8, 40, 255]), 256),
        ends in prop::array::uniform4(0..240),
        algorithm in select(&[BreadthFirst, Dijkstra, Greedy, AStar]),
        neighbours in select(&[Neighbours::Four, Neighbours::Eight]),
        weight in prop_oneof![Just(100_u16), 100..500_u16],
    ) -> Case {
        let size = ivec2(width, height);
        Case {
            grid: Grid::from_fn(size, |cell| costs[(cell.y * 16 + cell.x) as usize]),
            start: ivec2(ends[0], ends[1]) % size,
            goal: ivec2(ends[2], ends[3]) % size,
            options: Options { algorithm, neighbours, weight },
        }
    }
}

fn walk_cost(grid: &Grid, path: &[IVec2]) -> Option<f64> {
    path.windows(2).map(|leg| line_cost(grid, leg[0], leg[1])).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1968),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn dijkstra_and_a_star_find_a_cheapest_path(case in cases()) {
        for algorithm in [Dijkstra, AStar] {
            let path = case.solve(&mut Search::default(), using(algorithm));
            let cost = path.map(|path| path_cost(&case.grid, &path).unwrap());
            prop_assert_eq!(cost, oracle(&case, false));
        }
    }

    #[test]
    fn breadth_first_takes_the_fewest_steps(case in cases()) {
        let path = case.solve(&mut Search::default(), using(BreadthFirst));
        prop_assert_eq!(path.map(|path| path.len() as Cost - 1), oracle(&case, true));
    }

    #[test]
    fn every_search_finds_a_legal_path_if_there_is_one(case in cases()) {
        let path = case.solve(&mut Search::default(), case.options);
        prop_assert_eq!(path.is_some(), oracle(&case, false).is_some());
        if let Some(path) = path {
            prop_assert_eq!([path[0], path[path.len() - 1]], [case.start, case.goal]);
            prop_assert!(path_cost(&case.grid, &path).is_some());
            let straight = path.windows(2).all(|leg| (leg[1] - leg[0]).length_squared() == 1);
            prop_assert!(straight || case.options.neighbours == Neighbours::Eight);
        }
    }

    #[test]
    fn a_weight_bounds_how_much_dearer_the_path_is(case in cases()) {
        let options = Options { algorithm: AStar, ..case.options };
        if let Some(path) = case.solve(&mut Search::default(), options) {
            let bound = oracle(&case, false).unwrap() * Cost::from(options.weight);
            prop_assert!(path_cost(&case.grid, &path).unwrap() * 100 <= bound);
        }
    }

    #[test]
    fn neither_a_budget_nor_used_memory_changes_the_result(
        (earlier, case, budget) in (cases(), cases(), 1..9_u32),
    ) {
        let (mut fresh, mut used) = (Search::default(), Search::default());
        case.solve(&mut fresh, case.options);
        used.begin(&earlier.grid, earlier.start, earlier.goal, earlier.options);
        used.advance(&earlier.grid, 5 * budget);
        used.begin(&case.grid, case.start, case.goal, case.options);
        let mut spent = budget;
        while used.advance(&case.grid, budget) == Status::Searching {
            prop_assert_eq!(used.expanded(), spent);
            spent += budget;
        }
        prop_assert_eq!(used.path(), fresh.path());
        prop_assert!(case.grid.cells().all(|cell| used.reading(cell) == fresh.reading(cell)));
    }

    #[test]
    fn the_open_list_is_complete_and_its_first_cell_is_expanded_next(case in cases()) {
        let mut search = Search::default();
        search.begin(&case.grid, case.start, case.goal, case.options);
        while search.status() == Status::Searching {
            let list: Vec<_> = search.open_list().collect();
            let open = case.grid.cells().filter_map(|c| search.reading(c)).filter(|r| r.open);
            prop_assert_eq!([open.count(), search.open_count() as usize], [list.len(); 2]);
            prop_assert!(list.is_sorted_by_key(|(_, reading)| reading.f));
            search.advance(&case.grid, 1);
            match list.first() {
                Some(&(next, _)) => prop_assert_eq!(search.latest(), Some(next)),
                None => prop_assert_eq!(search.status(), Status::NoPath),
            }
        }
    }

    #[test]
    fn smoothing_keeps_the_ends_touches_no_wall_and_costs_no_more(case in cases()) {
        if let Some(path) = case.solve(&mut Search::default(), case.options) {
            let (grid, taut) = (&case.grid, smooth(&case.grid, &path));
            prop_assert_eq!([taut[0], taut[taut.len() - 1]], [case.start, case.goal]);
            let mut touched = taut.windows(2).flat_map(|leg| cells_along(leg[0], leg[1]));
            prop_assert!(touched.all(|cell| grid.is_open(cell)));
            prop_assert!(walk_cost(grid, &taut).unwrap() <= walk_cost(grid, &path).unwrap() + 1e-3);
        }
    }

    #[test]
    fn a_line_costs_what_fine_samples_along_it_add_up_to(case in cases()) {
        const SAMPLES: u16 = 20_000;
        let grid = Grid::from_fn(case.grid.size(), |cell| case.grid.cost(cell).clamp(1, 8));
        let (from, to) = (case.start.as_vec2(), case.goal.as_vec2());
        let at = |n| from.lerp(to, (f32::from(n) + 0.5) / f32::from(SAMPLES)).round().as_ivec2();
        let sum: f64 = (0..SAMPLES).map(|n| f64::from(grid.cost(at(n)))).sum();
        let sampled = sum * f64::from(from.distance(to)) / f64::from(SAMPLES);
        prop_assert!((line_cost(&grid, case.start, case.goal).unwrap() - sampled).abs() < 0.05);
    }
}

#[test]
fn no_step_cuts_a_corner() {
    let find = |rows| Search::default().find(&grid(rows), IVec2::ZERO, IVec2::ONE, using(AStar));
    assert_eq!(find(&["11", "11"]).unwrap().len(), 2);
    assert_eq!(find(&["1#", "11"]).unwrap().len(), 3);
    assert_eq!(find(&["1#", "#1"]), None);
}

#[test]
fn priority_is_the_cost_so_far_or_the_estimate_or_their_sum() {
    let read = |options| {
        let mut search = Search::default();
        search.find(&grid(&["1511"]), IVec2::ZERO, ivec2(3, 0), options);
        let reading = search.reading(IVec2::X).unwrap();
        [reading.g, reading.h, reading.f].map(|cost| cost / STRAIGHT)
    };
    assert_eq!(read(using(BreadthFirst)), [1, 0, 1]);
    assert_eq!(read(using(Dijkstra)), [5, 0, 5]);
    assert_eq!(read(using(Greedy)), [5, 2, 2]);
    assert_eq!(read(using(AStar)), [5, 2, 7]);
    assert_eq!(read(Options { weight: 150, ..using(AStar) }), [5, 3, 8]);
}

#[test]
fn on_open_ground_a_star_expands_only_its_path_and_smoothing_leaves_one_leg() {
    let (grid, goal, mut search) = (Grid::new(ivec2(300, 140)), ivec2(299, 123), Search::default());
    let path = search.find(&grid, IVec2::ZERO, goal, using(AStar)).unwrap();
    assert_eq!((path.len(), search.expanded()), (300, 300));
    assert_eq!(smooth(&grid, &path), [IVec2::ZERO, goal]);
}

#[test]
fn an_end_that_is_blocked_or_outside_has_no_path() {
    let (grid, mut search) = (grid(&["1#"]), Search::default());
    assert_eq!(search.advance(&grid, 9), Status::NoPath);
    for end in [IVec2::X, IVec2::NEG_ONE, IVec2::MAX, IVec2::MIN] {
        assert_eq!(search.find(&grid, IVec2::ZERO, end, using(AStar)), None);
        assert_eq!(search.find(&grid, end, IVec2::ZERO, using(AStar)), None);
        assert_eq!((search.expanded(), search.reading(end)), (0, None));
    }
}

#[test]
fn costs_beyond_32_bits_are_exact() {
    let size = ivec2(4096, 121);
    let gap = |y: i32| if y % 4 == 1 { size.x - 1 } else { 0 };
    let snake = |at: IVec2| if at.y % 2 == 0 || at.x == gap(at.y) { 255 } else { BLOCKED };
    let (grid, mut search) = (Grid::from_fn(size, snake), Search::default());
    let path = search.find(&grid, IVec2::ZERO, size - 1, using(AStar)).unwrap();
    let cost = search.reading(size - 1).unwrap().g;
    assert!(cost > u32::MAX.into() && Some(cost) == path_cost(&grid, &path));
}

#[test]
fn memory_stays_sound_when_the_count_of_searches_wraps() {
    let (grid, mut search) = (grid(&["111"]), Search::default());
    search.find(&grid, IVec2::ZERO, ivec2(2, 0), using(AStar));
    for _ in 0..(1 << 21) + 2 {
        search.begin(&grid, IVec2::ZERO, IVec2::X, using(AStar));
        assert_eq!(search.reading(ivec2(2, 0)), None);
    }
    assert_eq!(search.advance(&grid, 2), Status::Found);
}
