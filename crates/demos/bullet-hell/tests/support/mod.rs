//! Set-ups for the tests.
#![allow(dead_code, reason = "each test file uses some of these")]

use std::ops::{Deref, DerefMut};

use bullet_hell::levels::designs::Class;
use bullet_hell::rules::bullets::{Bullet, Look};
use bullet_hell::rules::components::{Craft, Hull, Motion};
use bullet_hell::rules::plan::{Leg, Pilot};
use bullet_hell::rules::ship::Stick;
use bullet_hell::rules::{Command, Event, Mode, Sortie, director};
use glam::Vec2;
use hecs::Entity;
use playback::{Game, Order, Params, Seat, Setup};

pub fn setup(scene: &str, seed: u64, params: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new::<Sortie>(seed);
    setup.set_scene::<Sortie>(scene).unwrap();
    params.iter().for_each(|&(name, value)| setup.params.set(name, value).unwrap());
    setup
}

/// A game that a test may reach into.
pub struct Rig {
    pub game: Sortie,
    pub params: Params,
}

impl Rig {
    pub fn new(scene: &str, params: &[(&str, f64)]) -> Self {
        let setup = setup(scene, 1, params);
        Self { game: Sortie::new(&setup), params: setup.params }
    }

    /// A campaign whose timetable is over, so that nothing comes, with no shield on the ship.
    pub fn empty() -> Self {
        let mut rig = Self::new("normal", &[]);
        rig.set_clock(1_000_000);
        rig.ship.shield = 0;
        rig
    }

    pub fn set_clock(&mut self, clock: u32) {
        let Mode::Campaign(director) = &mut self.mode else { panic!("it has no timetable") };
        director.clock = clock;
    }

    pub fn give(&mut self, commands: &[Command]) -> Vec<Event> {
        let orders: Vec<_> =
            commands.iter().map(|&command| Order { seat: Seat(0), command }).collect();
        let mut events = Vec::new();
        self.game.tick(&orders, &self.params, &mut events);
        events
    }

    pub fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.give(&[])).collect()
    }

    pub fn fly(&mut self, lean: Vec2, focus: bool) {
        self.ship.stick = Stick::new(lean, focus);
    }

    /// An enemy at rest, which then flies its plan.
    pub fn enemy(&mut self, class: Class, at: Vec2, deep: bool, plan: &'static [Leg]) -> Entity {
        let pilot = Pilot { diving: deep, ..Pilot::new(plan, false) };
        let id = director::launch(self, class, pilot, Vec2::ZERO);
        *self.world.get::<&mut Motion>(id).unwrap() = Motion { at, velocity: Vec2::ZERO };
        id
    }

    /// An enemy that stays at an offset from the ship.
    pub fn target(&mut self, class: Class, offset: Vec2, deep: bool) -> Entity {
        let at = self.ship.motion.at + offset;
        self.enemy(class, at, deep, vec![Leg::Hold(at, f32::INFINITY)].leak())
    }

    pub fn set_health(&mut self, id: Entity, health: i32) {
        self.world.get::<&mut Hull>(id).unwrap().health = health;
    }

    /// A bullet at an offset from the ship.
    pub fn bullet(&mut self, offset: Vec2, step: Vec2) {
        let at = self.ship.motion.at + offset;
        self.bullets.push(Bullet::new(at, step, 0.0, Look::Pearl));
    }

    pub fn craft(&self, id: Entity) -> Craft {
        self.world.craft(id).expect("it is still there")
    }
}

impl Deref for Rig {
    type Target = Sortie;

    fn deref(&self) -> &Sortie {
        &self.game
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Sortie {
        &mut self.game
    }
}
