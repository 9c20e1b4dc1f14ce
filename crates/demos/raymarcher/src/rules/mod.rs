//! The lab: a world, a camera that collides with it and a flock that steers through it.

mod birds;
pub mod clay;
mod made;
pub mod pilot;
pub mod tuning;
mod worlds;

use std::rc::Rc;

use ai::flock::{Bird, Clearance};
use glam::{IVec2, Vec2, Vec3, vec2, vec4};
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, TICKS_PER_SECOND, Tick};
use serde::Serialize;

use self::clay::{Lump, MOST_LUMPS, TEAPOT};
use self::pilot::Pilot;
use self::tuning::{BLEND, FAR, FAR_TILES, TWIST};
pub use self::worlds::{WORLDS, World};
use crate::bot::Tour;
use crate::field::{Field, Probe, Ray, Setting, TILE};

const SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// No scene shows anything farther off than this, in metres.
pub const HORIZON: f32 = 400.0;
/// After this many ticks, the flock gives up a mark that is this far from the camera.
const HEEDED: Tick = 600;
const FORGOTTEN: f32 = 110.0;

/// What a visitor or the tour can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Push the camera this way for one tick, by up to 1.
    Thrust(Vec3),
    /// Turn it right and down, in turns.
    Look(Vec2),
    /// Call the flock to whatever lies this way from the camera, or back if nothing does.
    Call(Vec3),
    /// Put this in place of a lump of the sculpture, or after the last.
    Shape(u8, Lump),
    /// Set one dial of a lump.
    Turn(u8, u8, u16),
    /// Take a lump away.
    Remove(u8),
    /// Take them all away.
    Clear,
}

/// What is worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The flock was called.
    Called,
    /// The sculpture gained or lost a lump, or one changed its mode.
    Rebuilt,
    /// A lump was moved or reshaped.
    Moulded,
}

/// The place that the flock was called to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// A point of a surface.
    pub at: Vec3,
    /// The surface's normal.
    pub away: Vec3,
    /// How far it was from the camera.
    pub range: f32,
    /// Which of the world's parts it is.
    pub part: u8,
    /// When it was made.
    pub tick: Tick,
}

/// The whole state.
#[derive(Clone, Debug, Serialize)]
pub struct Lab {
    /// The scene's place in [`tuning::SCENES`].
    pub scene: u8,
    /// Ticks played.
    pub tick: Tick,
    /// The tile that the camera is in, and that everything is measured from.
    pub tile: IVec2,
    /// The camera. The studio's belongs to the view, so that undo leaves it alone.
    pub pilot: Pilot,
    /// The flock.
    pub birds: Vec<Bird>,
    /// Where it was called to.
    pub mark: Option<Mark>,
    /// The studio's sculpture.
    pub lumps: Vec<Lump>,
    /// The orchard's blend and twist.
    shaping: Vec2,
    rng: Rng,
    /// It follows from the scene and the lumps.
    #[serde(skip)]
    pub field: Rc<Field>,
}

impl Lab {
    /// The world, unless this is the studio.
    pub fn world(&self) -> Option<&'static World> {
        WORLDS.get(usize::from(self.scene))
    }

    /// What the field depends on now.
    pub fn setting(&self) -> Setting {
        let knobs = match self.world() {
            Some(_) => vec![vec4(self.shaping.x, self.shaping.y, 0.0, 0.0)],
            None => clay::knobs(&self.lumps),
        };
        Setting { tile: self.tile, knobs }
    }

    /// The field as it is now.
    pub fn probe(&self) -> Probe {
        self.field.probe(&self.setting())
    }

    /// In the studio, the sculpture as text, without any lump that the tour has left in it.
    pub fn sculpture(&self) -> Option<String> {
        let own: Vec<_> = self.lumps.iter().filter(|lump| !lump.borrowed).copied().collect();
        self.world().is_none().then(|| made::write(&own))
    }

    /// The surface that a ray meets.
    pub fn pick(&self, ray: Ray) -> Option<Mark> {
        let mut probe = self.probe();
        let at = ray.at(ray.cast(&mut probe, HORIZON)?);
        let Clearance { away, .. } =
            Clearance::within(f32::INFINITY, at, &mut |at| probe.distance(at))?;
        Some(Mark {
            at,
            away,
            range: at.distance(ray.from),
            part: self.field.part_at(at, &self.setting()) as u8,
            tick: self.tick,
        })
    }

    fn sculpt(&mut self, command: Command) -> Option<Event> {
        let outline =
            |lumps: &[Lump]| lumps.iter().map(|lump| (lump.form, lump.mode)).collect::<Vec<_>>();
        let (before, count) = (outline(&self.lumps), self.lumps.len());
        match command {
            Command::Shape(index, lump) if lump.is_sound() => {
                match self.lumps.get_mut(usize::from(index)) {
                    Some(old) => *old = lump,
                    None => self.lumps.extend((count < MOST_LUMPS).then_some(lump)),
                }
            }
            Command::Turn(index, dial, value) => {
                let mut lump = Lump { borrowed: false, ..*self.lumps.get(usize::from(index))? };
                *lump.dials.get_mut(usize::from(dial))? = value;
                return self.sculpt(Command::Shape(index, lump));
            }
            Command::Remove(index) if usize::from(index) < count => {
                self.lumps.remove(index.into());
            }
            Command::Clear => self.lumps.clear(),
            _ => return None,
        }
        if outline(&self.lumps) == before {
            return Some(Event::Moulded);
        }
        self.field = record(self.scene, &self.lumps);
        Some(Event::Rebuilt)
    }

    /// Measures everything from the camera's tile, so that no coordinate ever grows large.
    fn move_origin(&mut self) {
        let tiles = (self.pilot.position.truncate() / TILE).floor();
        let shift = (tiles * TILE).extend(0.0);
        self.tile += tiles.as_ivec2();
        self.pilot.position -= shift;
        self.birds.iter_mut().for_each(|bird| bird.position -= shift);
        self.mark.iter_mut().for_each(|mark| mark.at -= shift);
    }
}

