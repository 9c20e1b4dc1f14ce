//! The grid index against checking every pair.

use ai::spatial::GridIndex;
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Some of these are outside the index.
fn points() -> impl Strategy<Value = Vec<Vec2>> {
    prop::collection::vec((-5.0..45.0_f32, -5.0..35.0_f32).prop_map(Vec2::from), 0..200)
}

fn sorted(points: &[Vec2], reach: f32, slices: u32) -> (GridIndex, Vec<Vec2>) {
    let (mut index, mut sorted) = (GridIndex::sliced(vec2(40.0, 30.0), reach, slices), Vec::new());
    index.sort(&[Vec2::ONE; 90], &mut sorted, |&point| point);
    index.sort(points, &mut sorted, |&point| point);
    (index, sorted)
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn everything_in_reach_is_found_once(points in points(), slices in 1..5_u32, reach in prop_oneof![0.5..9.0_f32, Just(f32::INFINITY)]) {
        let (index, sorted) = sorted(&points, reach, slices);
        for &point in &points {
            let in_reach = |other: &Vec2| other.distance(point) <= reach;
            let found = index.near(point).into_iter().flatten().map(|n| sorted[n]).filter(in_reach);
            prop_assert_eq!(found.count(), points.iter().copied().filter(in_reach).count());
        }
    }

    #[test]
    fn batches_hold_everyone_once_with_all_their_candidates(points in points(), slices in 1..5_u32, reach in 0.5..9.0_f32) {
        let (index, sorted) = sorted(&points, reach, slices);
        let mut members = Vec::new();
        for batch in index.batches(&sorted, 4, |&point| point) {
            prop_assert!((1..=4).contains(&batch.members.len()));
            for member in batch.members {
                let mut own = index.near(sorted[member]).into_iter().flatten();
                prop_assert!(own.all(|other| batch.near.iter().any(|run| run.contains(&other))));
                members.push(member);
            }
        }
        prop_assert!(members.into_iter().eq(0..points.len()));
    }
}

#[test]
fn far_points_are_not_candidates() {
    let lattice: Vec<_> = (0..1200).map(|n| vec2((n % 40) as f32, (n / 40) as f32) + 0.5).collect();
    let (index, _) = sorted(&lattice, 1.0, 1);
    assert_eq!(index.near(vec2(20.5, 15.5)).into_iter().flatten().count(), 9);
}
