//! The pond itself: its bed, its banks and its fish.

use glam::{Vec2, vec2};
use playback::Rng;
use stage::camera::Rect;
use stage::motion::{scatter, turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::palette::{DEPTHS, FOAM, GOLD, KOI, PADS, PETAL, SHALLOWS, STONE};

/// The water, with reeds and wild pads wherever the `board` leaves room.
pub fn scenery(view: Rect, board: Rect, seed: u32, painter: &mut Painter) {
    let mut rng = Rng::new(seed.into());
    painter.add(
        Shape::rect(view.centre(), view.size() * 1.1, 0.0, DEPTHS.mix(SHALLOWS, 0.45))
            .shaded(DEPTHS),
    );
    painter.add(Shape::glow(board.centre(), board.size().length() * 0.85, SHALLOWS));
    let anywhere = |rng: &mut Rng| view.centre() + scatter(rng, 0.55) * view.size();
    let count = (view.size().element_product() as u32).min(160);
    for _ in 0..count * 2 {
        let (at, size) = (anywhere(&mut rng), rng.between(0.06, 0.26));
        let pebble = Shape::ellipse(
            at,
            vec2(size, size * 0.7),
            STONE.mix(DEPTHS, rng.between(0.0, 1.0)).faded(0.22),
        );
        painter.add(pebble.along(scatter(&mut rng, 1.0)).blurred(0.05));
    }
    for _ in 0..count / 3 {
        let streak =
            Shape::ellipse(anywhere(&mut rng), vec2(rng.between(0.4, 1.4), 0.02), FOAM.light(0.05));
        painter.add(streak.blurred(0.04));
    }
    for _ in 0..count {
        let at = anywhere(&mut rng);
        let out = ((at - board.centre()).abs() - board.size() / 2.0).max(Vec2::ZERO).length();
        if out > rng.between(0.8, 3.2) {
            clump(at, &mut rng, painter);
        }
    }
}

/// Reeds, or a few small pads with perhaps a flower.
fn clump(at: Vec2, rng: &mut Rng, painter: &mut Painter) {
    let green = |rng: &mut Rng| PADS[1].mix(DEPTHS, rng.between(0.42, 0.72));
    if rng.below(3) == 0 {
        painter.add(Shape::glow(at, 0.9, Colour::BLACK.faded(0.3)));
        for _ in 0..14 {
            let tip = at + turn(rng.between(0.0, 1.0)) * rng.between(0.45, 1.05);
            painter.add(Shape::taper(at + scatter(rng, 0.08), tip, 0.045, 0.004, green(rng)));
        }
        return;
    }
    for _ in 0..2 + rng.below(4) {
        let (at, radius, way) =
            (at + scatter(rng, 0.45), rng.between(0.1, 0.28), turn(rng.between(0.0, 1.0)));
        painter.add(Shape::circle(at + 0.05, radius, Colour::BLACK.faded(0.25)).blurred(0.06));
        painter.add(Shape::circle(at, radius, green(rng)));
        painter.add(Shape::taper(
            at + way * radius,
            at,
            radius * 0.16,
            0.0,
            DEPTHS.mix(SHALLOWS, 0.3),
        ));
    }
    if rng.below(5) == 0 {
        for petal in 0..7 {
            painter.add(Shape::taper(
                at,
                at + turn(petal as f32 / 7.0) * 0.16,
                0.06,
                0.015,
                PETAL.mix(DEPTHS, 0.4),
            ));
        }
        painter.add(Shape::circle(at, 0.045, GOLD.mix(DEPTHS, 0.3)));
    }
}

/// Each fish swims a closed curve, and each part of it is where its head was a moment ago.
pub fn fish(board: Rect, seconds: f32, painter: &mut Painter) {
    const GIRTHS: [f32; 7] = [0.06, 0.095, 0.105, 0.095, 0.07, 0.04, 0.02];
    for (fish, pace) in [(0.0, 1.0), (0.37, -0.83), (0.71, 0.91), (0.55, -1.1)] {
        let spine = |joint: usize| {
            let time = seconds * pace / 52.0 + fish - joint as f32 * 0.006 * pace;
            let curve = turn(time) * 0.5 + turn(fish * 5.0 - 2.0 * time) * 0.07;
            let wag = turn(time)
                .rotate(Vec2::X * wave(seconds * 0.9 - joint as f32 * 0.13) * 0.007 * joint as f32);
            board.centre() + curve * (board.size() + 0.9) + wag
        };
        let coat = |joint: usize| {
            let pale = (joint + (fish * 10.0) as usize) % 4 == 1;
            (if pale { FOAM } else { KOI }).mix(SHALLOWS.mix(DEPTHS, 0.3), 0.5)
        };
        for (joint, reach) in [(1, 0.18), (6, 0.08)] {
            let back = (spine(joint) - spine(joint - 1)).normalize_or(Vec2::X);
            for side in [-1.0, 1.0] {
                let tip = spine(joint) + back * 0.17 + back.perp() * side * reach;
                painter.add(Shape::taper(tip, spine(joint), 0.05, 0.015, FOAM.faded(0.2)));
            }
        }
        for joint in (1..GIRTHS.len()).rev() {
            let [thin, thick] = if GIRTHS[joint] < GIRTHS[joint - 1] {
                [joint, joint - 1]
            } else {
                [joint - 1, joint]
            };
            painter.add(Shape::taper(
                spine(thick),
                spine(thin),
                GIRTHS[thick],
                GIRTHS[thin],
                coat(joint),
            ));
        }
    }
}
