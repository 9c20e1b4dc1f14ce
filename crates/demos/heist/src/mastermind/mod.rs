//! "Plan it for me": a search for what to do, round a search for how to do it unseen.
//!
//! The outer search is breadth first over *schemes*: lists of errands, such as "Pike picks this
//! door". The inner one, [`ai::spacetime`], finds the route and the timing of each errand, or shows
//! that there is none. Once a scheme has the vault open, each member in turn loads up and leaves.
//!
//! It is given the bank as the pinned cards show it, and never the real one.

mod attempt;
mod forecast;
mod lures;
mod scheme;
mod waypoints;

use std::rc::Rc;

use ai::search::Status;
use ai::spacetime::{Sweep, Timetable};
use glam::IVec2;
use serde::{Serialize, Serializer};

use self::attempt::{Attempt, is_vault_open};
use self::forecast::Forecast;
use self::scheme::Scheme;
use self::waypoints::Ground;
use crate::rules::catalogue::Member;
use crate::rules::desk::Desk;
use crate::rules::plan::{Cue, Plan};
use crate::rules::rehearsal::Rehearsal;
use crate::rules::site::Site;
use crate::rules::tuning::{MOST_STEPS, Senses};

/// It answers within this many ticks, with the best that it has found.
pub const MOST_TICKS: u32 = 58;
/// Beats of forecast in a tick.
const FORECAST_BEATS: u32 = 120;
/// Steps of a wave in its first tick of searching, and in its busiest. The allowance grows by a
/// fifth each tick, so a small job is slow enough to watch and a big one is still in time.
const WAVE_STEPS: [u32; 2] = [3, 16_000];

/// What a tick of thought came to.
pub enum Verdict {
    /// Nothing yet.
    Thinking,
    /// A plan that is safe as far as is known.
    Found(Plan),
    /// It has none.
    Stumped,
}

/// How much it has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Effort {
    /// Ticks of thought.
    pub ticks: u32,
    /// The same in hundredths of a tick at full pace.
    time: u32,
    /// Schemes that it has tried to build on.
    pub schemes: u32,
    /// Space-time searches.
    pub searches: u32,
}

/// A search in progress.
#[derive(Clone)]
pub struct Mastermind {
    known: Rc<Site>,
    senses: Senses,
    /// The distractions still to try.
    lures: Vec<[Option<Cue>; 2]>,
    forecast: Forecast,
    /// Every scheme found with this forecast, and how many of them have had their turn.
    schemes: Vec<Scheme>,
    turns: usize,
    /// The scheme that is being built on, and where that leaves it safe to be.
    scheme: Scheme,
    timetable: Timetable,
    /// Whether the crew are on their way out, and whether any of them has had to leave loot.
    leaving: bool,
    shorted: bool,
    /// What is still to be tried on the scheme. The sweep is on the last of them.
    attempts: Vec<Attempt>,
    sweep: Sweep,
    best: Option<Scheme>,
    finished: bool,
    allowance: u32,
    /// How much it has done.
    pub effort: Effort,
}

/// The rest follows from the desk and from how far it has got.
impl Serialize for Mastermind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.senses, self.effort, self.sweep.step()).serialize(serializer)
    }
}

impl Mastermind {
    /// Starts on the desk's job, with the desk's crew. Its plan is ignored.
    pub fn new(known: Rc<Site>, desk: &Desk, senses: Senses) -> Self {
        let desk = Desk { plan: Plan::default(), ..desk.clone() };
        let (mut lures, scheme) =
            (lures::options(&known, &desk, senses), Scheme::new(&known, &desk));
        lures.pop();
        Self {
            timetable: Timetable::new(&known.floor, 0),
            forecast: Forecast::new(&known, desk, senses),
            schemes: vec![scheme.clone()],
            turns: 0,
            leaving: false,
            shorted: false,
            attempts: Vec::new(),
            sweep: Sweep::default(),
            best: None,
            finished: false,
            allowance: WAVE_STEPS[0] * 100,
            effort: Effort::default(),
            known,
            senses,
            lures,
            scheme,
        }
    }

    /// Does `pace` per cent of a tick's work.
    pub fn think(&mut self, pace: u32) -> Verdict {
        self.effort.ticks += 1;
        self.effort.time += pace;
        if self.forecast.is_complete() {
            self.search((self.allowance / 100 * pace).div_ceil(100));
            self.allowance =
                (self.allowance + self.allowance * pace / 500).min(WAVE_STEPS[1] * 100);
        }
        for _ in 0..(FORECAST_BEATS * pace).div_ceil(100) {
            if !self.forecast.is_complete() {
                self.forecast.extend(&self.known, self.senses);
            }
        }
        if !self.finished && self.effort.time < MOST_TICKS * 100 {
            return Verdict::Thinking;
        }
        self.best.take().map_or(Verdict::Stumped, |scheme| Verdict::Found(scheme.plan))
    }

