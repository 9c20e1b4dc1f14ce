//! The numbers that decide how the game feels. Lengths are in units of the field, speeds in units
//! a second, and counts of time in ticks unless they say otherwise.

use glam::{Vec2, vec2};
use playback::{Effect, Param, Params, TICKS_PER_SECOND};
use serde::Serialize;

/// The field reaches from the origin to here. Enemies come from the top, where y is 0.
pub const FIELD: Vec2 = vec2(54.0, 72.0);
/// Seconds in a tick.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The width of a cell of the collision grid.
pub const CELL: f32 = 4.5;

/// The ship's top speed.
pub const SPEED: f32 = 36.0;
/// The same in focus mode.
pub const FOCUS_SPEED: f32 = 14.0;
/// The radius of the only part of the ship that can be hit.
pub const HITBOX: f32 = 0.3;
/// A bullet that passes this close to the ship's middle grazes it.
pub const GRAZE: f32 = 2.2;
/// How long nothing can hurt the ship at the start, and after it is hit.
pub const MERCY: u32 = 170;

/// Between shots of the main gun.
pub const RELOAD: u32 = 5;
/// How fast its bolts fly.
pub const BOLT_SPEED: f32 = 120.0;
/// The gun gains a barrel at each of these counts of shards.
pub const BARRELS_AT: [u32; 5] = [0, 0, 0, 45, 150];

/// Where the sight is, from the ship.
pub const SIGHT: Vec2 = vec2(0.0, -19.0);
/// Its radius.
pub const SIGHT_RADIUS: f32 = 3.4;
/// The most locks and lasers at once.
pub const LOCKS: usize = 8;
/// The least time between two locks.
pub const LOCK_EVERY: u32 = 4;
/// Locks fire by themselves this long after the last was made.
pub const LOCK_PATIENCE: u32 = 50;
/// A laser does the damage of this many bolts.
pub const LASER_DAMAGE: i32 = 8;

/// Bombs for each life.
pub const BOMBS: u32 = 2;
/// How long a bomb's wave spreads, and shields the ship.
pub const BOMB_TICKS: u32 = 80;
/// How fast it spreads.
pub const BOMB_SPEED: f32 = 70.0;
/// What it does to each enemy, on either plane.
pub const BOMB_DAMAGE: i32 = 60;

/// A chain breaks after this long with no kill, hit or graze, while there is something to shoot.
pub const CHAIN_TICKS: u32 = 170;
/// Each this many links raise the multiplier by one.
pub const CHAIN_STEP: u32 = 8;
/// The highest multiplier.
pub const CHAIN_TOP: u32 = 8;
/// Points for a graze or a shard, before the multiplier.
pub const SMALL_POINTS: u32 = 10;

/// How hard a campaign is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difficulty {
    /// Ships to start with.
    pub lives: u32,
    /// Multiplies the speed of bullets.
    pub speed: f32,
    /// Multiplies the bullets in a fan or a ring.
    pub density: f32,
    /// Multiplies the rest between salvos.
    pub rest: f32,
}

/// For a first shooter.
pub const EASY: Difficulty = Difficulty { lives: 5, speed: 0.78, density: 0.6, rest: 1.6 };
/// The patterns as they are written.
pub const NORMAL: Difficulty = Difficulty { lives: 4, speed: 1.0, density: 1.0, rest: 1.0 };
/// For someone who has cleared that.
pub const HARD: Difficulty = Difficulty { lives: 3, speed: 1.2, density: 1.5, rest: 0.6 };

/// How fast enemies fly.
pub const PACE: Param = Param::slider("speed", "Enemy speed", "%", [30.0, 100.0, 200.0]);
/// How heavy they are.
pub const MASS: Param = Param::slider("mass", "Enemy mass", "%", [25.0, 100.0, 400.0]);
const ARRIVAL: Param = Param::slider("arrival", "Arrival radius", "", [1.0, 9.0, 25.0]);
const LEAD: Param = Param::slider("lead", "Look along the path", "", [1.0, 5.0, 20.0]);
const PREDICTION: Param =
    Param { step: 50.0, ..Param::slider("prediction", "Prediction", " ms", [0.0, 800.0, 2000.0]) };
/// How far ahead the autopilot predicts bullets.
pub const FORESIGHT: Param = Param {
    step: 4.0,
    ..Param::slider("foresight", "Bot’s foresight", " ticks", [4.0, 32.0, 60.0])
};
/// How wide a berth it gives them.
pub const CAUTION: Param = Param::slider("caution", "Bot’s caution", "%", [10.0, 100.0, 300.0]);
/// The stage to start from.
pub const STAGE: Param =
    Param { effect: Effect::Progress, ..Param::slider("stage", "Stage", "", [1.0, 1.0, 3.0]) };
/// What the steering scene shows.
pub const BEHAVIOUR: Param = Param::choice(
    "behaviour",
    "Behaviour",
    &["Tour", "Path", "Seek", "Arrive", "Pursue", "Evade", "Squadron"],
    0,
);
/// How many bullets the stress scene holds.
pub const BULLETS: Param = Param {
    effect: Effect::Restart,
    step: 1000.0,
    ..Param::slider("bullets", "Bullets", "", [0.0, 50_000.0, 200_000.0])
};

/// Every parameter.
pub const PARAMS: &[Param] =
    &[BEHAVIOUR, PACE, MASS, ARRIVAL, LEAD, PREDICTION, FORESIGHT, CAUTION, STAGE, BULLETS];

/// The sliders that change how enemies fly.
#[derive(Clone, Copy, Debug)]
pub struct Handling {
    /// Multiplies each top speed.
    pub pace: f32,
    /// Multiplies each mass.
    pub mass: f32,
    /// How far from its goal a craft starts to slow.
    pub arrival: f32,
    /// How far along its path it aims.
    pub lead: f32,
    /// The most seconds that pursuit and evasion look ahead.
    pub prediction: f32,
}

impl From<&Params> for Handling {
    fn from(params: &Params) -> Self {
        Self {
            pace: params.get(&PACE) / 100.0,
            mass: params.get(&MASS) / 100.0,
            arrival: params.get(&ARRIVAL),
            lead: params.get(&LEAD),
            prediction: params.get(&PREDICTION) / 1000.0,
        }
    }
}

/// Whether `point` is in the field, or at most `margin` outside it.
pub fn in_field(point: Vec2, margin: f32) -> bool {
    (point - FIELD / 2.0).abs().cmple(FIELD / 2.0 + margin).all()
}

/// Seconds as ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32) as u32
}

/// The unit vector this many whole turns from straight down the field.
pub fn bearing(turns: f32) -> Vec2 {
    Vec2::from_angle(turns.fract() * std::f32::consts::TAU).perp()
}
