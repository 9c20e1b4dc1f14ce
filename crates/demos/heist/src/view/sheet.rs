//! What stands still: the desk, the sheet, and the building drawn on it.

use glam::{IVec2, Vec2, vec2};
use playback::Rng;
use stage::camera::Rect;
use stage::motion::{scatter, turn};
use stage::paint::{Colour, Painter, Placement, Shape};

use super::palette::{AMBER, CHALK, CYAN, DEEP, GOLD, GRAIN, LAMP, NIGHT, PAPER, WALNUT};
use crate::rules::site::{FRONT, SIZE, Site, Tile};

pub const SHEET: Rect =
    Rect { min: vec2(-0.95, -0.95), max: vec2(SIZE.x as f32 - 0.05, SIZE.y as f32 - 0.15) };
/// How thick a wall is drawn, in cells.
pub const WALL: f32 = 0.56;
const PEN: f32 = 0.06;

pub fn desk(view: Rect, painter: &mut Painter) {
    painter.add(Shape::rect(view.centre(), view.size() + 2.0, 0.0, WALNUT));
    let mut rng = Rng::new(7);
    for _ in 0..420 {
        let at = SHEET.centre() + scatter(&mut rng, 34.0);
        let grain = vec2(rng.between(3.0, 14.0), rng.between(0.02, 0.16));
        let colour = if rng.below(3) == 0 { Colour::BLACK } else { GRAIN };
        painter.add(Shape::ellipse(at, grain, colour.faded(rng.between(0.15, 0.5))).blurred(0.08));
    }
    painter.add(Shape::glow(vec2(5.0, 2.0), 30.0, LAMP.light(0.2)));
    // A cup, and a pencil, for a desk that is wider than the sheet.
    let cup = vec2(-3.1, 12.2);
    painter.add(Shape::circle(cup + 0.35, 1.55, Colour::BLACK.faded(0.6)).blurred(0.6));
    painter.add(Shape::line(cup, cup + vec2(-1.3, 1.4), 0.5, Colour::hex(0xb9b2a4)));
    painter.add(Shape::circle(cup, 1.4, Colour::hex(0xe9e2d2)).shaded(Colour::hex(0xa59d8c)));
    painter.add(Shape::circle(cup, 1.15, Colour::hex(0x1c0e06)).shaded(Colour::hex(0x4a2812)));
    painter
        .add(Shape::ellipse(cup - 0.45, vec2(0.35, 0.14), LAMP.faded(0.4)).along(vec2(1.0, -1.0)));
    let (heel, neck, tip) = (vec2(24.9, 5.0), vec2(24.2, 11.0), vec2(24.1, 11.85));
    painter.add(Shape::line(heel + 0.2, tip + 0.2, 0.35, Colour::BLACK.faded(0.6)).blurred(0.3));
    painter.add(Shape::taper(neck, tip, 0.18, 0.02, Colour::hex(0xe3c9a0)));
    painter.add(Shape::line(heel, neck, 0.37, Colour::hex(0xc9453f)));
    painter.add(Shape::line(heel, neck, 0.1, Colour::hex(0xe8766a)));
}

pub fn paper(painter: &mut Painter) {
    let (middle, size) = (SHEET.centre(), SHEET.size());
    painter.add(Shape::rect(middle + 0.25, size, 0.2, Colour::BLACK.faded(0.7)).blurred(0.7));
    painter.add(Shape::rect(middle, size, 0.08, PAPER).shaded(PAPER.mix(DEEP, 0.55)));
    let mut rng = Rng::new(3);
    for _ in 0..70 {
        let at = middle + scatter(&mut rng, 1.0) * (size / 2.0 - 2.5);
        let stain = if rng.below(2) == 0 { CYAN.faded(0.05) } else { DEEP.faded(0.16) };
        painter.add(Shape::glow(at, rng.between(1.5, 3.2), stain));
    }
    for axis in 0..2 {
        for n in 0..=SIZE[axis] {
            let (mut from, mut to) = (SHEET.min + 0.2, SHEET.max - 0.2);
            (from[axis], to[axis]) = (n as f32 - 0.5, n as f32 - 0.5);
            painter.add(Shape::line(
                from,
                to,
                0.02,
                CHALK.faded(if n % 4 == 0 { 0.13 } else { 0.06 }),
            ));
        }
    }
    painter.add(Shape::rect(middle, size - 0.4, 0.0, CHALK.faded(0.4)).outline(0.03));
    for corner in
        [SHEET.min, SHEET.max, SHEET.min.with_x(SHEET.max.x), SHEET.max.with_x(SHEET.min.x)]
    {
        let across = (corner - middle).signum();
        let tape = Shape::rect(corner - across * 0.12, vec2(1.2, 0.42), 0.03, LAMP.faded(0.5));
        painter.add(tape.along(across.perp()));
    }
}

