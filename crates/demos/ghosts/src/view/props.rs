//! The firefly and the things that it gathers. Each is drawn at the origin.

use glam::{Vec2, vec2};
use stage::motion::{turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::palette::{DOOMED, MOON, NIGHT, SAFE, SPARK};

const SHELL: Colour = Colour::hex(0xb9772e);

/// The player, seen from above and facing along x.
pub fn firefly(seconds: f32, painter: &mut Painter) {
    let lamp = vec2(-0.2, 0.0);
    painter.add(Shape::glow(lamp, 5.0, SPARK.light(0.3)));
    painter.add(Shape::glow(lamp, 1.7, SPARK.light(0.75 + 0.1 * wave(seconds * 1.5))));
    painter.add(Shape::ellipse(lamp, vec2(0.56, 0.47), SPARK));
    painter.add(Shape::ellipse(lamp * 1.3, vec2(0.38, 0.31), Colour::hex(0xfffbe0)).blurred(0.2));
    let spread = 0.345 + 0.045 * wave(seconds * 7.0);
    for side in [-1.0, 1.0] {
        let along = turn(spread) * vec2(1.0, side);
        let wing =
            Shape::ellipse(vec2(0.25, 0.0) + along * 0.55, vec2(0.46, 0.2), MOON.faded(0.62));
        painter.add(wing.along(along));
        let feeler = vec2(0.92, 0.3 * side);
        painter.add(Shape::line(vec2(0.6, 0.08 * side), feeler, 0.055, SPARK));
        painter.add(Shape::circle(feeler, 0.075, SPARK));
    }
    painter.add(Shape::ellipse(vec2(0.2, 0.0), vec2(0.2, 0.33), SHELL.mix(NIGHT, 0.35)));
    painter.add(Shape::circle(vec2(0.46, 0.0), 0.28, SHELL));
    for side in [-0.14, 0.14] {
        painter.add(Shape::circle(vec2(0.54, side), 0.11, Colour::WHITE));
        painter.add(Shape::circle(vec2(0.58, side), 0.06, NIGHT));
    }
}

/// A dot. `twinkle` runs from -1 to 1.
pub fn spark(at: Vec2, twinkle: f32, painter: &mut Painter) {
    painter.add(Shape::glow(at, 0.5, SPARK.light(0.5 + 0.15 * twinkle)));
    painter.add(Shape::circle(at, 0.115 + 0.012 * twinkle, SPARK.mix(Colour::WHITE, 0.3)));
}

/// A power pill.
pub fn moonflower(at: Vec2, seconds: f32, painter: &mut Painter) {
    let bloom = 1.0 + 0.1 * wave(seconds * 0.8);
    painter.add(Shape::glow(at, 2.0 * bloom, MOON.light(0.5)));
    for petal in 0..6 {
        let along = turn(petal as f32 / 6.0 + seconds * 0.05);
        painter.add(
            Shape::ellipse(at + along * 0.33 * bloom, vec2(0.29, 0.16) * bloom, MOON).along(along),
        );
    }
    painter.add(Shape::circle(at, 0.16, SPARK));
}

/// One of the eight bonus items: acorn, toadstool, berries, pear, snail, bell, key and star.
pub fn bonus(item: usize, painter: &mut Painter) {
    let disc = |x, y, radius, colour| Shape::circle(vec2(x, y), radius, colour);
    let oval = |y, width, height, colour| Shape::ellipse(vec2(0.0, y), vec2(width, height), colour);
    let upright =
        |from, to, base, tip, colour| Shape::taper(Vec2::Y * from, Vec2::Y * to, base, tip, colour);
    let (bark, plum) = (SHELL.mix(NIGHT, 0.35), Colour::hex(0xa05ce0));
    let stalk = upright(-0.3, -0.68, 0.07, 0.05, bark);
    let shapes = match item {
        0 => vec![stalk, oval(0.14, 0.4, 0.48, SPARK).shaded(SHELL), oval(-0.2, 0.52, 0.28, bark)],
        1 => vec![
            upright(0.4, 0.0, 0.22, 0.15, MOON),
            oval(-0.2, 0.62, 0.38, DOOMED),
            disc(-0.25, -0.25, 0.1, MOON),
            disc(0.2, -0.32, 0.12, MOON),
        ],
        2 => vec![
            stalk,
            disc(-0.26, -0.1, 0.3, plum),
            disc(0.26, -0.1, 0.3, plum),
            disc(0.0, 0.3, 0.3, plum.mix(MOON, 0.3)),
        ],
        3 => vec![stalk, upright(0.2, -0.3, 0.45, 0.2, SAFE).shaded(SPARK)],
        4 => vec![
            oval(0.42, 0.7, 0.16, MOON),
            disc(0.0, 0.0, 0.46, SHELL),
            disc(0.05, 0.03, 0.22, SPARK).outline(0.08),
        ],
        5 => vec![
            disc(0.0, 0.5, 0.14, MOON),
            upright(0.05, -0.3, 0.38, 0.26, SPARK),
            oval(0.34, 0.56, 0.13, SHELL),
        ],
        6 => vec![
            disc(0.0, -0.35, 0.25, MOON).outline(0.14),
            upright(-0.1, 0.6, 0.08, 0.08, MOON),
            disc(0.18, 0.45, 0.13, MOON),
        ],
        _ => (0..5)
            .map(|ray| {
                Shape::taper(Vec2::ZERO, turn(ray as f32 / 5.0 + 0.75) * 0.7, 0.26, 0.03, SPARK)
            })
            .collect(),
    };
    painter.add(Shape::glow(Vec2::ZERO, 1.8, SPARK.light(0.45)));
    shapes.into_iter().for_each(|shape| painter.add(shape));
}
