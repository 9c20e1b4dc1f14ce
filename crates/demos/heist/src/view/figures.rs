//! People and fixtures, seen from above. Each is drawn about the origin, facing along x.

use glam::{Vec2, vec2};
use stage::motion::{turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::palette::{self, AMBER, CHALK, DEEP, GOLD, MINT, NIGHT, RED};
use crate::rules::catalogue::{Item, Member};
use crate::rules::fixture::Lock;

/// Shoulders and swinging feet. `stride` counts steps.
fn body(width: f32, stride: f32, colour: Colour, painter: &mut Painter) {
    painter.add(Shape::circle(Vec2::ZERO, 0.46, NIGHT.faded(0.6)).blurred(0.3));
    for side in [-1.0, 1.0] {
        let foot = vec2(0.06 + 0.24 * side * wave(stride / 2.0), 0.16 * side);
        painter.add(Shape::ellipse(foot, vec2(0.16, 0.09), NIGHT));
    }
    painter.add(Shape::ellipse(Vec2::ZERO, vec2(0.29, width + 0.05), NIGHT));
    painter.add(Shape::ellipse(Vec2::ZERO, vec2(0.24, width), colour));
}

pub fn guard(stride: f32, colour: Colour, painter: &mut Painter) {
    painter.add(Shape::line(vec2(0.0, 0.3), vec2(0.42, 0.2), 0.15, colour));
    painter.add(Shape::glow(vec2(0.5, 0.18), 0.4, CHALK.light(0.9)));
    body(0.42, stride, colour, painter);
    painter.add(Shape::rect(vec2(0.18, 0.0), vec2(0.34, 0.34), 0.14, NIGHT));
    painter.add(Shape::circle(Vec2::ZERO, 0.22, DEEP));
    painter.add(Shape::circle(Vec2::ZERO, 0.22, NIGHT).outline(0.04));
    painter.add(Shape::circle(vec2(0.1, 0.0), 0.055, GOLD));
}

/// Each has a build and a hat of their own.
pub fn thief(member: Member, stride: f32, laden: bool, painter: &mut Painter) {
    let colour = palette::member(member);
    painter.add(Shape::glow(Vec2::ZERO, 1.0, colour.light(0.35)));
    body(if member == Member::Moss { 0.5 } else { 0.37 }, stride, colour, painter);
    if laden {
        painter.add(Shape::circle(vec2(-0.34, 0.0), 0.26, NIGHT));
        painter.add(Shape::circle(vec2(-0.34, 0.0), 0.22, GOLD));
    }
    let head = vec2(0.05, 0.0);
    painter.add(match member {
        Member::Wren => Shape::taper(head, vec2(-0.36, 0.0), 0.13, 0.04, NIGHT),
        Member::Pike => Shape::circle(head, 0.28, NIGHT),
        Member::Moss => Shape::rect(head, Vec2::splat(0.42), 0.1, NIGHT),
        Member::Juno => Shape::line(vec2(0.05, -0.22), vec2(0.05, 0.22), 0.2, NIGHT),
    });
    painter.add(Shape::circle(head, 0.2, NIGHT));
    painter.add(Shape::circle(head, 0.14, colour.mix(CHALK, 0.7)));
}

/// A lock's badge, which turns green when it is open. `spin` turns a vault's wheel.
pub fn lock(lock: Lock, open: bool, spin: f32, painter: &mut Painter) {
    let vault = matches!(lock, Lock::Dial | Lock::Steel);
    let colour = if open {
        MINT.faded(0.7)
    } else if vault {
        GOLD
    } else {
        RED.mix(CHALK, 0.25)
    };
    let (size, corner) = match lock {
        Lock::Dial => (1.15, 0.6),
        Lock::Steel => (1.15, 0.15),
        _ => (0.86, 0.2),
    };
    painter.add(Shape::rect(Vec2::ZERO, Vec2::splat(size), corner, DEEP));
    painter.add(Shape::rect(Vec2::ZERO, Vec2::splat(size), corner, colour).outline(0.07));
    match lock {
        Lock::Keyed => {
            painter.add(Shape::circle(vec2(0.0, -0.09), 0.13, colour));
            painter.add(Shape::taper(vec2(0.0, 0.16), Vec2::ZERO, 0.09, 0.04, colour));
        }
        Lock::Reader => {
            painter.add(Shape::rect(Vec2::ZERO, vec2(0.52, 0.36), 0.05, colour));
            painter.add(Shape::rect(vec2(0.0, -0.06), vec2(0.52, 0.07), 0.0, DEEP));
        }
        Lock::Dial | Lock::Steel => {
            painter.add(Shape::circle(Vec2::ZERO, 0.26, colour).outline(0.06));
            for spoke in [0.0, 1.0, 2.0].map(|n| turn(spin + n / 6.0) * 0.38) {
                painter.add(Shape::line(-spoke, spoke, 0.07, colour));
            }
        }
    }
}

pub fn camera(jammed: bool, painter: &mut Painter) {
    let colour = if jammed { MINT } else { CHALK };
    painter.add(Shape::circle(Vec2::ZERO, 0.42, DEEP));
    painter.add(Shape::circle(Vec2::ZERO, 0.42, colour.faded(0.6)).outline(0.04));
    painter.add(Shape::rect(vec2(-0.04, 0.0), vec2(0.46, 0.3), 0.05, colour));
    painter.add(Shape::taper(vec2(0.33, 0.0), vec2(0.15, 0.0), 0.13, 0.05, colour));
    painter.add(Shape::circle(vec2(-0.1, 0.0), 0.08, if jammed { DEEP } else { RED }));
}

pub fn beam(on: bool, painter: &mut Painter) {
    for y in [-0.22, 0.0, 0.22] {
        let line = |width, colour| Shape::rect(vec2(0.0, y), vec2(1.0, width), 0.0, colour);
        painter.add(line(0.04, if on { RED.mix(CHALK, 0.25) } else { CHALK.faded(0.15) }));
        painter.add(line(0.12, RED.light(if on { 0.4 } else { 0.0 })).blurred(0.15));
    }
}

/// `left` is the share of the blackout that remains.
pub fn switch(left: f32, painter: &mut Painter) {
    let (colour, lever) = if left > 0.0 { (MINT, 0.22) } else { (RED.mix(CHALK, 0.25), -0.22) };
    painter.add(Shape::rect(Vec2::ZERO, vec2(0.62, 0.8), 0.1, DEEP));
    painter.add(Shape::rect(Vec2::ZERO, vec2(0.62, 0.8), 0.1, colour).outline(0.06));
    painter.add(Shape::line(Vec2::ZERO, vec2(0.0, lever), 0.08, CHALK));
    painter.add(Shape::line(vec2(-0.12, lever), vec2(0.12, lever), 0.13, colour));
    if left > 0.0 {
        painter.add(Shape::arc(Vec2::ZERO, 0.66, 0.09, left, MINT));
    }
}

pub fn cupboard(painter: &mut Painter) {
    painter.add(Shape::rect(Vec2::ZERO, Vec2::splat(0.82), 0.08, DEEP));
    painter.add(Shape::rect(Vec2::ZERO, Vec2::splat(0.82), 0.08, MINT.faded(0.8)).outline(0.05));
    painter.add(Shape::line(vec2(0.0, -0.38), vec2(0.0, 0.38), 0.04, MINT.faded(0.8)));
    for x in [-0.13, 0.13] {
        painter.add(Shape::circle(vec2(x, 0.0), 0.045, MINT));
    }
}

pub fn loot(item: Item, painter: &mut Painter) {
    painter.add(Shape::glow(Vec2::ZERO, 0.9, GOLD.light(0.35)));
    if item == Item::Gold {
        for at in [vec2(-0.22, 0.14), vec2(0.22, 0.14), vec2(0.0, -0.14)] {
            painter.add(Shape::rect(at, vec2(0.41, 0.25), 0.04, GOLD).shaded(AMBER));
        }
    } else {
        painter.add(Shape::taper(vec2(0.0, -0.3), Vec2::ZERO, 0.13, 0.04, GOLD));
        painter.add(Shape::ellipse(vec2(0.0, 0.1), vec2(0.32, 0.28), GOLD).shaded(AMBER));
        painter.add(Shape::line(vec2(-0.11, -0.18), vec2(0.11, -0.18), 0.06, DEEP));
        painter.add(Shape::circle(vec2(0.0, 0.11), 0.1, DEEP).outline(0.045));
    }
}

/// Where a distraction goes off.
pub fn decoy(painter: &mut Painter) {
    painter.add(Shape::circle(Vec2::ZERO, 0.42, DEEP));
    painter.add(Shape::circle(Vec2::ZERO, 0.1, CHALK));
    for (radius, side) in [(0.23, 1.0), (0.23, -1.0), (0.38, 1.0), (0.38, -1.0)] {
        painter.add(Shape::arc(Vec2::ZERO, radius, 0.06, 0.25, CHALK).along(turn(0.125) * side));
    }
}
