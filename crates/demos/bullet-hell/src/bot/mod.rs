//! The autopilot. It sees what a player sees, and flies with the same stick, speed and hitbox.
//!
//! It predicts every bullet, picks somewhere worth being from a [map of danger](danger), and then
//! [scores each direction](dodge) by how close it would come to being hit on the way.

pub mod danger;
pub mod dodge;
pub mod forecast;

use glam::{Vec2, vec2};
use playback::{Bot, Params, Seat};

use self::danger::DangerMap;
use self::dodge::Choice;
use self::forecast::Forecast;
use crate::rules::components::{Craft, Shard};
use crate::rules::ship::{START, Stick};
use crate::rules::tuning::{
    BOLT_SPEED, CAUTION, FIELD, FORESIGHT, LOCKS, SIGHT, bearing, in_field, ticks,
};
use crate::rules::{Command, Sortie, lock_on};

/// It decides afresh after this many ticks, and holds the stick still in between.
const REACTION: u32 = 3;
/// How far below an enemy it likes to shoot from, and the highest that it likes to go.
const STAND_OFF: f32 = 34.0;
const CEILING: f32 = 30.0;
/// It fires a volley of this many locks without waiting for more.
const GOOD_VOLLEY: usize = LOCKS - 2;

/// Everything that went into one decision. The X-ray draws this.
pub struct Thinking {
    /// Where bullets will be.
    pub map: DangerMap,
    /// The safest place near where it wants to be.
    pub goal: Vec2,
    /// Each way that it could go.
    pub choices: Vec<Choice>,
    /// The one with the lowest cost.
    pub best: Choice,
}

impl Thinking {
    /// What the autopilot makes of the game as it stands.
    pub fn of(game: &Sortie, params: &Params) -> Self {
        let crafts = game.world.crafts();
        let forecast = Forecast::of(game, &crafts, params.get(&FORESIGHT) as u32);
        let map = DangerMap::of(&forecast);
        let goal = map.refuge(wish(game, &crafts), game.ship.motion.at);
        let choices = dodge::weigh(&game.ship, &forecast, goal, params.get(&CAUTION) / 100.0);
        let best = choices.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)).copied();
        Self { map, goal, best: best.expect("it can always stay still"), choices }
    }
}

/// It keeps nothing between ticks.
#[derive(Default)]
pub struct Autopilot;

impl Bot<Sortie> for Autopilot {
    fn play(&mut self, game: &Sortie, params: &Params, _: Seat, commands: &mut Vec<Command>) {
        if !game.clock.is_multiple_of(REACTION) {
            return;
        }
        let stick = if game.director().is_some() {
            let best = Thinking::of(game, params).best;
            commands.extend(best.doomed.then_some(Command::Bomb));
            commands.extend(volley_is_ready(game).then_some(Command::Loose));
            best.stick
        } else {
            tour(game)
        };
        commands.extend((stick != game.ship.stick).then_some(Command::Steer(stick)));
    }
}

/// Where it would be if nothing were firing: with its sight on something below, under something
/// above, or by a shard, whichever is worth most for the journey.
fn wish(game: &Sortie, crafts: &[Craft]) -> Vec2 {
    let ship = game.ship.motion.at;
    let attack = |craft: &Craft| {
        let (at, velocity) = (craft.motion.at, craft.motion.velocity);
        if craft.hull.is_deep() {
            lock_on::wants_lock(game, craft).then_some((at + velocity * 0.25 - SIGHT, 22.0))
        } else {
            let x = at.x + velocity.x * (ship.y - at.y) / BOLT_SPEED;
            let worth = 3.0 * craft.hull.class.design().radius;
            (at.y < ship.y).then_some((vec2(x, (at.y + STAND_OFF).min(START.y)), worth))
        }
    };
    let attacks = crafts.iter().filter(|craft| in_field(craft.motion.at, 0.0)).filter_map(attack);
    let shards = game.world.all::<Shard>().into_iter().filter(|(.., shard)| !shard.drawn);
    let places = attacks.chain(shards.map(|(_, motion, _)| (motion.at, 0.0)));
    let cost = |&(place, worth): &(Vec2, f32)| place.distance(ship) - worth;
    let sane = places.filter(|(place, _)| (CEILING..FIELD.y).contains(&place.y));
    sane.min_by(|a, b| cost(a).total_cmp(&cost(b))).map_or(START, |(place, _)| place)
}

fn volley_is_ready(game: &Sortie) -> bool {
    let more = || game.world.crafts().iter().any(|craft| lock_on::wants_lock(game, craft));
    let locks = game.locks.marked.len();
    locks > 0 && ((locks >= GOOD_VOLLEY && game.locks.idle > 2 * REACTION) || !more())
}

/// Where nothing can hurt it, it flies a figure of eight, and rests for a while at each end.
pub fn tour(game: &Sortie) -> Stick {
    const FLYING: u32 = ticks(5.0);
    const RESTING: u32 = ticks(2.5);
    let (legs, into) = (game.clock / (FLYING + RESTING), game.clock % (FLYING + RESTING));
    let laps = (legs as f32 + (into as f32 / FLYING as f32).min(1.0)) / 2.0;
    let ahead = FIELD / 2.0 + vec2(bearing(2.0 * laps).x * 16.0, bearing(laps).y * 19.0);
    Stick::new((ahead - game.ship.motion.at) / 8.0, false)
}
