//! One member carrying out their lane. They follow it to the letter, whatever they meet.

use ai::grid::cells_along;
use glam::IVec2;
use inventory::Inventory;
use serde::Serialize;

use super::catalogue::{Item, Member};
use super::fixture::{Kind, Snag, Work, blackout};
use super::night::{Changes, Job, Watcher};
use super::patrol::walk;
use super::plan::Step;
use super::site::Site;
use super::tuning::{Beat, LOCK_DETOUR};

/// How a member spent the last beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Doing {
    /// Standing still, as planned.
    Waiting,
    /// Walking.
    Walking,
    /// Working on the step's fixture, for this many beats so far.
    Working(Work, Beat),
    /// Standing still, not as planned.
    Snagged(Snag),
    /// Their lane is over.
    Done,
}

/// One member during a night.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Thief {
    /// Who it is.
    pub member: Member,
    /// Where they are.
    pub cell: IVec2,
    /// What they carry.
    pub pack: Inventory<Item>,
    /// The step that they spent the last beat on.
    pub step: u8,
    /// How they spent it.
    pub doing: Doing,
    /// Who can see them.
    pub seen_by: Option<Watcher>,
    progress: Progress,
}

/// How far one step has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Progress {
    waited: Beat,
    /// The rest of the walk, last cell first; `None` until they set off.
    path: Option<Vec<IVec2>>,
    worked: Beat,
    over: bool,
}

impl Thief {
    /// In the van.
    pub fn new(member: Member, pack: Inventory<Item>, cell: IVec2) -> Self {
        let (doing, progress) = (Doing::Waiting, Progress::default());
        Self { member, cell, pack, step: 0, doing, seen_by: None, progress }
    }

    /// Spends one beat on the first step that still needs one.
    pub fn act(&mut self, job: &Job, changes: &mut Changes, beat: Beat) {
        while let Some(&step) =
            job.desk.plan.lanes[self.member as usize].get(usize::from(self.step))
        {
            if let Some(doing) = self.follow(step, job, changes, beat) {
                return self.doing = doing;
            }
            (self.step, self.progress) = (self.step + 1, Progress::default());
        }
        self.doing = Doing::Done;
    }

    /// Wait, then walk, then work. `None` once there is nothing left of the step.
    fn follow(
        &mut self,
        step: Step,
        job: &Job,
        changes: &mut Changes,
        beat: Beat,
    ) -> Option<Doing> {
        let progress = &mut self.progress;
        if progress.over {
            return None;
        } else if progress.waited < step.wait {
            progress.waited += 1;
            return Some(Doing::Waiting);
        }
        if progress.path.is_none() {
            progress.path = route(job.known, &|cell| changes.bars(job.site, cell), self.cell, step);
            progress.path.iter_mut().for_each(|path| path.reverse());
        }
        let Some(path) = &mut progress.path else {
            progress.over = true;
            return Some(Doing::Snagged(Snag::NoWay));
        };
        match path.last() {
            Some(&next) if changes.bars(job.site, next) => Some(Doing::Snagged(Snag::Locked)),
            Some(_) => {
                self.cell = path.pop()?;
                Some(Doing::Walking)
            }
            None if step.act => self.work(step.to, job.site, changes, beat),
            None => None,
        }
    }

    fn work(
        &mut self,
        cell: IVec2,
        site: &Site,
        changes: &mut Changes,
        beat: Beat,
    ) -> Option<Doing> {
        let (index, kind) = site.fixture_at(cell).filter(|&(index, _)| !changes.is_done(index))?;
        let work = match kind.work(self.member, &self.pack) {
            Ok(work) => work,
            Err(snag) => {
                self.progress.over = true;
                return Some(Doing::Snagged(snag));
            }
        };
        self.progress.worked += 1;
        if self.progress.worked >= work.beats {
            self.progress.over = true;
            kind.settle(work, &mut self.pack);
            match kind {
                Kind::Switch => {
                    changes.dark_until = changes.dark_until.max(beat + blackout(self.member))
                }
                Kind::Hide | Kind::Beam => {}
                _ => changes.finish(index),
            }
        }
        Some(Doing::Working(work, self.progress.worked))
    }
}

/// The cells that a step walks into, going only by the `known` plans. A waypoint in a clear straight
/// line is walked straight; otherwise A* finds the way, round any door that is known to be locked
/// if it can. Work on a door stops one cell short of it.
pub fn route(
    known: &Site,
    is_locked: &dyn Fn(IVec2) -> bool,
    from: IVec2,
    step: Step,
) -> Option<Vec<IVec2>> {
    let in_line = from.cmpeq(step.to).any();
    let mut path = if in_line && cells_along(from, step.to).all(|cell| known.floor.is_open(cell)) {
        cells_along(from, step.to).collect()
    } else {
        let mut floor = known.floor.clone();
        for door in known.fixtures.iter().filter(|fixture| matches!(fixture.kind, Kind::Door(_))) {
            if is_locked(door.cell) && floor.is_open(door.cell) {
                floor.set(door.cell, LOCK_DETOUR);
            }
        }
        walk(&floor, from, step.to)?
    };
    path.remove(0);
    if step.act && matches!(known.fixture_at(step.to), Some((_, Kind::Door(_)))) {
        path.pop();
    }
    Some(path)
}
