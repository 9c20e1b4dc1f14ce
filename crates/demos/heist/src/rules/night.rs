//! A plan being carried out, a beat at a time. The run and the preview are both this.

use ai::perception::{Cone, Suspicion};
use glam::IVec2;
use serde::Serialize;

use super::catalogue::{Decoy, Item, Member};
use super::desk::Desk;
use super::fixture::{Kind, Snag};
use super::guard::Guard;
use super::site::Site;
use super::thief::{Doing, Thief};
use super::tuning::{Beat, DAWN, Senses};

/// Everything that stays the same through a night.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// Where it happens.
    pub site: &'a Site,
    /// What the crew were told about it, which is what they find their way by.
    pub known: &'a Site,
    /// The crew and the plan.
    pub desk: &'a Desk,
    /// How sharp the guards are.
    pub senses: Senses,
    /// On paper, a sighting is noted but nobody acts on it, so the rest of the plan still shows.
    pub on_paper: bool,
}

/// Who or what has a thief in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Watcher {
    /// The guard with this number.
    Guard(u8),
    /// The camera or beam with this number among the fixtures.
    Device(u8),
}

/// How a night ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum End {
    /// Everyone is in the van, with loot.
    Away,
    /// Someone raised the alarm on this member.
    Caught(Watcher, Member),
    /// This member is waiting at a door that nobody will open.
    LockedOut(Member),
    /// This member's lane ended outside the van.
    LeftBehind(Member),
    /// Everyone is in the van, with nothing.
    EmptyHanded,
    /// The day shift arrived.
    Dawn,
}

/// What the crew have done to the bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Changes {
    /// A bit for each fixture that is unlocked, jammed or taken.
    done: u32,
    /// The beams are off before this beat.
    pub dark_until: Beat,
}

impl Changes {
    /// Whether a fixture is unlocked, jammed or taken.
    pub fn is_done(self, fixture: usize) -> bool {
        self.done >> fixture & 1 == 1
    }

    /// Marks it so.
    pub fn finish(&mut self, fixture: usize) {
        self.done |= 1 << fixture;
    }

    /// Whether a cell is a door that is still locked.
    pub fn bars(self, site: &Site, cell: IVec2) -> bool {
        matches!(site.fixture_at(cell), Some((index, Kind::Door(_))) if !self.is_done(index))
    }
}

/// The bank on one beat.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Night {
    /// Beats since the van pulled up.
    pub beat: Beat,
    /// Those who were hired.
    pub crew: Vec<Thief>,
    /// One for each patrol.
    pub guards: Vec<Guard>,
    /// How sure the cameras are, between them.
    pub monitor: Suspicion,
    /// What has been opened, jammed, thrown and taken.
    pub changes: Changes,
    /// Where each noise of this beat is, and how loud.
    pub noises: Vec<(IVec2, u8)>,
    /// Whether any of the crew has been glimpsed.
    pub noticed: bool,
    /// How it ended and on which beat, once it has.
    pub end: Option<(End, Beat)>,
}

impl Night {
    /// The van pulls up.
    pub fn new(job: &Job) -> Self {
        let thief = |(member, pack): (_, &_)| Thief::new(member, Clone::clone(pack), job.site.van);
        Self {
            beat: 0,
            crew: job.desk.crew().map(thief).collect(),
            guards: job.site.patrols.iter().map(Guard::new).collect(),
            monitor: Suspicion::default(),
            changes: Changes::default(),
            noises: Vec::new(),
            noticed: false,
            end: None,
        }
    }

    /// One beat: everyone moves, and then everyone looks and listens.
    pub fn advance(&mut self, job: &Job) {
        self.beat += 1;
        for thief in &mut self.crew {
            thief.act(job, &mut self.changes, self.beat);
            thief.seen_by = None;
        }
        self.make_noises(job);
        let alarm = self.watch_guards(job).or(self.watch_devices(job));
        self.noticed |= self.crew.iter().any(|thief| thief.seen_by.is_some());
        let end = alarm.filter(|_| !job.on_paper).or_else(|| self.verdict(job.site));
        self.end = self.end.or(end.map(|end| (end, self.beat)));
    }

    /// One member, if they were hired.
    pub fn thief(&self, member: Member) -> Option<&Thief> {
        self.crew.iter().find(|thief| thief.member == member)
    }

    /// What the crew's loot is worth.
    pub fn take(&self) -> u32 {
        self.crew.iter().map(|thief| thief.pack.total(Item::worth)).sum()
    }

    /// Every guard's cones, and that of every camera that has not been jammed.
    pub fn cones(&self, site: &Site, senses: Senses) -> Vec<Cone> {
        let live = (0..).zip(&site.fixtures).filter(|&(index, _)| !self.changes.is_done(index));
        let cameras = live.filter_map(|(_, &fixture)| site.camera(fixture, self.beat as f32));
        self.guards.iter().flat_map(|guard| guard.cones(senses)).chain(cameras).collect()
    }

    fn make_noises(&mut self, job: &Job) {
        self.noises.clear();
        for decoy in Decoy::ALL.into_iter().filter(|&decoy| job.desk.decoys[decoy as usize]) {
            let sounding = job.desk.plan.cues[decoy as usize]
                .filter(|cue| (cue.beat..cue.beat + decoy.beats()).contains(&self.beat));
            self.noises.extend(sounding.map(|cue| (cue.cell, decoy.loudness())));
        }
        for thief in &self.crew {
            if let Doing::Working(work, _) = thief.doing
                && work.loudness > 0
            {
                let step = job.desk.plan.lanes[thief.member as usize][usize::from(thief.step)];
                self.noises.push((step.to, work.loudness));
            }
        }
    }

    /// How the night ends without an alarm, if nobody can do any more.
    fn verdict(&self, site: &Site) -> Option<End> {
        let locked_out = |thief: &&Thief| thief.doing == Doing::Snagged(Snag::Locked);
        if !self.crew.iter().all(|thief| thief.doing == Doing::Done || locked_out(&thief)) {
            (self.beat >= DAWN).then_some(End::Dawn)
        } else if let Some(thief) = self.crew.iter().find(locked_out) {
            Some(End::LockedOut(thief.member))
        } else if let Some(thief) = self.crew.iter().find(|thief| thief.cell != site.van) {
            Some(End::LeftBehind(thief.member))
        } else {
            Some(if self.take() > 0 { End::Away } else { End::EmptyHanded })
        }
    }
}
