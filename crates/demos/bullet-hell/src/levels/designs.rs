//! The classes of enemy.

use serde::Serialize;

use super::flagships::{ORRERY, REGENT, WARDEN};
use super::patterns::{aimed, leading, ring};
use super::waves::Wave;
use crate::rules::guns::Gun;
use crate::rules::plan::Leg;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Class {
    /// Target practice: it has no gun, and is safe to touch.
    Drone,
    /// Small, and comes in numbers.
    Midge,
    /// A fighter that leads its shots.
    Lancer,
    /// Unarmed: it is the missile.
    Wasp,
    /// Nimble, and fires fans.
    Skate,
    /// A slow freighter of the lower plane.
    Hauler,
    /// A heavy gun platform.
    Barge,
    /// The first flagship.
    Warden,
    /// The second.
    Orrery,
    /// The last.
    Regent,
}

/// What a class is like.
#[derive(Debug)]
pub struct Design {
    /// Its name.
    pub name: &'static str,
    /// Of its hitbox.
    pub radius: f32,
    /// Its top speed.
    pub speed: f32,
    /// The most force that its engines give.
    pub thrust: f32,
    /// What that force has to move.
    pub mass: f32,
    /// Whether it faces down the field whichever way it moves.
    pub hovers: bool,
    /// For destroying it.
    pub points: u32,
    /// How many it leaves at the end of each phase.
    pub shards: u32,
    /// Only a flagship has more than one.
    pub phases: &'static [Phase],
}

/// One bar of an enemy's health, and how it fights while that lasts.
#[derive(Debug)]
pub struct Phase {
    /// Its name in the HUD.
    pub name: &'static str,
    /// In bolts.
    pub health: i32,
    /// What it fires.
    pub guns: &'static [Gun],
    /// How a flagship flies. Other craft fly their wave's plan.
    pub plan: &'static [Leg],
    /// Waves that come again and again.
    pub escort: &'static [Wave],
}

impl Class {
    /// What it is like.
    pub fn design(self) -> &'static Design {
        [&DRONE, &MIDGE, &LANCER, &WASP, &SKATE, &HAULER, &BARGE, &WARDEN, &ORRERY, &REGENT]
            [self as usize]
    }

    /// Whether the ship can fly through it.
    pub fn is_harmless(self) -> bool {
        self == Self::Drone
    }
}

impl Design {
    /// Whether it ends a stage.
    pub fn is_flagship(&self) -> bool {
        self.phases.len() > 1
    }
}

const fn armed(health: i32, guns: &'static [Gun]) -> Phase {
    Phase { name: "", health, guns, plan: &[], escort: &[] }
}

const MIDGE: Design = Design {
    name: "Midge",
    radius: 1.4,
    speed: 20.0,
    thrust: 70.0,
    mass: 1.0,
    hovers: false,
    points: 100,
    shards: 1,
    phases: &[armed(3, &[aimed(19.0).salvo(1, 1, 130).after(30)])],
};

const DRONE: Design = Design { name: "Drone", speed: 15.0, phases: &[armed(3, &[])], ..MIDGE };

const LANCER: Design = Design {
    name: "Lancer",
    radius: 1.8,
    speed: 16.0,
    thrust: 110.0,
    mass: 2.0,
    points: 200,
    phases: &[armed(8, &[leading(27.0).salvo(3, 5, 130)])],
    ..MIDGE
};

const WASP: Design = Design {
    name: "Wasp",
    radius: 1.3,
    speed: 27.0,
    thrust: 54.0,
    mass: 1.5,
    points: 150,
    phases: &[armed(4, &[])],
    ..MIDGE
};

const SKATE: Design = Design {
    name: "Skate",
    radius: 2.2,
    speed: 17.0,
    thrust: 100.0,
    mass: 2.0,
    hovers: true,
    points: 400,
    shards: 2,
    phases: &[armed(24, &[aimed(17.0).fan(5, 0.16).salvo(2, 10, 95)])],
};

const HAULER: Design = Design {
    name: "Hauler",
    radius: 2.3,
    speed: 7.5,
    thrust: 120.0,
    mass: 8.0,
    hovers: false,
    points: 300,
    shards: 2,
    phases: &[armed(16, &[ring(12, 10.0, 0.04).salvo(1, 1, 150).after(60)])],
};

const BARGE: Design = Design {
    name: "Barge",
    radius: 3.6,
    speed: 11.0,
    thrust: 260.0,
    mass: 16.0,
    hovers: true,
    points: 1500,
    shards: 6,
    phases: &[armed(
        150,
        &[
            ring(18, 12.0, 0.012).salvo(4, 8, 65).after(45),
            aimed(20.0).fan(3, 0.07).salvo(2, 8, 81).after(95),
        ],
    )],
};
