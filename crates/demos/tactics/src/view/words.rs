//! Plans and outcomes, in plain words.

use crate::rules::board::{Board, UNITS};
use crate::rules::event::{Event, Means};
use crate::rules::plan::{Act, Plan};
use crate::rules::shot::Odds;
use crate::rules::site::Cover;
use crate::rules::unit::{Trick, UnitId};

/// A first name for each of the House's places on the board.
const GUARDS: [&str; UNITS - 4] =
    ["Abe", "Bo", "Cy", "Dex", "Ed", "Fitz", "Gus", "Hal", "Ike", "Joe"];

pub const SHOOT: &str =
    "Shoot: fire at a guard in sight. Only Magpie’s gun is silent. It ends their turn.";
pub const PUNCH: &str =
    "Punch: walk up and hit a guard. An unsuspecting one is knocked out. It ends their turn.";
pub const OVERWATCH: &str =
    "Overwatch: after the alarm, shoot the first guard to move, at −15 aim. It ends their turn.";
pub const HUNKER: &str =
    "Hunker: behind cover, shots at them lose 20 more aim. It ends their turn.";

/// `Doc`, or `Doorman Abe`
pub fn name(board: &Board, id: UnitId) -> String {
    let role = board.units[id].kit().name;
    id.checked_sub(4).map_or(role.to_owned(), |guard| format!("{role} {}", GUARDS[guard]))
}

/// What a trick does to its target.
pub fn outcome(trick: Trick) -> &'static str {
    match trick {
        Trick::Dart => "he sleeps through his turn",
        Trick::Bomb => "3 damage to him and anyone next to him",
        Trick::Deadeye => "it cannot miss",
        Trick::Patch => "up to 4 health back",
    }
}

/// A trick's name, and what it does.
pub fn trick(trick: Trick) -> (&'static str, &'static str) {
    match trick {
        Trick::Dart => {
            ("Dart", "Dart: a guard within 5 tiles sleeps through his turn. It is silent.")
        }
        Trick::Bomb => {
            ("Bomb", "Bomb: 3 damage to a guard within 5 tiles, and to anyone next to him.")
        }
        Trick::Deadeye => ("Deadeye", "Deadeye: a shot that cannot miss."),
        Trick::Patch => ("Patch", "Patch: 4 health for a wounded friend within 5 tiles."),
    }
}

/// `68% for 2 · half cover`
pub fn odds(odds: Odds) -> String {
    let cover = match odds.cover {
        Cover::None => "flanked",
        Cover::Half => "half cover",
        Cover::Full => "full cover",
    };
    format!("{}% for {} · {cover}", odds.chance, odds.damage)
}

/// `To k7, shoot Doc`
pub fn plan(board: &Board, plan: Plan) -> String {
    let unit = &board.units[usize::from(plan.unit)];
    let target = plan.act.target().map(|id| name(board, id)).unwrap_or_default();
    let verb = match plan.act {
        Act::Move => return format!("Run to {}", plan.to),
        Act::Use => "do the job",
        Act::Shoot(_) => "shoot ",
        Act::Strike(_) => "punch ",
        Act::Trick(_) => {
            ["dart ", "bomb ", "deadeye ", "patch "][unit.kit().trick.map_or(0, |it| it as usize)]
        }
        Act::Overwatch => "overwatch",
        Act::Hunker => "hunker",
    };
    if plan.to == unit.at {
        format!("Stay, {verb}{target}")
    } else {
        format!("To {}, {verb}{target}", plan.to)
    }
}

/// What happens in one future: `Doorman hits Doc for 2. Doc is down.`
pub fn future(board: &Board, events: &[Event]) -> String {
    let name = |id: u8| name(board, id.into());
    let mut story = String::new();
    for &event in events {
        let (who, what) = match event {
            Event::Attacked(who, _, Means::Overwatch, true) => (name(who), "’s overwatch hits. "),
            Event::Attacked(who, _, Means::Overwatch, false) => {
                (name(who), "’s overwatch misses. ")
            }
            Event::Attacked(who, .., false) => (name(who), " misses. "),
            Event::Attacked(_, whom, Means::Dart, _) => (name(whom), " sleeps. "),
            Event::Attacked(_, whom, Means::Bandage, _) => (name(whom), " is patched up. "),
            Event::Hurt(who, damage) => (name(who), &*format!(" loses {damage}. ")),
            Event::Floored(who, _) => (name(who), " is down. "),
            Event::Noticed(who) => (name(who), " notices. "),
            Event::Left(who) => (name(who), " gets away. "),
            Event::Took(_) => ("A bag".to_owned(), " is taken. "),
            Event::Completed(_) => ("An objective".to_owned(), " is done. "),
            Event::Alarm => ("The alarm".to_owned(), " rings. "),
            _ => continue,
        };
        story = story + &who + what;
    }
    if story.is_empty() { "Nothing happens on the way.".to_owned() } else { story }
}
