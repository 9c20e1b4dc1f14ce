//! The strip above the blueprint, the endings, and what counts as a record.

use stage::ui::widgets::stat;
use stage::ui::{Node, el};
use stage::{Ending, Frame};

use super::words;
use crate::rules::banks::BANKS;
use crate::rules::night::End;
use crate::rules::{Command, Heist};

/// The names of the best rating and the best take at each bank, as they are saved.
const RECORDS: [[&str; 2]; BANKS.len()] = [
    ["stars1", "take1"],
    ["stars2", "take2"],
    ["stars3", "take3"],
    ["stars4", "take4"],
    ["stars5", "take5"],
    ["stars6", "take6"],
];

fn stars(count: u32) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}

pub fn hud(frame: &Frame<Heist>) -> Node {
    let desk = &frame.game.desk;
    let job = format!("Job {} of {} · {}", desk.level + 1, BANKS.len(), desk.bank().lesson);
    let title = el("p", "stat job")
        .children([el("span", "").text(job), el("b", "").text(desk.bank().name)]);
    let best = frame.records.best(RECORDS[usize::from(desk.level)][0]);
    el("div", "").children([
        title,
        stat("Cash", words::money(desk.cash())),
        stat("Take", words::money(frame.game.take())),
        stat("Best", stars(best)),
    ])
}

pub fn ending(game: &Heist) -> Option<Ending<Command>> {
    let (end, beat) = game.end()?;
    let (title, what) = words::end(&game.site, end, beat);
    if end != End::Away {
        let next = Some(("Back to the plan".to_owned(), Command::Back));
        return Some(Ending { title: title.to_owned(), summary: what, next });
    }
    let missed = match game.stars() {
        [_, false, _] => " Some loot was left, which cost a star.",
        [.., false] if game.desk.plan.borrowed => " The third star is for a plan of your own.",
        [.., false] => " Someone was glimpsed, which cost a star.",
        _ => " Nobody saw a thing.",
    };
    let mut summary = format!("{what} The take is {}.{missed}", words::money(game.take()));
    let next = game.next_desk().map(|desk| (format!("On to {}", desk.bank().name), Command::Next));
    let earlier: u8 = game.desk.ratings.iter().sum();
    if next.is_none() && earlier > 0 {
        let (fortune, stars) =
            (words::money(game.desk.cash() + game.take()), earlier + game.rating());
        summary +=
            &format!(" You retire with {fortune}, and {stars} stars out of {}.", 3 * BANKS.len());
    }
    Some(Ending { title: format!("{title} {}", stars(game.rating().into())), summary, next })
}

pub fn records(game: &Heist) -> Vec<(&'static str, u32)> {
    let figures =
        RECORDS[usize::from(game.desk.level)].into_iter().zip([game.rating().into(), game.take()]);
    figures.filter(|_| game.rating() > 0).collect()
}
