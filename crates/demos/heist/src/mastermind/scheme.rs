//! A plan in the making.

use std::ops::Range;

use glam::IVec2;
use inventory::Inventory;

use super::waypoints::{Ground, steps};
use crate::rules::catalogue::{Item, Member};
use crate::rules::desk::Desk;
use crate::rules::fixture::{Kind, Work, blackout};
use crate::rules::plan::Plan;
use crate::rules::site::Site;
use crate::rules::tuning::Beat;

/// A fixture, by its number, and what the work on it takes.
pub type Errand = (usize, Work);

/// A member at the end of their steps so far.
#[derive(Clone)]
pub struct Hand {
    /// Who it is.
    pub member: Member,
    /// Where they are.
    pub cell: IVec2,
    /// When they are free.
    pub beat: Beat,
    /// What they have by then.
    pub pack: Inventory<Item>,
}

/// Some errands that are known to be safe, and the state that they leave.
#[derive(Clone)]
pub struct Scheme {
    /// The steps so far.
    pub plan: Plan,
    /// The crew.
    pub hands: Vec<Hand>,
    /// Each fixture that has been worked on, and when the work ends.
    pub errands: Vec<(usize, Beat)>,
    /// When the beams are off.
    pub dark: Range<Beat>,
}

impl Scheme {
    /// Everyone in the van, with the desk's distractions.
    pub fn new(known: &Site, desk: &Desk) -> Self {
        let hand = |(member, pack): (_, &Inventory<_>)| Hand {
            member,
            cell: known.van,
            beat: 0,
            pack: pack.clone(),
        };
        let plan = Plan { cues: desk.plan.cues, borrowed: true, ..Plan::default() };
        Self { plan, hands: desk.crew().map(hand).collect(), errands: Vec::new(), dark: 0..0 }
    }

    /// When the work on a fixture ends, if it is part of this.
    pub fn finished(&self, fixture: usize) -> Option<Beat> {
        self.errands.iter().find(|&&(other, _)| other == fixture).map(|&(_, beat)| beat)
    }

    /// Which errands it has run, and which came last. Of two schemes alike in both, only the
    /// quicker is worth going on with.
    pub fn signature(&self) -> (u32, Option<usize>) {
        let set = self.errands.iter().fold(0, |set, &(fixture, _)| set | 1 << fixture);
        (set, self.errands.last().map(|&(fixture, _)| fixture))
    }

    /// When its last member is free.
    pub fn length(&self) -> Beat {
        self.hands.iter().map(|hand| hand.beat).max().unwrap_or(0)
    }

    /// What the crew are carrying off.
    pub fn take(&self) -> u32 {
        self.hands.iter().map(|hand| hand.pack.total(Item::worth)).sum()
    }

    /// Adds a route, and the work at its end.
    pub fn follow(&mut self, ground: Ground, hand: usize, route: &[IVec2], errand: Option<Errand>) {
        let target = errand.map(|(fixture, _)| ground.known.fixtures[fixture]);
        let is_locked = |cell, beat| {
            let door = ground.known.fixture_at(cell).and_then(|(door, _)| self.finished(door));
            door.is_none_or(|opened| opened >= beat)
        };
        let start = self.hands[hand].beat;
        let steps = steps(ground, &is_locked, route, start, target.map(|target| target.cell));
        let hand = &mut self.hands[hand];
        self.plan.lanes[hand.member as usize].extend(steps);
        (hand.cell, hand.beat) = (route[route.len() - 1], start + route.len() as Beat - 1);

        let Some((target, (fixture, work))) = target.zip(errand) else { return };
        hand.beat += work.beats;
        target.kind.settle(work, &mut hand.pack);
        self.errands.push((fixture, hand.beat));
        if target.kind == Kind::Switch {
            self.dark = hand.beat + 1..hand.beat + blackout(hand.member);
        }
    }
}
