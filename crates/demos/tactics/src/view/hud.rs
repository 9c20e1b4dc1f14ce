//! Objectives, the state of the alarm, and the endings.

use playback::{Game, Outcome};
use stage::Ending;
use stage::ui::widgets::button;
use stage::ui::{Action, Node, el};

use crate::rules::mission::{Status, Task};
use crate::rules::missions::MISSIONS;
use crate::rules::unit::{Side, State};
use crate::rules::{Command, Job};

/// The names of each mission's best rating, among the records.
pub const STARS: [&str; 5] = ["stars-1", "stars-2", "stars-3", "stars-4", "stars-5"];

/// The place in the log of a guard's latest attack, in this round or the last.
pub fn last_attack(job: &Job) -> Option<usize> {
    job.log.iter().rposition(|it| {
        it.plan.unit >= 4 && it.plan.act.target().is_some() && it.round + 1 >= job.round
    })
}

/// With `offering`, it has a button that opens the X-ray on the [`last_attack`].
pub fn hud(job: &Job, offering: bool) -> Node {
    let (board, site) = (&job.board, &*job.site);
    let mut list = el("ol", "objectives");
    for (index, objective) in site.mission.objectives.iter().enumerate() {
        let item = line(objective.words, board.status(site, index));
        let tag = if objective.task == Task::Loot {
            Some(el("small", "").text(format!(
                " · Bags {}/{}",
                board.taken.count_ones(),
                site.loot.len()
            )))
        } else {
            (objective.loud && !board.alarm)
                .then(|| el("small", "loud").text(" · raises the alarm"))
        };
        list = list.child(item.maybe(tag).flag("data-optional", objective.optional));
    }
    if !job.is_skirmish() {
        let status = match job.outcome() {
            Outcome::Won => Status::Done,
            _ if board.may_leave(site) => Status::Open,
            _ => Status::Locked,
        };
        list = list.child(line("Get to the car", status));
    }
    let noticed = board.standing(Side::House).any(|(_, guard)| guard.alert);
    let (mood, words) = match job.wave_in() {
        _ if job.is_skirmish() => ("calm", String::new()),
        Some(1) => ("alarm", "Alarm · more guards next".to_owned()),
        Some(turns) => ("alarm", format!("Alarm · more guards in {turns}")),
        None if noticed => ("wary", "Seen! Floor him before his turn".to_owned()),
        None => ("calm", "Unnoticed".to_owned()),
    };
    let whose = if job.side == Side::Crew { "Crew’s turn" } else { "House’s turn" };
    let state = el("p", "state")
        .child(
            el("b", "")
                .flag("data-house", job.side == Side::House)
                .text(format!("{whose} · {}", job.round)),
        )
        .child(el("span", mood).text(words))
        .maybe(job.cheated.then(|| el("span", "wary").text("Cheated: no record")))
        .maybe(offering.then(|| button("why", "Why did he do that?", Action::Xray)));
    el("div", "")
        .child(el("div", "job").child(el("h2", "").text(site.mission.name)).child(list))
        .child(state)
}

fn line(words: &'static str, status: Status) -> Node {
    let state = ["locked", "open", "done", "failed"][status as usize];
    el("li", state).text(words).child(el("span", "unseen").text(", ").text(state))
}

/// `★★☆`
pub fn stars(count: u32) -> &'static str {
    ["☆☆☆", "★☆☆", "★★☆", "★★★"][count.min(3) as usize]
}

pub fn ending(job: &Job) -> Ending<Command> {
    let (won, next) = (job.outcome() == Outcome::Won, job.onward().mission);
    let last = usize::from(job.campaign.mission) == MISSIONS.len();
    let (title, label) = match () {
        _ if job.is_skirmish() && won => ("You beat the House".to_owned(), "Fight again"),
        _ if !won => ("The House wins".to_owned(), "Try again"),
        _ if last => (format!("You broke the House {}", stars(job.stars())), "Start again"),
        _ if job.board.crew(State::Down) > 0 => {
            (format!("Away, at a price {}", stars(job.stars())), "Next job")
        }
        _ => (format!("Clean away {}", stars(job.stars())), "Next job"),
    };
    let alive = 4 - job.board.crew(State::Down);
    let tally = if job.is_skirmish() {
        let theirs = job.board.standing(Side::House).count();
        format!("{alive} of yours and {theirs} of theirs left standing")
    } else {
        // The list ends with getting to the car.
        let done = job.board.done.count_ones() + u32::from(won);
        let listed = job.site.mission.objectives.len() + 1;
        format!("{done} of {listed} objectives, and {alive} of 4 crew alive")
    };
    let summary = format!(
        "{tally}, after round {}. {}",
        job.round,
        match () {
            _ if job.cheated => "This run was cheated, so it sets no record.",
            _ if !won && job.is_skirmish() =>
                "Keep cover between you and every gun, and gang up on one at a time.",
            _ if !won => "Keep cover between you and every gun, and leave before the next wave.",
            _ if job.is_skirmish() => "",
            _ => "Stars are for the job, a full list of objectives and a full crew.",
        }
    );
    Ending { title, summary, next: Some((label.to_owned(), Command::Start(next))) }
}

pub fn records(job: &Job) -> Vec<(&'static str, u32)> {
    if job.cheated || job.outcome() != Outcome::Won {
        Vec::new()
    } else if job.is_skirmish() {
        vec![("crew", job.board.crew(State::Up) as u32)]
    } else {
        vec![
            ("mission", job.onward().reached.into()),
            (STARS[usize::from(job.campaign.mission - 1)], job.stars()),
        ]
    }
}
