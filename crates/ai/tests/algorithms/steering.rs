//! What each behaviour does, and that four lanes do exactly what one agent does.

use ai::grid::{BLOCKED, Grid, OPEN};
use ai::steering::*;
use glam::{Vec2, ivec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const TICK: f32 = 1.0 / 60.0;
const SQUARE: [Vec2; 5] =
    [vec2(0.0, 0.0), vec2(30.0, 0.0), vec2(30.0, 30.0), vec2(0.0, 30.0), vec2(0.0, 0.0)];

/// Where a body is on each tick, from the origin at a speed of 3.
fn track(ticks: u32, mut steer: impl FnMut(&Body, f32) -> Vector) -> Vec<Vec2> {
    let mut body = Body::new(Vec2::ZERO, Vec2::X, 3.0);
    let step = |tick| {
        body.advance(steer(&body, tick as f32 * TICK) * 4.0, TICK);
        body.position.into()
    };
    (0..ticks).map(step).collect()
}

#[test]
fn seek_passes_through_its_target_and_arrive_stops_on_it() {
    let target = vec2(10.0, 0.0);
    assert!(track(600, |body, _| seek(body, target.into())).iter().any(|at| at.x > 10.2));
    let arriving = track(900, |body, _| arrive(body, target.into(), 3.0));
    assert!(arriving.iter().all(|at| at.x <= 10.0) && arriving[899].distance(target) < 0.001);
}

#[test]
fn flee_acts_only_within_its_range() {
    let body = Body::new(Vec2::ZERO, Vec2::ZERO, 3.0);
    assert!(flee(&body, vec2(2.0, 0.0).into(), 5.0).x < -1.0);
    assert_eq!(flee(&body, vec2(6.0, 0.0).into(), 5.0).length(), 0.0);
}

#[test]
fn pursue_catches_a_crossing_quarry_sooner_than_seek() {
    let quarry = |seconds: f32| Body::new(vec2(20.0, 2.0 * seconds), vec2(0.0, 2.0), 2.0);
    let caught = |track: Vec<Vec2>| {
        let gap = |tick: usize| track[tick].distance(quarry(tick as f32 * TICK).position.into());
        (0..track.len()).find(|&tick| gap(tick) < 0.5).expect("the hunter is faster")
    };
    let pursuing = caught(track(2000, |body, now| pursue(body, &quarry(now), 10.0)));
    assert!(pursuing + 60 < caught(track(2000, |body, now| seek(body, quarry(now).position))));
}

#[test]
fn wander_veers_both_ways_without_a_jolt() {
    let turns: Vec<f32> = (0..2000).map(|n| drift(n as f32 / 100.0)).collect();
    assert!(turns.windows(2).all(|pair| pair[0].abs() <= 1.0 && (pair[0] - pair[1]).abs() < 0.03));
    assert!(turns.iter().any(|&turn| turn > 0.8) && turns.iter().any(|&turn| turn < -0.8));
    let body = Body::new(Vec2::ZERO, vec2(2.0, 0.0), 2.0);
    assert_eq!(Vec2::from(wander(&body, 0.5)), Vec2::Y);
}

#[test]
fn path_following_laps_a_loop_in_order_and_keeps_to_it() {
    let lap = track(2600, |body, _| follow_path(body, &SQUARE, 0.5, 2.0));
    let mut points = lap.iter();
    assert!(SQUARE[1..].iter().all(|corner| points.any(|at| at.distance(*corner) < 2.5)));
    assert!(lap.iter().all(|at| ((at - 15.0).abs().max_element() - 15.0).abs() < 2.0));
}

#[test]
fn wall_avoidance_grows_from_nothing_half_a_cell_away() {
    let grid = Grid::from_fn(ivec2(6, 6), |cell| if cell.x == 4 { BLOCKED } else { OPEN });
    let push = |x| Vec2::from(Walls::<f32>::gather(&grid, |_| vec2(x, 3.2)).avoidance());
    assert_eq!([push(3.4), push(3.75), push(5.0)], [Vec2::ZERO, vec2(-0.5, 0.0), Vec2::X]);
}

#[test]
fn forces_report_each_weighted_term() {
    let mut forces = Forces::default();
    forces.add(Behaviour::Cohesion, 2.0, Vec2::X.into());
    forces.add(Behaviour::Seek, 3.0, Vec2::Y.into());
    let terms = [
        (Behaviour::Seek, "Seek", vec2(0.0, 3.0)),
        (Behaviour::Cohesion, "Cohesion", vec2(2.0, 0.0)),
    ];
    assert!(forces.terms().eq(terms));
    assert_eq!(Vec2::from(forces.total()), vec2(2.0, 3.0));
    assert!(Behaviour::ALL.iter().enumerate().all(|(index, pair)| pair.0 as usize == index));
}

type Mover = (Vec2, Vec2);

fn movers() -> impl Strategy<Value = Vec<Mover>> {
    let vector = |range: std::ops::Range<f32>| (range.clone(), range).prop_map(Vec2::from);
    prop::collection::vec((vector(0.0..8.0), vector(-3.0..3.0)), 4..40)
}

fn checkered() -> Grid {
    Grid::from_fn(
        ivec2(8, 8),
        |cell| if (cell.x * 2 + cell.y * cell.y) % 5 == 0 { BLOCKED } else { OPEN },
    )
}

/// Every behaviour, for the movers from `first` on.
fn everything<L: Lanes>(movers: &[Mover], first: usize) -> [Vector<L>; 11] {
    let body = Body {
        position: Vector::gather(|lane| movers[first + lane].0),
        velocity: Vector::gather(|lane| movers[first + lane].1),
        speed: L::from(3.0),
    };
    let (mut near, mut oncoming) = (Neighbours::of(&body, 2.5, 0.5), Oncoming::of(&body, 3.0));
    for &(position, velocity) in movers {
        near.offer(position, velocity);
        oncoming.offer(position, velocity);
    }
    let quarry = Body { position: movers[0].0.into(), velocity: movers[0].1.into(), ..body };
    [
        seek(&body, quarry.position),
        flee(&body, quarry.position, 4.0),
        arrive(&body, quarry.position, 4.0),
        pursue(&body, &quarry, 1.0),
        wander(&body, drift(body.position.x)),
        follow_path(&body, &SQUARE, 1.0, 2.0),
        near.separation(),
        near.alignment(),
        near.cohesion(),
        oncoming.sidestep(),
        Walls::gather(&checkered(), |lane| movers[first + lane].0).avoidance(),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn four_lanes_give_the_same_bits_as_one_agent(movers in movers()) {
        let bits = |force: Vec2| force.to_array().map(f32::to_bits);
        for lane in 0..4 {
            let alone = everything::<f32>(&movers, lane).map(Vec2::from);
            prop_assert!(alone.iter().all(|force| force.is_finite()));
            prop_assert_eq!(everything::<Four>(&movers, 0).map(|force| bits(force.lane(lane))), alone.map(bits));
        }
    }

    #[test]
    fn group_behaviours_match_their_definitions(movers in movers()) {
        let (here, velocity) = movers[0];
        let weight = |other: &Mover| (1.0 - other.0.distance_squared(here) / 6.25).max(0.0);
        let mean = |term: &dyn Fn(&Mover) -> Vec2| {
            let sum: Vec2 = movers.iter().map(|other| term(other) * weight(other)).sum();
            sum / movers.iter().map(weight).sum::<f32>()
        };
        let push = |other: &Mover| (here - other.0) * [weight(other); 6].iter().product::<f32>();
        let separation = movers.iter().map(push).sum();
        let wanted = [separation, mean(&|other| other.1) - velocity, mean(&|other| other.0) - here];
        for (found, wanted) in everything::<f32>(&movers, 0)[6..].iter().zip(wanted) {
            prop_assert!(Vec2::from(*found).abs_diff_eq(wanted, 1e-3), "{found:?} for {wanted}");
        }
    }

    #[test]
    fn sliding_never_enters_a_wall_or_passes_between_two(movers in movers()) {
        let grid = checkered();
        for (from, velocity) in movers.into_iter().filter(|mover| grid.is_open(mover.0.as_ivec2())) {
            let (cell, to) = (from.as_ivec2(), (from + slide(&grid, from, velocity * 0.3)).floor().as_ivec2());
            prop_assert!(grid.is_open(to) && (grid.is_open(cell.with_x(to.x)) || grid.is_open(cell.with_y(to.y))));
        }
    }
}
