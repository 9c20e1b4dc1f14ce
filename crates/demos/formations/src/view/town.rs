//! Places the buildings, their workers, and their smoke.

use glam::{Vec2, Vec3, vec2, vec3};
use stage::Frame;
use stage::motion::{ease_out, turn, wave};
use stage::paint::{Colour, Painter, Shape};
use stage::space::{Instance, Lens, Space};

use super::models::{Model, flagstaff};
use super::palette::{self, BLUE};
use super::troops::banner;
use crate::rules::buildings::{Building, Plot, Work};
use crate::rules::land::Nature;
use crate::rules::town::CAMP_REACH;
use crate::rules::troops::Side;
use crate::rules::{SECONDS, War};

/// A building rises, or collapses, in this many seconds.
const RISING: f32 = 0.6;
/// A gate is open while a defender's formation is this near to it.
const GATE_OPENS: f32 = 2.0;
/// A building smokes below this share of its health.
const SMOKES: f32 = 0.75;

/// A building's mesh on a plot.
pub fn on_plot(plot: Plot) -> Instance {
    let along = if plot.size.y > plot.size.x { Vec2::Y } else { Vec2::X };
    Instance { tint: BLUE, ..Instance::at(plot.centre().extend(0.0)) }.facing(along)
}

pub fn place(frame: &Frame<War>, space: &mut Space) {
    let war = frame.game;
    for building in &war.town.buildings {
        let at = building.plot.centre();
        if space.lens.see(at.extend(0.0), 9.0).is_none() {
            continue;
        }
        // It starts a little way up, so that one placed during a pause shows.
        let age = if building.since == 0 {
            1.0
        } else {
            0.15 + (war.tick - building.since) as f32 * SECONDS / RISING
        };
        let height = if building.stands() { ease_out(age) } else { 1.0 - age * age };
        let struck = building.harmed > 0 && war.tick < building.harmed + 5 && !frame.calm;
        let mut instance = Instance { scale: vec3(1.0, 1.0, height), ..on_plot(building.plot) };
        instance.tint = BLUE.faded(if struck { 0.85 } else { 1.0 });
        if building.work == Work::Wall {
            instance.scale.z *= 0.6 + 0.4 * building.soundness();
        }
        let replaced = !building.stands() && war.land.building(at.as_ivec2()).is_some();
        if height > 0.0 && !replaced {
            space.put(Model::Work(building.work).index(), instance);
        }
        if building.stands() {
            furnish(building, instance, frame, space);
        } else if !replaced && building.harmed > 0 {
            let scale =
                building.plot.size.as_vec2().extend(building.plot.size.min_element() as f32);
            let askew =
                if building.work == Work::Gate { Vec2::X } else { turn(at.x * 0.37 + at.y * 0.61) };
            space.put(
                Model::Rubble.index(),
                Instance { scale, ..Instance::at(at.extend(0.0)) }.facing(askew),
            );
        }
    }
}

fn furnish(building: &Building, instance: Instance, frame: &Frame<War>, space: &mut Space) {
    let (war, at) = (frame.game, building.plot.centre());
    if let Some(height) = flagstaff(building.work) {
        banner(at.extend(height * instance.scale.z), Side::Keep, frame.seconds, space);
    }
    match building.work {
        Work::Gate => {
            let gaps = war.army(Side::Keep).map(|(_, own)| own.centre.distance(at) - own.radius);
            let shut = (gaps.fold(f32::MAX, f32::min) - GATE_OPENS / 2.0).clamp(0.0, 1.0);
            let scale = instance.scale.with_z(shut.max(0.08));
            let raised = instance.at + Vec3::Z * 1.6 * (1.0 - shut);
            space.put(Model::Doors.index(), Instance { at: raised, scale, ..instance });
        }
        Work::Camp => {
            let stands = building.plot.grown(CAMP_REACH).cells().filter_map(|cell| {
                match war.land.nature(cell)? {
                    Nature::Forest => Some((cell, palette::TIMBER)),
                    Nature::Rock => Some((cell, palette::ROCK)),
                    Nature::Grass | Nature::Water => None,
                }
            });
            for (worker, (cell, load)) in (0_u8..3).zip(stands.step_by(2)) {
                let (to, trip) = (
                    cell.as_vec2() + 0.5,
                    frame.seconds * 0.16 + f32::from(worker) * 0.37 + at.x * 0.1,
                );
                let outwards = wave(trip + 0.25) > 0.0;
                let step = at
                    .lerp(to, 0.62 + 0.3 * wave(trip))
                    .extend(0.04 * wave(frame.seconds * 3.0).abs());
                let tint = if outwards { palette::CHALK } else { load };
                let way = (to - at).normalize_or(Vec2::X) * if outwards { 1.0 } else { -1.0 };
                space.put(
                    Model::Peasant.index(),
                    Instance { tint, ..Instance::at(step) }.facing(way),
                );
            }
        }
        _ => {}
    }
}

/// Fire and smoke over what is damaged, and a bar for its health.
pub fn damage(frame: &Frame<War>, lens: &Lens, painter: &mut Painter) {
    let war = frame.game;
    for building in war.town.buildings.iter().filter(|it| it.harmed > 0 && it.soundness() < 1.0) {
        let (foot, size) = (building.plot.centre(), building.plot.size.min_element() as f32);
        let ruin = if building.stands() {
            1.0 - building.soundness() / SMOKES
        } else {
            1.0 - (war.tick - building.since) as f32 * SECONDS / 12.0
        };
        for puff in (0..5_u8).filter(|_| ruin > 0.0) {
            let age = (frame.seconds * 0.3 + f32::from(puff) * 0.2 + foot.x * 0.13).fract();
            let drifted = foot + vec2(2.5 * age * age, 0.3 * wave(age + f32::from(puff) * 0.4));
            let Some((at, pixels)) = lens.see(drifted.extend(size * 0.7 + 4.5 * age), 4.0) else {
                continue;
            };
            let smoke = Colour::hex(0x3a_3038).faded(2.4 * ruin.sqrt() * age * (1.0 - age));
            painter.add(Shape::glow(at, pixels * (0.6 + 0.3 * size + 1.6 * age), smoke));
            if age < 0.25 && !building.work.is_rampart() {
                painter.add(Shape::glow(
                    at,
                    pixels * size * 0.7,
                    Colour::hex(0xff_7a20).light(1.0 - 4.0 * age),
                ));
            }
        }
        let recent = building.stands() && war.tick < building.harmed + 300;
        if let Some((at, _)) = lens.see(foot.extend(1.0 + 0.9 * size), 1.0).filter(|_| recent) {
            super::badges::bar(
                at,
                12.0 + 9.0 * size,
                building.soundness(),
                palette::GOOD.mix(palette::RED, 1.2 - 1.4 * building.soundness()),
                painter,
            );
        }
    }
}