    /// Whose route is being looked for, and the search for it.
    pub fn sweep(&self) -> Option<(Member, &Sweep)> {
        Some((self.scheme.hands[self.attempts.last()?.hand].member, &self.sweep))
    }

    /// Roughly the bytes that a clone allocates.
    pub fn heap_bytes(&self) -> usize {
        let schemes = self.schemes.iter().map(|scheme| 1000 + scheme.plan.heap_bytes());
        let tables = self.forecast.heap_bytes() + self.timetable.heap_bytes();
        tables + self.sweep.heap_bytes() + schemes.sum::<usize>()
    }

    fn search(&mut self, mut budget: u32) {
        while budget > 0 && !self.finished && self.forecast.is_complete() {
            if self.attempts.is_empty() {
                self.take_next_scheme();
            } else if self.sweep.advance(&self.timetable, &mut budget) == Status::Searching {
                return;
            } else if let Some(attempt) = self.attempts.pop() {
                let route = self.sweep.route(&self.timetable);
                if self.leaving {
                    self.leave(attempt, route)
                } else {
                    self.prepare(&attempt, route)
                }
            }
            if let Some(attempt) = self.attempts.last() {
                let stops = attempt.stops(&self.known, &self.scheme, &self.forecast, self.senses);
                let hand = &self.scheme.hands[attempt.hand];
                self.sweep.begin(&self.timetable, hand.cell, hand.beat, stops);
                self.effort.searches += 1;
            }
        }
    }

    /// Turns to the oldest scheme that has not had a turn, or else to the next distraction.
    fn take_next_scheme(&mut self) {
        if let Some(scheme) = self.schemes.get(self.turns) {
            (self.scheme, self.turns) = (scheme.clone(), self.turns + 1);
            self.effort.schemes += 1;
            self.timetable = self.forecast.timetable(&self.known, &self.scheme);
            (self.leaving, self.shorted) = (is_vault_open(&self.known, &self.scheme), false);
            self.attempts = if self.leaving {
                vec![Attempt::haul(&self.known, &self.scheme, 0)]
            } else {
                Attempt::preparations(&self.known, &self.scheme)
            };
        } else if let Some(cues) = self.lures.pop() {
            let desk =
                Desk { plan: Plan { cues, ..Plan::default() }, ..self.forecast.desk.clone() };
            (self.schemes, self.turns) = (vec![Scheme::new(&self.known, &desk)], 0);
            self.forecast = Forecast::new(&self.known, desk, self.senses);
        } else {
            self.finished = true;
        }
    }

    /// An errand that can be run makes a new scheme, unless a quicker one like it is waiting.
    fn prepare(&mut self, attempt: &Attempt, route: Option<Vec<Vec<IVec2>>>) {
        let Some(legs) = route else { return };
        let (mut next, (fixture, work)) = (self.scheme.clone(), attempt.errands[0]);
        let ground = Ground { known: &self.known, timetable: &self.timetable };
        next.follow(ground, attempt.hand, &legs[0], Some((fixture, work)));
        let waiting = &mut self.schemes[self.turns..];
        match waiting.iter_mut().find(|other| other.signature() == next.signature()) {
            Some(other) if other.finished(fixture) <= next.finished(fixture) => {}
            Some(other) => *other = next,
            None => self.schemes.push(next),
        }
    }

    /// A member who cannot get out with a full load tries again with less.
    fn leave(&mut self, mut attempt: Attempt, route: Option<Vec<Vec<IVec2>>>) {
        let Some(legs) = route else {
            self.shorted = true;
            self.attempts.extend(attempt.errands.pop().map(|_| attempt));
            return;
        };
        let ground = Ground { known: &self.known, timetable: &self.timetable };
        for (index, leg) in legs.iter().enumerate() {
            self.scheme.follow(ground, attempt.hand, leg, attempt.errands.get(index).copied());
        }
        if attempt.hand + 1 < self.scheme.hands.len() {
            self.attempts.push(Attempt::haul(&self.known, &self.scheme, attempt.hand + 1));
        } else if self.scheme.take() > self.best.as_ref().map_or(0, Scheme::take) && self.holds_up()
        {
            self.finished = !self.shorted;
            self.best = Some(self.scheme.clone());
        }
    }

    /// The last word goes to the preview that a person would see.
    fn holds_up(&self) -> bool {
        let desk = Desk { plan: self.scheme.plan.clone(), ..self.forecast.desk.clone() };
        desk.plan.lanes.iter().all(|lane| lane.len() <= MOST_STEPS)
            && Rehearsal::new(&self.known, &desk, self.senses).is_sound()
    }
}
