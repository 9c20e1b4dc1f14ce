//! Slots, their assignment, rays, and the nearest neighbour, each against brute force.

use ai::formation::{Layout, assign};
use ai::grid::{BLOCKED, Grid, OPEN};
use ai::ray::cast;
use ai::spatial::GridIndex;
use glam::{IVec2, Vec2, vec2};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LAYOUTS: [Layout; 5] =
    [Layout::Ranks(1), Layout::Ranks(4), Layout::Ranks(11), Layout::Wedge, Layout::Square];

fn point() -> impl Strategy<Value = Vec2> {
    (-2.0_f32..22.0, -2.0_f32..22.0).prop_map(Vec2::from)
}

#[test]
fn no_two_slots_are_closer_than_one_space() {
    for layout in LAYOUTS {
        assert!(
            (0..150)
                .all(|one| (0..one)
                    .all(|other| layout.slot(one).distance(layout.slot(other)) >= 1.0))
        );
    }
}

#[test]
fn the_man_behind_steps_up_and_the_other_files_stand_still() {
    let mut members: Vec<_> = (0..15).collect();
    Layout::Ranks(5).close_ranks(&mut members, 4);
    assert_eq!(members, [0, 1, 2, 3, 9, 5, 6, 7, 8, 14, 10, 11, 12, 13]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn closing_ranks_loses_only_the_fallen(layout in 0..5_usize, count in 1..80_usize, gap in 0..80_usize) {
        let (mut members, gap): (Vec<_>, _) = ((0..count).collect(), gap % count);
        LAYOUTS[layout].close_ranks(&mut members, gap);
        members.sort_unstable();
        prop_assert!(members.into_iter().eq((0..count).filter(|&member| member != gap)));
    }

    #[test]
    fn everyone_gets_one_slot_and_no_paths_cross(walkers in vec(point(), 0..70), layout in 0..5_usize, at in point()) {
        let slots: Vec<_> = (0..walkers.len()).map(|slot| at + LAYOUTS[layout].slot(slot)).collect();
        let mut takers = assign(&walkers, &slots);
        let paths: Vec<_> = takers.iter().zip(&slots).map(|(&walker, &slot)| [walkers[walker], slot]).collect();
        // By more than rounding: each has its ends over a fiftieth of a space to either side of the other.
        let parts = |[a, b]: [Vec2; 2], ends: [Vec2; 2]| {
            let [left, right] = ends.map(|end| (b - a).normalize_or_zero().perp_dot(end - a));
            left.min(right) < -0.02 && left.max(right) > 0.02
        };
        prop_assert!(!paths.iter().any(|&one| paths.iter().any(|&other| parts(one, other) && parts(other, one))));
        takers.sort_unstable();
        prop_assert!(takers.into_iter().eq(0..walkers.len()));
    }

    #[test]
    fn a_ray_stops_at_the_first_blocked_cell(walls in vec(0..8_u8, 400), from in point(), to in point()) {
        let grid = Grid::from_fn(IVec2::splat(20), |cell| if walls[(cell.y * 20 + cell.x) as usize] == 0 { BLOCKED } else { OPEN });
        let hit = cast(&grid, from, to);
        let clear = hit.map_or(1.0, |hit| hit.share) - 1e-4;
        let shares = (0..2000_u16).map(|step| f32::from(step) / 2000.0).take_while(|&share| share < clear);
        prop_assert!(shares.map(|share| from.lerp(to, share)).all(|at| grid.is_open(at.floor().as_ivec2())));
        if let Some(hit) = hit {
            let from_middle = from.lerp(to, hit.share) - (hit.cell.as_vec2() + 0.5);
            prop_assert!(!grid.is_open(hit.cell) && from_middle.abs().max_element() < 0.501);
        }
    }

    #[test]
    fn the_index_finds_the_nearest(points in vec(point(), 0..60), at in point(), limit in 0.1_f32..30.0, slices in 1..4_u32) {
        let (mut index, mut sorted) = (GridIndex::sliced(vec2(20.0, 20.0), 1.5, slices), Vec::new());
        index.sort(&points, &mut sorted, |&point| point);
        let squares = points.iter().map(|point| point.distance_squared(at));
        let least = squares.filter(|&squared| squared < limit * limit).min_by(f32::total_cmp);
        prop_assert_eq!(index.nearest(&sorted, at, limit, |&point| point).map(|point| point.distance_squared(at)), least);
    }
}
