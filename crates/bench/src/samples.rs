//! Generated maps in the families of the published benchmarks, as Moving AI text.

use std::fmt::Write;

use ai::grid::{Grid, octile_length};
use ai::subgoals::{Finder, SubgoalGraph};
use glam::{IVec2, Vec2, ivec2};
use playback::Rng;
use wasm_bindgen::prelude::*;

const SIDE: i32 = 512;
const SCENARIOS: usize = 1_000;

/// The name of a map, and whether each cell of it is open.
type Family = (&'static str, fn(IVec2) -> bool);

const FAMILIES: [Family; 4] =
    [("caves", caves), ("streets", streets), ("rooms", rooms), ("random", random)];

/// A number from 0 to 1 that depends only on a cell.
fn noise(cell: IVec2) -> f32 {
    Rng::new(u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)).between(0.0, 1.0)
}

fn caves(cell: IVec2) -> bool {
    let smooth = |period: f32| {
        let at = cell.as_vec2() / period;
        let (corner, blend) = (at.as_ivec2(), at.fract() * at.fract() * (3.0 - 2.0 * at.fract()));
        let row = |y| {
            noise(corner + ivec2(0, y)) * (1.0 - blend.x) + noise(corner + ivec2(1, y)) * blend.x
        };
        row(0) * (1.0 - blend.y) + row(1) * blend.y
    };
    0.75 * smooth(36.0) + 0.25 * smooth(11.0) < 0.56
}

/// Blocks on a grid that is turned off the axes, with a square here and there.
fn streets(cell: IVec2) -> bool {
    let at = Vec2::from_angle(0.35).rotate(cell.as_vec2()) / Vec2::new(46.0, 33.0);
    at.fract_gl().cmplt(Vec2::new(0.2, 0.26)).any() || noise(at.floor().as_ivec2()) < 0.15
}

fn rooms(cell: IVec2) -> bool {
    let (room, inside) = (cell / 16, cell % 16);
    let door = |wall: i32| (noise(room * 2 + wall) * 19.0) as i32 + 1;
    match inside.to_array() {
        [0, along] => along == door(0),
        [along, 0] => along == door(1),
        _ => true,
    }
}

fn random(cell: IVec2) -> bool {
    noise(cell) >= 0.1
}

/// The names of the generated maps.
#[wasm_bindgen(js_name = sampleNames)]
pub fn sample_names() -> Vec<String> {
    FAMILIES.iter().map(|&(name, _)| name.to_owned()).collect()
}

/// The `.map` and `.scen` texts of a generated map, or nothing if there is none of that name.
/// The scenarios are connected pairs, shortest first. Their lengths are this project's own
/// answers, so they are for checking other searches against, and prove nothing about this one.
#[wasm_bindgen]
pub fn sample(name: &str) -> Vec<String> {
    let Some(&(_, is_open)) = FAMILIES.iter().find(|family| family.0 == name) else {
        return Vec::new();
    };
    let grid = Grid::from_fn(IVec2::splat(SIDE), |cell| is_open(cell).into());
    let mut map = format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n");
    for row in grid.costs().chunks(SIDE as usize) {
        map.extend(row.iter().map(|&cost| if cost == 0 { '@' } else { '.' }).chain(['\n']));
    }

    let (graph, mut finder, mut rng) = (SubgoalGraph::new(&grid), Finder::default(), Rng::new(1));
    let mut anywhere = || IVec2::from_array([(); 2].map(|()| rng.below(SIDE as u32) as i32));
    let pairs = std::iter::repeat_with(|| (anywhere(), anywhere()));
    let solved = pairs.filter_map(|(a, b)| Some((octile_length(finder.find(&graph, a, b)?), a, b)));
    let mut rows: Vec<_> = solved.take(SCENARIOS).collect();
    rows.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut scenarios = "version 1\n".to_owned();
    for (length, a, b) in rows {
        let _ = writeln!(
            scenarios,
            "0 {name}.map {SIDE} {SIDE} {} {} {} {} {length:.4}",
            a.x, a.y, b.x, b.y
        );
    }
    vec![map, scenarios]
}
