//! What the game tells the player inside the field: the sight, locks, titles and a flagship's health.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::motion::{ease_out, turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::palette::{CHALK, MINT, ROSE, VOID};
use super::shown;
use crate::rules::Sortie;
use crate::rules::components::{Craft, Motion};
use crate::rules::director::{Act, Director, WARNING};
use crate::rules::lock_on::wants_lock;
use crate::rules::tuning::{FIELD, LOCKS, SIGHT_RADIUS, ticks};

const MIDDLE: f32 = FIELD.x / 2.0;
const TITLE_TICKS: u32 = ticks(3.0);
/// When the first stage explains the lock-on, as its first ships appear below.
const LESSON: std::ops::Range<u32> = ticks(7.5)..ticks(12.0);

pub fn draw(crafts: &[Craft], frame: &Frame<Sortie>, painter: &mut Painter) {
    let Some(director) = frame.game.director() else { return };
    if frame.game.ship.lives > 0 {
        draw_sight(frame, painter);
    }
    for craft in crafts.iter().filter(|craft| craft.hull.is_deep()) {
        draw_locks(craft, frame, painter);
    }
    match crafts.iter().find(|craft| director.act == Act::Flagship(craft.id)) {
        Some(flagship) => draw_health(flagship, painter),
        None => draw_titles(director, frame, painter),
    }
}

/// A ring with a light for each lock.
fn draw_sight(frame: &Frame<Sortie>, painter: &mut Painter) {
    let ship = &frame.game.ship;
    let at = shown(Motion { at: ship.sight(), ..ship.motion }, frame);
    for slot in 0..LOCKS {
        let (share, used) = (1.0 / LOCKS as f32, slot < frame.game.locks.marked.len());
        let (width, light) = if used { (0.4, 1.0) } else { (0.14, 0.55) };
        let arc = Shape::arc(at, SIGHT_RADIUS, width, share * 0.7, MINT.faded(light));
        painter.add(arc.along(turn(share * (slot as f32 + 0.15))));
    }
}

/// Corners round what can be locked, which snap in to a diamond for each lock.
fn draw_locks(craft: &Craft, frame: &Frame<Sortie>, painter: &mut Painter) {
    let (locks, at) = (&frame.game.locks, shown(craft.motion, frame));
    let size = craft.hull.class.design().radius + 0.6;
    let count = locks.marked.iter().filter(|&&id| id == craft.id).count();
    if count == 0 && wants_lock(frame.game, craft) {
        for corner in 0..4 {
            let arc = Shape::arc(at, size + 0.2, 0.1, 0.08, MINT.faded(0.5));
            painter.add(arc.along(turn(corner as f32 / 4.0 + 0.085)));
        }
    }
    for lock in 0..count {
        let fresh = lock + 1 == count && locks.marked.last() == Some(&craft.id);
        let settled = if fresh { ease_out((locks.idle as f32 + frame.blend) / 9.0) } else { 1.0 };
        let side = (size * 1.6 + 0.5 * lock as f32) * (2.2 - 1.2 * settled);
        let diamond = Shape::rect(
            at,
            Vec2::splat(side),
            0.1,
            MINT.faded(settled / (1.0 + 0.3 * lock as f32)),
        );
        painter.add(diamond.outline(0.16).along(turn(0.125 * settled)));
    }
}

/// One bar for each phase, emptying from the right.
fn draw_health(flagship: &Craft, painter: &mut Painter) {
    let (hull, design) = (flagship.hull, flagship.hull.class.design());
    let width = (FIELD.x - 6.0) / design.phases.len() as f32;
    for (place, (phase, data)) in
        (0..design.phases.len() as u8).zip(design.phases).rev().enumerate()
    {
        let start = vec2(3.5 + width * place as f32, 1.6);
        let left = if phase == hull.phase { hull.health as f32 / data.health as f32 } else { 1.0 };
        let bar = |share: f32, thickness, colour: Colour| {
            Shape::line(start, start + Vec2::X * (width - 1.0) * share, thickness, colour)
        };
        painter.add(bar(1.0, 0.75, VOID.faded(0.8)));
        if phase >= hull.phase {
            painter.add(bar(
                left.max(0.0),
                0.4,
                if phase == hull.phase { ROSE } else { CHALK.faded(0.45) },
            ));
        }
    }
    let advice = if hull.is_deep() { " · lock on!" } else { "" };
    let words = format!("{} · {}{advice}", design.name, hull.current().name);
    painter.label(vec2(MIDDLE, 3.6), 1.4, words, if hull.is_deep() { MINT } else { CHALK });
}

fn draw_titles(director: &Director, frame: &Frame<Sortie>, painter: &mut Painter) {
    let (stage, clock) = (director.script(), director.clock);
    let arrival = ticks(stage.flagship_at);
    let mut announce = |small: String, large: &str, colour| {
        painter.label(vec2(MIDDLE, 24.0), 1.6, small, colour);
        painter.label(vec2(MIDDLE, 28.0), 3.6, large, CHALK);
    };
    if clock < TITLE_TICKS {
        announce(format!("STAGE {}", director.stage), stage.name, MINT);
    } else if (arrival - WARNING..arrival).contains(&clock) {
        announce("FLAGSHIP AHEAD".to_owned(), stage.flagship.design().name, ROSE);
        let pulse = if frame.calm { 0.5 } else { 0.5 + 0.3 * wave(frame.seconds * 1.5) };
        for y in [21.5, 31.5] {
            painter.add(Shape::line(vec2(7.0, y), vec2(FIELD.x - 7.0, y), 0.2, ROSE.light(pulse)));
        }
    } else if director.stage == 1 && LESSON.contains(&clock) && !frame.autopilot {
        let words = "Those are below your gun. Put the green ring on them.";
        painter.label(vec2(MIDDLE, FIELD.y - 7.0), 1.6, words, MINT);
    }
}
