//! What is going wrong, while it can be helped and once it cannot.

use glam::Vec2;
use playback::{TICKS_PER_SECOND, Tick};

use crate::rules::War;
use crate::rules::buildings::{Building, Work};
use crate::rules::siege::QUARTERS;
use crate::rules::troops::Side;

/// How long a blow to a building, and its fall, stay in the news.
const ATTACKED: Tick = 3 * TICKS_PER_SECOND;
const FALLEN: Tick = 8 * TICKS_PER_SECOND;
/// Stores above this much food and wood would have bought several formations.
const HOARD: f32 = 500.0;

/// The gravest harm to a building just now, in words, and where it is.
pub fn worst(war: &War) -> Option<(String, Vec2)> {
    let lately = |it: &&Building| {
        it.harmed > 0 && war.tick < it.harmed + if it.stands() { ATTACKED } else { FALLEN }
    };
    let gravity =
        |it: &&Building| (it.work == Work::Keep, !it.stands(), it.work.plans().worth.to_bits());
    let building = war.town.buildings.iter().filter(lately).max_by_key(gravity)?;
    let (at, name) = (building.plot.centre(), building.work.plans().name);
    let out = at - war.keep()?.plot.centre();
    let (side, _) = QUARTERS.into_iter().max_by_key(|(_, way)| out.dot(*way).max(0.0).to_bits())?;
    let words = match (building.work, building.stands()) {
        (Work::Keep, _) => "The keep is under attack".to_owned(),
        (_, true) => format!("{name} under attack in the {side}"),
        (work, false) if work.is_rampart() => format!("{name} breached in the {side}"),
        (_, false) => format!("{name} lost in the {side}"),
    };
    Some((words, at))
}

/// The likeliest cause of a defeat.
pub fn post_mortem(war: &War) -> &'static str {
    let town = &war.town;
    if war.keep().is_none() {
        "Pause to give orders, and send your reserves round the flanks."
    } else if town.is_starving() {
        "Your soldiers were starving. Build more farms."
    } else if town.stock.x + town.stock.y > HOARD {
        "You died rich. A second barracks spends it twice as fast."
    } else if town.count(Work::Camp) == 0 {
        "You had no camp left, so no wood for new soldiers. A tower beside one guards it."
    } else if war.steady(Side::Keep).count() > 2 {
        "You still had an army, but elsewhere. Select it and attack whoever reaches the keep."
    } else {
        "Spears stop riders, and a blow from the side breaks anyone."
    }
}
