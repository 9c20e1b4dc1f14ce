//! Endless architecture: palaces of arches, standing in a lagoon.

use glam::{vec2, vec3};

use super::{World, above};
use crate::field::{Cells, Shape, Term, ball, block, repeat, rgb, rod};

pub const WORLD: World = World {
    build,
    parts: &["the lagoon", "a wall", "a vault", "a cornice", "a dome", "a spire", "a bridge"],
    ceiling: 41.0,
    lanes: vec2(0.0, 32.0),
    meander: 0.0,
    start: 36.0,
    heights: [2.4, 5.0],
};

const BAY: f32 = 4.0;
const STOREY: f32 = 5.0;
const IVORY: u32 = 0xf6_e7d2;

fn build(p: Term) -> [Shape; 2] {
    let plot = Cells::new(p, 8);
    let water = Shape::new(0, p.pick("z"), rgb(0x0c_5a66)).polished(0.3);
    [water, plot.fence(palace(plot.p, plot.lots), 11.0).union(bridge(p))]
}

/// Two boxes, with tunnels driven through them both ways. Where the tunnels cross they leave vaults.
fn palace(p: Term, lots: Term) -> Shape {
    let storeys = |count: Term| count.floor() * STOREY + 0.2;
    let (low, high) = (storeys(lots.pick("y") * 2.0 + 1.0), storeys(lots.pick("x") * 4.6 + 2.0));
    let wing = |half: f32, top: Term| block(p, Term::join(&[half.into(), half.into(), top]));
    let mass = wing(10.5, low).min(wing(6.5, high));
    let walls =
        Shape::within(mass - 0.35, || {
            let plaster = Term::from(rgb(0xd8_5c48)).mix(rgb(0xe8_a068), lots.pick("z"));
            let (bay, level) = (repeat(p.pick("xy"), BAY), repeat(p.pick("z") - 2.5, STOREY));
            let tunnels = arch(bay.abs().pick("x").min(bay.abs().pick("y")), level - 0.1, 1.4)
                .max(-level - 2.25);
            let cornice = (mass - 0.32).max(-level.abs() + 2.27);
            Shape::new(1, mass, plaster)
                .subtract(Shape::new(2, tunnels, rgb(IVORY)))
                .union(Shape::new(3, cornice, rgb(IVORY)))
        });
    walls.union(dome(above(p, high), lots.pick("z")))
}

/// A passage with upright sides and a round top, which springs from a height of 0.
fn arch(across: Term, height: Term, radius: f32) -> Term {
    ball(Term::join(&[across, height.max(0.0)]), radius)
}

fn dome(p: Term, lot: Term) -> Shape {
    let radius = lot * 1.8 + 3.2;
    Shape::within(rod(above(p, 2.0), 2.6, radius + 0.3).max(-p.pick("z")), || {
        let metal = Term::from(rgb(0xf0_b648)).mix(rgb(0x3a_a6a0), lot.reaches(0.55));
        let cap = Shape::new(4, ball(above(p, 1.2), radius), metal).polished(0.2);
        let spire = Shape::new(5, rod(above(p, radius + 2.0), 2.2, 0.07), rgb(0xf0_b648));
        let whole = cap.blend(spire, 1.2);
        Shape { distance: whole.distance.max(-p.pick("z")), ..whole }
    })
}

/// One over every east-west canal, at every second palace.
fn bridge(p: Term) -> Shape {
    let (along, across) = (repeat(p.pick("x") - 16.0, 64.0), repeat(p.pick("y"), 32.0));
    let mass = block(Term::join(&[along, across, p.pick("z")]), vec3(1.3, 6.0, 12.6));
    Shape::within(mass - 0.3, || {
        let gallery = arch(repeat(across, 1.5), p.pick("z") - 11.0, 0.48).max(-p.pick("z") + 9.6);
        let openings = arch(across, p.pick("z") - 3.8, 4.7).min(gallery);
        let ledges = (mass - 0.25).max(((p.pick("z") - 10.9).abs() - 1.6).abs() - 0.16);
        Shape::new(6, mass, rgb(0xee_a27c))
            .subtract(Shape::new(6, openings, rgb(IVORY)))
            .union(Shape::new(3, ledges, rgb(IVORY)))
    })
}
