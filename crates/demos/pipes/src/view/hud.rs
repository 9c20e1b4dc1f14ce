//! The room's name, the coach, the air gauge and the records.

use playback::{Game, Outcome, TICKS_PER_SECOND};
use stage::Frame;
use stage::ui::widgets::stat;
use stage::ui::{Node, el};

use super::hand::Hand;
use super::words::{coach, heading};
use crate::rules::board::Goal;
use crate::rules::tuning::{LEVEL, LOW_AIR};
use crate::rules::{Dive, Mode, Phase};

/// The name that each room's stars are saved under.
#[rustfmt::skip]
pub const ROOM_RECORDS: [&str; 12] = [
    "room1", "room2", "room3", "room4", "room5", "room6",
    "room7", "room8", "room9", "room10", "room11", "room12",
];

pub fn hud(frame: &Frame<Dive>, hand: &Hand) -> Node {
    let dive = frame.game;
    let ((kind, name), [lit, wanted]) = (heading(dive), dive.flow.progress(&dive.board));
    let seconds = dive.air.div_ceil(TICKS_PER_SECOND);
    let left = u64::from(dive.air) * 100 / u64::from(dive.puzzle.air());
    let air = stat("Air", format!("{}:{:02}", seconds / 60, seconds % 60))
        .attr("style", format!("--left:{left}%"))
        .flag("data-low", dive.air <= LOW_AIR);
    let figures = [
        stat(
            if dive.board.goal == Goal::Fill { "Lit" } else { "Lamps" },
            format!("{lit}/{wanted}"),
        ),
        stat("Moves", dive.tally.moves.to_string()),
        air,
    ];
    let advice = el("p", "coach").attr("role", "status").flag("data-remark", hand.remark.is_some());
    el("div", "")
        .child(el("p", "stat room").child(el("span", "").text(kind)).child(el("b", "").text(name)))
        .child(advice.text(coach(frame, hand)))
        .children(figures.into_iter().filter(|_| dive.phase != Phase::Drafting))
}

pub fn records(dive: &Dive) -> Vec<(&'static str, u32)> {
    match dive.mode {
        _ if dive.outcome() != Outcome::Won => Vec::new(),
        Mode::Station(index) => {
            let reached = u32::from(index) + 1 + u32::from(dive.leads_on());
            vec![(LEVEL.name, reached), (ROOM_RECORDS[usize::from(index)], dive.rating())]
        }
        Mode::Random(..) => vec![("stars", dive.rating())],
        Mode::Editor | Mode::Given => Vec::new(),
    }
}
