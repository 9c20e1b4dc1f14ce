//! The rules: a pure state that commands advance. Nothing here draws.
//!
//! Enemies, bolts, lasers and shards are entities in a [`World`]; enemy bullets sit in a flat
//! array. A tick runs each of the [`systems`] once, in order.

pub mod bomb;
pub mod bullets;
pub mod cannon;
pub mod components;
pub mod director;
pub mod event;
pub mod guns;
pub mod lock_on;
pub mod pilot;
pub mod plan;
pub mod range;
pub mod score;
pub mod ship;
pub mod storm;
pub mod systems;
pub mod tuning;
pub mod world;
pub mod wrecks;

use ai::sweep::Sweeper;
use glam::Vec2;
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, Tick};
use serde::Serialize;

use self::bomb::Blast;
use self::bullets::Bullet;
use self::director::Director;
pub use self::event::Event;
use self::lock_on::Locks;
use self::range::Range;
use self::score::Score;
use self::ship::{Ship, Stick};
use self::systems::{Context, MOST_SYSTEMS};
use self::tuning::{CELL, Difficulty, FIELD};
use self::world::World;
use crate::bot::Autopilot;

const GOAL: &str = "Break the flagship. Your gun fires itself, and only your ship’s dot can be hit. \
                    Put the yellow sight on dim, distant ships to lock on.";
const NORMAL: Scene = Scene { name: "normal", title: "Normal", goal: GOAL };
const EASY: Scene = Scene { name: "easy", title: "Easy", goal: GOAL };
const HARD: Scene = Scene { name: "hard", title: "Hard", goal: GOAL };
const STEERING: Scene = Scene {
    name: "steering",
    title: "Steering",
    goal: "One behaviour at a time. Fly your ship as the target, or drag the knots of the path.",
};
const STRESS: Scene = Scene {
    name: "stress",
    title: "Stress",
    goal: "Every bullet is moved, swept against the shields and drawn on every frame. Fly into them.",
};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Hold the stick like this until told otherwise.
    Steer(Stick),
    /// Send a laser at each lock now.
    Loose,
    /// Set off a bomb.
    Bomb,
    /// Go on from a cleared stage.
    NextStage,
    /// In the steering scene, move one knot of the path.
    MoveKnot(u8, Vec2),
}

/// What kind of scene is being played.
#[derive(Clone, Debug, Serialize)]
pub enum Mode {
    /// The game.
    Campaign(Director),
    /// The steering scene.
    Range(Range),
    /// The stress scene.
    Storm,
}

/// The whole game.
#[derive(Clone, Serialize)]
pub struct Sortie {
    /// The scene, and its own state.
    pub mode: Mode,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Ticks played.
    pub clock: Tick,
    /// The player.
    pub ship: Ship,
    /// What the player has marked.
    pub locks: Locks,
    /// The bomb that is going off.
    pub blast: Option<Blast>,
    /// Points and the chain.
    pub score: Score,
    /// Every entity.
    pub world: World,
    /// Every enemy bullet.
    pub bullets: Vec<Bullet>,
    rng: Rng,
    /// The enemies on the ship's plane, filed afresh on each tick.
    #[serde(skip)]
    pub hulls: Sweeper,
    /// What enemy bullets can touch, filed afresh on each tick.
    #[serde(skip)]
    pub shields: Sweeper,
    /// How many things each system handled on the last tick.
    #[serde(skip)]
    pub handled: [usize; MOST_SYSTEMS],
}

impl Sortie {
    /// The campaign's progress, if this is one.
    pub fn director(&self) -> Option<&Director> {
        if let Mode::Campaign(director) = &self.mode { Some(director) } else { None }
    }

    /// The difficulty as the guns feel it, which rises from stage to stage.
    pub fn pressure(&self) -> Difficulty {
        let rest = self.director().map_or(1.0, |director| director.script().rest);
        Difficulty { rest: self.difficulty.rest * rest, ..self.difficulty }
    }

