//! Twists and blends: porcelain trees, each holding a lamp.

use glam::{vec2, vec3};

use super::{World, above, softness, torsion};
use crate::field::{Cells, Shape, Term, ball, block, repeat, rgb, ring, rod, twist};

pub const WORLD: World = World {
    build,
    parts: &["the floor", "a root", "a trunk", "a crown", "a hollow", "a lamp", "a hoop"],
    ceiling: 17.0,
    lanes: vec2(0.0, 16.0),
    meander: 0.0,
    start: 54.0,
    heights: [2.0, 6.0],
};

/// No tree reaches farther than this from its trunk.
const SPREAD: f32 = 3.7;
const PORCELAIN: u32 = 0xf4_ece4;

fn build(p: Term) -> [Shape; 2] {
    let plot = Cells::new(p, 16);
    let lean = (plot.lots.pick("yzx") - 0.5) * vec3(3.6, 3.6, 0.0);
    [floor(p), plot.fence(tree(plot.p - lean, plot.lots), SPREAD + 1.8)]
}

fn floor(p: Term) -> Shape {
    let squares = repeat(p.pick("xy").rotate(vec2(1.0, 1.0)), 8.0);
    let dark = (squares.pick("x") * squares.pick("y") * 6.0 + 0.5).saturate();
    let colour = Term::from(rgb(0xc8_c0d4)).mix(rgb(0x6a_78a8), dark);
    Shape::new(0, p.pick("z"), colour).polished(0.12)
}

fn tree(p: Term, lots: Term) -> Shape {
    let height = lots.pick("x") * 7.0 + 5.5;
    let half = height * 0.5;
    Shape::within(rod(above(p, half), half, SPREAD), || {
        let rate = torsion() * (lots.pick("y").reaches(0.5) * 2.0 - 1.0);
        let shaft = Term::join(&[0.62.into(), 0.2.into(), half - 1.0]);
        let trunk = (block(twist(above(p, half - 1.0), rate), shaft) - 0.1) * 0.7;
        let root = Shape::new(1, ball(above(p, -3.3), 3.6), rgb(PORCELAIN));
        let stem = root.blend(Shape::new(2, trunk, rgb(PORCELAIN)), softness());
        crown(stem, above(p, height), lots)
    })
}

/// A ball with three tunnels through it, a lamp inside and a hoop round it.
fn crown(stem: Shape, p: Term, lots: Term) -> Shape {
    let glaze = Term::from(rgb(0xf0_507c)).mix(rgb(0xff_b040), lots.pick("z"));
    let glaze = glaze.mix(rgb(0x38_c0c0), lots.pick("y").reaches(0.72));
    let radius = lots.pick("z") * 0.5 + 2.0;
    let shell = stem.blend(Shape::new(3, ball(p, radius), glaze).polished(0.08), softness());
    let bores = ball(p.pick("xz"), 1.15).min(ball(p.pick("yz"), 1.15)).min(ball(p, radius - 0.4));
    let hollow = Shape::new(4, bores, rgb(0xff_d8a8)).glowing(0.35);
    let tilted = p.pick("xz").rotate((lots.pick("y") - 0.5).bearing());
    let hoop =
        ring(Term::join(&[tilted.pick("x"), p.pick("y"), tilted.pick("y")]), radius + 0.8, 0.13);
    (shell.inside_out().blend(hollow, 0.2).inside_out())
        .union(Shape::new(5, ball(p, 0.75), rgb(0xff_e8c0)).glowing(3.0))
        .union(Shape::new(6, hoop, rgb(0xf0_c060)).polished(0.5))
}
