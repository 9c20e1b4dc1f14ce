//! What the tests share.
#![allow(dead_code, reason = "each test file uses a part")]

use crowd::rules::{Command, Crowd};
use playback::{Game, Order, Params, Seat, Setup};

pub const SCENES: [&str; 6] =
    ["evacuation", "bottleneck", "crossing", "flock", "hunt", "side-by-side"];
pub const WITH_GOALS: [&str; 4] = ["evacuation", "bottleneck", "crossing", "side-by-side"];
pub const LEAVE: (&str, f64) = ("arrival", 1.0);
pub const GATHER: (&str, f64) = ("arrival", 2.0);

pub fn setup(scene: &str, agents: u32, params: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new::<Crowd>(2027);
    setup.set_scene::<Crowd>(scene).unwrap();
    for &(name, value) in [("agents", agents.into())].iter().chain(params) {
        setup.params.set(name, value).unwrap();
    }
    setup
}

/// A crowd with no tour and no recording.
pub struct Lab {
    pub game: Crowd,
    pub params: Params,
}

impl Lab {
    pub fn new(scene: &str, agents: u32, params: &[(&str, f64)]) -> Self {
        Self::of(setup(scene, agents, params))
    }

    pub fn of(setup: Setup) -> Self {
        Self { game: Crowd::new(&setup), params: setup.params }
    }

    /// Plays one tick.
    pub fn give(&mut self, commands: &[Command]) {
        let orders: Vec<_> =
            commands.iter().map(|&command| Order { seat: Seat(0), command }).collect();
        self.game.tick(&orders, &self.params, &mut Vec::new());
    }

    pub fn wait(&mut self, ticks: u32) -> &Self {
        (0..ticks).for_each(|_| self.give(&[]));
        self
    }

    /// Whether a stat reaches `least` within some `seconds`.
    pub fn reaches(&mut self, name: &str, least: f64, seconds: u32) -> bool {
        (0..seconds).any(|_| self.wait(60).stat(name) >= least)
    }

    pub fn stat(&self, name: &str) -> f64 {
        self.game.stats().into_iter().find(|stat| stat.0 == name).unwrap().1
    }
}
