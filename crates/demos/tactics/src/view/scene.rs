//! One moment of the board, and the figures on it. All motion follows from the rules' recent
//! events, so a rewound frame looks as it did the first time.

use glam::{Quat, Vec2, Vec3, vec3};
use stage::motion::{ease_out, turn, wave};
use stage::paint::{Colour, Shape};
use stage::space::{Instance, Light, Space};

use super::models;
use super::palette::{self, NIGHT, SLATE};
use super::rig::Rig;
use crate::rules::board::Board;
use crate::rules::cell::{Cell, SIDES};
use crate::rules::event::{Event, Means};
use crate::rules::site::Site;
use crate::rules::tuning::{PATROL_MS, STEP_MS};
use crate::rules::unit::{Side, Stance, State, Unit, UnitId};

/// Figures are larger than life, to be read on a phone.
pub const FIGURE_SCALE: f32 = 1.22;
/// How long a bomb or a bullet is in the air, in milliseconds.
pub const FLIGHT_MS: f32 = 130.0;

pub struct Scene<'a> {
    pub site: &'a Site,
    pub rig: &'a Rig,
    /// The board as the visitor may see it.
    pub board: Board,
    /// A bit for each unit that is only remembered.
    pub remembered: u16,
    pub echoes: &'a [(u32, Event)],
    /// The game's clock.
    pub now: f32,
    /// Game time, for what never stops.
    pub seconds: f32,
    pub calm: bool,
}

