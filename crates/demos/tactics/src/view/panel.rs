//! The player's panel: the crew, their actions, and the menu.

use stage::Frame;
use stage::input::Device;
use stage::ui::widgets::{button, row, tinted};
use stage::ui::{Node, el};

use super::controls::Control;
use super::hand::{Turn, Weapon};
use super::{LongOdds, hud, palette, words};
use crate::rules::Job;
use crate::rules::missions::MISSIONS;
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
            (Control::Overwatch, "Overwatch".to_owned(), free, None),
            (Control::Hunker, "Hunker".to_owned(), free, None),
            (Control::EndTurn, "End turn".to_owned(), job.side == Side::Crew, None),
            (Control::Menu, "Menu".to_owned(), true, Some(self.menu)),
        ];
        let order = |((control, label, enabled, pressed), icon): (
            (Control, String, bool, Option<bool>),
            &'static str,
        )| {
            let icon =
                el("svg", "").attr("viewBox", "0 0 24 24").child(el("path", "").attr("d", icon));
            let order = el("button", "order")
                .attr("type", "button")
                .on(control.button(0))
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

    /// What the cursor would do, or else what is worth knowing now.
    fn advice(&self, frame: &Frame<Job>, turn: Option<&Turn>) -> Node {
        let (job, line) = (frame.game, el("p", "advice").attr("aria-live", "polite"));
        if let Some((words, warning)) = turn.and_then(Turn::describe) {
            let ready =
                frame.device == Device::Touch && matches!(turn.and_then(Turn::intent), Some(Ok(_)));
            let commit = ready.then(|| button("", "Do it", Control::Confirm.button(0)));
            return line.flag("data-warning", warning).child(el("b", "").text(words)).maybe(commit);
        }
        let trick =
            job.board.units[self.hand.chosen].kit().trick.map_or("", |it| words::trick(it).1);
        line.text(match self.hand.armed {
            _ if self.is_studying() => "The X-ray has frozen the game. Thaw it to give orders.",
            _ if job.side == Side::House => "The House is moving.",
            Some(Weapon::Trick) => trick,
            Some(Weapon::Gun) => {
                "Choose a guard with a percentage over him. Gold means that he is flanked."
            }
            Some(Weapon::Fist) => {
                "Choose a guard within one move. An unsuspecting one is knocked out."
            }
            None if job.round == 1 && job.decisions == 0 => job.site.mission.briefing,
            None if job.board.may_leave(&job.site) => {
                "The job is done. End a move on the green tiles to escape."
            }
            None if job.board.alarm => {
                "End each move beside cover. A shot from the side ignores it, and hurts more."
            }
            None => {
                "Blue tiles cost one action, and gold both. Red is torchlight; arrows are patrols."
            }
        })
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
        let label = format!(
            "{} {}",
            MISSIONS[index].name,
            hud::stars(frame.records.best(hud::STARS[index]))
        );
        button("chip", label, Control::Mission.button(index + 1))
            .flag("aria-pressed", index + 1 == usize::from(job.campaign.mission))
    };
    let jobs = row("Start a job afresh", (0..job.campaign.reached.into()).map(mission));
    el("div", "sheet")
        .child(choice(
            "Difficulty",
            Control::Difficulty,
            ["Lucky", "Fair", "Rigged"],
            settings.difficulty,
        ))
        .child(choice("Animation speed", Control::Speed, ["Slow", "Usual", "Fast"], settings.speed))
        .maybe((!job.is_skirmish()).then_some(jobs))
        .child(button("quiet", "Cheat console", Control::Console.button(0)))
}
