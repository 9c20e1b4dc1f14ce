//! The swept grid against trying every pair, and one pair against tiny steps.

use ai::sweep::{Hit, Mover, Sweeper};
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Still, slow and absurdly fast; points and giants; some outside the index.
fn mover() -> impl Strategy<Value = Mover> {
    let speed = prop_oneof![Just(0.0), 0.0..2.0_f32, 0.0..150.0_f32];
    let radius = prop_oneof![Just(0.0), 0.0..2.0_f32, 0.0..15.0_f32];
    let parts = (-15.0..55.0_f32, -15.0..45.0_f32, 0.0..6.3_f32, speed, radius);
    parts.prop_map(|(x, y, angle, speed, radius)| Mover {
        from: vec2(x, y),
        travel: Vec2::from_angle(angle) * speed,
        radius,
    })
}

fn gap(a: &Mover, b: &Mover, time: f32) -> f32 {
    a.at(time).distance(b.at(time)) - a.radius - b.radius
}

proptest! {
    #![proptest_config(Config { cases: 256, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_grid_finds_exactly_the_hits_that_brute_force_does(
        targets in prop::collection::vec(mover(), 0..40),
        movers in prop::collection::vec(mover(), 1..40),
        cell in prop_oneof![1.0..12.0_f32, Just(500.0)],
    ) {
        let mut sweeper = Sweeper::new(vec2(40.0, 30.0), cell);
        sweeper.fill(&movers);
        sweeper.fill(&targets);
        for mover in &movers {
            let touched = |(target, other)| Some(Hit { target, time: mover.contact(other)? });
            let expected: Vec<_> = targets.iter().enumerate().filter_map(touched).collect();
            let mut found = Vec::new();
            sweeper.each_hit(mover, |hit| found.push(hit));
            found.sort_by_key(|hit| hit.target);
            prop_assert_eq!(&found, &expected);
            let first = expected.into_iter().min_by(|a, b| a.time.total_cmp(&b.time));
            prop_assert_eq!(sweeper.first_hit(mover), first);
        }
    }

    #[test]
    fn contact_and_clearance_agree_with_tiny_steps(a in mover(), others in prop::collection::vec(mover(), 8)) {
        const STEPS: u32 = 2000;
        for b in others {
            let times = (0..=STEPS).map(|step| step as f32 / STEPS as f32);
            let contact = a.contact(&b);
            let before = times.clone().take_while(|&time| contact.is_none_or(|first| time < first));
            prop_assert!(before.map(|time| gap(&a, &b, time)).all(|gap| gap > -1e-3));
            prop_assert!(contact.is_none_or(|time| gap(&a, &b, time) < 1e-3));
            let least = times.map(|time| gap(&a, &b, time)).fold(f32::MAX, f32::min);
            let stride = a.travel.distance(b.travel) / STEPS as f32;
            prop_assert!((least - a.clearance(&b)).abs() <= stride + 1e-3);
        }
    }
}

#[test]
fn two_discs_that_swap_places_in_one_step_meet_in_the_middle() {
    let left = Mover { from: vec2(0.0, 5.0), travel: vec2(100.0, 0.0), radius: 0.5 };
    let right = Mover { from: left.at(1.0), travel: -left.travel, ..left };
    assert_eq!(left.contact(&right), Some(0.495));
}

#[test]
fn paths_that_cross_at_different_times_do_not_hit() {
    let across = Mover { from: vec2(0.0, 10.0), travel: vec2(40.0, 0.0), radius: 1.0 };
    let down = Mover { from: vec2(30.0, 0.0), travel: vec2(0.0, 40.0), radius: 1.0 };
    assert_eq!(across.contact(&down), None);
}

#[test]
fn a_target_occupies_the_cells_that_it_crosses() {
    let mut sweeper = Sweeper::new(vec2(40.0, 40.0), 10.0);
    assert_eq!(sweeper.first_hit(&Mover { from: Vec2::ONE, travel: Vec2::ONE, radius: 9.0 }), None);
    let still = Mover { from: vec2(5.0, 15.0), travel: Vec2::ZERO, radius: 1.0 };
    sweeper.fill(&[still, Mover { travel: vec2(20.0, 0.0), ..still }]);
    let cells: Vec<_> = sweeper.occupied().map(|([min, _], count)| (min.round(), count)).collect();
    assert_eq!(cells, [(vec2(0.0, 10.0), 2), (vec2(10.0, 10.0), 1), (vec2(20.0, 10.0), 1)]);
}
