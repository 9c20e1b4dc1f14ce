//! The enemies and the player's ship.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::motion::{turn, wave};
use stage::paint::{Colour, Painter, Placement, Shape};

use super::mesh::{self, Livery, Pose};
use super::models::{self, BLADE, Model, Paint, SHIP};
use super::palette::{self, AMBER, BONE, CHALK, FIRE, GLEAM, IRON, LEMON, MINT, RUST, Sky, VOID};
use super::shown;
use crate::rules::Sortie;
use crate::rules::components::Craft;
use crate::rules::tuning::{FIELD, GRAZE, HITBOX};

/// Enemies are drawn a little larger than their models, so that a hitbox is always inside its hull.
const STATURE: f32 = 1.15;
/// How much smaller a craft is on the lower plane, and how much of the sky's colour it takes.
const SHRINKING: f32 = 0.24;
const HAZE: f32 = 0.8;
/// The width of the rim that parts it from the sky there.
const RIM: f32 = 0.2;
/// A craft fades in over this distance outside the field.
const FADE: f32 = 3.0;
/// A hit lights a craft for this many ticks.
const FLINCH: f32 = 4.0;

const ENEMY: Livery = [BONE, IRON, RUST, AMBER];
const FRIEND: Livery = [Colour::WHITE, Colour::hex(0x3d_6b78), MINT, MINT];

/// The lower plane first.
pub fn draw_enemies(crafts: &[Craft], sky: &Sky, frame: &Frame<Sortie>, painter: &mut Painter) {
    for deep in [true, false] {
        for craft in crafts.iter().filter(|craft| craft.hull.is_deep() == deep) {
            let at = shown(craft.motion, frame);
            let outside = ((at - FIELD / 2.0).abs() - FIELD / 2.0).max_element();
            let opacity = (0.6 - outside / FADE).min(1.0);
            if opacity > 0.0 {
                let placement = Placement { opacity, ..Placement::default() };
                painter.place(placement, |painter| draw_enemy(craft, at, sky, frame, painter));
            }
        }
    }
}

fn draw_enemy(craft: &Craft, at: Vec2, sky: &Sky, frame: &Frame<Sortie>, painter: &mut Painter) {
    let (hull, design, model) =
        (craft.hull, craft.hull.class.design(), models::of(craft.hull.class));
    let bank = craft.attitude.bank * if design.hovers { 0.45 } else { 1.0 };
    let pose =
        Pose { at, heading: craft.attitude.heading, bank, scale: STATURE - SHRINKING * hull.depth };
    let flinch = if frame.calm { 0.0 } else { (1.0 - f32::from(hull.unhurt) / FLINCH).max(0.0) };
    let flinch = flinch * (1.0 / design.radius).min(0.7);
    let haze = sky.bands[0].mix(CHALK, 0.08);
    let mut livery =
        ENEMY.map(|paint| paint.mix(haze, HAZE * hull.depth).mix(Colour::WHITE, flinch));
    // Lamps shine through the haze.
    livery[Paint::Lamp as usize] = AMBER;

    let fall = -palette::SUN * (0.5 + 1.3 * (1.0 - hull.depth));
    painter.add(Shape::glow(at + fall, design.radius * 2.3 * pose.scale, VOID.faded(0.75)));
    for blade in 0..model.crown {
        let heading = turn(f32::from(blade) / f32::from(model.crown) + frame.seconds * 0.05);
        mesh::draw(BLADE, &Pose { heading, bank: 0.0, ..pose }, livery, painter);
    }
    let burn = 0.5 + craft.motion.velocity.length() / design.speed;
    draw_flames(
        model,
        &pose,
        burn * design.radius.sqrt() * (1.0 - 0.5 * hull.depth),
        FIRE.mix(haze, hull.depth),
        frame,
        painter,
    );
    if hull.is_deep() {
        mesh::outline(model.parts, &pose, 1.9 * RIM, VOID, painter);
        mesh::outline(model.parts, &pose, RIM, LEMON.mix(CHALK, 0.3), painter);
    }
    mesh::draw(model.parts, &pose, livery, painter);
    if design.hovers {
        painter.add(Shape::glow(at, design.radius * 0.7, AMBER.light(0.4)));
    }

    let armed = frame.game.director().is_some() && craft.may_fire(frame.game);
    for gun in hull.current().guns.iter().filter(|_| armed) {
        let charge = gun.charge(craft.battery.clock, frame.game.pressure());
        let colour = palette::bullet(gun.look);
        for (muzzle, _) in gun.muzzles(at).filter(|_| charge > 0.0 && gun.rest > 0) {
            let radius = 0.7 + 0.3 * design.radius;
            painter.add(Shape::glow(muzzle, radius * 1.8, colour.light(charge)));
            let closing =
                Shape::circle(muzzle, radius * (2.0 - 1.6 * charge), colour.light(0.7 * charge));
            painter.add(closing.outline(0.12));
        }
    }
}

pub fn draw_ship(frame: &Frame<Sortie>, painter: &mut Painter) {
    let ship = &frame.game.ship;
    if ship.lives == 0 {
        return;
    }
    let at = shown(ship.motion, frame);
    let pose =
        Pose { at, heading: vec2(ship.bank * 0.1, -1.0).normalize(), bank: ship.bank, scale: 1.0 };
    painter.add(Shape::glow(at, 6.0, GLEAM.light(0.14)));
    draw_flames(&SHIP, &pose, 2.0 - ship.motion.velocity.y / 30.0, GLEAM, frame, painter);
    mesh::draw(SHIP.parts, &pose, FRIEND, painter);
    if ship.shield > 0 && frame.game.director().is_some() {
        let left = (ship.shield as f32 / 60.0).min(1.0);
        painter.add(Shape::circle(at, 3.4, MINT.light(0.1 * left)));
        painter.add(Shape::arc(at, 3.4, 0.16, left, MINT.faded(0.8)));
    }
}

/// The hitbox, at its true size inside a ring that makes it easy to find.
pub fn draw_heart(frame: &Frame<Sortie>, painter: &mut Painter) {
    let (ship, at) = (&frame.game.ship, shown(frame.game.ship.motion, frame));
    if ship.lives == 0 {
        return;
    }
    if ship.stick.focus {
        painter.add(Shape::circle(at, GRAZE, MINT.faded(0.6)).outline(0.08));
    }
    painter.add(Shape::circle(at, HITBOX + 0.36, VOID));
    painter.add(Shape::circle(at, HITBOX + 0.16, MINT));
    painter.add(Shape::circle(at, HITBOX, Colour::WHITE));
}

fn draw_flames(
    model: &Model,
    pose: &Pose,
    length: f32,
    colour: Colour,
    frame: &Frame<Sortie>,
    painter: &mut Painter,
) {
    let flicker =
        if frame.calm { 1.0 } else { 1.0 + 0.12 * wave(frame.seconds * 17.0 + pose.at.x) };
    let (tail, width) = (-pose.heading * length * flicker, 0.12 + 0.12 * length);
    for &[forward, across] in model.engines {
        for side in [1.0, -1.0].into_iter().take(if across == 0 { 1 } else { 2 }) {
            let nozzle = pose.at + pose.project([forward, across, 0], side).truncate();
            let flame = Shape::taper(nozzle, nozzle + tail * 1.2, width, 0.02, colour.light(0.8));
            painter.add(flame.blurred(0.35));
            painter.add(Shape::taper(
                nozzle,
                nozzle + tail * 0.5,
                width / 2.0,
                0.02,
                CHALK.light(0.8),
            ));
        }
    }
}
