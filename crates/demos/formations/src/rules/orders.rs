//! What the player can ask for, and why it may be refused.

use glam::Vec2;
use serde::Serialize;

use super::War;
use super::buildings::{BuildingId, Work};
use super::formation::{FormationId, Shape};
use super::routes::Goal;
use super::stance::Stance;
use super::troops::{Side, Troop};

/// The most tasks that can wait for one formation.
pub const LONGEST_QUEUE: usize = 16;
/// An order to go into an obstacle goes beside it, if that is within this many cells.
const NEAR_ENOUGH: i32 = 2;

/// What can be attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Target {
    Formation(FormationId),
    Building(BuildingId),
}

/// One thing for a formation to do. The player and the horde's commander give the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Task {
    /// March somewhere and stand there.
    Move {
        /// Where.
        to: Vec2,
        /// Which way to face there; the way that it came if this is `None`.
        facing: Option<Vec2>,
        /// How many abreast, which also puts it in line.
        files: Option<u16>,
    },
    /// Attack until the target is gone.
    Attack(Target),
}

impl Task {
    /// A plain move.
    pub fn to(to: Vec2) -> Self {
        Self::Move { to, facing: None, files: None }
    }
}

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Do this now, and forget what was queued.
    Order(FormationId, Task),
    /// Do this after what is queued.
    Queue(FormationId, Task),
    /// Take this shape.
    Form(FormationId, Shape),
    /// Build this, centred here.
    Build(Work, Vec2),
    /// Pull down the building here.
    PullDown(Vec2),
    /// Train a formation.
    Train(Troop),
    /// After a chapter is won, start the next.
    NextChapter,
}

/// Why a command did nothing. A refused command costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`words` explains each")]
pub enum Refusal {
    NoFood,
    NoWood,
    NoStone,
    NoBarracks,
    ArmyFull,
    TownFull,
    OutsideTerritory,
    RoughGround,
    Occupied,
    NothingToGather,
    EnemyNear,
    NothingThere,
    KeepStays,
    NotYours,
    NoEnemy,
    NoWay,
    Fleeing,
    QueueFull,
}

impl Refusal {
    /// The reason, as the player reads it.
    pub fn words(self) -> &'static str {
        match self {
            Self::NoFood => "Not enough food",
            Self::NoWood => "Not enough wood",
            Self::NoStone => "Not enough stone",
            Self::NoBarracks => "Build a barracks first",
            Self::ArmyFull => "You can lead no more than 24 formations",
            Self::TownFull => "A game can have no more than 4,000 buildings",
            Self::OutsideTerritory => "Outside your territory. Towers and camps widen it",
            Self::RoughGround => "Build on open grass",
            Self::Occupied => "Something is built there",
            Self::NothingToGather => "A camp needs trees or rocks beside it",
            Self::EnemyNear => "The enemy is too near",
            Self::NothingThere => "There is no building there",
            Self::KeepStays => "The keep cannot be pulled down",
            Self::NotYours => "That is not yours to command",
            Self::NoEnemy => "That is not an enemy",
            Self::NoWay => "There is no way there",
            Self::Fleeing => "They are fleeing, and will not listen until they rally",
            Self::QueueFull => "No more than 16 orders can wait",
        }
    }
}

impl War {
    /// Carries out a command, or says why not and changes nothing.
    pub(super) fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Order(id, task) | Command::Queue(id, task) => {
                let queued = matches!(command, Command::Queue(..));
                let task = self.feasible(self.listener(id)?, task)?;
                let formation = &mut self.formations[usize::from(id)];
                if queued && formation.tasks.len() >= LONGEST_QUEUE {
                    return Err(Refusal::QueueFull);
                }
                formation.order(task, queued);
                self.tally.orders += 1;
            }
            Command::Form(id, shape) => {
                let id = self.listener(id)?;
                self.formations[id].take_shape(shape, &mut self.soldiers);
            }
            Command::Build(work, at) if at.is_finite() => {
                self.build(work, self.plot_for(work, at))?
            }
            Command::PullDown(at) if at.is_finite() => self.pull_down(at)?,
            Command::Build(..) | Command::PullDown(_) => return Err(Refusal::OutsideTerritory),
            Command::Train(troop) => self.train(troop)?,
            Command::NextChapter => {}
        }
        Ok(())
    }

    /// The index of one of the player's formations that will take orders.
    fn listener(&self, id: FormationId) -> Result<usize, Refusal> {
        match self.formations.get(usize::from(id)) {
            Some(own) if own.side != Side::Keep || own.is_gone() => Err(Refusal::NotYours),
            Some(own) if own.stance() == Stance::Rout => Err(Refusal::Fleeing),
            found => found.map(|_| usize::from(id)).ok_or(Refusal::NotYours),
        }
    }

    /// The task as a formation can carry it out.
    fn feasible(&self, index: usize, task: Task) -> Result<Task, Refusal> {
        let own = &self.formations[index];
        let reachable = |to: &Vec2| {
            let field = || self.routes.field(&self.land, own.side, Goal::at(*to));
            self.land.cast(own.side, own.anchor, *to).is_none()
                || field().cost(own.anchor.as_ivec2()).is_some()
        };
        match task {
            Task::Move { to, facing, files } => {
                let near = to.is_finite() && to.abs().max_element() < 1e6;
                let to = near.then(|| self.land.footing(own.side, to, NEAR_ENOUGH)).flatten();
                let to = to.filter(reachable).ok_or(Refusal::NoWay)?;
                Ok(Task::Move { to, facing: facing.and_then(Vec2::try_normalize), files })
            }
            Task::Attack(Target::Formation(id)) => {
                let enemy = self.formations.get(usize::from(id));
                let enemy = enemy.filter(|it| it.side != own.side && !it.is_gone());
                let at = enemy.ok_or(Refusal::NoEnemy)?.anchor;
                if own.troop.shoots() || reachable(&at) { Ok(task) } else { Err(Refusal::NoWay) }
            }
            Task::Attack(Target::Building(_)) => Err(Refusal::NoEnemy),
        }
    }
}
