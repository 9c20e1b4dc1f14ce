//! Plays a stage's timetable: its waves, then its flagship.

use glam::{Vec2, vec2};
use hecs::Entity;
use playback::Rng;
use serde::Serialize;

use super::components::{Attitude, Battery, Hull, Motion};
use super::plan::{Leg, Pilot};
use super::systems::Context;
use super::tuning::{BOMBS, FIELD, ticks};
use super::world::World;
use super::{Event, Mode, Sortie, bullets};
use crate::levels::designs::Class;
use crate::levels::stages::{STAGES, Stage};
use crate::levels::waves::{Formation, WEDGE, Wave};

/// The warning comes this long before the flagship.
pub const WARNING: u32 = ticks(3.0);
/// A flagship's escorts come round again after this long.
const ESCORT_CYCLE: u32 = ticks(8.0);
/// From the flagship's end to the stage's.
const VICTORY_LAP: u32 = ticks(2.5);
/// Between the craft of a stream, in units of their path.
const STREAM_GAP: f32 = 6.0;
/// How far above the field a craft with no path appears.
const OFFSTAGE: f32 = 8.0;

/// How far through its stage a campaign is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Act {
    /// The waves are coming.
    Waves,
    /// This is the flagship.
    Flagship(Entity),
    /// It has been gone for this many ticks.
    Victory(u32),
}

/// A campaign's progress.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Director {
    /// From 1.
    pub stage: u32,
    /// Ticks since the stage began.
    pub clock: u32,
    /// What is going on.
    pub act: Act,
    /// Whether this game flies the whole stage with left and right swapped.
    mirrored: bool,
}

impl Director {
    pub(super) fn new(stage: u32, rng: &mut Rng) -> Self {
        Self { stage, clock: 0, act: Act::Waves, mirrored: rng.below(2) == 1 }
    }

    /// The stage's data.
    pub fn script(&self) -> &'static Stage {
        &STAGES[self.stage as usize - 1]
    }

    /// Whether the stage is won.
    pub fn is_cleared(&self) -> bool {
        self.act == Act::Victory(VICTORY_LAP)
    }

    /// Whether another stage follows.
    pub fn has_next(&self) -> bool {
        (self.stage as usize) < STAGES.len()
    }
}

pub(super) fn direct(game: &mut Sortie, context: &mut Context) -> usize {
    let Some(mut director) = game.director().copied() else { return 0 };
    let (stage, before) = (director.script(), game.world.len());
    let arrival = ticks(stage.flagship_at);
    match director.act {
        Act::Waves if director.clock == arrival => {
            let pilot = Pilot::new(stage.flagship.design().phases[0].plan, director.mirrored);
            director.act = Act::Flagship(launch(game, stage.flagship, pilot, Vec2::ZERO));
        }
        Act::Waves => {
            launch_due(game, stage.waves, director.clock, director.mirrored);
            context.events.extend((director.clock + WARNING == arrival).then_some(Event::Warning));
        }
        Act::Flagship(id) => match game.world.craft(id) {
            Some(flagship) => {
                let clock = director.clock - arrival;
                let mirrored = (clock / ESCORT_CYCLE).is_multiple_of(2);
                launch_due(game, flagship.hull.current().escort, clock % ESCORT_CYCLE, mirrored);
            }
            None => director.act = Act::Victory(0),
        },
        Act::Victory(lap) => {
            director.act = Act::Victory(lap + 1);
            game.world.crafts().iter().for_each(|craft| game.world.hurt(craft.id, i32::MAX, 1));
            bullets::cancel(game, Vec2::ZERO, f32::INFINITY, context.events);
            context.events.extend(director.is_cleared().then_some(Event::Cleared));
        }
    }
    director.clock += 1;
    game.mode = Mode::Campaign(director);
    (game.world.len() - before) as usize
}

/// A cleared stage earns a life and a bomb. The score, the chain and the gun carry over.
pub(super) fn next_stage(game: &mut Sortie) {
    if let Some(done) = game.director().filter(|done| done.is_cleared() && done.has_next()) {
        game.mode = Mode::Campaign(Director::new(done.stage + 1, &mut game.rng));
        game.world = World::default();
        game.locks.marked.clear();
        game.ship.lives += 1;
        game.ship.bombs = game.ship.bombs.max(BOMBS) + 1;
    }
}

fn launch_due(game: &mut Sortie, waves: &[Wave], clock: u32, mirrored: bool) {
    for wave in waves {
        let Some(since) = clock.checked_sub(ticks(wave.at)) else { continue };
        let due = match wave.formation {
            Formation::Stream(count) => {
                let gap = ticks(STREAM_GAP / wave.class.design().speed);
                since % gap == 0 && since / gap < count
            }
            _ => since == 0,
        };
        for &side in wave.sides.iter().filter(|_| due) {
            launch_wave(game, wave, side != mirrored);
        }
    }
}

/// Launches a wave's formation, or the next craft of its stream.
pub fn launch_wave(game: &mut Sortie, wave: &Wave, mirrored: bool) {
    let pilot = Pilot { diving: wave.deep, ..Pilot::new(wave.plan, mirrored) };
    let first = launch(game, wave.class, pilot, Vec2::ZERO);
    match wave.formation {
        Formation::Stream(_) => {}
        Formation::Abreast(count, gap) => {
            for place in 1..count {
                launch(game, wave.class, Pilot { shift: place as f32 * gap, ..pilot }, Vec2::ZERO);
            }
        }
        Formation::Wedge(wingmen) => {
            for plan in WEDGE.chunks(1).take(wingmen as usize) {
                let Leg::Follow(station) = plan[0] else { continue };
                let id = launch(game, wave.class, pilot, station);
                if let Ok(pilot) = game.world.query_one_mut::<&mut Pilot>(id) {
                    (pilot.plan, pilot.leader) = (plan, Some(first));
                }
            }
        }
    }
}

/// Puts a craft at the start of its plan, or at a `station` from there, and already under way.
pub fn launch(game: &mut Sortie, class: Class, pilot: Pilot, station: Vec2) -> Entity {
    let (start, heading) = match pilot.leg(Vec2::Y) {
        Leg::Path(route) => {
            let path = route.spline(pilot.mirrored);
            let start = path.at(pilot.progress);
            (start, (path.at(pilot.progress + 1.0) - start).normalize())
        }
        Leg::Hold(post, _) | Leg::Evade(post, _) => (vec2(pilot.place(post).x, -OFFSTAGE), Vec2::Y),
        _ => (vec2(game.rng.between(0.1, 0.9) * FIELD.x, -OFFSTAGE), Vec2::Y),
    };
    let velocity = heading * class.design().speed;
    game.world.spawn((
        Motion { at: start + heading.rotate(station), velocity },
        Attitude { heading, bank: 0.0 },
        Hull::new(class, 0, f32::from(pilot.diving)),
        pilot,
        Battery { clock: 0, twist: game.rng.between(0.0, 1.0) },
    ))
}