pub fn building(site: &Site, painter: &mut Painter) {
    let kerb = FRONT as f32 + 1.45;
    painter.add(Shape::line(
        vec2(-0.7, kerb),
        vec2(SIZE.x as f32 - 0.3, kerb),
        0.03,
        CHALK.faded(0.4),
    ));
    for cell in site.floor.cells() {
        let at = cell.as_vec2();
        match site.tile(cell) {
            Tile::Unknown => {
                painter.add(Shape::line(at - 0.5, at + 0.5, 0.025, CHALK.faded(0.13)));
            }
            Tile::Vault => painter.add(Shape::rect(at, Vec2::splat(0.88), 0.05, GOLD.faded(0.1))),
            Tile::Door => door(site, cell, painter),
            _ => {}
        }
    }
    outlined(site, Tile::Furniture, 0.62, 0.5, painter);
    outlined(site, Tile::Wall, WALL, 1.0, painter);
    for patrol in &site.patrols {
        let mut dotted = Vec::new();
        for pose in &patrol.poses {
            if !dotted.contains(&pose.halves) {
                dotted.push(pose.halves);
                painter.add(Shape::circle(pose.point(), 0.045, AMBER.faded(0.7)));
            }
        }
    }
}

/// Joins up the cells of one kind as a thick line, and then hollows it out.
fn outlined(site: &Site, tile: Tile, width: f32, strength: f32, painter: &mut Painter) {
    let is = |cell| site.tile(cell) == tile;
    // Each run is one shape, so that no seams show. The last kind fills in between two rows.
    let kinds = [(IVec2::X, IVec2::ZERO), (IVec2::Y, IVec2::ZERO), (IVec2::X, IVec2::Y)];
    let fill = PAPER.mix(CHALK, 0.3 * strength - 0.12);
    for (width, colour) in [(width, PAPER.mix(CHALK, strength)), (width - 2.0 * PEN, fill)] {
        for (way, depth) in kinds {
            let fits = |cell| is(cell) && is(cell + depth);
            for first in site.floor.cells().filter(|&cell| fits(cell) && !fits(cell - way)) {
                let more = (1..).take_while(|&n| fits(first + way * n)).count() as i32;
                let alone =
                    || IVec2::AXES.iter().all(|axis| !is(first + axis) && !is(first - axis));
                if more > 0 || alone() {
                    let reach = (way * more + depth).as_vec2();
                    painter.add(Shape::rect(
                        first.as_vec2() + reach / 2.0,
                        reach + width,
                        0.03,
                        colour,
                    ));
                }
            }
        }
    }
}

/// The direction of the wall that a door stands in.
fn wall_of(site: &Site, cell: IVec2) -> Vec2 {
    let walled = |side: IVec2| site.tile(cell + side) == Tile::Wall;
    if walled(IVec2::X) && walled(IVec2::NEG_X) { Vec2::X } else { Vec2::Y }
}

/// A draughtsman's door: the leaf, and the quarter circle that it swings through.
fn door(site: &Site, cell: IVec2, painter: &mut Painter) {
    let placement = Placement { axis: wall_of(site, cell), ..Placement::at(cell.as_vec2()) };
    painter.place(placement, |painter| {
        let hinge = vec2(-0.7, 0.0);
        painter.add(Shape::line(hinge, -hinge, 0.09, CHALK.faded(0.6)));
        if site.fixture_at(cell).is_none() {
            painter.add(Shape::line(hinge, hinge + turn(-0.09) * 1.35, 0.04, CHALK.faded(0.55)));
            painter.add(Shape::arc(hinge, 1.35, 0.025, 0.09, CHALK.faded(0.45)).along(turn(0.16)));
        }
    });
}

pub fn van(at: Vec2, painter: &mut Painter) {
    painter.place(Placement::at(at), |painter| {
        painter.add(Shape::glow(vec2(2.3, 0.0), 1.1, LAMP.light(0.3)));
        for wheel in [-0.65, 1.05] {
            painter.add(Shape::rect(vec2(wheel, 0.0), vec2(0.42, 1.12), 0.1, NIGHT));
        }
        let body = |colour| Shape::rect(vec2(0.25, 0.0), vec2(2.7, 0.98), 0.22, colour);
        painter.add(body(DEEP));
        painter.add(body(CHALK).outline(PEN));
        painter.add(Shape::rect(vec2(1.08, 0.0), vec2(0.3, 0.72), 0.08, CYAN.faded(0.6)));
        painter.add(Shape::line(vec2(0.75, -0.45), vec2(0.75, 0.45), 0.04, CHALK));
    });
}
