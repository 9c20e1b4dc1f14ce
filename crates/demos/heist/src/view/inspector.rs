//! What one guard is thinking, and what the mastermind is doing, beside the code that does it.

use ai::fsm::Report;
use glam::{Vec2, vec2};
use stage::ui::widgets::{chip, listing, readings, section, tinted};
use stage::ui::{Excerpt, Node, el, machine};

use super::board::Board;
use super::controls::{Buttons, Control};
use super::palette::{self, AMBER, CYAN};
use super::scene::Scene;
use super::words;
use crate::rules::guard::MIND;
use crate::rules::tuning::BEAT_TICKS;
use crate::rules::{Heist, Phase};

const GUARD: Excerpt = Excerpt("src/rules/guard.rs#MIND");
const WAVE: Excerpt = Excerpt("crates/ai/src/spacetime/mod.rs#spread");
pub const EXCERPTS: &[Excerpt] = &[GUARD, WAVE];

/// Each state's column and row in the diagram, in the order of the chart.
const DIAGRAM: &[Vec2] = &[
    vec2(0.0, 0.0),
    vec2(1.0, 0.0),
    vec2(2.0, 1.3),
    vec2(1.0, 1.8),
    vec2(0.0, 1.3),
    vec2(2.0, 0.0),
];

/// Asks before the X-ray shows anything that has not been bought.
pub fn spoiler(game: &Heist, revealed: bool, buttons: &Buttons) -> Option<Node> {
    let unknown: Vec<_> = game
        .desk
        .on_offer()
        .filter(|&card| !game.desk.knows(card))
        .map(|card| card.name())
        .collect();
    let (words, label) = if revealed {
        ("The X-ray is showing what you have not pinned up: ", "Hide it again")
    } else {
        (
            "The X-ray shows only what you know. It can reveal the rest, but that spoils the job: ",
            "Reveal it anyway",
        )
    };
    (!unknown.is_empty()).then(|| {
        let warning = el("p", "").text(words).text(unknown.join(", ") + ".");
        section("Spoiler warning").child(warning).child(buttons.button(
            "quiet",
            label,
            Control::Reveal,
        ))
    })
}

pub fn guard(scene: &Scene, subject: usize, buttons: &Buttons) -> Node {
    let known = (0..scene.site.patrols.len()).filter(|&number| scene.guard(number).is_some());
    let chips = known.map(|number| {
        chip(
            scene.site.patrols[number].name,
            AMBER,
            number == subject,
            buttons.number(Control::Inspect(number)),
        )
    });
    let panel =
        section("Pick a guard, here or on the blueprint").child(el("div", "chips").children(chips));
    let Some(guard) = scene.guard(subject).map(|_| &scene.night.guards[subject]) else {
        return panel.child(el("p", "note").text("You know of no such guard yet."));
    };
    let report = guard.mind.report(&MIND);
    let report = Report { updates_in_state: report.updates_in_state * BEAT_TICKS, ..report };
    let panel = panel
        .child(machine(&report, DIAGRAM))
        .child(readings([("Suspicion", format!("{}%", guard.suspicion.percent()))]))
        .child(listing("The table that this is drawn from", GUARD));
    tinted(panel, palette::guard(guard.mind.state()))
}

pub fn search(game: &Heist, board: &Board, beat: u32) -> Node {
    let (_, sweep) = board.reach();
    let reachable = board.site.floor.cells().filter(|&cell| sweep.leg_at(cell, beat).is_some());
    let now = match &game.phase {
        Phase::Thinking(mind) => {
            mind.sweep().map_or("forecasting".to_owned(), |(member, sweep)| {
                format!("{} at {}", member.name(), words::clock(sweep.step()))
            })
        }
        _ => "idle".to_owned(),
    };
    let panel = section("The mastermind")
        .child(readings([
            ("Searching for", now),
            ("Schemes tried", game.effort.schemes.to_string()),
            ("Space-time searches", game.effort.searches.to_string()),
            ("Frames of thought", game.effort.ticks.to_string()),
            ("Cells in reach now", reachable.count().to_string()),
        ]))
        .child(el("p", "note").text("To watch it, turn its speed down and press Plan it for me."))
        .child(listing("One step of the wave", WAVE));
    tinted(panel, CYAN)
}
