//! The order of a tick.

use playback::Params;

use super::components::Motion;
use super::tuning::TICK;
use super::{
    Event, Mode, Sortie, bomb, bullets, cannon, director, guns, lock_on, pilot, range, score, ship,
    storm, wrecks,
};

/// What a system may use beside the game.
pub struct Context<'a> {
    /// The sliders.
    pub params: &'a Params,
    /// Where it reports what happened.
    pub events: &'a mut Vec<Event>,
}

/// One step of a tick.
pub struct System {
    /// Its name in the X-ray.
    pub name: &'static str,
    /// What it counts.
    pub unit: &'static str,
    /// Does the work, and says how many things it handled.
    pub run: fn(&mut Sortie, &mut Context) -> usize,
}

const CAMPAIGN: &[System] = &[
    System { name: "Launch waves", unit: "craft", run: director::direct },
    System { name: "Fly the ship", unit: "ship", run: ship::fly },
    System { name: "Steer enemies", unit: "craft", run: pilot::steer },
    System { name: "Steer lasers", unit: "lasers", run: lock_on::home },
    System { name: "Steer shards", unit: "shards", run: wrecks::gather },
    System { name: "Move entities", unit: "entities", run: advance },
    System { name: "Lock on", unit: "distant craft", run: lock_on::mark },
    System { name: "Test bolts for hits", unit: "bolts", run: cannon::strike },
    System { name: "Test bullets for hits", unit: "bullets", run: bullets::fly },
    System { name: "Fire the gun", unit: "bolts", run: cannon::fire },
    System { name: "Fire enemy guns", unit: "craft", run: guns::fire },
    System { name: "Spread bombs", unit: "bullets wiped", run: bomb::spread },
    System { name: "Clear wrecks", unit: "wrecks", run: wrecks::clear },
    System { name: "Run the chain’s timer", unit: "craft in view", run: score::burn },
];

const RANGE: &[System] = &[
    System { name: "Set the lesson", unit: "craft", run: range::teach },
    System { name: "Fly the ship", unit: "ship", run: ship::fly },
    System { name: "Steer enemies", unit: "craft", run: pilot::steer },
    System { name: "Move entities", unit: "entities", run: advance },
];

const STORM: &[System] = &[
    System { name: "Fly the ship", unit: "ship", run: ship::fly },
    System { name: "Steer enemies", unit: "craft", run: pilot::steer },
    System { name: "Move entities", unit: "entities", run: advance },
    System { name: "Test bullets for hits", unit: "bullets", run: storm::fly },
    System { name: "Renew bullets", unit: "bullets", run: storm::renew },
];

/// The length of the longest schedule.
pub const MOST_SYSTEMS: usize = CAMPAIGN.len();

/// The systems that a scene runs, in order.
pub fn of(mode: &Mode) -> &'static [System] {
    match mode {
        Mode::Campaign(_) => CAMPAIGN,
        Mode::Range(_) => RANGE,
        Mode::Storm => STORM,
    }
}

fn advance(game: &mut Sortie, _: &mut Context) -> usize {
    for motion in game.world.query_mut::<&mut Motion>() {
        motion.at += motion.velocity * TICK;
    }
    game.world.len() as usize
}
