//! The preview, worked out once for each change to the desk.

use std::cell::OnceCell;
use std::rc::Rc;

use ai::spacetime::{Stop, Sweep, Timetable};
use glam::IVec2;
use playback::{Game, Setup};

use crate::rules::Heist;
use crate::rules::catalogue::Member;
use crate::rules::desk::Desk;
use crate::rules::fixture::{Fixture, Kind, Snag};
use crate::rules::night::Night;
use crate::rules::plan::Step;
use crate::rules::rehearsal::{Rehearsal, Trouble, Warning};
use crate::rules::site::Site;
use crate::rules::thief::{Doing, route};
use crate::rules::tuning::{Beat, DAWN, Senses};

/// When one step happens.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// The beats on which its wait, its walk and its work start, and on which it ends.
    pub marks: [Beat; 4],
    /// The first beat on which something is wrong with it.
    pub trouble: Option<Beat>,
}

/// A desk's plan, rehearsed in one version of the bank.
pub struct Board {
    pub site: Rc<Site>,
    pub desk: Desk,
    pub senses: Senses,
    pub rehearsal: Rehearsal,
    pub warning: Option<Warning>,
    /// For each member, a span for each step.
    pub spans: [Vec<Span>; 4],
    reach: OnceCell<(Timetable, Sweep)>,
    safe_wait: OnceCell<Option<(u8, Beat)>>,
}

impl Default for Board {
    fn default() -> Self {
        let game = Heist::new(&Setup::new::<Heist>(0));
        Self::new(&game.known, &game)
    }
}

impl Board {
    pub fn new(site: &Rc<Site>, game: &Heist) -> Self {
        let rehearsal = Rehearsal::new(site, &game.desk, game.senses);
        Self {
            spans: Member::ALL.map(|member| spans(&rehearsal, &game.desk, member)),
            warning: rehearsal.most_pressing(),
            site: Rc::clone(site),
            desk: game.desk.clone(),
            senses: game.senses,
            reach: OnceCell::new(),
            safe_wait: OnceCell::new(),
            rehearsal,
        }
    }

    pub fn is_of(&self, site: &Rc<Site>, game: &Heist) -> bool {
        Rc::ptr_eq(&self.site, site) && self.senses == game.senses && self.desk == game.desk
    }

    pub fn lane(&self, member: Member) -> &[Step] {
        &self.desk.plan.lanes[member as usize]
    }

    /// The bank when the plan is over.
    pub fn last(&self) -> &Night {
        self.rehearsal.at(self.rehearsal.end.1)
    }

    /// The step, and the wait for it, that would avoid the sighting warned of.
    pub fn safe_wait(&self) -> Option<(u8, Beat)> {
        let warning = self.warning.filter(|warning| matches!(warning.trouble, Trouble::Seen(_)))?;
        let find = || self.rehearsal.safe_wait(&self.site, &self.desk, self.senses, warning);
        *self.safe_wait.get_or_init(find)
    }

    /// Whose step, and which, has to change for the warning to go.
    pub fn culprit(&self) -> Option<(Member, usize)> {
        let warning = self.warning?;
        Some((warning.member, self.safe_wait().map_or(warning.step, |(step, _)| step).into()))
    }

    /// The locked door that the warning is about, if it is about one.
    pub fn shut_door(&self) -> Option<Fixture> {
        let warning = self.warning.filter(|w| w.trouble == Trouble::Snag(Snag::Locked))?;
        let (last, mut fixtures) = (self.last(), self.site.fixtures.iter().copied());
        let at = last.thief(warning.member)?.cell;
        fixtures.find(|f| f.cell.distance_squared(at) == 1 && last.changes.bars(&self.site, f.cell))
    }

    /// The bank as the step at `index` of a lane begins.
    fn before(&self, member: Member, index: usize) -> &Night {
        let last = index.checked_sub(1).and_then(|last| self.spans[member as usize].get(last));
        self.rehearsal.at(last.map_or(0, |span| span.marks[3]))
    }

    /// The step at `index` that a click on `cell` means: to work on whatever still needs it there.
    pub fn step_to(&self, member: Member, index: usize, cell: IVec2) -> Step {
        let changes = self.before(member, index).changes;
        let needs_work = |(fixture, kind)| kind != Kind::Beam && !changes.is_done(fixture);
        Step { wait: 0, to: cell, act: self.site.fixture_at(cell).is_some_and(needs_work) }
    }

    /// Each cell that a step put in at `index` would walk into, and whether it would be safe.
    pub fn trial(&self, member: Member, index: usize, step: Step) -> Option<Vec<(IVec2, bool)>> {
        let start = self.before(member, index);
        let from = start.thief(member)?.cell;
        let path = route(&self.site, &|cell| start.changes.bars(&self.site, cell), from, step)?;
        let judge = |(cell, beat)| (cell, self.is_safe(self.rehearsal.at(beat), cell));
        Some(path.into_iter().zip(start.beat + 1..).map(judge).collect())
    }

    /// Where it is safe on each beat of this plan, and everywhere that a thief could get to.
    pub fn reach(&self) -> &(Timetable, Sweep) {
        self.reach.get_or_init(|| {
            let (site, mut table) = (&self.site, Timetable::new(&self.site.floor, DAWN));
            for night in (0..DAWN).map(|beat| self.rehearsal.at(beat)) {
                let mut forbid = |cell| {
                    if !site.shelters(cell) {
                        table.forbid(cell, night.beat..night.beat + 1);
                    }
                };
                for cone in night.cones(site, self.senses) {
                    cone.each_cell(&site.sight, &mut forbid);
                }
                let cells = site.fixtures.iter().map(|fixture| fixture.cell);
                cells.filter(|&cell| self.is_barred(night, cell)).for_each(forbid);
            }
            // A stop in the corner of the wall is never reached, so the wave runs on until dawn.
            let mut sweep = Sweep::default();
            sweep.begin(&table, site.van, 0, vec![Stop::at(IVec2::ZERO, 0)]);
            sweep.advance(&table, &mut { DAWN });
            (table, sweep)
        })
    }

    fn is_safe(&self, night: &Night, cell: IVec2) -> bool {
        let cones = night.cones(&self.site, self.senses);
        let watched = cones.iter().any(|cone| cone.sees(&self.site.sight, cell).is_some());
        self.site.shelters(cell) || !(watched || self.is_barred(night, cell))
    }

    fn is_barred(&self, night: &Night, cell: IVec2) -> bool {
        let beam = matches!(self.site.fixture_at(cell), Some((_, Kind::Beam)));
        night.changes.bars(&self.site, cell) || (beam && night.beat >= night.changes.dark_until)
    }
}

/// A step that takes no time, or is never reached, gets an empty span where the last one ended.
fn spans(rehearsal: &Rehearsal, desk: &Desk, member: Member) -> Vec<Span> {
    let mut beats = rehearsal.follow(member).skip(1).peekable();
    let mut end = 0;
    let span = |step: usize| {
        let mut span = Span { marks: [end; 4], trouble: None };
        while let Some((beat, thief)) = beats.next_if(|(_, thief)| usize::from(thief.step) == step)
        {
            let part = match thief.doing {
                Doing::Waiting => 1,
                Doing::Working(..) => 3,
                _ => 2,
            };
            span.marks[part..].fill(beat);
            span.trouble = span.trouble.or(rehearsal.trouble(thief).map(|_| beat));
            end = beat;
        }
        span
    };
    (0..desk.plan.lanes[member as usize].len()).map(span).collect()
}
