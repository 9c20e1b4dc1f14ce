//! The space-time search, against a plain search of the same states.

use ai::grid::Grid;
use ai::search::Status;
use ai::spacetime::{Stop, Sweep, Timetable, WIDEST};
use glam::{IVec2, ivec2};
use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIZE: IVec2 = ivec2(5, 4);
const STEPS: u32 = 40;

fn solve(table: &Timetable, start: IVec2, stops: &[Stop], budget: u32) -> Sweep {
    let mut sweep = Sweep::default();
    sweep.begin(table, start, 0, stops.to_vec());
    while sweep.advance(table, &mut { budget }) == Status::Searching {}
    sweep
}

fn can_work(table: &Timetable, stop: &Stop, cell: IVec2, arrival: u32) -> bool {
    let free = |step| table.is_safe(cell, step) && stop.barred.get(step as usize) != Some(&true);
    stop.cells.contains(&cell) && (arrival + 1..=arrival + stop.stay).all(free)
}

/// The earliest finish, by Dijkstra over cell, step and leg.
fn oracle(table: &Timetable, start: IVec2, stops: &[Stop]) -> Option<u32> {
    let successors = |&(cell, step, leg): &(IVec2, u32, usize)| {
        let ways = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        let moves = ways.into_iter().filter(|&way| table.is_safe(cell + way, step + 1));
        let work = stops.get(leg).filter(|stop| can_work(table, stop, cell, step));
        let work = work.map(|stop| ((cell, step + stop.stay, leg + 1), stop.stay));
        moves.map(|way| ((cell + way, step + 1, leg), 1)).chain(work).collect::<Vec<_>>()
    };
    dijkstra(&(start, 0, 0), successors, |state| state.2 == stops.len()).map(|(_, steps)| steps)
}

#[test]
fn an_early_arrival_that_would_be_trapped_is_passed_over() {
    // The far end can be reached at once, but the way back closes and then the end itself does.
    let mut table = Timetable::new(&Grid::new(ivec2(3, 1)), STEPS);
    table.forbid(ivec2(1, 0), 2..10);
    table.forbid(ivec2(2, 0), 6..8);
    let stops = [Stop::at(ivec2(2, 0), 2), Stop::at(IVec2::ZERO, 0)];
    assert_eq!(solve(&table, IVec2::ZERO, &stops[..1], 9).step(), 4);
    assert_eq!(solve(&table, IVec2::ZERO, &stops, 9).step(), 15);
}

#[test]
fn the_wave_can_be_read_as_it_spreads_and_does_not_wrap_round_the_widest_grid() {
    let table = Timetable::new(&Grid::new(ivec2(WIDEST, 2)), 99);
    let (mut sweep, edge) = (Sweep::default(), ivec2(WIDEST - 1, 0));
    sweep.begin(&table, edge, 5, vec![Stop::at(IVec2::Y, 0)]);
    assert_eq!((sweep.advance(&table, &mut 2), sweep.step()), (Status::Searching, 7));
    assert_eq!([2, 3].map(|back| sweep.leg_at(edge - IVec2::X * back, 7)), [Some(0), None]);
    assert_eq!((sweep.advance(&table, &mut 999), sweep.step()), (Status::Found, 5 + 64));
}

#[test]
fn nonsense_has_no_route() {
    let (table, home) = (Timetable::new(&Grid::new(SIZE), STEPS), [Stop::at(IVec2::ZERO, 0)]);
    let outside = [-IVec2::ONE, SIZE, ivec2(99, 0)];
    assert!(outside.iter().all(|&cell| solve(&table, cell, &home, 9).route(&table).is_none()));
    let stops = outside.map(|cell| vec![Stop::at(cell, 0)]).into_iter();
    for stops in stops.chain([vec![], vec![Stop::at(IVec2::ONE, u32::MAX)]]) {
        assert_eq!(solve(&table, IVec2::ZERO, &stops, 9).route(&table), None);
    }
}

fn cells() -> impl Strategy<Value = IVec2> {
    (0..SIZE.x, 0..SIZE.y).prop_map(IVec2::from)
}

fn stops() -> impl Strategy<Value = Stop> {
    use prop::collection::vec;
    (vec(cells(), 1..3), 0..4u32, vec(prop::bool::weighted(0.2), 0..20))
        .prop_map(|(cells, stay, barred)| Stop { cells, stay, barred })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_route_is_safe_and_the_earliest_however_the_work_is_divided(
        dangers in prop::collection::vec((cells(), 0..STEPS, 1..12u32), 0..90),
        start in cells(),
        stops in prop::collection::vec(stops(), 1..4),
        budget in 1..5u32,
    ) {
        let mut table = Timetable::new(&Grid::new(SIZE), STEPS);
        dangers.into_iter().for_each(|(cell, from, length)| table.forbid(cell, from..from + length));
        let route = solve(&table, start, &stops, budget).route(&table);
        prop_assert_eq!(&route, &solve(&table, start, &stops, u32::MAX).route(&table));

        let (mut at, mut step) = (start, 0);
        for (leg, stop) in route.iter().flatten().zip(&stops) {
            prop_assert_eq!(leg[0], at);
            for &cell in &leg[1..] {
                step += 1;
                prop_assert!((cell - at).abs().element_sum() <= 1 && table.is_safe(cell, step));
                at = cell;
            }
            prop_assert!(can_work(&table, stop, at, step));
            step += stop.stay;
        }
        prop_assert_eq!(route.map(|_| step), oracle(&table, start, &stops));
    }
}