fn record(scene: u8, lumps: &[Lump]) -> Rc<Field> {
    Rc::new(Field::record(|p| match WORLDS.get(usize::from(scene)) {
        Some(world) => (world.build)(p),
        None => clay::build(p, lumps),
    }))
}

fn shaping(params: &Params) -> Vec2 {
    vec2(params.get(&BLEND) * 0.011, params.get(&TWIST) * 0.009)
}

impl Game for Lab {
    type Command = Command;
    type Event = Event;
    type Bot = Tour;

    const SCENES: &'static [Scene] = tuning::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let scene = Self::SCENES.iter().position(|scene| scene == setup.scene).unwrap_or(0) as u8;
        let world = WORLDS.get(usize::from(scene));
        let lumps = match world {
            Some(_) => Vec::new(),
            None => made::read(&setup.made).unwrap_or_else(|_| TEAPOT.to_vec()),
        };
        let mut lab = Self {
            scene,
            tick: 0,
            tile: IVec2::ZERO,
            pilot: Pilot::default(),
            birds: Vec::new(),
            mark: None,
            field: record(scene, &lumps),
            lumps,
            shaping: shaping(&setup.params),
            rng: Rng::new(setup.seed),
        };
        if let Some(world) = world {
            let east = FAR_TILES[setup.params.get(&FAR) as usize];
            lab.tile = IVec2::new(east + lab.rng.below(8) as i32, lab.rng.below(8) as i32);
            lab.pilot = Tour::start(world);
            lab.move_origin();
        }
        let (mut probe, mut nest) = (lab.probe(), lab.goal());
        while lab.birds.len() < birds::COUNT {
            match birds::hatch(nest, &mut lab.rng, &mut probe) {
                Some(bird) => lab.birds.push(bird),
                None => nest.z += 0.05,
            }
        }
        lab
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        self.tick += 1;
        self.shaping = shaping(params);
        let (mut thrust, flying) = (Vec3::ZERO, self.world().is_some());
        for order in orders {
            match order.command {
                command if !flying => events.extend(self.sculpt(command)),
                Command::Thrust(push) if push.is_finite() => {
                    thrust += push.clamp(Vec3::NEG_ONE, Vec3::ONE)
                }
                Command::Look(by) if by.is_finite() => self.pilot.look(by),
                Command::Call(way) => {
                    let ray = way.try_normalize().map(|way| Ray { from: self.pilot.position, way });
                    self.mark = ray.and_then(|ray| self.pick(ray));
                    events.extend(self.mark.map(|_| Event::Called));
                }
                _ => {}
            }
        }
        let mut probe = self.probe();
        self.fly_birds(params, &mut probe);
        if flying {
            self.pilot.fly(thrust, &mut probe);
            let left_behind = |mark: &mut Mark| mark.at.distance(self.pilot.position) > FORGOTTEN;
            self.mark.take_if(|mark| self.tick > mark.tick + HEEDED && left_behind(mark));
            self.move_origin();
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let (mut probe, eye, bird) = (self.probe(), self.pilot.position, self.birds[0].position);
        // A place on a surface, where the finest detail decides the field.
        let ray = Ray { from: bird, way: self.birds[0].velocity.with_z(-1.0).normalize() };
        let seen = ray.at(ray.cast(&mut probe, HORIZON).unwrap_or(0.0));
        let points = [
            (["x", "y", "z", "clearance"], eye),
            (["bird_x", "bird_y", "bird_z", "bird_clearance"], bird),
            (["seen_x", "seen_y", "seen_z", "seen_clearance"], seen),
        ];
        let mut stats = vec![
            ("tile_x", self.tile.x.into()),
            ("tile_y", self.tile.y.into()),
            ("shapes", self.lumps.len() as f64),
            ("called_to", self.mark.map_or(-1.0, |mark| mark.part.into())),
        ];
        for (names, at) in points {
            stats.extend(
                names.into_iter().zip(at.extend(probe.distance(at)).to_array().map(f64::from)),
            );
        }
        stats
    }

    fn made(&self) -> String {
        if self.world().is_some() || self.lumps == TEAPOT {
            String::new()
        } else {
            made::write(&self.lumps)
        }
    }

    fn check_made(setup: &Setup, made: &str) -> Result<(), String> {
        if Self::SCENES[..WORLDS.len()].contains(setup.scene) {
            return Err("only the scene “studio” holds a sculpture".to_owned());
        }
        made::read(made).map(drop)
    }

    fn longest_replay(_: &Setup) -> Tick {
        240
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.birds) + size_of_val(&*self.lumps)
    }
}
