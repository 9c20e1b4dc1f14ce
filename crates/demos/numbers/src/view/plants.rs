//! Pads, stones and flowers.

use glam::{Vec2, vec2};
use stage::motion::{ease_out, turn};
use stage::paint::{Colour, Painter, Shape};

use super::palette::{
    DEPTHS, FOAM, GOLD, INK, OVER, PADS, PETAL, RUST, SEPAL, SHALLOWS, SHORT, STONE,
};
use crate::rules::board::Pad;

/// A number with a true minus sign, and a plus if that is asked for.
pub fn signed(number: i32, plus: bool) -> String {
    let sign = if number < 0 {
        "−"
    } else if plus {
        "+"
    } else {
        ""
    };
    format!("{sign}{}", number.abs())
}

/// A pad, which is larger and greener the more it is worth. `lift` raises it from the water.
pub fn pad(pad: Pad, at: Vec2, twirl: f32, lift: f32, painter: &mut Painter) {
    let worth = f32::from(pad.value.abs()) / 9.0;
    let radius = (0.34 + 0.11 * worth) * (1.0 + 0.12 * lift);
    let shadow =
        Shape::circle(at + vec2(0.04, 0.08) * (1.0 + lift), radius, Colour::BLACK.faded(0.38));
    painter.add(shadow.blurred(0.09 + 0.08 * lift));
    if pad.stone {
        painter.add(
            Shape::rect(at, Vec2::splat(0.86), 0.3, FOAM.light(0.18))
                .along(turn(twirl))
                .outline(0.02),
        );
        let rock = |at, side, colour: Colour| {
            Shape::rect(at, Vec2::splat(side), 0.24, colour).along(turn(twirl))
        };
        painter.add(rock(at, 0.76, STONE.mix(DEPTHS, 0.45)));
        painter.add(rock(at - 0.035, 0.64, STONE).blurred(0.02));
        painter.add(Shape::glow(at - 0.16, 0.3, FOAM.light(0.12)));
    } else {
        let leaf = if pad.value < 0 {
            RUST.mix(GOLD, 0.35 * (1.0 - worth))
        } else {
            PADS[0].mix(PADS[1], worth)
        };
        let leaf = leaf.mix(Colour::WHITE, 0.2 * lift);
        painter.add(
            Shape::circle(at, radius, leaf.mix(Colour::WHITE, 0.3)).shaded(leaf.mix(INK, 0.35)),
        );
        painter.add(Shape::circle(at, radius - 0.03, leaf).shaded(leaf.mix(INK, 0.1)));
        for vein in 1..11 {
            let way = turn(twirl + vein as f32 / 11.0);
            painter.add(Shape::taper(
                at + way * 0.2,
                at + way * (radius - 0.06),
                0.011,
                0.003,
                INK.faded(0.13),
            ));
        }
        let (way, side) = (turn(twirl), turn(twirl).perp() * 0.06);
        let rim = at + way * (radius + 0.004);
        painter.add(Shape::facet(
            [at + way * 0.25, rim + side, rim - side],
            SHALLOWS.mix(DEPTHS, 0.45),
        ));
    }
    painter.label(
        at,
        0.44,
        signed(pad.value.into(), false),
        if pad.stone { Colour::WHITE } else { INK },
    );
}

/// A bud that shows its target, and opens as far as `bloom`. A tag says how far off its line is.
pub fn flower(at: Vec2, target: i8, excess: i32, bloom: f32, painter: &mut Painter) {
    let open = ease_out(bloom);
    painter.add(Shape::circle(at + vec2(0.03, 0.06), 0.34, Colour::BLACK.faded(0.35)).blurred(0.1));
    painter.add(Shape::glow(at, 0.95, PETAL.light(0.3 * open)));
    for (whorl, reach, pale) in [(0.0, 0.5, 0.0), (0.5, 0.41, 0.55)] {
        let colour = SEPAL
            .mix(PETAL, open)
            .mix(Colour::WHITE, pale * open)
            .mix(PETAL, 0.3 * pale * (1.0 - open));
        for petal in 0..8 {
            // A closed petal is wrapped round the bud, and swings outwards as it opens.
            let out = turn((petal as f32 + whorl) / 8.0);
            let (way, middle) =
                (out.rotate(turn(0.2 * (1.0 - open))), at + out * (0.22 + (reach - 0.42) * open));
            let radii = vec2(0.2, 0.085 + 0.02 * open) * (1.0 - 0.2 * pale * (1.0 - open));
            painter.add(Shape::ellipse(middle, radii + 0.012, colour.mix(DEPTHS, 0.35)).along(way));
            painter.add(Shape::ellipse(middle, radii, colour).along(way));
        }
    }
    painter.add(Shape::circle(at, 0.225, DEPTHS.mix(GOLD, open)));
    painter.label(
        at,
        0.27,
        signed(target.into(), false),
        if bloom > 0.3 { INK } else { Colour::WHITE },
    );
    if excess != 0 {
        let (words, colour) = if excess > 0 { ("over", OVER) } else { ("short", SHORT) };
        painter.add(Shape::rect(at + Vec2::Y * 0.38, vec2(0.8, 0.25), 0.125, colour));
        painter.label(at + Vec2::Y * 0.38, 0.175, format!("{} {words}", excess.abs()), INK);
    }
}

/// A line with a head at its end.
pub fn arrow(from: Vec2, to: Vec2, width: f32, colour: Colour, painter: &mut Painter) {
    let back = (from - to).normalize_or(Vec2::X) * width * 2.4;
    for start in [from, to + back + back.perp() * 0.8, to + back - back.perp() * 0.8] {
        painter.add(Shape::line(start, to, width, colour));
    }
}
