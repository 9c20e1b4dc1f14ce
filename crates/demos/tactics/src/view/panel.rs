//! The player's panel: the crew, their actions, and the menu.

use stage::Frame;
use stage::input::Device;
use stage::ui::widgets::{button, row, tinted};
use stage::ui::{Node, el};

use super::controls::Control;
use super::hand::Weapon;
use super::{LongOdds, hud, palette, words};
use crate::rules::Job;
use crate::rules::missions::MISSIONS;
use crate::rules::plan::Act;
use crate::rules::tuning::HOUSE_EDGE;
use crate::rules::unit::{Side, State, Unit};

/// Strokes on a grid of 24.
const ICONS: [&str; 7] = [
    "M12 2v5m0 10v5M2 12h5m10 0h5M12 5a7 7 0 1 0 .01 0",
    "M6 11V7h4V5h4v1h4v8l-3 6H8l-4-7zm4-4v4m4-5v5",
    "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
    "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
    "M12 3l8 3v6q0 6-8 9q-8-3-8-9V6z",
    "M5 5l8 7l-8 7zm13 0v14",
    "M4 7h16M4 12h16M4 17h16",
];

impl LongOdds {
    pub(super) fn panel(&self, frame: &Frame<Job>) -> Node {
        let (job, hand) = (frame.game, &self.hand);
        let (turn, unit) = (hand.turn(job), &job.board.units[hand.chosen]);
        let crew = job.board.units[..4]
            .iter()
            .enumerate()
            .map(|(id, unit)| card(id, unit, id == hand.chosen));
        let trick = unit.kit().trick.map(words::trick);
        let trick_name =
            trick.map_or("Trick".to_owned(), |(name, _)| format!("{name} ×{}", unit.charges));
        let (free, armed) = (turn.is_some(), |weapon| Some(hand.armed == Some(weapon)));
        let orders = [
            (Control::Shoot, "Shoot".to_owned(), free, armed(Weapon::Gun)),
            (Control::Punch, "Punch".to_owned(), free, armed(Weapon::Fist)),
            (
                Control::Trick,
                trick_name,
                free && trick.is_some() && unit.charges > 0,
                armed(Weapon::Trick),
            ),
            (
                Control::Overwatch,
                "Overwatch".to_owned(),
                free,
                armed(Weapon::Stance(Act::Overwatch)),
            ),
            (Control::Hunker, "Hunker".to_owned(), free, armed(Weapon::Stance(Act::Hunker))),
            (Control::EndTurn, "End turn".to_owned(), job.side == Side::Crew, None),
            (Control::Menu, "Menu".to_owned(), true, Some(self.menu)),
        ];
        let order = |((control, label, enabled, pressed), icon): (
            (Control, String, bool, Option<bool>),
            &'static str,
        )| {
            let icon =
                el("svg", "").attr("viewBox", "0 0 24 24").child(el("path", "").attr("d", icon));
            let tip = match control {
                Control::Shoot => words::SHOOT.to_owned(),
                Control::Punch => words::PUNCH.to_owned(),
                Control::Trick => trick
                    .map_or("Only the thieves have tricks.".to_owned(), |(_, effect)| {
                        format!("{effect} It ends their turn, and has two uses a job.")
                    }),
                Control::Overwatch => words::OVERWATCH.to_owned(),
                Control::Hunker => words::HUNKER.to_owned(),
                Control::EndTurn => {
                    "Give up every action that is left, and let the House move.".to_owned()
                }
                _ => "Difficulty, speed, jobs and cheats.".to_owned(),
            };
            let order = el("button", "order")
                .attr("aria-description", tip)
                .attr("type", "button")
                .on(control.button((frame.device == Device::Touch).into()))
                .child(icon)
                .text(label);
            let order = order.flag("aria-disabled", !enabled);
            match pressed {
                Some(pressed) => order.flag("aria-pressed", pressed),
                None => order,
            }
        };
        let sheet = self
            .console
            .as_ref()
            .map(|it| it.panel(job))
            .or_else(|| self.menu.then(|| menu(frame)));
        el("div", "")
            .child(self.advice(frame, turn.as_ref()))
            .child(el("div", "crew").children(crew))
            .child(el("div", "orders").children(orders.into_iter().zip(ICONS).map(order)))
            .maybe(sheet)
    }
}

fn card(id: usize, unit: &Unit, chosen: bool) -> Node {
    let state = match unit.state {
        State::Up => ["○○", "●○", "●●"][usize::from(unit.actions.min(2))],
        State::Gone => "away",
        _ => "down",
    };
    let health =
        el("meter", "").attr("aria-label", "Health").attr("max", unit.kit().health.to_string());
    let card = button("thief", unit.kit().name, Control::Choose.button(id))
        .flag("aria-pressed", chosen)
        .flag("data-out", !unit.is_up())
        .flag("data-spent", !unit.is_up() || unit.actions == 0)
        .child(el("small", "").text(state))
        .child(health.attr("value", unit.health.to_string()));
    tinted(card, palette::coat(unit))
}

fn menu(frame: &Frame<Job>) -> Node {
    let (job, settings) = (frame.game, frame.game.campaign.settings);
    let choice = |label, control: Control, names: [&'static str; 3], now: u8| {
        let chip = |(value, name)| {
            button("chip", name, control.button(value))
                .flag("aria-pressed", value == usize::from(now))
        };
        row(label, (1_usize..).zip(names).map(chip))
    };
    let mission = |index: usize| {
        if index >= job.campaign.reached.into() {
            let label = format!("{} · locked", MISSIONS[index].name);
            return el("button", "chip").attr("disabled", "").text(label);
        }
        let label = format!(
            "{} {}",
            MISSIONS[index].name,
            hud::stars(frame.records.best(hud::STARS[index]))
        );
        button("chip", label, Control::Mission.button(index + 1))
            .flag("aria-pressed", index + 1 == usize::from(job.campaign.mission))
    };
    let jobs = row("Start a job afresh", (0..MISSIONS.len()).map(mission));
    let [lucky, _, rigged] = HOUSE_EDGE.map(|edge| u32::from(edge.unsigned_abs()));
    let odds = format!(
        "A guard’s chance to hit is {lucky} points lower on Lucky, as usual on Fair, and {rigged} higher on Rigged."
    );
    let saving =
        "A win unlocks the next job, and is saved. A job in hand is not: Continue starts it again.";
    el("div", "sheet")
        .child(choice(
            "Difficulty",
            Control::Difficulty,
            ["Lucky", "Fair", "Rigged"],
            settings.difficulty,
        ))
        .child(el("p", "note").text(odds))
        .child(choice("Animation speed", Control::Speed, ["Slow", "Usual", "Fast"], settings.speed))
        .maybe((!job.is_skirmish()).then_some(jobs))
        .maybe((!job.is_skirmish()).then(|| el("p", "note").text(saving)))
        .child(button("quiet", "Cheat console", Control::Console.button(0)))
}
