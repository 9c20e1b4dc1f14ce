//! The game's facts as sentences.

use stage::ui::widgets::thousands;

use super::board::Board;
use crate::rules::catalogue::{Intel, Item, Ware};
use crate::rules::desk::Refusal;
use crate::rules::fixture::{Kind, Lock, Snag};
use crate::rules::night::{End, Watcher};
use crate::rules::plan::Step;
use crate::rules::rehearsal::{Trouble, Warning};
use crate::rules::site::Site;
use crate::rules::tuning::{BEATS_PER_SECOND, Beat, MOST_STEPS};

pub fn money(amount: u32) -> String {
    format!("${}", thousands(amount))
}

/// A moment of the night, as `0:07`.
pub fn clock(beat: Beat) -> String {
    let seconds = beat / BEATS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A length of time, as `1¾ s`.
pub fn seconds(beats: Beat) -> String {
    match (beats / BEATS_PER_SECOND, ["", "¼", "½", "¾"][(beats % BEATS_PER_SECOND) as usize]) {
        (0, part) if beats > 0 => format!("{part} s"),
        (whole, part) => format!("{whole}{part} s"),
    }
}

pub fn number(intel: Intel) -> u32 {
    intel as u32 + 1
}

pub fn step(site: &Site, step: Step) -> &'static str {
    match site.fixture_at(step.to).filter(|_| step.act).map(|(_, kind)| kind) {
        Some(Kind::Door(Lock::Keyed)) => "Pick the lock",
        Some(Kind::Door(Lock::Reader)) => "Swipe the keycard",
        Some(Kind::Door(Lock::Dial)) => "Open the vault",
        Some(Kind::Door(Lock::Steel)) => "Drill the vault",
        Some(Kind::Camera(_)) => "Jam the camera",
        Some(Kind::Switch) => "Cut the beams",
        Some(Kind::Hide) => "Hide",
        Some(Kind::Loot(Item::Gold)) => "Take gold, 12 kg",
        Some(Kind::Loot(_)) => "Take cash, 5 kg",
        _ if step.to == site.van => "Back to the van",
        _ => "Walk",
    }
}

fn is_beam(site: &Site, watcher: Watcher) -> bool {
    matches!(watcher, Watcher::Device(n) if site.fixtures[usize::from(n)].kind == Kind::Beam)
}

fn watcher(site: &Site, watcher: Watcher) -> &'static str {
    match watcher {
        Watcher::Guard(number) => site.patrols[usize::from(number)].name,
        _ if is_beam(site, watcher) => "A beam",
        Watcher::Device(_) => "A camera",
    }
}

/// What is wrong, and what to do about it.
pub fn warning(board: &Board, warning: Warning) -> String {
    let (site, desk) = (&*board.site, &board.desk);
    let (who, when) = (warning.member.name(), clock(warning.beat));
    match warning.trouble {
        Trouble::Seen(by) if is_beam(site, by) => {
            format!("{who} trips a beam at {when}. Someone must throw the switch shortly before.")
        }
        Trouble::Seen(by) => {
            let remedy = match board.safe_wait() {
                Some((index, wait)) => {
                    let name = step(site, board.lane(warning.member)[usize::from(index)]);
                    format!("Set Wait to {} on step {}, “{name}”.", seconds(wait), index + 1)
                }
                None => {
                    format!("No wait helps step {}: try a detour or a cupboard.", warning.step + 1)
                }
            };
            format!("{} sees {who} at {when}. {remedy}", watcher(site, by))
        }
        Trouble::Snag(Snag::Needs(item)) => {
            let holder = desk.crew().find(|&(m, pack)| m != warning.member && pack.count(item) > 0);
            let remedy = holder.map_or("Buy one under Crew.".to_owned(), |(holder, _)| {
                format!("Undo, and choose {}’s lane for that.", holder.name())
            });
            format!("{who} has no {}. {remedy}", item.name())
        }
        Trouble::Snag(Snag::Overloaded) => {
            format!("{who} cannot carry that as well. Undo, and send someone with room.")
        }
        Trouble::Snag(Snag::Locked) => match board.shut_door().map(|door| door.kind) {
            Some(Kind::Door(Lock::Dial | Lock::Steel)) => format!(
                "The vault must be opened before {who}’s step {}. Press Insert, then its door.",
                warning.step + 1
            ),
            _ => format!("{who} meets a locked door at {when}. Someone must be sent to open it."),
        },
        Trouble::Snag(Snag::NoWay) => format!("{who} knows no way to get there."),
    }
}

/// A heading, and what happened.
pub fn end(site: &Site, end: End, beat: Beat) -> (&'static str, String) {
    let when = clock(beat);
    match end {
        End::Away => ("Clean away", format!("The van left at {when}.")),
        End::Caught(by, who) => {
            ("Caught", format!("{} spotted {} at {when}.", watcher(site, by), who.name()))
        }
        End::LockedOut(who) => {
            ("Locked out", format!("{} was stuck at a locked door at {when}.", who.name()))
        }
        End::LeftBehind(who) => {
            ("Left behind", format!("{}’s plan ended outside the van at {when}.", who.name()))
        }
        End::EmptyHanded => ("Empty-handed", format!("The van left at {when} with nothing in it.")),
        End::Dawn => ("Too slow", format!("The day shift arrived at {when}.")),
    }
}

/// Why the mastermind gave up: the briefing's tool for a known fixture, if nobody can work it.
fn stumped(board: &Board) -> String {
    let desk = &board.desk;
    let lacks = |item, kind: Kind| {
        desk.crew().all(|(member, pack)| kind.work(member, pack) == Err(Snag::Needs(item)))
    };
    let missing = desk.bank().advice.iter().find_map(|&ware| match ware {
        Ware::Gear(_, item) if board.site.fixtures.iter().any(|f| lacks(item, f.kind)) => {
            Some(format!("without a {}. Buy one under Crew", item.name()))
        }
        Ware::Decoy(decoy) if desk.decoys == [false; 2] => {
            Some(format!("without a distraction. {}: Tick sells it", decoy.name()))
        }
        _ => None,
    });
    let cause = missing.as_deref().unwrap_or("with this crew and gear");
    format!("The mastermind finds no safe way {cause}.")
}

/// Nothing for a refusal that no control leads to.
pub fn refusal(board: &Board, refusal: Refusal) -> Option<String> {
    Some(match refusal {
        Refusal::Short(by) => format!("You are {} short. Crew and gear can go back.", money(by)),
        Refusal::Pack(who, inventory::Refusal::TooHeavy) => {
            format!("That is more than {} can carry.", who.name())
        }
        Refusal::Pack(who, _) => format!("{} has no free pocket for that.", who.name()),
        Refusal::WrongPlace(card, place) => format!(
            "That placeholder is for No. {}, {}. This card is No. {}, {}.",
            number(place),
            place.name(),
            number(card),
            card.name()
        ),
        Refusal::NoFloor => "The blueprint shows nowhere to stand there.".to_owned(),
        Refusal::LaneFull => format!("A lane holds {MOST_STEPS} steps at most."),
        Refusal::Ignorant(card) => format!("The mastermind needs “{}” pinned up.", card.name()),
        Refusal::Stumped => stumped(board),
        Refusal::Unavailable => return None,
    })
}
