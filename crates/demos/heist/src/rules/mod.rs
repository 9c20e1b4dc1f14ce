//! The whole game, with no screen: a desk to plan at, and a night to run the plan in.

pub mod banks;
pub mod catalogue;
pub mod desk;
pub mod dossier;
pub mod facing;
pub mod fixture;
pub mod guard;
pub mod night;
mod opening;
mod orders;
pub mod patrol;
pub mod plan;
pub mod rehearsal;
mod scenes;
pub mod site;
pub mod thief;
pub mod tuning;
mod watch;

use std::rc::Rc;

use playback::{Game, Order, Outcome, Param, Params, Scene, Setup, Tick};
use serde::Serialize;

use self::banks::BANKS;
use self::desk::Desk;
use self::fixture::Kind;
use self::night::{End, Job, Night};
pub use self::orders::{Command, Event};
use self::plan::Drafts;
use self::site::Site;
use self::tuning::{BEAT_TICKS, Senses};
use crate::bot::Fixer;
use crate::mastermind::{Effort, Mastermind};

/// What is going on.
#[derive(Clone, Serialize)]
pub enum Phase {
    /// The planner is at the desk.
    Planning,
    /// The mastermind is at work.
    Thinking(Box<Mastermind>),
    /// The plan is being carried out, or has just been.
    Running(Run),
}

/// The night of the job.
#[derive(Clone, Serialize)]
pub struct Run {
    /// The bank on the beat that is being left.
    pub before: Night,
    /// The bank on the beat that is being reached.
    pub night: Night,
    /// Ticks between the two so far.
    pub ticks: u32,
}

/// A campaign, or one job.
#[derive(Clone, Serialize)]
pub struct Heist {
    seed: u64,
    /// Whether a won job leads to another.
    campaign: bool,
    /// What has been bought and planned.
    pub desk: Desk,
    /// The plans that undo and redo lead to.
    pub drafts: Drafts,
    /// What is going on.
    pub phase: Phase,
    /// How sharp the guards are.
    pub senses: Senses,
    /// Ticks since the last command, or since the mastermind finished.
    pub idle: Tick,
    /// Whether the mastermind has given up on the desk as it stands.
    pub stumped: bool,
    /// What the mastermind did when it was last asked.
    pub effort: Effort,
    /// The real bank. It follows from the seed and the level.
    #[serde(skip)]
    pub site: Rc<Site>,
    /// The bank as the pinned cards show it.
    #[serde(skip)]
    pub known: Rc<Site>,
}

impl Heist {
    fn at(desk: Desk, seed: u64, campaign: bool, senses: Senses) -> Self {
        let site = match desk.level {
            0 => opening::site(seed),
            level => Site::new(desk.bank(), seed ^ u64::from(level) << 56),
        };
        Self {
            known: Rc::new(site.as_known(|intel| desk.knows(intel))),
            site: Rc::new(site),
            drafts: Drafts::default(),
            phase: Phase::Planning,
            idle: 0,
            stumped: false,
            effort: Effort::default(),
            seed,
            campaign,
            desk,
            senses,
        }
    }

    /// The night, from the moment that the plan is set going.
    pub fn run(&self) -> Option<&Run> {
        if let Phase::Running(run) = &self.phase { Some(run) } else { None }
    }

    /// How the night ended and when, once that has been seen to happen.
    pub fn end(&self) -> Option<(End, tuning::Beat)> {
        self.run().filter(|run| run.ticks == BEAT_TICKS)?.night.end
    }

    /// The three stars of a job: got away, emptied the vault, and unnoticed on a plan of one's own.
    pub fn stars(&self) -> [bool; 3] {
        let (Some(run), Some((End::Away, _))) = (self.run(), self.end()) else { return [false; 3] };
        let mut loot =
            (0..).zip(&self.site.fixtures).filter(|(_, f)| matches!(f.kind, Kind::Loot(_)));
        let emptied = loot.all(|(index, _)| run.night.changes.is_done(index));
        [true, emptied, !run.night.noticed && !self.desk.plan.borrowed]
    }

