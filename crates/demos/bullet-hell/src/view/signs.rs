//! What the game tells the player inside the field: the sight, locks, titles and a flagship's health.

use std::ops::Range;

use glam::{Vec2, vec2};
use stage::Frame;
use stage::motion::{ease_out, turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::palette::{CHALK, LEMON, MINT, ROSE, VOID};
use super::shown;
use crate::rules::Sortie;
use crate::rules::components::{Craft, Motion};
use crate::rules::director::{Act, Director, WARNING};
use crate::rules::lock_on::wants_lock;
use crate::rules::tuning::{FIELD, LOCKS, SIGHT_RADIUS, ticks};

const MIDDLE: f32 = FIELD.x / 2.0;
const TITLE_TICKS: u32 = ticks(3.0);
/// When the first stage explains the gun, and then the lock-on, each while its drones are in view.
const GUN_LESSON: Range<u32> = TITLE_TICKS..ticks(6.5);
const LOCK_LESSON: Range<u32> = GUN_LESSON.end..ticks(14.0);
/// Advice keeps its middle this far from the sides, so that all of it is in the field.
const ADVICE_MARGIN: f32 = 16.0;

pub fn draw(crafts: &[Craft], frame: &Frame<Sortie>, painter: &mut Painter) {
    let Some(director) = frame.game.director() else { return };
    let flagship = crafts.iter().find(|craft| director.act == Act::Flagship(craft.id));
    let ship = &frame.game.ship;
    if ship.lives > 0 {
        let sight = shown(Motion { at: ship.sight(), ..ship.motion }, frame);
        draw_sight(sight, frame.game.locks.marked.len(), painter);
        if let Some((lines, colour)) = advice(director, flagship).filter(|_| !frame.autopilot) {
            let x = sight.x.clamp(ADVICE_MARGIN, FIELD.x - ADVICE_MARGIN);
            for (line, drop) in lines.into_iter().zip([3.4, 5.6]) {
                painter.label(vec2(x, sight.y + SIGHT_RADIUS + drop), 1.6, line, colour);
            }
        }
    }
    for craft in crafts.iter().filter(|craft| craft.hull.is_deep()) {
        draw_locks(craft, frame, painter);
    }
    match flagship {
        Some(flagship) => draw_health(flagship, painter),
        None => draw_titles(director, frame, painter),
    }
}

/// What to say beside the sight, where the player is already looking.
fn advice(director: &Director, flagship: Option<&Craft>) -> Option<([&'static str; 2], Colour)> {
    let due = |lesson: Range<u32>| director.stage == 1 && lesson.contains(&director.clock);
    // Words hide bullets, so they go once the player is hurting the flagship.
    let puzzling = |craft: &Craft| craft.battery.clock < ticks(5.0) || craft.hull.unhurt == u8::MAX;
    if flagship.is_some_and(|craft| craft.hull.is_deep() && puzzling(craft)) {
        Some((["It has dived out of your gun’s reach.", "Put this sight on it to lock on."], LEMON))
    } else if due(GUN_LESSON) {
        Some((["Your gun fires itself.", "Fly to aim it."], MINT))
    } else if due(LOCK_LESSON) {
        Some((["Your gun misses dim, distant ships.", "Put this sight on them to lock on."], LEMON))
    } else {
        None
    }
}

/// A crosshair with a pip for each lock, edged in black so that it reads over bolts and explosions.
fn draw_sight(at: Vec2, locks: usize, painter: &mut Painter) {
    for (width, colour) in [(0.6, VOID.faded(0.7)), (0.28, LEMON)] {
        painter.add(Shape::arc(at, SIGHT_RADIUS, width, 1.0, colour));
        for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            painter.add(Shape::line(
                at + arm * 1.3,
                at + arm * (SIGHT_RADIUS + 1.3),
                width,
                colour,
            ));
        }
    }
    for slot in 0..LOCKS {
        let pip = at + turn((slot as f32 + 0.5) / LOCKS as f32 - 0.25) * (SIGHT_RADIUS + 1.0);
        painter.add(Shape::circle(pip, 0.5, VOID.faded(0.7)));
        painter.add(if slot < locks {
            Shape::circle(pip, 0.45, LEMON)
        } else {
            Shape::circle(pip, 0.3, LEMON.faded(0.7)).outline(0.1)
        });
    }
}

/// Corners round what can be locked, which snap in to a diamond for each lock.
fn draw_locks(craft: &Craft, frame: &Frame<Sortie>, painter: &mut Painter) {
    let (locks, at) = (&frame.game.locks, shown(craft.motion, frame));
    let size = craft.hull.class.design().radius + 0.6;
    let count = locks.marked.iter().filter(|&&id| id == craft.id).count();
    if count == 0 && wants_lock(frame.game, craft) {
        for corner in 0..4 {
            let arc = Shape::arc(at, size + 0.2, 0.1, 0.08, LEMON.faded(0.5));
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
            LEMON.faded(settled / (1.0 + 0.3 * lock as f32)),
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
    painter.label(
        vec2(MIDDLE, 3.6),
        1.4,
        format!("{} · {}", design.name, hull.current().name),
        CHALK,
    );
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
    }
}