impl Scene<'_> {
    /// Each recent event with its age in milliseconds, newest first.
    pub fn recent(&self) -> impl Iterator<Item = (f32, Event)> {
        self.echoes.iter().rev().map(|&(time, event)| ((self.now - time as f32).max(0.0), event))
    }

    /// How long ago something happened, or a very long time.
    pub fn since(&self, wanted: Event) -> f32 {
        self.recent().find(|&(_, event)| event == wanted).map_or(1e4, |(age, _)| age)
    }

    /// Where a unit is drawn, and how far through a step it is.
    pub fn stride(&self, id: UnitId) -> (Vec2, f32) {
        let unit = &self.board.units[id];
        let length =
            if unit.side == Side::House && !self.board.alarm { PATROL_MS } else { STEP_MS };
        let step = self.recent().find_map(|(age, event)| match event {
            Event::Stepped(who, from) if usize::from(who) == id && from.distance(unit.at) == 1 => {
                Some((from, (age / length as f32).min(1.0)))
            }
            _ => None,
        });
        let (from, share) = step.unwrap_or((unit.at, 1.0));
        (from.point().lerp(unit.at.point(), share), share)
    }

    /// A point of the screen above a unit.
    pub fn above(&self, id: UnitId, height: f32) -> Vec2 {
        self.rig.point(self.stride(id).0, height)
    }

    /// Lights the set and places everything solid. The X-ray dims it.
    pub fn place(&self, dimmed: bool, space: &mut Space) {
        let throb = if self.calm { 0.5 } else { 0.5 + 0.5 * wave(self.seconds * 0.5) };
        let siren = if self.board.alarm && !self.site.mission.waves.is_empty() {
            0.08 + 0.14 * throb
        } else {
            0.0
        };
        let wash = Colour::WHITE.mix(Colour::hex(0xff_5040), siren);
        space.lens = self.rig.lens;
        space.light = Light {
            towards: vec3(0.42, 0.3, 0.86),
            sun: Colour::hex(0x6c_6050),
            sky: wash.mix(Colour::BLACK, 0.22),
            shade: NIGHT.faded(0.38),
            haze: NIGHT,
            haze_between: [56.0, 74.0],
        };
        let origin = Instance::at(Vec3::ZERO);
        let tint = if dimmed { Colour::hex(0x48_4c68) } else { wash };
        space.put(models::FLOOR, Instance { tint, ..origin });
        let tint = Colour::hex(if dimmed { 0x70_7898 } else { 0xe8_e8f0 });
        space.put(models::SET, Instance { tint, ..origin });
        space.put(models::SKYLINE, origin);
        self.site.doors.iter().for_each(|&door| self.door(door, space));
        for &bag in self.site.loot.iter().filter(|&&bag| self.site.bag(bag) & self.board.taken == 0)
        {
            space.ground.add(Shape::glow(bag.point(), 1.0, palette::GOLD.light(0.6)));
            space.put(
                models::BAG,
                Instance::at(bag.point().extend(0.0)).facing(turn(self.seconds * 0.1)),
            );
        }
        (0..self.board.units.len()).for_each(|id| self.figure(id, space));
    }

    fn door(&self, cell: Cell, space: &mut Space) {
        let along = SIDES[usize::from(self.site.tile(cell + SIDES[0]) != b'#')].point();
        let is_open = self.site.door(cell) & self.board.open != 0;
        let swing = if is_open { ease_out(self.since(Event::Opened(cell)) / 250.0) } else { 0.0 };
        let hinge = Instance::at((cell.point() - along * 0.5).extend(0.0));
        let mesh = if self.site.tile(cell) == b'=' { models::GATE } else { models::DOOR };
        let scale = vec3(1.0 - 0.25 * swing, 1.0, 1.0);
        space.put(mesh, Instance { scale, ..hinge.facing(along.rotate(turn(swing * 0.27))) });
    }

    fn figure(&self, id: UnitId, space: &mut Space) {
        let (unit, (mut at, step)) = (&self.board.units[id], self.stride(id));
        let (mut heading, mut tint) = (unit.facing.point(), palette::coat(unit));
        let mut gun = if unit.stance == Stance::Overwatch { 0.0 } else { 0.9 };
        let mut size = ease_out(self.since(Event::Arrived(id as u8)) / 400.0);
        for (age, event) in self.recent().filter(|(age, _)| *age < 700.0) {
            let jolt = (1.0 - age / 300.0).max(0.0);
            match event {
                Event::Attacked(who, whom, means, _) if usize::from(who) == id => {
                    heading = (self.stride(whom.into()).0 - at).normalize_or(heading);
                    at += heading * jolt * if means == Means::Fist { 0.5 } else { -0.15 };
                    gun = -0.5 * jolt;
                }
                Event::Hurt(who, _) if usize::from(who) == id && !self.calm => {
                    tint = tint.faded(1.0 - jolt)
                }
                _ => {}
            }
        }
        let mut fall = 0.0;
        match unit.state {
            State::Absent => return,
            State::Gone => size = 1.0 - ease_out(self.since(Event::Left(id as u8)) / 400.0),
            State::Down => {
                fall =
                    ease_out((self.since(Event::Floored(id as u8, unit.side)) - FLIGHT_MS) / 400.0);
                tint = tint.mix(SLATE, 0.6 * fall);
            }
            State::Up if self.remembered >> id & 1 == 1 => tint = SLATE,
            State::Up => {
                let ring = Shape::circle(at, 0.4, palette::team(unit.side).faded(0.85));
                space.ground.add(Shape::glow(at, 0.9, palette::team(unit.side).light(0.35)));
                space.ground.add(ring.outline(0.05));
            }
        }
        let swing =
            if step < 1.0 { wave((step + f32::from(unit.at.0 + unit.at.1)) / 2.0) } else { 0.0 };
        let breath = 1.0 + 0.015 * wave(self.seconds * 0.5 + id as f32 * 0.37);
        let crouch =
            if matches!(unit.stance, Stance::Hunkered | Stance::Asleep) { 0.72 } else { breath };
        let upright = pose(at + heading * 0.4 * fall, heading, tint);
        let tip = turn(-0.12 * fall);
        let figure = Instance {
            at: upright.at + Vec3::Z * (0.07 * swing.abs() + 0.14 * fall),
            scale: upright.scale * size * (1.0 - 0.2 * fall) * vec3(1.0, 1.0, crouch),
            turn: upright.turn * Quat::from_xyzw(0.0, tip.y, 0.0, tip.x),
            pose: Vec2::new(0.8 * swing, gun),
            tint,
        };
        if size > 0.0 {
            space.put(models::figure(unit.role), figure);
        }
    }
}

/// A figure standing with its gun raised.
fn pose(at: Vec2, heading: Vec2, tint: Colour) -> Instance {
    Instance {
        scale: Vec3::splat(FIGURE_SCALE),
        tint,
        ..Instance::at(at.extend(0.0)).facing(heading)
    }
}

/// A pale copy of a unit, where a plan would leave it.
pub fn ghost(unit: &Unit, at: Cell, towards: Option<Cell>, space: &mut Space) {
    let heading = towards.map_or(at - unit.at, |target| target - at).point().normalize_or(Vec2::X);
    if at != unit.at {
        space.put(
            models::figure(unit.role),
            pose(at.point(), heading, palette::coat(unit).faded(0.42)),
        );
    }
}
