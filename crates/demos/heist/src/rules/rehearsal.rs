//! The preview: the whole night played on paper, in a bank that holds only what is known.

use super::catalogue::Member;
use super::desk::Desk;
use super::fixture::Snag;
use super::night::{End, Job, Night, Watcher};
use super::site::Site;
use super::thief::{Doing, Thief};
use super::tuning::{Beat, DAWN, LONGEST_WAIT, Senses};

/// How many steps before a sighting are tried for a wait that avoids it.
const STEPS_BACK: u8 = 2;

/// Something wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It is in view.
    Seen(Watcher),
    /// It cannot be done.
    Snag(Snag),
}

/// The first thing that goes wrong with a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    /// To whom.
    pub member: Member,
    /// On which step of their lane.
    pub step: u8,
    /// When.
    pub beat: Beat,
    /// What it is.
    pub trouble: Trouble,
}

/// Every beat of a night, from the first until dawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Rehearsal {
    nights: Vec<Night>,
    /// How it ends if no sighting matters, and when.
    pub end: (End, Beat),
}

impl Rehearsal {
    /// Plays the desk's plan in the `known` bank.
    pub fn new(known: &Site, desk: &Desk, senses: Senses) -> Self {
        let job = Job { site: known, known, desk, senses, on_paper: true };
        let mut night = Night::new(&job);
        let mut nights = vec![night.clone()];
        while night.beat < DAWN {
            night.advance(&job);
            nights.push(night.clone());
        }
        Self { nights, end: night.end.unwrap_or((End::Dawn, DAWN)) }
    }

    /// The bank on a beat, or at dawn if that is sooner.
    pub fn at(&self, beat: Beat) -> &Night {
        &self.nights[beat.min(DAWN) as usize]
    }

    /// One member on each beat until the night ends; nothing if they are not hired.
    pub fn follow(&self, member: Member) -> impl Iterator<Item = (Beat, &Thief)> {
        let nights = self.nights[..=self.end.1 as usize].iter();
        nights.filter_map(move |night| Some((night.beat, night.thief(member)?)))
    }

    /// What is wrong with how a member spent a beat. Someone whose lane is over is not judged, and
    /// waiting at a door is fine if it opens in the end.
    pub fn trouble(&self, thief: &Thief) -> Option<Trouble> {
        match (thief.doing, thief.seen_by) {
            (Doing::Done, _) if self.end.0 != End::Away => None,
            (_, Some(watcher)) => Some(Trouble::Seen(watcher)),
            (Doing::Snagged(Snag::Locked), _) => {
                let last = self.at(self.end.1).thief(thief.member)?;
                (last.doing == thief.doing && last.cell == thief.cell)
                    .then_some(Trouble::Snag(Snag::Locked))
            }
            (Doing::Snagged(snag), _) => Some(Trouble::Snag(snag)),
            _ => None,
        }
    }

    /// The earliest trouble, if there is any.
    pub fn warning(&self) -> Option<Warning> {
        self.earliest(|_| true)
    }

    /// The trouble to mend first. A step that cannot be done comes before any sighting, because
    /// mending it changes the timing of the rest.
    pub fn most_pressing(&self) -> Option<Warning> {
        self.earliest(|trouble| matches!(trouble, Trouble::Snag(_))).or_else(|| self.warning())
    }

    /// A step, and a wait for it that gets the member unseen to the end of the step warned of.
    /// `known`, `desk` and `senses` are those that were rehearsed.
    pub fn safe_wait(
        &self,
        known: &Site,
        desk: &Desk,
        senses: Senses,
        Warning { member, step: last, .. }: Warning,
    ) -> Option<(u8, Beat)> {
        (last.saturating_sub(STEPS_BACK)..=last).rev().find_map(|step| {
            let before = self.follow(member).filter(|(_, thief)| thief.step < step).last();
            let (start, mut desk) = (self.at(before.map_or(0, |(beat, _)| beat)), desk.clone());
            // Whole half seconds come first, since the keys move by those.
            let mut waits = (0..=LONGEST_WAIT).step_by(2).chain((1..LONGEST_WAIT).step_by(2));
            waits.find_map(|wait| {
                desk.plan.lanes[member as usize].get_mut(usize::from(step))?.wait = wait;
                let job = Job { site: known, known, desk: &desk, senses, on_paper: true };
                let mut night = start.clone();
                while night.end.is_none() {
                    night.advance(&job);
                    let thief = night.thief(member)?;
                    if thief.step > last {
                        return Some((step, wait));
                    } else if thief.seen_by.is_some() {
                        break;
                    }
                }
                None
            })
        })
    }

    fn earliest(&self, counts: fn(Trouble) -> bool) -> Option<Warning> {
        self.nights[..=self.end.1 as usize].iter().find_map(|night| {
            night.crew.iter().find_map(|thief| {
                let (member, step, trouble) = (thief.member, thief.step, self.trouble(thief)?);
                counts(trouble).then_some(Warning { member, step, beat: night.beat, trouble })
            })
        })
    }

    /// Whether the crew get away with loot and nothing goes wrong, as far as is known.
    pub fn is_sound(&self) -> bool {
        self.end.0 == End::Away && self.warning().is_none()
    }
}