    /// The steering scene's state, if this is it.
    pub fn range(&self) -> Option<&Range> {
        if let Mode::Range(range) = &self.mode { Some(range) } else { None }
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        let fighting = self.director().is_some() && self.outcome() == Outcome::Playing;
        match (command, &mut self.mode) {
            (Command::Steer(stick), _) => self.ship.stick = stick,
            (Command::Loose, _) if fighting => lock_on::loose(self, events),
            (Command::Bomb, _) if fighting => bomb::detonate(self, events),
            (Command::NextStage, _) => director::next_stage(self),
            (Command::MoveKnot(knot, to), Mode::Range(range)) => range.move_knot(knot.into(), to),
            _ => {}
        }
    }
}

impl Game for Sortie {
    type Command = Command;
    type Event = Event;
    type Bot = Autopilot;

    const SCENES: &'static [Scene] = &[NORMAL, EASY, HARD, STRESS, STEERING];
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let mut rng = Rng::new(setup.seed);
        let stage = setup.params.get(&tuning::STAGE) as u32;
        let mode = match *setup.scene {
            STEERING => Mode::Range(Range::read(&setup.made).unwrap_or_default()),
            STRESS => Mode::Storm,
            _ => Mode::Campaign(Director::new(stage, &mut rng)),
        };
        let difficulty = match *setup.scene {
            EASY => tuning::EASY,
            HARD => tuning::HARD,
            _ => tuning::NORMAL,
        };
        let mut sortie = Self {
            mode,
            difficulty,
            clock: 0,
            ship: Ship::new(difficulty.lives, stage),
            locks: Locks::default(),
            blast: None,
            score: Score::default(),
            world: World::default(),
            bullets: Vec::new(),
            rng,
            hulls: Sweeper::new(FIELD, CELL),
            shields: Sweeper::new(FIELD, CELL),
            handled: [0; MOST_SYSTEMS],
        };
        if *setup.scene == STRESS {
            storm::begin(&mut sortie, setup.params.get(&tuning::BULLETS) as usize);
        }
        sortie
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        orders.iter().for_each(|order| self.obey(order.command, events));
        if self.outcome() == Outcome::Playing {
            let mut context = Context { params, events };
            for (index, system) in systems::of(&self.mode).iter().enumerate() {
                self.handled[index] = (system.run)(self, &mut context);
            }
            self.clock += 1;
        }
    }

    fn outcome(&self) -> Outcome {
        match self.director() {
            Some(director) if director.is_cleared() => Outcome::Won,
            _ if self.ship.lives == 0 => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        vec![
            ("score", self.score.points.into()),
            ("chain", self.score.chain.into()),
            ("grazes", self.score.grazes.into()),
            ("kills", self.score.kills.into()),
            ("stage", self.director().map_or(0, |director| director.stage).into()),
            ("lives", self.ship.lives.into()),
            ("bombs", self.ship.bombs.into()),
            ("locks", self.locks.marked.len() as f64),
            ("enemies", self.world.crafts().len() as f64),
            ("bullets", self.bullets.len() as f64),
            ("x", self.ship.motion.at.x.into()),
            ("y", self.ship.motion.at.y.into()),
        ]
    }

    fn made(&self) -> String {
        self.range().map(Range::write).unwrap_or_default()
    }

    fn check_made(setup: &Setup, made: &str) -> Result<(), String> {
        match *setup.scene {
            STEERING => Range::read(made).map(drop).map_err(str::to_owned),
            _ => Err("only the steering scene has a path to change".to_owned()),
        }
    }

    fn longest_replay(setup: &Setup) -> Tick {
        /// About how many bullets can be flown for one tick each in the time that a seek may take.
        const AFFORDABLE: f32 = 6e6;
        let bullets = if *setup.scene == STRESS { setup.params.get(&tuning::BULLETS) } else { 0.0 };
        (AFFORDABLE / bullets).min(600.0) as Tick
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.bullets.as_slice())
            + size_of_val(self.locks.marked.as_slice())
            + self.range().map_or(0, |range| size_of_val(range.path.points()))
            + self.world.heap_bytes()
            + self.hulls.heap_bytes()
            + self.shields.heap_bytes()
    }
}
