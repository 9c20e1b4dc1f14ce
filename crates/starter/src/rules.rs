//! The rules, as a state that commands advance sixty times a second.

use ai::steering::{Body, pursue};
use glam::{Vec2, vec2};
use playback::{Game, Order, Outcome, Param, Params, Rng, Scene, Setup, TICKS_PER_SECOND};
use serde::Serialize;

/// The floor reaches this far from its centre.
pub const RADIUS: f32 = 10.0;
/// Two things this near each other touch.
pub const REACH: f32 = 0.8;
/// The sparks that win the game.
pub const GOAL: u32 = 20;
/// The runner's speed, in units a second.
pub const SPEED: f32 = 7.5;
const LIVES: u32 = 3;
/// A hunter joins for each this many sparks.
const SPARKS_A_HUNTER: u32 = 7;
/// A spark that is left this long moves elsewhere.
const SPARK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How sharply a hunter turns.
const AGILITY: f32 = 1.5;
const SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// How fast the hunters are.
pub const PACE: Param = Param::percent("pace", "Hunters’ speed", [20.0, 55.0, 120.0]);
/// How far ahead of the runner they aim, at most.
pub const LEAD: Param = Param { step: 0.1, ..Param::slider("lead", "Lead", "s", [0.0, 0.5, 2.0]) };

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Run this way. A length of one is full speed.
    Head(Vec2),
}

/// What happened in a tick, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The runner took the spark.
    Gathered(Vec2),
    /// A hunter reached the runner.
    Caught(Vec2),
}

/// The runner or a hunter.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Mover {
    /// Where it is.
    pub at: Vec2,
    /// In units a second.
    pub velocity: Vec2,
}

/// The whole game.
#[derive(Clone, Debug, Serialize)]
pub struct Chase {
    /// The player.
    pub runner: Mover,
    /// Whatever is after them.
    pub hunters: Vec<Mover>,
    /// The next spark.
    pub spark: Vec2,
    spark_age: u32,
    /// Sparks gathered.
    pub score: u32,
    /// Catches left before the game is lost.
    pub lives: u32,
    rng: Rng,
}

/// A hunter steers for where the runner will be, and not for where it is.
fn hunt(hunter: Mover, runner: Mover, params: &Params) -> Mover {
    let mut body = Body::new(hunter.at, hunter.velocity, SPEED * params.get(&PACE) / 100.0);
    let quarry = Body::new(runner.at, runner.velocity, SPEED);
    body.advance(pursue(&body, &quarry, params.get(&LEAD)) * AGILITY, SECONDS);
    Mover { at: Vec2::from(body.position).clamp_length_max(RADIUS), velocity: body.velocity.into() }
}

impl Chase {
    fn scatter_spark(&mut self) {
        let [x, y] = [0; 2].map(|_| self.rng.between(-RADIUS, RADIUS));
        self.spark = vec2(x, y).clamp_length_max(RADIUS * 0.85);
        self.spark_age = 0;
    }

    /// A hunter at the edge, as far from the runner as can be.
    fn newcomer(&self) -> Mover {
        Mover { at: -self.runner.at.normalize_or(Vec2::Y) * RADIUS, velocity: Vec2::ZERO }
    }
}

impl Game for Chase {
    type Command = Command;
    type Event = Event;
    type Bot = crate::bot::Gatherer;

    const SCENES: &'static [Scene] = &[Scene {
        name: "gather",
        title: "Gather",
        goal: "Gather twenty sparks. Keep away from the hunters.",
    }];
    const PARAMS: &'static [Param] = &[PACE, LEAD];

    fn new(setup: &Setup) -> Self {
        let (runner, rng) = (Mover::default(), Rng::new(setup.seed));
        let mut chase = Self {
            runner,
            hunters: Vec::new(),
            spark: Vec2::ZERO,
            spark_age: 0,
            score: 0,
            lives: LIVES,
            rng,
        };
        chase.hunters.push(chase.newcomer());
        chase.scatter_spark();
        chase
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        if self.outcome() != Outcome::Playing {
            return;
        }
        for &Order { command: Command::Head(way), .. } in orders {
            self.runner.velocity = way.normalize_or_zero() * way.length().min(1.0) * SPEED;
        }
        self.runner.at = (self.runner.at + self.runner.velocity * SECONDS).clamp_length_max(RADIUS);
        for hunter in &mut self.hunters {
            *hunter = hunt(*hunter, self.runner, params);
        }

        self.spark_age += 1;
        if self.spark_age > SPARK_TICKS {
            self.scatter_spark();
        }
        let here = self.runner.at;
        if let Some(catcher) =
            self.hunters.iter().position(|hunter| hunter.at.distance(here) < REACH)
        {
            self.lives -= 1;
            self.hunters[catcher] = self.newcomer();
            events.push(Event::Caught(here));
        } else if self.spark.distance(here) < REACH {
            self.score += 1;
            events.push(Event::Gathered(self.spark));
            self.scatter_spark();
            if self.score.is_multiple_of(SPARKS_A_HUNTER) {
                self.hunters.push(self.newcomer());
            }
        }
    }

    fn outcome(&self) -> Outcome {
        match (self.score, self.lives) {
            (GOAL.., _) => Outcome::Won,
            (_, 0) => Outcome::Lost,
            _ => Outcome::Playing,
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let Vec2 { x, y } = self.runner.at;
        vec![
            ("score", self.score.into()),
            ("lives", self.lives.into()),
            ("x", x.into()),
            ("y", y.into()),
        ]
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.hunters.as_slice())
    }
}
