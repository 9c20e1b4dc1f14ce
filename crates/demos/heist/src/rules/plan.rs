//! What each member is to do, and when the distractions go off.

use glam::IVec2;
use serde::Serialize;

use super::catalogue::{Decoy, Member};
use super::tuning::{Beat, DAWN, MOST_STEPS, MOST_UNDOS};

/// Wait, walk somewhere, and perhaps work on what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// How long to stand still first.
    pub wait: Beat,
    /// The waypoint.
    pub to: IVec2,
    /// Whether to work on the fixture there.
    pub act: bool,
}

/// Where and when a distraction starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cue {
    /// Where.
    pub cell: IVec2,
    /// When.
    pub beat: Beat,
}

/// A whole night's orders.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Plan {
    /// The steps of each of [`Member::ALL`].
    pub lanes: [Vec<Step>; 4],
    /// The cue of each of [`Decoy::ALL`].
    pub cues: [Option<Cue>; 2],
    /// Whether it began as the mastermind's.
    pub borrowed: bool,
}

/// One change to a plan. A number is a step's place in its lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Edit {
    /// Puts a step in before this one, or at the end.
    Insert(Member, u8, Step),
    /// Takes a step out.
    Remove(Member, u8),
    /// Sets how long a step waits.
    Wait(Member, u8, Beat),
    /// Places a distraction.
    Cue(Decoy, Cue),
    /// Starts again.
    Clear,
}

impl Plan {
    /// Whether nobody leaves the van.
    pub fn is_empty(&self) -> bool {
        self.lanes.iter().all(Vec::is_empty)
    }

    /// The plan after an edit, unless the lane is full or has no such step.
    pub fn edited(&self, edit: Edit) -> Option<Self> {
        let mut plan = self.clone();
        match edit {
            Edit::Insert(member, index, step) => {
                let lane =
                    Some(&mut plan.lanes[member as usize]).filter(|l| l.len() < MOST_STEPS)?;
                lane.insert(
                    lane.len().min(index.into()),
                    Step { wait: step.wait.min(DAWN), ..step },
                );
            }
            Edit::Remove(member, index) => {
                let lane = &mut plan.lanes[member as usize];
                (usize::from(index) < lane.len()).then(|| lane.remove(index.into()))?;
            }
            Edit::Wait(member, index, wait) => {
                plan.lanes[member as usize].get_mut(usize::from(index))?.wait = wait.min(DAWN);
            }
            Edit::Cue(decoy, cue) => {
                plan.cues[decoy as usize] = Some(Cue { beat: cue.beat.clamp(1, DAWN), ..cue });
            }
            Edit::Clear => plan = Self::default(),
        }
        plan.borrowed &= !plan.is_empty();
        Some(plan)
    }

    /// The bytes that a clone allocates.
    pub fn heap_bytes(&self) -> usize {
        self.lanes.iter().map(|lane| size_of_val(lane.as_slice())).sum()
    }
}

/// The plans before and after the one in hand.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Drafts {
    /// Oldest first.
    pub earlier: Vec<Plan>,
    /// Furthest first.
    pub later: Vec<Plan>,
    last: Option<Edit>,
}

impl Drafts {
    /// Puts `next` in hand. Nudging the same wait or cue again and again is undone in one go.
    pub fn replace(&mut self, plan: &mut Plan, next: Plan, edit: Option<Edit>) {
        let nudge = match (std::mem::replace(&mut self.last, edit), edit) {
            (Some(Edit::Wait(a, n, _)), Some(Edit::Wait(b, m, _))) => (a, n) == (b, m),
            (Some(Edit::Cue(a, old)), Some(Edit::Cue(b, new))) => (a, old.cell) == (b, new.cell),
            _ => false,
        };
        let old = std::mem::replace(plan, next);
        self.later.clear();
        if !nudge {
            self.earlier.push(old);
        }
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.remove(0);
        }
    }

    /// Undoes or redoes one edit, and says whether there was one.
    pub fn turn(&mut self, plan: &mut Plan, back: bool) -> bool {
        let (earlier, later) = (&mut self.earlier, &mut self.later);
        let (from, to) = if back { (earlier, later) } else { (later, earlier) };
        self.last = None;
        from.pop().map(|next| to.push(std::mem::replace(plan, next))).is_some()
    }

    /// The bytes that a clone allocates.
    pub fn heap_bytes(&self) -> usize {
        let plans = self.earlier.iter().chain(&self.later);
        plans.map(|plan| size_of::<Plan>() + plan.heap_bytes()).sum()
    }
}
