//! A formation: its members, its shape and what it has been told.

use std::collections::VecDeque;

use ai::formation::{Layout, assign};
use ai::fsm::Machine;
use glam::Vec2;
use playback::Tick;
use serde::Serialize;

use super::orders::{Target, Task};
use super::routes::Goal;
use super::soldier::{Soldier, SoldierId};
use super::stance::Stance;
use super::troops::{Side, Troop};

/// A formation's place in the war's list. One that is gone keeps it.
pub type FormationId = u16;

/// How many abreast a column is.
const COLUMN_FILES: u16 = 4;

/// The shapes that can be ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shape {
    /// The widest front.
    Line,
    /// Marches faster.
    Column,
    /// Charges harder.
    Wedge,
    /// Has no flanks, and is slow.
    Square,
}

/// Soldiers of one kind who move and fight together.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Formation {
    /// Whose it is.
    pub side: Side,
    /// What it is made of.
    pub troop: Troop,
    /// The living, in the order of their slots.
    pub members: Vec<SoldierId>,
    /// How many it began with.
    pub mustered: u16,
    /// The shape that was ordered.
    pub shape: Shape,
    /// How many abreast its line is.
    pub files: u16,
    /// How many abreast it has squeezed to, in a narrow place.
    pub squeezed: Option<u16>,
    /// The middle of its slots, in its layout's own terms.
    pub(super) middle: Vec2,

    /// The point that its slots hang from, which is what follows a route.
    pub anchor: Vec2,
    /// The way that its front faces.
    pub facing: Vec2,
    /// The anchor's velocity.
    pub pace: Vec2,
    /// Away from friends whom it overlaps, by how much.
    pub(super) jostle: Vec2,
    /// The middle of its soldiers.
    pub centre: Vec2,
    /// How far the farthest is from there.
    pub radius: f32,
    /// Where it was last told to stand, and where it goes back to after a fight.
    pub post: Vec2,
    /// The way that it faces there.
    pub post_facing: Option<Vec2>,
    /// Where its flow field leads.
    pub goal: Goal,
    /// Whether its way is blocked, so that it follows that field.
    pub detouring: bool,
    /// Whether there is an obstacle among or beside its soldiers.
    pub hemmed: bool,

    /// Its state machine.
    pub mind: Machine<Stance>,
    /// What it is engaging.
    pub target: Option<Target>,
    /// Whether it was ordered to.
    pub ordered: bool,
    /// Whether the target has been inside the engage radius.
    pub(super) closed: bool,
    /// What it has still to do.
    pub tasks: VecDeque<Task>,
    /// Whether the first task replaces what it is doing.
    pub(super) interrupted: bool,
    /// The nearest enemy that it could attack directly, inside its engage radius.
    pub sighted: Option<FormationId>,
    /// The nearest that could ride or march straight at it.
    pub menace: Option<FormationId>,
    /// Whether any enemy is near enough for its soldiers to look round.
    pub wary: bool,
    /// Who has attacked it since it last thought.
    pub(super) attacker: Option<FormationId>,

    /// From 1 down to 0, where it breaks.
    pub morale: f32,
    /// When one of it was last hurt.
    pub hurt: Tick,
    /// Until this tick it is in a melee, and cannot wheel freely.
    pub pinned: Tick,
    /// Until this tick it is charging.
    pub charge: Tick,
    /// The tick from which it can loose a volley.
    pub reloaded: Tick,
    /// Where it runs to when it breaks.
    pub refuge: Vec2,
    /// Which of the horde's bands it rides with.
    pub band: u8,
}

impl Formation {
    /// The state of its machine.
    pub fn stance(&self) -> Stance {
        self.mind.state()
    }

    /// Whether it has lost its last soldier.
    pub fn is_gone(&self) -> bool {
        self.members.is_empty()
    }

    /// How many are alive.
    pub fn strength(&self) -> f32 {
        self.members.len() as f32
    }

    /// Whether its soldiers have left their slots to fight hand to hand.
    pub fn is_in_melee(&self) -> bool {
        self.stance() == Stance::Attack && !self.troop.shoots()
    }

    /// The pattern of its shape, when nothing squeezes it.
    pub fn full_layout(&self) -> Layout {
        match self.shape {
            Shape::Line => Layout::Ranks(self.files),
            Shape::Column => Layout::Ranks(COLUMN_FILES),
            Shape::Wedge => Layout::Wedge,
            Shape::Square => Layout::Square,
        }
    }

    /// How many abreast that is, at its widest.
    pub fn full_files(&self) -> u16 {
        let (count, side) = (self.members.len() as u16, self.strength().sqrt().ceil() as u16);
        match self.full_layout() {
            Layout::Ranks(files) => files.min(count),
            Layout::Wedge => (2 * side).saturating_sub(1),
            Layout::Square => side,
        }
    }

    /// The pattern that it stands in now.
    pub fn layout(&self) -> Layout {
        self.squeezed.map_or(self.full_layout(), Layout::Ranks)
    }

    /// Where a slot is from the anchor, when the formation faces along x.
    pub fn slot(&self, index: usize) -> Vec2 {
        (self.layout().slot(index) - self.middle) * self.troop.traits().spacing
    }

    /// Where such an offset is on the map.
    pub fn place(&self, slot: Vec2) -> Vec2 {
        self.anchor + self.facing.rotate(slot)
    }

    /// Gives it a task, for now or for later.
    pub fn order(&mut self, task: Task, queued: bool) {
        if !queued {
            self.tasks.clear();
            self.interrupted = true;
        }
        self.tasks.push_back(task);
    }

    /// Changes its shape.
    pub fn take_shape(&mut self, shape: Shape, soldiers: &mut [Soldier]) {
        (self.shape, self.squeezed) = (shape, None);
        self.re_form(soldiers);
    }

    /// Shares out the slots afresh, so that no two soldiers' paths to them cross.
    pub(super) fn re_form(&mut self, soldiers: &mut [Soldier]) {
        self.centre_slots();
        let slots: Vec<_> =
            (0..self.members.len()).map(|slot| self.place(self.slot(slot))).collect();
        let walkers: Vec<_> = self.members.iter().map(|&id| soldiers[id as usize].at).collect();
        self.members = assign(&walkers, &slots).into_iter().map(|who| self.members[who]).collect();
        self.hand_out_slots(soldiers);
    }

    /// Takes out one who has fallen, and closes the ranks over him.
    pub(super) fn lose(&mut self, fallen: SoldierId, soldiers: &mut [Soldier]) {
        if let Some(gap) = self.members.iter().position(|&id| id == fallen) {
            self.layout().close_ranks(&mut self.members, gap);
            self.hand_out_slots(soldiers);
        }
    }

    pub(super) fn centre_slots(&mut self) {
        let slots = (0..self.members.len()).map(|index| self.layout().slot(index));
        self.middle = slots.sum::<Vec2>() / self.strength().max(1.0);
    }

    fn hand_out_slots(&self, soldiers: &mut [Soldier]) {
        for (index, &id) in self.members.iter().enumerate() {
            soldiers[id as usize].slot = self.slot(index);
        }
    }
}
