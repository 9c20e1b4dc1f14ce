//! The four spirits. Each has its own outline, so colour is never the only way to tell them apart.

use glam::{Vec2, vec2};
use stage::motion::wave;
use stage::paint::{Colour, Painter, Shape};

use super::palette::{self, FRIGHT, MOON, NIGHT};
use crate::rules::ghost::Spirit;

/// How a spirit looks at the moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Roaming,
    /// Going for the player: it scowls and burns brighter.
    Fierce,
    /// Frightened, and from 0 to 1 how much of its own colour is flickering back.
    Frightened(f32),
    /// Only its eyes are left.
    Eaten,
}

/// Draws a spirit at the origin, facing the viewer and looking along `gaze`.
pub fn draw(spirit: Spirit, mood: Mood, gaze: Vec2, seconds: f32, painter: &mut Painter) {
    let own = palette::spirit(spirit);
    let beat = seconds * 2.2 + spirit as u8 as f32 * 0.27;
    let colour = if let Mood::Frightened(back) = mood { FRIGHT.mix(MOON, back) } else { own };
    if mood == Mood::Eaten {
        painter.add(Shape::taper(Vec2::ZERO, -gaze, 0.4, 0.0, own.light(0.35)).blurred(0.3));
        return eyes(0.22, mood, gaze, painter);
    }
    let (reach, strength) = if mood == Mood::Fierce { (3.0, 0.55) } else { (2.3, 0.35) };
    painter.add(Shape::glow(Vec2::Y * 0.6, 1.1, NIGHT.faded(0.8)));
    painter.add(Shape::glow(Vec2::ZERO, reach, colour.light(strength)));
    tail(colour, gaze, beat, painter);

    let (pale, deep) = (colour.mix(MOON, 0.45), colour.mix(NIGHT, 0.2));
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32| vec2(x * side, y);
        let sway = vec2(wave(beat + side * 0.1) * 0.04, 0.0) - gaze * 0.1;
        match spirit {
            Spirit::Fox => {
                painter.add(Shape::taper(at(0.33, -0.3), at(0.6, -1.0) + sway, 0.3, 0.03, colour));
                painter.add(Shape::taper(
                    at(0.37, -0.45),
                    at(0.55, -0.85) + sway,
                    0.12,
                    0.02,
                    deep.mix(NIGHT, 0.6),
                ));
                painter.add(Shape::taper(at(0.3, 0.12), at(0.86, 0.26), 0.3, 0.02, pale));
            }
            Spirit::Hare => {
                let (ear, lean) = (at(0.3, -0.85) + sway, at(0.22, -1.0) + sway * 2.0);
                painter.add(Shape::ellipse(ear, vec2(0.58, 0.2), pale).along(lean).shaded(colour));
                painter
                    .add(Shape::ellipse(ear, vec2(0.38, 0.08), deep.mix(NIGHT, 0.25)).along(lean));
            }
            Spirit::Owl => {
                painter.add(Shape::taper(at(0.25, -0.38), at(0.72, -0.72), 0.2, 0.02, pale));
                let wingtip = at(1.0, 0.25 + wave(beat) * 0.25);
                painter.add(Shape::taper(at(0.45, 0.1), wingtip, 0.3, 0.06, deep));
            }
            Spirit::Stag => {
                let (fork, crown) = (at(0.45, -0.85), at(0.5, -1.25));
                for (from, to) in [
                    (at(0.22, -0.4), fork),
                    (fork, crown),
                    (fork, at(0.85, -1.02)),
                    (at(0.38, -0.72), at(0.14, -1.02)),
                ] {
                    painter.add(Shape::taper(from, to, 0.085, 0.05, pale));
                }
                painter.add(
                    Shape::ellipse(at(0.68, -0.25), vec2(0.27, 0.13), colour).along(at(1.0, -0.4)),
                );
            }
        }
    }
    painter.add(Shape::ellipse(Vec2::ZERO, vec2(0.65, 0.6), pale).shaded(deep));
    face(spirit, mood, gaze, painter);
}

/// A wisp that streams out behind.
fn tail(colour: Colour, gaze: Vec2, beat: f32, painter: &mut Painter) {
    let back = (Vec2::Y * 0.35 - gaze).normalize_or(Vec2::Y);
    let joint =
        |index: f32| back * index * 0.42 + back.perp() * wave(beat - index * 0.22) * 0.08 * index;
    for (index, [base, tip]) in
        [[0.55, 0.4], [0.4, 0.22], [0.22, 0.02]].into_iter().enumerate().rev()
    {
        let index = index as f32;
        let shade = colour.mix(NIGHT, 0.3).faded(0.85 - 0.2 * index);
        painter.add(
            Shape::taper(joint(index), joint(index + 1.0), base, tip, shade)
                .blurred(0.1 + 0.06 * index),
        );
    }
}

fn face(spirit: Spirit, mood: Mood, gaze: Vec2, painter: &mut Painter) {
    let nose = vec2(0.0, 0.27) + gaze * 0.13;
    if let Mood::Frightened(back) = mood {
        let ink = MOON.mix(NIGHT, back);
        painter.add(Shape::ellipse(nose, vec2(0.11, 0.14), ink).outline(0.06));
        for side in [-0.24, 0.24] {
            painter.add(Shape::circle(nose + vec2(side, -0.36), 0.1, ink));
        }
        return;
    }
    eyes(if spirit == Spirit::Owl { 0.26 } else { 0.19 }, mood, gaze, painter);
    painter.add(match spirit {
        Spirit::Owl => {
            Shape::taper(nose - Vec2::Y * 0.06, nose + Vec2::Y * 0.18, 0.09, 0.01, NIGHT)
        }
        _ => Shape::ellipse(nose, vec2(0.095, 0.07), NIGHT),
    });
}

fn eyes(radius: f32, mood: Mood, gaze: Vec2, painter: &mut Painter) {
    for side in [-1.0, 1.0] {
        let eye = vec2(0.26 * side, -0.06) + gaze * 0.11;
        painter.add(Shape::circle(eye, radius, Colour::WHITE));
        painter.add(Shape::circle(eye + gaze * radius * 0.42, radius * 0.56, NIGHT));
        if mood == Mood::Fierce {
            let [inner, outer] =
                [vec2(-side, -0.55), vec2(side, -1.25)].map(|end| eye + end * radius);
            painter.add(Shape::line(inner, outer, 0.1, NIGHT));
        }
    }
}
