//! What a mission is made of, and how its objectives unlock one another.

use super::board::{Board, Table};
use super::cell::Cell;
use super::event::Event;
use super::site::Site;
use super::unit::{Role, Side, State};

/// One job, as data.
#[derive(Debug)]
pub struct Mission {
    /// What it is called.
    pub name: &'static str,
    /// What to know before starting.
    pub briefing: &'static str,
    /// Its tiles, row by row.
    ///
    /// | Letters | Are |
    /// |---|---|
    /// | `.` `,` `_` `:` `~` | Carpet, marble, boards, street and water |
    /// | `#` `p` `s` `k` | Full cover: a wall, a pillar, a slot machine and a stack of crates |
    /// | `t` `r` `b` `c` `f` `v` | Half cover: cards, roulette, a bar, a crate, a fern and the car |
    /// | `+` `=` | A door, and one that an objective must open |
    /// | `A` `B` `C` | Things to [use](Task::Use): a desk, a safe and a switchboard |
    /// | `1` to `4` | Where the crew start |
    /// | `$` `x` `e` | Loot, the way out, and the reinforcements' way in |
    pub plan: &'static str,
    /// How many times to try adding furniture at random.
    pub scatter: u32,
    /// Who starts on each digit.
    pub crew: [Role; 4],
    /// Each guard, with the two ends of its patrol.
    pub guards: &'static [(Role, Cell, Cell)],
    /// Who comes in each wave after the alarm. The last wave repeats.
    pub waves: &'static [&'static [Role]],
    /// Up to eight.
    pub objectives: &'static [Objective],
}

/// Something to get done.
#[derive(Clone, Copy, Debug)]
pub struct Objective {
    /// How the player is told.
    pub words: &'static str,
    /// What completes it.
    pub task: Task,
    /// Whether the crew may leave without it.
    pub optional: bool,
    /// The objectives that unlock it, all together.
    pub after: &'static [usize],
    /// The locked door that it opens.
    pub opens: Option<Cell>,
    /// Whether it sets off the alarm.
    pub loud: bool,
}

/// What completes an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Spending an action next to the tile with this letter.
    Use(u8),
    /// Picking up every bag.
    Loot,
    /// Putting down a guard of this role.
    Floor(Role),
    /// Putting down everyone.
    Rout,
    /// Completing this other objective before the alarm.
    Quietly(usize),
}

/// Where an objective stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Status {
    Locked,
    Open,
    Done,
    Failed,
}

impl Board {
    /// Where the objective with this index stands.
    pub fn status(&self, site: &Site, index: usize) -> Status {
        let objective = &site.mission.objectives[index];
        if self.is_done(index) {
            Status::Done
        } else if self.alarm && matches!(objective.task, Task::Quietly(_)) {
            Status::Failed
        } else if objective.after.iter().all(|&other| self.is_done(other)) {
            Status::Open
        } else {
            Status::Locked
        }
    }

    /// Whether every primary objective is done, so that the car will take the crew.
    pub fn may_leave(&self, site: &Site) -> bool {
        let mut objectives = site.mission.objectives.iter().enumerate();
        objectives.all(|(index, objective)| objective.optional || self.is_done(index))
    }

    /// The open objective that is completed by using this tile.
    pub fn job_at(&self, site: &Site, cell: Cell) -> Option<usize> {
        let task = Task::Use(Some(site.tile(cell)).filter(u8::is_ascii_uppercase)?);
        let index = site.mission.objectives.iter().position(|objective| objective.task == task)?;
        (self.status(site, index) == Status::Open).then_some(index)
    }

    /// Marks an objective as done, with all that follows from it.
    pub fn complete(&mut self, index: usize, table: &mut Table) {
        let objective = &table.site.mission.objectives[index];
        self.done |= 1 << index;
        table.events.push(Event::Completed(index as u8));
        objective.opens.into_iter().for_each(|door| self.open_door(door, table));
        self.review(table);
        if objective.loud {
            self.raise_alarm(table);
        }
    }

    /// Completes any open objective whose task has come about.
    pub fn review(&mut self, table: &mut Table) {
        for (index, objective) in table.site.mission.objectives.iter().enumerate() {
            let floored = |role| {
                let mut units = self.units.iter();
                units.any(|it| (it.side, it.role, it.state) == (Side::House, role, State::Down))
            };
            let met = match objective.task {
                Task::Use(_) => false,
                Task::Loot => self.taken.count_ones() as usize == table.site.loot.len(),
                Task::Floor(role) => floored(role),
                Task::Rout => self.standing(Side::House).next().is_none(),
                Task::Quietly(other) => self.is_done(other),
            };
            if met && self.status(table.site, index) == Status::Open {
                self.complete(index, table);
            }
        }
    }

    fn is_done(&self, index: usize) -> bool {
        self.done >> index & 1 == 1
    }
}
