//! Flow fields against plain oracles.

use ai::flow::{FlowField, PlainField};
use ai::grid::{BLOCKED, Grid, OPEN, cells_along};
use glam::{IVec2, Vec2, ivec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

fn ground() -> impl Strategy<Value = u8> {
    prop_oneof![16 => Just(OPEN), 3 => Just(BLOCKED), 2 => 2..6_u8, 1 => Just(u8::MAX)]
}

/// Some of these are outside any grid.
fn cell() -> impl Strategy<Value = IVec2> {
    (-1..20, -1..20).prop_map(IVec2::from)
}

fn map() -> impl Strategy<Value = (Grid, Vec<IVec2>)> {
    let grid =
        (1..24, 1..24, prop::collection::vec(ground(), 24 * 24)).prop_map(|(x, y, costs)| {
            Grid::from_fn(ivec2(x, y), |cell| costs[(cell.y * 24 + cell.x) as usize])
        });
    (grid, prop::collection::vec(cell(), 0..5))
}

/// Applies `rule` to every open cell, over and over, until nothing changes.
fn relax(
    grid: &Grid,
    goals: &[IVec2],
    rule: impl Fn(IVec2, &dyn Fn(IVec2) -> f64) -> f64,
) -> Vec<f64> {
    let mut costs = vec![f64::INFINITY; grid.costs().len()];
    loop {
        let known = |cell| grid.index(cell).map_or(f64::INFINITY, |index| costs[index]);
        let next = grid.cells().map(|cell| match (grid.is_open(cell), goals.contains(&cell)) {
            (false, _) => f64::INFINITY,
            (true, true) => 0.0,
            (true, false) => rule(cell, &known).min(known(cell)),
        });
        let next: Vec<_> = next.collect();
        if next == std::mem::replace(&mut costs, next.clone()) {
            return costs;
        }
    }
}

/// A field rounds each step up by under 1/256, and no step is shorter than 0.707.
fn is_close(found: Option<f32>, wanted: f64) -> bool {
    found.map_or(wanted.is_infinite(), |found| {
        (f64::from(found) - wanted).abs() <= 0.0056 * wanted && wanted.is_finite()
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn costs_solve_the_eikonal_equation((grid, goals) in map()) {
        let oracle = relax(&grid, &goals, |cell, known| {
            let [a, b] = [IVec2::X, IVec2::Y].map(|step| known(cell + step).min(known(cell - step)));
            let (step, lag) = (f64::from(grid.cost(cell)), (a - b).abs());
            if lag < step { (a + b + (2.0 * step * step - lag * lag).sqrt()) / 2.0 } else { a.min(b) + step }
        });
        let field = FlowField::new(&grid, &goals);
        for (cell, wanted) in grid.cells().zip(oracle) {
            prop_assert!(is_close(field.cost(cell), wanted), "{cell}: {:?} for {wanted}", field.cost(cell));
        }
    }

    #[test]
    fn plain_costs_are_the_shortest_eight_way_walks((grid, goals) in map()) {
        let oracle = relax(&grid, &goals, |cell, known| {
            let steps = (0..9).map(|n| ivec2(n % 3, n / 3) - 1).filter(|&step| grid.can_step(cell, step));
            let walk = |step: IVec2| f64::from(step.as_vec2().length()) * f64::from(grid.cost(cell));
            steps.map(|step| known(cell + step) + walk(step)).fold(f64::INFINITY, f64::min)
        });
        let field = PlainField::new(&grid, &goals);
        for (cell, wanted) in grid.cells().zip(oracle) {
            prop_assert!(is_close(field.sample(cell).map(|(_, cost)| cost), wanted), "{cell}");
        }
    }

    #[test]
    fn a_repair_equals_a_rebuild(
        (mut grid, goals) in map(),
        strokes in prop::collection::vec(prop::collection::vec((cell(), prop_oneof![ground(), Just(BLOCKED)]), 0..9), 12),
    ) {
        let mut field = FlowField::new(&grid, &goals);
        for stroke in strokes {
            for &(cell, cost) in &stroke {
                grid.set(cell, cost);
            }
            field.repair(&grid, stroke.iter().map(|&(cell, _)| cell));
            prop_assert_eq!(&field, &FlowField::new(&grid, &goals));
        }
    }

    #[test]
    fn a_goal_is_in_sight_exactly_when_the_line_to_it_is_open((grid, _) in map(), goal in cell()) {
        let field = FlowField::new(&grid, &[goal]);
        for cell in grid.cells().filter(|&cell| cell != goal) {
            let clear = grid.is_open(goal) && cells_along(goal, cell).skip(1).all(|on| grid.cost(on) == OPEN);
            prop_assert_eq!(field.goal_in_sight(cell), clear.then_some(goal), "from {}", cell);
        }
    }

    #[test]
    fn following_the_field_reaches_a_goal((grid, goals) in map()) {
        let field = FlowField::new(&grid, &goals);
        for start in grid.cells().filter(|&cell| field.cost(cell).is_some()) {
            let mut at = start.as_vec2() + 0.5;
            let arrives = (0..4_000).any(|_| {
                at += ai::steering::slide(&grid, at, field.direction(at.as_ivec2()) * 0.2);
                goals.contains(&at.as_ivec2())
            });
            prop_assert!(arrives, "from {start}, stuck at {at}");
        }
    }
}

/// The sine of the largest angle between a field's direction and the true one.
fn worst_error(
    cells: impl Iterator<Item = IVec2>,
    goal: IVec2,
    way: impl Fn(IVec2) -> Vec2,
) -> f32 {
    let error = |cell| way(cell).normalize().perp_dot((goal - cell).as_vec2().normalize()).abs();
    cells.map(error).fold(0.0, f32::max)
}

#[test]
fn directions_have_no_45_degree_bands() {
    let goal = ivec2(40, 40);
    // Over rough ground there is no line of sight, so the directions are the wave's own.
    for (ground, limit) in [(OPEN, 1e-6), (2, 0.15)] {
        let grid = Grid::from_fn(ivec2(81, 81), |_| ground);
        let (field, plain) = (FlowField::new(&grid, &[goal]), PlainField::new(&grid, &[goal]));
        let far = || grid.cells().filter(|cell| cell.distance_squared(goal) > 100);
        assert!(worst_error(far(), goal, |cell| field.direction(cell)) < limit);
        assert!(worst_error(far(), goal, |cell| plain.sample(cell).unwrap().0) > 0.6);
    }
}

#[test]
fn a_cheaper_hidden_goal_beats_one_in_sight() {
    let mut grid = Grid::new(ivec2(40, 5));
    grid.set(ivec2(2, 2), BLOCKED);
    let field = FlowField::new(&grid, &[ivec2(0, 2), ivec2(39, 2)]);
    assert_eq!(field.goal_in_sight(ivec2(6, 2)), None);
    assert!(field.direction(ivec2(6, 2)).x < 0.0);
    assert_eq!(field.goal_in_sight(ivec2(30, 2)), Some(ivec2(39, 2)));
}

#[test]
fn a_repair_leaves_alone_what_the_edit_cannot_affect() {
    let mut grid = Grid::new(ivec2(64, 64));
    let mut field = FlowField::new(&grid, &[IVec2::ZERO]);
    grid.set(ivec2(56, 56), BLOCKED);
    let repaired = field.repair(&grid, [ivec2(56, 56)]);
    assert!(!repaired.is_empty() && repaired.iter().all(|cell| cell.min_element() >= 56));
}
