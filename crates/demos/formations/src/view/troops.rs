//! Places and poses the living, the dead, their banners and their arrows.

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use playback::TICKS_PER_SECOND;
use stage::Frame;
use stage::motion::{ease_out, wave};
use stage::paint::{Colour, Painter, Shape};
use stage::space::{Instance, Lens, Space};

use super::models::{Detail, Model};
use super::palette::{self, livery};
use crate::rules::formation::Formation;
use crate::rules::melee::{BLOW_INTERVAL, STING};
use crate::rules::soldier::{Duty, Mark, Soldier};
use crate::rules::stance::Stance;
use crate::rules::troops::{Side, Troop};
use crate::rules::volley::RELOAD;
use crate::rules::{SECONDS, War};

/// A figure is modelled fully from the first of these many pixels to a cell, and barely below the
/// second.
const DETAIL_FROM: [f32; 2] = [27.0, 10.0];
/// The dead fall in the first of these times, and sink away between the other two, in seconds.
const DYING: [f32; 3] = [0.45, 12.0, 15.0];
/// The size of the shortest soldier, as a share of his model’s.
const STATURE: f32 = 0.86;
/// Arrows from a tower start this high.
const TOWER_TOP: f32 = 3.0;

fn detail(pixels: f32) -> Detail {
    match pixels {
        _ if pixels >= DETAIL_FROM[0] => Detail::Near,
        _ if pixels >= DETAIL_FROM[1] => Detail::Middle,
        _ => Detail::Far,
    }
}

/// From -1 to 1 and back once in each cycle, with no trigonometry.
#[inline]
fn swing(cycles: f32) -> f32 {
    let part = cycles - cycles as u32 as f32;
    4.0 * (part - 0.5).abs() - 1.0
}

pub fn place(frame: &Frame<War>, space: &mut Space) {
    let (war, lens) = (frame.game, space.lens);
    for own in war.formations.iter().filter(|own| !own.is_gone()) {
        let Some((_, pixels)) = lens.see(own.centre.extend(0.0), own.radius + 4.0) else {
            continue;
        };
        let (model, tint) = (Model::Figure(own.troop, detail(pixels)).index(), livery(own.side));
        let (cadence, bounce) = if own.troop.is_mounted() { (2.6, 0.07) } else { (1.9, 0.03) };
        let ready = weapon_angle(own, war);
        for &id in &own.members {
            let soldier = &war.soldiers[id as usize];
            let effort = (soldier.velocity.length_squared() * 0.5).min(1.0);
            let stride = swing(frame.seconds * cadence + (id % 64) as f32 * 0.382) * effort;
            let flinch =
                if frame.calm { 0.0 } else { 0.6 * f32::from(soldier.stung) / f32::from(STING) };
            let blow = thrust(soldier);
            let at = between_ticks(soldier, frame) + soldier.facing * 0.14 * blow;
            let instance = Instance {
                pose: vec2(
                    0.75 * stride,
                    if blow > 0.0 { ready.max(0.0) + 0.6 * blow } else { ready },
                ),
                tint: if flinch > 0.0 { tint.faded(1.0 - flinch) } else { tint },
                scale: Vec3::splat(STATURE + (id % 8) as f32 * 0.012),
                ..Instance::at(at.extend(bounce * (effort + stride)))
            };
            space.put(model, instance.facing(soldier.facing));
        }
        if own.stance() != Stance::Rout {
            let bearer =
                &war.soldiers[own.members.iter().copied().min().unwrap_or_default() as usize];
            let lift = if own.troop.is_mounted() { 0.3 } else { 0.0 };
            banner(between_ticks(bearer, frame).extend(lift), own.side, frame.seconds, space);
        }
    }
    dead(frame, space);
    arrows(frame, space);
}

fn between_ticks(soldier: &Soldier, frame: &Frame<War>) -> Vec2 {
    soldier.at - soldier.velocity * (SECONDS * (1.0 - frame.blend))
}

/// From 1 as a blow lands, back to 0.
fn thrust(soldier: &Soldier) -> f32 {
    let fighting = matches!(soldier.duty(), Duty::Fight | Duty::Batter);
    if fighting {
        (f32::from(soldier.winded) / f32::from(BLOW_INTERVAL) * 3.0 - 2.0).max(0.0)
    } else {
        0.0
    }
}

/// Spears come down and bows go up as the enemy nears.
fn weapon_angle(own: &Formation, war: &War) -> f32 {
    let drawing = 1.0 - own.reloaded.saturating_sub(war.tick) as f32 / RELOAD as f32;
    match (own.stance(), own.troop) {
        (Stance::Rout, _) => -0.5,
        (Stance::Attack | Stance::Withdraw, troop) if troop.shoots() => 0.7 * drawing * drawing,
        (Stance::Attack, Troop::Swordsmen) => 0.4,
        (Stance::Attack, _) => 1.1,
        (Stance::Approach, Troop::Spearmen | Troop::Riders) => 0.7,
        _ => 0.0,
    }
}

