//! A terrain: snowy ridges along a winding fjord.

use std::f32::consts::TAU;

use glam::{Vec2, ivec2, vec2};

use super::World;
use crate::field::{Shape, TILE, Term, noise, repeat, rgb};

pub const WORLD: World = World {
    build,
    parts: &["the fjord", "a mountain"],
    ceiling: 96.0,
    lanes: vec2(0.0, TILE),
    meander: MEANDER,
    start: 90.0,
    heights: [6.0, 15.0],
};

/// How far the fjord winds to each side, in metres.
const MEANDER: f32 = 26.0;
/// Each layer of crags: how many cross a tile each way, and its depth in metres. The counts are whole,
/// so every layer meets itself exactly at the edge of a tile.
const CRAGS: [(Vec2, f32); 4] = [
    (vec2(4.0, 5.0), 14.0),
    (vec2(-3.0, 14.0), 6.0),
    (vec2(27.0, 16.0), 2.4),
    (vec2(-57.0, 44.0), 0.9),
];
/// A height above a slope is more than the distance to it, so it is scaled by this.
const CAUTION: f32 = 0.35;

fn build(p: Term) -> [Shape; 2] {
    let wind = (p.pick("x") * (TAU / TILE)).bearing().pick("y") * MEANDER;
    let inland = (repeat(p.pick("y") - wind, TILE).abs() / 96.0).min(1.0);
    let range = noise(p, ivec2(4, 1));
    let over = p.pick("z") + 1.0 - inland * (range * 72.0 + 24.0);
    let land = Shape::within(over * CAUTION, || {
        let (mut over, mut bend) = (over, Term::join(&[range, inland]));
        // Each layer only takes rock away, in a grid of pits that the last layer bends out of true.
        for (grid, depth) in CRAGS {
            let pit = repeat(p.pick("xy").rotate(grid / TILE) + bend, 1.0).abs();
            over = over + (pit.pick("x") + pit.pick("y")) * depth;
            bend = pit.pick("yx") * 0.6;
        }
        Shape::new(1, over * CAUTION, cover(p))
    });
    [Shape::new(0, p.pick("z"), rgb(0x0b_3c50)).polished(0.3), land]
}

/// Turf lies low and snow lies high, and neither holds on a cliff.
fn cover(p: Term) -> Term {
    let (patch, flat) = (noise(p, ivec2(19, 31)), Term::upness());
    let height = p.pick("z") + patch * 6.0;
    let rock = Term::from(rgb(0x38_3440)).mix(rgb(0x68_5854), patch);
    let turf = Term::from(rgb(0x28_4c30)).mix(rgb(0x78_6c30), patch);
    let grassy = (flat * 7.0 - height * 0.18 - 2.0).saturate();
    let snowy = (flat * 9.0 + height.min(46.0) * 0.22 - 11.6).saturate();
    rock.mix(turf, grassy).mix(rgb(0xf4_f4fa), snowy)
}
