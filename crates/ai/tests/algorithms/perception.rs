//! Cones, earshot and suspicion.

use ai::grid::{BLOCKED, Grid, cells_along};
use ai::perception::{Cone, Earshot, Suspicion, ray};
use ai::search::{Neighbours, Options, STRAIGHT, Search, path_cost};
use glam::{IVec2, Vec2, ivec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIZE: IVec2 = ivec2(9, 7);

fn grids() -> impl Strategy<Value = Grid> {
    let costs = prop::collection::vec(prop::sample::select(&[0, 1, 1, 1, 1, 3][..]), 63);
    costs.prop_map(|costs| Grid::from_fn(SIZE, |cell| costs[(cell.y * SIZE.x + cell.x) as usize]))
}

#[test]
fn a_cone_has_a_width_and_a_length_and_reports_nearness() {
    let (room, cone) = (Grid::new(SIZE), Cone::new(vec2(1.0, 3.0), Vec2::X, 70.0, 4.0));
    let sees = |x, y| cone.sees(&room, ivec2(x, y));
    assert_eq!([sees(1, 3), sees(2, 3), sees(5, 3)], [Some(1.0), Some(0.75), Some(0.0)]);
    assert_eq!([sees(6, 3), sees(0, 3), sees(3, 5)], [None; 3]);
    assert!(sees(4, 5).is_some() && sees(4, 1).is_some());
}

#[test]
fn a_ray_stops_at_the_face_of_a_wall_and_never_slips_between_two_corners() {
    let mut room = Grid::new(SIZE);
    room.set(ivec2(3, 0), BLOCKED);
    room.set(ivec2(2, 1), BLOCKED);
    assert_eq!([9.0, 2.0].map(|limit| ray(&room, Vec2::ZERO, Vec2::X, limit)), [2.5, 2.0]);
    assert_eq!(ray(&room, Vec2::ZERO, Vec2::NEG_Y, f32::INFINITY), 0.5);
    assert_eq!(Cone::new(vec2(2.0, 0.0), Vec2::X, 360.0, 9.0).sees(&room, ivec2(3, 1)), None);
}

#[test]
fn suspicion_rises_with_evidence_fades_without_and_stays_once_certain() {
    let mut suspicion = Suspicion::default();
    let readings = [40, 0, 0, 250, 0].map(|evidence| {
        suspicion.update(evidence, 25);
        suspicion.percent()
    });
    assert_eq!((readings, suspicion.is_certain()), ([40, 15, 0, 100, 100], true));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn sight_agrees_with_the_cells_along_the_line(grid in grids(), x in 0..SIZE.x, y in 0..SIZE.y) {
        let (eye, mut listed) = (ivec2(x, y), Vec::new());
        let cone = Cone::new(eye.as_vec2(), Vec2::X, 360.0, 20.0);
        cone.each_cell(&grid, |cell| listed.push(cell));
        for cell in grid.cells() {
            let walls = cells_along(eye, cell).filter(|&c| c != eye && c != cell && !grid.is_open(c));
            // A line exactly through a corner touches both cells beside it, and a ray only one.
            let span = (cell - eye).abs();
            let grazes = span.min_element() > 0 && span.x.trailing_zeros() == span.y.trailing_zeros();
            let (clear, seen) = (walls.count() == 0, listed.contains(&cell));
            prop_assert!(seen == clear || (seen && grazes), "{cell}");
        }
    }

    #[test]
    fn a_noise_loses_the_cost_of_the_cheapest_walk(mut grid in grids(), loudness in 0..12u8) {
        let (source, options) = (SIZE / 2, Options { neighbours: Neighbours::Four, ..Options::default() });
        grid.set(source, 1);
        let earshot = Earshot::new(&grid, source, loudness);
        for cell in grid.cells() {
            let path = Search::default().find(&grid, source, cell, options).filter(|_| loudness > 0);
            let lost = path.and_then(|path| path_cost(&grid, &path)).map(|cost| cost / STRAIGHT);
            let volume = lost.map_or(0, |lost| (u64::from(loudness) + 1).saturating_sub(lost));
            prop_assert_eq!(u64::from(earshot.volume(cell)), volume);
        }
    }
}