/// Every banner streams in the same wind.
pub fn banner(foot: Vec3, side: Side, seconds: f32, space: &mut Space) {
    let gust = seconds * 1.3 + (foot.x + foot.y) * 0.11;
    let pose = vec2(wave(gust), wave(gust - 0.2)) * 0.09;
    let wind = vec2(-1.0, 0.25 + 0.2 * wave(gust * 0.43)).normalize();
    space.put(
        Model::Banner.index(),
        Instance { pose, tint: livery(side), ..Instance::at(foot) }.facing(wind),
    );
}

fn dead(frame: &Frame<War>, space: &mut Space) {
    let war = frame.game;
    for &(id, fell) in war.fallen.iter().rev() {
        let age = (war.tick - fell) as f32 / TICKS_PER_SECOND as f32;
        if fell == 0 || age > DYING[2] {
            break;
        }
        let body = &war.soldiers[id as usize];
        let Some((_, pixels)) = space.lens.see(body.at.extend(0.0), 1.5) else { continue };
        let (own, fall) = (war.formation(body.formation), ease_out(age / DYING[0]));
        let left = ((DYING[2] - age) / (DYING[2] - DYING[1])).min(1.0);
        let roll = 0.68 * fall * if id % 2 == 0 { 1.0 } else { -1.0 };
        let upright = Instance::at(body.at.extend(0.06 * fall)).facing(body.facing);
        let instance = Instance {
            turn: upright.turn * Quat::from_xyzw(roll, 0.0, 0.0, (1.0 - roll * roll).sqrt()),
            scale: vec3(1.0, 1.0 - 0.5 * fall, 1.0) * left * STATURE,
            tint: livery(own.side).mix(palette::TIMBER, 0.6 * fall),
            ..upright
        };
        space.put(Model::Figure(own.troop, detail(pixels * 0.6)).index(), instance);
    }
}

fn arrows(frame: &Frame<War>, space: &mut Space) {
    let now = frame.game.tick as f32 + frame.blend - 1.0;
    for arrow in &frame.game.arrows {
        let flown = ((now - arrow.loosed as f32) / (arrow.lands - arrow.loosed) as f32).max(0.0);
        let (span, range) = (arrow.to - arrow.from, arrow.from.distance(arrow.to).max(0.1));
        let start = if arrow.by.is_some() { 0.8 } else { TOWER_TOP };
        let end = if matches!(arrow.mark, Mark::Building(_)) { 1.0 } else { 0.3 };
        let apex = 0.3 * range;
        let at = (arrow.from + span * flown)
            .extend(start + (end - start) * flown + 4.0 * apex * flown * (1.0 - flown));
        let Some((_, pixels)) = space.lens.see(at, 4.0) else { continue };
        let climb = (end - start + 4.0 * apex * (1.0 - 2.0 * flown)) / range;
        // Far off, it is drawn thicker so that it still shows.
        let girth = (22.0 / pixels).max(1.0);
        let pose = vec2(-climb / (1.0 + 0.28 * climb.abs()), 0.0);
        let instance = Instance { pose, scale: vec3(1.0, girth, 1.0), ..Instance::at(at) };
        space.put(Model::Arrow.index(), instance.facing(span / range));
    }
}

/// Puffs behind galloping horses and over a melee. Each follows from the time alone, so a rewind
/// shows the same ones.
pub fn dust(frame: &Frame<War>, lens: &Lens, colour: Colour, painter: &mut Painter) {
    for own in frame.game.formations.iter().filter(|own| !own.is_gone()) {
        let Some((_, pixels)) = lens.see(own.centre.extend(0.0), own.radius + 6.0) else {
            continue;
        };
        let puffs = (pixels * 0.5).clamp(2.0, 12.0) as usize;
        for (puff, &id) in own.members.iter().step_by(own.members.len().div_ceil(puffs)).enumerate()
        {
            let soldier = &frame.game.soldiers[id as usize];
            let gallop = if own.troop.is_mounted() { soldier.velocity.length() / 4.0 } else { 0.0 };
            let thick = gallop.min(1.0).max(if soldier.duty() == Duty::Fight { 0.5 } else { 0.0 });
            let age = (frame.seconds * 0.8 + puff as f32 * 0.382).fract();
            let at = (soldier.at - soldier.velocity * (0.3 + age * 1.1)).extend(0.3 + 0.9 * age);
            if let Some((at, pixels)) = lens.project(at).filter(|_| thick > 0.2) {
                let opacity = 2.3 * thick * age * (1.0 - age);
                painter.add(Shape::glow(at, pixels * (1.0 + 1.4 * age), colour.faded(opacity)));
            }
        }
    }
}
