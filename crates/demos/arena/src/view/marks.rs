//! What is written over the picture: health bars, damage, loot and the thumb stick.

use glam::{Vec2, Vec3, vec2};
use stage::Frame;
use stage::motion::{ease_out, turn};
use stage::paint::{Colour, Painter, Shape};
use stage::space::Lens;

use super::controls::{STICK_REACH, Thumb};
use super::figures::{look, shown};
use super::palette::{BONE, EMBER, GOLD, ICE, INK, NEON, of_item};
use super::sparks::recent;
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::{Crossing, Event, Impact};

/// How long words float, in ticks.
const LINGER: f32 = 50.0;

/// The point just above an enemy's head.
pub fn overhead(enemy: &Enemy, frame: &Frame<Crossing>) -> Vec3 {
    shown(&enemy.body, frame).0.extend(look(Some(enemy.kind)).0 * 2.2)
}

pub fn draw(frame: &Frame<Crossing>, lens: &Lens, painter: &mut Painter) {
    let game = frame.game;
    for enemy in game.foes().filter(|_| game.yard.is_none()) {
        if let Some((at, _)) = lens.project(overhead(enemy, frame)) {
            status(enemy, at, game.hero.lock == Some(enemy.id), painter);
        }
    }
    let (mut loot, mut told, mut refused) = (0.0, Vec::new(), false);
    for (event, age) in recent(frame).filter(|&(_, age)| age < LINGER && !game.browsing) {
        let hero = game.hero.body.at;
        let (at, size, words, colour) = match event {
            // Only the latest hit on each enemy is told.
            Event::Hit { id, .. } if game.yard.is_some() || told.contains(&id) => continue,
            Event::Hit { at, impact: Impact::Block, .. } => (at, 13.0, "Blocked".to_owned(), GOLD),
            Event::Hit { at, impact: Impact::Break, .. } => {
                (at, 18.0, "Guard broken".to_owned(), GOLD)
            }
            Event::Hit { at, way, damage, .. } => {
                (at + way, 14.0 + damage.min(40) as f32 / 4.0, damage.to_string(), BONE)
            }
            Event::Evaded(at) => (at, 14.0, "Dodged".to_owned(), NEON),
            Event::Alarm(at) => (at, 30.0, "!".to_owned(), EMBER),
            Event::Retreat { at, cornered: true } => (at, 15.0, "Cornered".to_owned(), EMBER),
            Event::Took(item, count) => {
                (hero, 13.0, format!("+{count} {}", item.data().name), of_item(item))
            }
            Event::Crafted(item) => {
                (hero, 13.0, format!("Made {}", item.data().name), of_item(item))
            }
            // However often it is pressed, the reason is given once.
            Event::Refused(item) if !std::mem::replace(&mut refused, true) => {
                let Some(reason) = game.objection_to(item) else { continue };
                (hero, 15.0, reason.to_owned(), GOLD)
            }
            _ => continue,
        };
        if let Event::Hit { id, .. } = event {
            told.push(id);
        }
        // Loot is listed under the player's feet, clear of everything else.
        let is_loot = matches!(event, Event::Took(..) | Event::Crafted(_));
        loot += f32::from(is_loot);
        if let Some((point, _)) = lens.project(at.extend(if is_loot { -0.2 } else { 2.7 })) {
            let rise = if is_loot { -15.0 * loot } else { 30.0 * ease_out(age / LINGER) };
            painter.label(point - Vec2::Y * rise, size, words, colour);
        }
    }
}

fn status(enemy: &Enemy, at: Vec2, locked: bool, painter: &mut Painter) {
    let (board, full) = (&enemy.board, enemy.kind.build().guard);
    let mut bar = |down: f32, share: f32, colour: Colour| {
        let left = at + vec2(-20.0, down);
        painter.add(Shape::line(left, left + Vec2::X * 40.0, 5.5, INK.faded(0.8)));
        if share > 0.0 {
            painter.add(Shape::line(left, left + Vec2::X * 40.0 * share, 3.0, colour));
        }
    };
    if !board.alert && board.suspicion.percent() > 0 {
        bar(0.0, f32::from(board.suspicion.percent()) / 100.0, BONE);
    } else if board.alert && enemy.kind != Kind::Provost {
        bar(0.0, enemy.body.health / enemy.vigour, EMBER);
        if full > 0.0 {
            bar(-6.0, enemy.guard / full, GOLD);
        }
    }
    if locked {
        painter.add(Shape::facet(
            [vec2(-7.0, -22.0), vec2(7.0, -22.0), vec2(0.0, -11.0)].map(|it| at + it),
            NEON,
        ));
    }
}

pub fn thumb(thumb: &Thumb, painter: &mut Painter) {
    painter.add(Shape::circle(thumb.base, STICK_REACH, INK.faded(0.3)));
    painter.add(Shape::circle(thumb.base, STICK_REACH, ICE.faded(0.6)).outline(1.5));
    painter.add(Shape::circle(thumb.at, 24.0, ICE.faded(0.55)));
}

/// A circle on the ground.
pub fn ring(
    lens: &Lens,
    middle: Vec2,
    radius: f32,
    width: f32,
    colour: Colour,
    painter: &mut Painter,
) {
    let point = |step: u8| middle + turn(f32::from(step) / 48.0) * radius;
    (0..48).for_each(|step| line(lens, point(step), point(step + 1), width, colour, painter));
}

/// A line on the ground.
pub fn line(lens: &Lens, from: Vec2, to: Vec2, width: f32, colour: Colour, painter: &mut Painter) {
    if let [Some((from, _)), Some((to, _))] = [from, to].map(|end| lens.project(end.extend(0.0))) {
        painter.add(Shape::line(from, to, width, colour));
    }
}
