//! The stores, the clock, the news and the endings.

use playback::{Game, Outcome, TICKS_PER_SECOND, Tick};
use stage::ui::widgets::thousands;
use stage::ui::{Node, Text, el};
use stage::{Ending, Frame};

use super::staff::Staff;
use super::{icons, tutor};
use crate::rules::orders::Command;
use crate::rules::siege::QUARTERS;
use crate::rules::troops::Side;
use crate::rules::{Mission, War};

pub const GOODS: [&str; 3] = ["Food", "Wood", "Stone"];

fn clock(ticks: Tick) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn gauge(class: &'static str, label: impl Into<Text>, value: String) -> Node {
    el("p", class).child(el("span", "").text(label)).child(el("b", "").text(value))
}

pub fn hud(staff: &Staff, frame: &Frame<War>) -> Node {
    let (war, town) = (frame.game, &frame.game.town);
    let store = |good: usize| {
        let a_minute = (town.income[good] * 60.0) as i32;
        let rate = el("small", if a_minute < 0 { "falling" } else { "" })
            .text(format!("{a_minute:+}/min"));
        gauge("gauge store", GOODS[good], (town.stock[good] as u32).to_string())
            .child(rate)
            .child(icons::node(icons::GOODS[good]))
    };
    let gauges = match war.mission.level().zip(war.keep()) {
        Some((level, keep)) => vec![
            store(0),
            store(1),
            store(2),
            gauge("gauge", "Keep", format!("{}%", (keep.soundness() * 100.0).ceil() as u32)),
            gauge(
                "gauge",
                "Night in",
                clock((level.nightfall * TICKS_PER_SECOND).saturating_sub(war.tick)),
            ),
        ],
        None => vec![
            gauge("gauge blue", "Your army", thousands(war.living(Side::Keep))),
            gauge("gauge red", "The horde", thousands(war.living(Side::Horde))),
        ],
    };
    let word = staff.word.map(|(words, refusal, _)| {
        el("p", if refusal { "word refusal" } else { "word" }).text(words)
    });
    let advice = tutor::lesson(staff, frame).map(|(words, _)| el("p", "lesson").text(words));
    el("div", "").child(el("div", "gauges").children(gauges)).child(
        el("div", "news")
            .maybe(news(war))
            .maybe(alarm(war))
            .child(el("div", "").attr("role", "status").maybe(advice).maybe(word)),
    )
}

/// The wave that is coming, or the one that is here.
fn news(war: &War) -> Option<Node> {
    let (waves, wave) = (war.waves().count(), war.announced());
    let sent = war.waves().filter(|wave| wave[0].tick() <= war.tick).count();
    let left: usize = war.steady(Side::Horde).map(|(_, it)| it.members.len()).sum();
    war.keep()?;
    Some(if let Some(first) = wave.first() {
        let sides: Vec<_> = wave.iter().map(|host| QUARTERS[war.quarter(host)].0).collect();
        let (soldiers, wait) =
            (wave.iter().map(|host| host.soldiers()).sum::<u32>(), clock(first.tick() - war.tick));
        el("p", "wave coming").text(format!(
            "Wave {} of {waves} in {wait}: {soldiers} from the {}",
            sent + 1,
            sides.join(", ")
        ))
    } else if left > 0 {
        el("p", "wave").text(format!("Wave {sent} of {waves}: {left} still fighting"))
    } else {
        el("p", "wave").text(format!(
            "Wave {} of {waves} in {}",
            sent + 1,
            clock(war.next_wave().first()?.tick() - war.tick)
        ))
    })
}

fn alarm(war: &War) -> Option<Node> {
    let keep = war.keep()?;
    let words = if keep.harmed > 0 && war.tick < keep.harmed + 3 * TICKS_PER_SECOND {
        "The keep is under attack"
    } else if war.town.is_starving() {
        "Your soldiers are starving, and will break. Build a farm"
    } else {
        return None;
    };
    Some(el("p", "word refusal").text(words))
}

/// Ten for each of the horde slain, less five for each soldier lost, and a prize for what is left
/// of the keep.
fn score(war: &War) -> u32 {
    let keep = war.keep().map_or(0.0, |keep| keep.soundness());
    (10 * war.tally.slain + (3000.0 * keep) as u32).saturating_sub(5 * war.tally.lost)
}

pub fn ending(war: &War) -> Ending<Command> {
    let (won, sequel) =
        (war.outcome() == Outcome::Won, war.mission.sequel().and_then(Mission::level));
    let title = match (war.keep(), won) {
        (Some(_), true) if sequel.is_none() && war.mission != Mission::Siege => {
            "The horde turns for home"
        }
        (Some(_), true) => "The keep stands",
        (Some(_), false) => "The keep has fallen",
        (None, true) => "The field is yours",
        (None, false) => "Your army has broken",
    };
    let [slain, lost, score] = [war.tally.slain, war.tally.lost, score(war)].map(thousands);
    let advice =
        if won { "" } else { " Spears stop riders, and a blow from the side breaks anyone." };
    Ending {
        title: title.to_owned(),
        summary: format!(
            "In {}, you slew {slain} and lost {lost}. Score: {score}.{advice}",
            clock(war.tick)
        ),
        next: sequel
            .filter(|_| won)
            .map(|level| (format!("Next: {}", level.name), Command::NextChapter)),
    }
}

pub fn records(war: &War) -> Vec<(&'static str, u32)> {
    let mut records = vec![("score", score(war))];
    let reached =
        war.mission.sequel().filter(|_| war.outcome() == Outcome::Won).unwrap_or(war.mission);
    if let Mission::Chapter(number) = reached {
        records.push(("chapter", number.into()));
    }
    records
}
