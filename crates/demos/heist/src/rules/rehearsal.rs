//! The preview: the whole night played on paper, in a bank that holds only what is known.

use super::catalogue::Member;
use super::desk::Desk;
use super::fixture::Snag;
use super::night::{End, Job, Night, Watcher};
use super::site::Site;
use super::thief::{Doing, Thief};
use super::tuning::{Beat, DAWN, Senses};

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
        self.nights[..=self.end.1 as usize].iter().find_map(|night| {
            night.crew.iter().find_map(|thief| {
                let (member, step, trouble) = (thief.member, thief.step, self.trouble(thief)?);
                Some(Warning { member, step, beat: night.beat, trouble })
            })
        })
    }

    /// Whether the crew get away with loot and nothing goes wrong, as far as is known.
    pub fn is_sound(&self) -> bool {
        self.end.0 == End::Away && self.warning().is_none()
    }
}
