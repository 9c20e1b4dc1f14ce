//! What is painted on the floor: torchlight, patrols, the way out, and a route.

use glam::Vec2;
use stage::motion::{turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::outlook::Outlook;
use super::palette::{GOLD, LAMP, MINT, SCARLET, team};
use super::scene::Scene;
use crate::rules::cell::{Cell, SIDES};
use crate::rules::unit::{Side, Stance};

/// Fills a tile, a little short of its edges.
pub fn tile(ground: &mut Painter, cell: Cell, colour: Colour) {
    ground.add(Shape::rect(cell.point(), Vec2::splat(0.92), 0.08, colour));
}

/// Outlines a tile.
pub fn frame(ground: &mut Painter, cell: Cell, width: f32, colour: Colour) {
    ground.add(Shape::rect(cell.point(), Vec2::splat(0.88), 0.1, colour).outline(width));
}

/// Tints a set of tiles, and draws a line round it.
pub fn region(ground: &mut Painter, inside: &dyn Fn(Cell) -> bool, colour: Colour, fill: f32) {
    let members: Vec<_> = Cell::all().map(inside).collect();
    let inside = |cell: Cell| cell.is_on_board() && members[cell.index()];
    for cell in Cell::all().filter(|&cell| inside(cell)) {
        if fill > 0.0 {
            tile(ground, cell, colour.faded(fill));
        }
        for side in SIDES.into_iter().filter(|&side| !inside(cell + side)) {
            let (middle, half) = (cell.point() + side.point() * 0.47, side.perp().point() * 0.47);
            ground.add(Shape::line(middle - half, middle + half, 0.055, colour.faded(0.9)));
        }
    }
}

/// A walk, as a line.
pub fn route(ground: &mut Painter, from: Cell, path: &[Cell], colour: Colour) {
    path.iter().fold(from, |from, &to| {
        ground.add(Shape::line(from.point(), to.point(), 0.11, colour));
        to
    });
}

/// Shades a tile with diagonal lines.
fn hatch(ground: &mut Painter, cell: Cell, colour: Colour) {
    for (offset, half) in [(-0.2, 0.2), (0.0, 0.4), (0.2, 0.2)] {
        let (middle, half) = (cell.point() + offset, Vec2::new(half, -half));
        ground.add(Shape::line(middle - half, middle + half, 0.05, colour));
    }
}

/// Everything that is always on the floor. With `foresight`, that includes the next patrol.
pub fn paint(scene: &Scene, outlook: &Outlook, foresight: bool, ground: &mut Painter) {
    let patrols = if foresight { outlook.patrols.as_slice() } else { &[] };
    let Scene { site, board, .. } = scene;
    let pulse = 0.75 + 0.25 * wave(scene.seconds * 0.8);
    let open = board.may_leave(site);
    region(
        ground,
        &|cell| site.tile(cell) == b'x',
        MINT.faded(if open { 1.0 } else { 0.35 }),
        0.35 * pulse,
    );
    for cell in Cell::all() {
        match site.tile(cell) {
            b'e' => {
                frame(ground, cell, 0.05, SCARLET.faded(if board.alarm { pulse } else { 0.35 }));
                ground.add(Shape::glow(
                    cell.point(),
                    1.2,
                    SCARLET.light(if board.alarm { 0.6 } else { 0.1 }),
                ));
            }
            b'v' => ground.add(Shape::glow(cell.point() + Vec2::Y * 1.6, 1.7, LAMP.light(0.3))),
            _ if board.job_at(site, cell).is_some() => {
                ground.add(Shape::glow(cell.point(), 1.9, GOLD.light(0.6 * pulse)));
            }
            _ => {}
        }
    }
    if !board.alarm {
        region(ground, &|cell| outlook.lit[cell.index()], SCARLET, 0.34);
    }
    for &cell in outlook.soon.iter().filter(|_| foresight) {
        hatch(ground, cell, SCARLET.faded(0.7));
    }
    for (id, guard) in board.units.iter().enumerate().filter(|(_, unit)| unit.is_up()) {
        let at = scene.stride(id).0;
        if guard.stance == Stance::Overwatch {
            let ring = Shape::arc(at, 0.58, 0.07, 0.3, team(guard.side));
            ground.add(ring.along(turn(scene.seconds * 0.4)));
            ground.add(ring.along(-turn(scene.seconds * 0.4)));
        }
        if guard.side == Side::House && guard.is_awake() && !board.alarm {
            ground.add(Shape::glow(at + guard.facing.point() * 1.3, 1.9, LAMP.light(0.55)));
            patrols.iter().fold(guard.at, |from, later| {
                let (to, ahead) = (later.units[id].at, later.units[id].facing.point() * 0.16);
                for wing in [ahead.perp(), -ahead.perp()].into_iter().filter(|_| to != from) {
                    ground.add(Shape::line(
                        to.point() + ahead * 0.5,
                        to.point() - ahead * 0.5 + wing,
                        0.07,
                        LAMP,
                    ));
                }
                to
            });
        }
    }
}