    /// How many stars that is.
    pub fn rating(&self) -> u8 {
        self.stars().into_iter().map(u8::from).sum()
    }

    /// What the crew are carrying off.
    pub fn take(&self) -> u32 {
        self.run().map_or(0, |run| run.night.take())
    }

    /// The desk for the next job, if this one is won and the campaign goes on.
    pub fn next_desk(&self) -> Option<Desk> {
        let level = self.desk.level + 1;
        let goes_on = self.campaign && usize::from(level) < BANKS.len();
        (goes_on && self.outcome() == Outcome::Won).then(|| {
            let mut ratings = self.desk.ratings;
            ratings[usize::from(self.desk.level)] = self.rating();
            let savings = dossier::MOST_SAVINGS.min(self.desk.cash() + self.take());
            Desk { savings, ratings, ..Desk::new(level) }
        })
    }

    fn play_night(&mut self, events: &mut Vec<Event>) {
        let Phase::Running(run) = &mut self.phase else { return };
        if run.ticks < BEAT_TICKS {
            run.ticks += 1;
            events.extend((run.ticks == BEAT_TICKS).then_some(Event::Beat));
            events.extend(self.end().map(|(end, _)| Event::Ended(end)));
        } else if run.night.end.is_none() {
            let (site, known, desk) = (&*self.site, &*self.known, &self.desk);
            run.before.clone_from(&run.night);
            run.night.advance(&Job { site, known, desk, senses: self.senses, on_paper: false });
            run.ticks = 1;
        }
    }
}

impl Game for Heist {
    type Command = Command;
    type Event = Event;
    type Bot = Fixer;

    const SCENES: &'static [Scene] = scenes::SCENES;
    const PARAMS: &'static [Param] = tuning::PARAMS;

    fn new(setup: &Setup) -> Self {
        let level = Self::SCENES.iter().position(|scene| scene == setup.scene).unwrap_or(0) as u8;
        let fresh = || if level == 0 { Desk::new(0) } else { Desk::prepared(level) };
        let desk = dossier::read(&setup.made).unwrap_or_else(|_| fresh());
        Self::at(desk, setup.seed, level == 0, Senses::from(&setup.params))
    }

    fn tick(&mut self, orders: &[Order<Command>], params: &Params, events: &mut Vec<Event>) {
        let senses = Senses::from(params);
        self.stumped &= senses == self.senses;
        (self.senses, self.idle) = (senses, self.idle.saturating_add(1));
        for order in orders {
            events.push(self.obey(order.command).unwrap_or_else(Event::Refused));
            self.idle = 0;
        }
        self.think(tuning::pace(params), events);
        self.play_night(events);
    }

    fn outcome(&self) -> Outcome {
        match self.end() {
            None => Outcome::Playing,
            Some((End::Away, _)) => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    fn stats(&self) -> Vec<(&'static str, f64)> {
        let pinned = self.desk.on_offer().filter(|&intel| self.desk.knows(intel)).count();
        let steps: usize = self.desk.plan.lanes.iter().map(Vec::len).sum();
        vec![
            ("bank", (self.desk.level + 1).into()),
            ("cash", self.desk.cash().into()),
            ("pinned", pinned as f64),
            ("crew", self.desk.crew().count() as f64),
            ("steps", steps as f64),
            ("beat", self.run().map_or(0, |run| run.night.beat).into()),
            ("take", self.take().into()),
            ("stars", self.rating().into()),
        ]
    }

    fn made(&self) -> String {
        if self.desk == Desk::new(0) { String::new() } else { dossier::write(&self.desk) }
    }

    fn check_made(_: &Setup, made: &str) -> Result<(), String> {
        dossier::read(made).map(drop).map_err(str::to_owned)
    }

    fn heap_bytes(&self) -> usize {
        /// Generous for two nights and the packs.
        const NIGHTS: usize = 8_000;
        let thoughts = if let Phase::Thinking(mind) = &self.phase { mind.heap_bytes() } else { 0 };
        NIGHTS + thoughts + self.desk.plan.heap_bytes() + self.drafts.heap_bytes()
    }
}
