//! The tour. It flies down a lane and stops to look round, or in the studio it works on the sculpture.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use playback::{Bot, Params, Seat, Tick};

use crate::field::TILE;
use crate::rules::clay::{Form, Lump, Mode};
use crate::rules::pilot::{Pilot, SPEED};
use crate::rules::{Command, Lab, World};

/// Ticks from one stop to the next, and how many of them are spent standing still.
const LEG: Tick = 900;
const REST: Tick = 210;
/// When it lets the birds go.
const RELEASE: Tick = REST + 150;
/// Metres a second.
const CRUISE: f32 = 6.0;
/// How far ahead it aims, in metres.
const LEAD: f32 = 10.0;
/// Ticks in one round of sculpting.
const SITTING: Tick = 1260;

/// It keeps no state.
#[derive(Default)]
pub struct Tour;

impl Tour {
    /// Where a flight begins.
    pub fn start(world: &World) -> Pilot {
        let position = waypoint(world, vec2(world.start, TILE / 2.0), 0);
        Pilot { position, gaze: gaze(world, position.x, 0), ..Pilot::default() }
    }
}

impl Bot<Lab> for Tour {
    fn play(&mut self, lab: &Lab, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        match lab.world() {
            Some(world) => fly(lab, world, commands),
            None => commands.extend(sculpt(lab)),
        }
    }
}

/// From -1 to 1 and back in `period` ticks.
fn sway(tick: Tick, period: Tick) -> f32 {
    Vec2::from_angle((tick % period) as f32 / period as f32 * TAU).y
}

/// The cosine and sine of how far through its winding a lane is.
fn winding(x: f32) -> Vec2 {
    Vec2::from_angle(x * TAU / TILE)
}

/// It looks down the lane and a little up, and glances from side to side.
fn gaze(world: &World, x: f32, tick: Tick) -> Vec2 {
    let bend = 0.5 * world.meander / TILE * winding(x + 4.0 * LEAD).x;
    vec2(bend + 0.04 * sway(tick + 120, 1500), -0.022)
}

/// The place in a lane that is nearest to a point of the ground.
fn waypoint(world: &World, near: Vec2, tick: Tick) -> Vec3 {
    let ([low, high], spacing) = (world.heights, world.lanes.y);
    let first = world.lanes.x + world.meander * winding(near.x).y;
    let lane = first + ((near.y - first) / spacing).round() * spacing;
    vec3(near.x, lane, low.midpoint(high) + (high - low) / 2.0 * sway(tick, 1300))
}

fn fly(lab: &Lab, world: &World, commands: &mut Vec<Command>) {
    let (pilot, moment) = (&lab.pilot, lab.tick % LEG);
    // At each stop but the first it calls the birds down, and lets them go once it is under way.
    let [ahead, right, up] = pilot.axes();
    match moment {
        0 if lab.tick > 0 => commands.push(Command::Call(ahead + right * 0.2 - up * 0.22)),
        RELEASE if lab.mark.is_some() => commands.push(Command::Call(Vec3::ZERO)),
        _ => {}
    }
    if moment < REST {
        return;
    }
    let pace = ((moment - REST).min(LEG - moment) as f32 / 90.0).min(1.0);
    let target = waypoint(world, pilot.position.truncate() + Vec2::X * LEAD, lab.tick);
    let way = (target - pilot.position).normalize_or_zero();
    // If a visitor has left it against a wall, it climbs out.
    let stuck = pilot.velocity.length() < 0.2 * CRUISE * pace && pace == 1.0;
    let way = if stuck { vec3(-0.3, sway(lab.tick, 700), 1.0) } else { way };
    commands.push(Command::Thrust(way * pace * CRUISE / SPEED));
    commands
        .push(Command::Look((gaze(world, pilot.position.x, lab.tick) - pilot.gaze) * 0.02 * pace));
}

/// Melts a ball into the sculpture, carves with it, and twists a box, then takes its lump away.
fn sculpt(lab: &Lab) -> Option<Command> {
    const GLAZE: u8 = 1;
    let (moment, count) = (lab.tick % SITTING, lab.lumps.len() as u8);
    let (act, progress) = (moment / 360, (moment % 360).min(240) as f32 / 240.0);
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let lump = match act {
        0 => Lump { dials: [60, 70, 100, 0, 0, 0], ..Lump::new(Form::Ball, GLAZE) }
            .moved_to(vec3(2.6, 2.2, 3.6).lerp(vec3(-0.4, 1.75, 1.7), eased)),
        1 => Lump {
            mode: Mode::Carve,
            dials: [75, 12, 100, 0, 0, 0],
            ..Lump::new(Form::Ball, GLAZE)
        }
        .moved_to(vec3(-1.6, 1.9, 2.2).lerp(vec3(0.3, 1.45, 1.55), eased)),
        _ => Lump {
            dials: [26, 40, 400, 0, 0, (eased * 120.0) as u16],
            ..Lump::new(Form::Box, GLAZE)
        }
        .moved_to(vec3(0.0, 0.0, 3.9)),
    };
    let (lump, own) =
        (Lump { borrowed: true, ..lump }, lab.lumps.last().filter(|last| last.borrowed));
    match own {
        Some(_) if act == 3 => Some(Command::Remove(count - 1)),
        Some(own) => (*own != lump).then_some(Command::Shape(count - 1, lump)),
        None => (act < 3 && lab.tick >= 60).then_some(Command::Shape(count, lump)),
    }
}
