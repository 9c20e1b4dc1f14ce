//! A fractal: Menger's sponge, cut to a globe, with a lamp in each.

use glam::vec2;

use super::{World, above};
use crate::field::{Cells, Shape, Term, ball, repeat, rgb};

pub const WORLD: World = World {
    build,
    parts: &[
        "the mirror",
        "a globe’s skin",
        "the first cut",
        "the second cut",
        "the third cut",
        "the fourth cut",
    ],
    ceiling: 41.0,
    lanes: vec2(32.0, 64.0),
    meander: 0.0,
    start: 115.0,
    heights: [9.5, 15.5],
};

/// The height of each globe's middle.
const MIDDLE: f32 = 13.0;
/// The lining of each cut, from the widest, and how brightly it glows.
const LININGS: [(u32, f32); 4] =
    [(0xb8_bce0, 0.0), (0x68_98d0, 0.25), (0xe0_7868, 0.6), (0xff_b860, 2.4)];

fn build(p: Term) -> [Shape; 2] {
    let plot = Cells::new(p, 4);
    let (centred, radius) = (above(plot.p, MIDDLE), plot.lots.pick("x") * 7.0 + 20.0);
    let skin = Term::from(rgb(0xdc_d8f0)).mix(rgb(0xa8_c8e8), plot.lots.pick("z"));
    let globe = Shape::new(1, ball(centred, radius), skin);
    let sponge = hollow(globe, centred / radius, radius, 0);
    [Shape::new(0, p.pick("z"), rgb(0x0a_0e24)).polished(0.35), plot.fence(sponge, 27.0)]
}

/// Drives three crossing tunnels through every cube of side 2 in `unit`, then does the same to cubes
/// a third the size. Cuts only take away, so the shape so far is a bound on all that follow.
fn hollow(shape: Shape, unit: Term, scale: Term, depth: usize) -> Shape {
    let Some(&(lining, glow)) = LININGS.get(depth) else { return shape };
    Shape::within(shape.distance, || {
        let cube = repeat(unit, 2.0).abs();
        let bore = cube.max(cube.pick("yzx"));
        let tunnels = (bore.pick("x").min(bore.pick("y")).min(bore.pick("z")) - 1.0 / 3.0) * scale;
        // The deeper into the rock that a tunnel is, the more it glows.
        let sunk = (-shape.distance / scale * 1.6).saturate();
        let cut = shape.subtract(Shape::new(2 + depth, tunnels, rgb(lining)).glowing(sunk * glow));
        hollow(cut, cube * 3.0, scale / 3.0, depth + 1)
    })
}
