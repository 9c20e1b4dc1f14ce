//! The badge over each formation, and the pointers to what is off the screen.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::camera::Rect;
use stage::motion::wave;
use stage::paint::{Colour, Painter, Shape};
use stage::space::Lens;

use super::icons;
use super::palette::{CHALK, GOLD, INK, RED, livery};
use crate::rules::War;
use crate::rules::formation::{Formation, FormationId};
use crate::rules::stance::Stance;
use crate::rules::troops::Side;

pub const RADIUS: f32 = 11.0;
const HEIGHT: f32 = 3.2;
/// Below this many pixels to a cell, only the selected have badges.
const SMALLEST: f32 = 7.0;

/// Where a formation's badge is on the screen, and how many pixels a cell is there.
pub fn position(own: &Formation, lens: &Lens) -> Option<(Vec2, f32)> {
    lens.see(own.centre.extend(HEIGHT), 3.0).map(|(at, pixels)| (at - Vec2::Y * RADIUS, pixels))
}

pub fn bar(centre: Vec2, width: f32, share: f32, colour: Colour, painter: &mut Painter) {
    let full = width * share.clamp(0.0, 1.0);
    painter.add(Shape::rect(centre, vec2(width + 2.0, 5.0), 2.0, INK.faded(0.8)));
    painter.add(Shape::rect(centre - Vec2::X * (width - full) / 2.0, vec2(full, 3.0), 1.0, colour));
}

/// Its kind inside a ring that shows how many are left, over a bar for its morale.
pub fn draw(frame: &Frame<War>, lens: &Lens, selected: &[FormationId], painter: &mut Painter) {
    for (id, own) in frame.game.army(Side::Horde).chain(frame.game.army(Side::Keep)) {
        let chosen = selected.contains(&id);
        let Some((at, _)) = position(own, lens).filter(|&(_, pixels)| chosen || pixels >= SMALLEST)
        else {
            continue;
        };
        let running = own.stance() == Stance::Rout;
        let (fill, ink) = match (running, chosen) {
            (true, _) => (CHALK.faded(0.75), livery(own.side).mix(INK, 0.3)),
            (_, true) => (GOLD, INK),
            _ => (livery(own.side).mix(INK, 0.55), CHALK),
        };
        painter.add(Shape::circle(at, RADIUS, fill));
        if !running {
            let ring = if chosen { CHALK } else { livery(own.side).mix(CHALK, 0.25) };
            painter.add(Shape::arc(
                at,
                RADIUS,
                2.5,
                own.strength() / f32::from(own.mustered),
                ring,
            ));
        }
        let icon = if running { icons::FLAG } else { icons::TROOPS[own.troop as usize] };
        icons::paint(icon, at, 13.0, ink, painter);
        if own.morale < 0.7 && !running {
            bar(
                at + Vec2::Y * (RADIUS + 5.0),
                20.0,
                own.morale,
                RED.mix(GOLD, own.morale * 2.0),
                painter,
            );
        }
    }
}

/// Where the horde is coming from, or has come from: a point for each announced host and band.
pub fn omens(war: &War) -> impl Iterator<Item = (Vec2, u32)> {
    let coming = war.announced().iter().map(|host| (war.mustering_ground(host), host.soldiers()));
    let bands = (0..4).filter(|_| war.keep().is_some()).filter_map(|band| {
        let riders = || war.steady(Side::Horde).filter(move |(_, it)| it.band == band);
        Some((riders().next()?.1.centre, riders().map(|(_, it)| it.members.len() as u32).sum()))
    });
    coming.chain(bands)
}

/// An arrow at the edge of the picture for each omen that is out of it.
pub fn pointers(frame: &Frame<War>, lens: &Lens, clear: Rect, painter: &mut Painter) {
    let inside = clear.grown(-30.0);
    for (place, soldiers) in omens(frame.game) {
        if lens.project(place.extend(0.0)).is_some_and(|(at, _)| clear.contains(at)) {
            continue;
        }
        let offset = (place - lens.ground(lens.centre)).extend(0.0);
        let way = vec2(offset.dot(lens.right), offset.dot(lens.down)).normalize_or(Vec2::Y);
        let at = inside.centre() + way * (inside.size() / 2.0 / way.abs()).min_element();
        let throb = if frame.calm { 0.0 } else { 2.0 * wave(frame.seconds * 1.2) };
        painter.add(Shape::taper(at, at + way * (27.0 + throb), 15.0, 1.0, RED));
        painter.add(Shape::circle(at, 17.0, RED));
        painter.add(Shape::circle(at, 14.5, RED.mix(INK, 0.65)));
        painter.label(at, 12.0, soldiers.to_string(), CHALK);
    }
}
