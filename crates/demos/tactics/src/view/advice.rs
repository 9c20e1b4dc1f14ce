//! The line above the orders: what the cursor would do, or else what is worth knowing now.

use stage::Frame;
use stage::input::Device;
use stage::ui::widgets::button;
use stage::ui::{Node, el};

use super::controls::Control;
use super::hand::{Turn, Weapon};
use super::outlook::Outlook;
use super::{LongOdds, words};
use crate::rules::Job;
use crate::rules::plan::{Act, Plan};
use crate::rules::unit::{Side, State};

impl LongOdds {
    pub(super) fn advice(&self, frame: &Frame<Job>, turn: Option<&Turn>) -> Node {
        let (job, line) = (frame.game, el("p", "advice").attr("aria-live", "polite"));
        let (words, warning, ready) = match turn.and_then(|turn| Some((turn, turn.intent()?))) {
            Some((turn, Ok(plan))) => {
                let warning = turn.warning(plan, &self.outlook(job, &turn.board));
                (turn.preview(plan) + &warning, !warning.is_empty(), true)
            }
            Some((_, Err(refusal))) => (refusal.to_owned(), true, false),
            None => return line.flag("data-warning", false).text(self.hint(job)),
        };
        let commit = (ready && frame.device == Device::Touch)
            .then(|| button("", "Do it", Control::Confirm.button(0)));
        line.flag("data-warning", warning).child(el("b", "").text(words)).maybe(commit)
    }

    fn hint(&self, job: &Job) -> String {
        let (board, armed) = (&job.board, self.hand.armed);
        let trick = board.units[self.hand.chosen].kit().trick.map_or("", |it| words::trick(it).1);
        let witness = board.standing(Side::House).find(|(_, guard)| guard.alert && !board.alarm);
        let fallen = board.units[..4].iter().position(|unit| unit.state == State::Down);
        let news = match (witness, fallen, board.crew(State::Down)) {
            _ if armed.is_some() || job.side == Side::House || self.is_studying() => String::new(),
            (Some((id, _)), ..) => {
                let name = words::name(board, id);
                return format!(
                    "{name} has seen you. Floor or dart him this turn, or he raises the alarm."
                );
            }
            (_, Some(id), 1) => {
                format!("{} is down for the rest of this fight. ", words::name(board, id))
            }
            (_, Some(_), count) => format!("{count} of the crew are down. "),
            _ => String::new(),
        };
        let hint = match armed {
            _ if self.is_studying() => "The X-ray has frozen the game. Thaw it to give orders.",
            _ if job.side == Side::House => "The House is moving.",
            Some(Weapon::Trick) if self.hand.no_target => {
                return format!("No target from here. {trick}");
            }
            Some(Weapon::Gun) if self.hand.no_target => {
                "No guard is in the line of fire. Move first."
            }
            Some(Weapon::Fist) if self.hand.no_target => {
                "No guard is within one move. Creep closer."
            }
            Some(Weapon::Trick) => trick,
            Some(Weapon::Gun) => {
                "Choose a guard with a percentage over him. Gold means that he is flanked."
            }
            Some(Weapon::Fist) => {
                "Choose a guard within one move. An unsuspecting one is knocked out."
            }
            _ if job.round == 1 && job.decisions == 0 => job.site.mission.briefing,
            _ if board.may_leave(&job.site) => {
                "The job is done. End a move on the green tiles to escape."
            }
            _ if job.wave_in().is_some() => {
                "End each move beside cover. More guards come in at the glowing red squares."
            }
            _ if board.alarm => {
                "End each move beside cover. A shot from the side ignores it, and hurts more."
            }
            _ => {
                "Blue tiles cost one action, and gold both. Red is torchlight, and hatched tiles will be lit next."
            }
        };
        news + hint
    }
}

impl Turn<'_> {
    /// What a plan would do, and what it costs.
    fn preview(&self, plan: Plan) -> String {
        let (board, unit) = (&self.board, &self.board.units[usize::from(plan.unit)]);
        let detail = match (plan.act, plan.act.target().map(|id| &board.units[id])) {
            (Act::Overwatch, _) => return words::OVERWATCH.to_owned(),
            (Act::Hunker, _) => return words::HUNKER.to_owned(),
            (Act::Shoot(_), Some(target)) => {
                board.odds(self.site, unit, target).map(words::odds).unwrap_or_default()
            }
            (Act::Strike(_), Some(target)) if board.is_off_guard(target) => {
                "a silent knockout".to_owned()
            }
            (Act::Strike(_), _) => format!("a sure {}", unit.kit().punch),
            (Act::Trick(_), _) => unit.kit().trick.map_or("", words::outcome).to_owned(),
            _ if self.reach.left_at(plan.to) == u8::from(plan.act == Act::Use) => {
                "it ends their turn".to_owned()
            }
            _ => "one action left".to_owned(),
        };
        match plan.act {
            Act::Move => format!("Move to {}: {detail}", plan.to),
            _ => format!("{}: {detail}", words::plan(board, plan)),
        }
    }

    /// The worst that is sure to come of a plan, or nothing.
    fn warning(&self, plan: Plan, outlook: &Outlook) -> String {
        let (site, board, target) = (self.site, &self.board, plan.act.target());
        let there = self.reach.arrival(site, board, plan.to);
        let loud = match plan.act {
            Act::Use => self
                .job()
                .and_then(|cell| board.job_at(site, cell))
                .is_some_and(|job| site.mission.objectives[job].loud),
            Act::Shoot(id) | Act::Trick(id) => {
                id >= 4 && !board.units[usize::from(plan.unit)].kit().silenced
            }
            _ => false,
        };
        // A blow or a dart stops its target's patrol, and a shot may not.
        let stopped = target.filter(|_| !matches!(plan.act, Act::Shoot(_)));
        let words = match outlook.finder(site, plan.to, there.open, stopped) {
            _ if loud && !board.alarm => " · It will raise the alarm!",
            _ if self.is_seen(plan.to) => " · You will be seen!",
            _ if self.is_covered(plan.to) => " · It runs past an overwatch!",
            Some(id) => return format!(" · {} will see you here!", words::name(board, id)),
            None if site.tile(plan.to) == b'e' => " · More guards come in here after the alarm.",
            None => "",
        };
        words.to_owned()
    }
}
