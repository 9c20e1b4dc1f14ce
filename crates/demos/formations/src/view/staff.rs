//! The player's side of the table: what is selected, and what each control does about it.

use glam::Vec2;

use super::controls::{Control, Tab, Tool};
use super::pointer::Drag;
use super::rig::Rig;
use crate::rules::War;
use crate::rules::buildings::Work;
use crate::rules::formation::{FormationId, Shape};
use crate::rules::orders::{Command, Task};
use crate::rules::troops::Side;

/// How long a word to the player stays up, in seconds.
const WORD_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Staff {
    pub selected: Vec<FormationId>,
    pub groups: [Vec<FormationId>; 5],
    pub tool: Tool,
    pub tab: Tab,
    pub drag: Option<Drag>,
    /// Where the mouse is on the screen.
    pub hover: Option<Vec2>,
    /// Whether [`Control::Add`] is held, and whether it is latched.
    pub adding: [bool; 2],
    /// The formation that was last clicked, of either side.
    pub inspected: Option<FormationId>,
    /// What the player is being told, whether it is a refusal, and for how much longer.
    pub word: Option<(&'static str, bool, f32)>,
}

impl Staff {
    pub fn is_adding(&self) -> bool {
        self.adding[0] || self.adding[1]
    }

    pub fn say(&mut self, words: &'static str, refusal: bool) {
        self.word = Some((words, refusal, WORD_SECONDS));
    }

    /// Forgets formations that are not on the field, as after a death or a rewind.
    pub fn prune(&mut self, war: &War) {
        let present =
            |id: FormationId| war.formations.get(usize::from(id)).filter(|it| !it.is_gone());
        self.selected.retain(|&id| present(id).is_some_and(|it| it.side == Side::Keep));
        self.inspected = self.inspected.filter(|&id| present(id).is_some());
    }

    pub fn select(&mut self, formations: Vec<FormationId>) {
        if !self.is_adding() {
            self.selected.clear();
        }
        self.inspected = formations.first().copied().or(self.inspected);
        self.selected.retain(|id| !formations.contains(id));
        self.selected.extend(formations);
        if !self.selected.is_empty() {
            (self.tool, self.tab) = (Tool::Hand, Tab::Army);
        }
    }

    /// Whether there is a selection to give an order to. If not, it says so.
    pub fn has_troops(&mut self) -> bool {
        if self.selected.is_empty() {
            self.say("Select a formation first", true);
        }
        !self.selected.is_empty()
    }

    pub fn give(&self, tasks: Vec<(FormationId, Task)>, commands: &mut Vec<Command>) {
        let command = if self.is_adding() { Command::Queue } else { Command::Order };
        commands.extend(tasks.into_iter().map(|(id, task)| command(id, task)));
    }

    pub fn press(
        &mut self,
        control: Control,
        war: &War,
        rig: &mut Rig,
        commands: &mut Vec<Command>,
    ) {
        let own = || war.army(Side::Keep).map(|(id, _)| id);
        match control {
            Control::Pan(way) => rig.push.0 += way,
            Control::Turn(way) => rig.push.1 += way,
            Control::Zoom(factor) => {
                rig.handle(war, |orbit, view| orbit.zoom(view, view.clear.centre(), factor))
            }
            Control::Add => self.adding[0] = true,
            Control::Latch => self.adding[1] ^= true,
            Control::All if self.selected.len() == own().count() => self.selected.clear(),
            Control::All => self.select(own().collect()),
            Control::Next => {
                let next = own().find(|&id| Some(&id) > self.selected.last()).or(own().next());
                next.into_iter().for_each(|id| rig.glide_to(war.formation(id).centre));
                self.select(next.into_iter().collect());
            }
            Control::Here => self.act_at(rig.viewport.clear.centre(), war, rig, commands),
            Control::Group(number) => self.group(number.into(), war, rig),
            Control::Take(tool) if tool == self.tool => self.tool = Tool::Hand,
            Control::Take(Tool::Face) if !self.has_troops() => {}
            Control::Take(tool) => self.tool = tool,
            Control::NextWork => {
                let held = Work::BUILT.iter().position(|&work| self.tool == Tool::Build(work));
                self.tool = Work::BUILT
                    .get(held.map_or(0, |it| it + 1))
                    .map_or(Tool::Hand, |&work| Tool::Build(work));
                self.tab = Tab::Build;
            }
            Control::Train(troop) => commands.push(Command::Train(troop)),
            Control::Show(tab) => (self.tab, self.tool) = (tab, Tool::Hand),
            Control::Halt | Control::Form(_) | Control::NextShape if !self.has_troops() => {}
            Control::Halt => {
                let halt =
                    |&id: &FormationId| Command::Order(id, Task::to(war.formation(id).anchor));
                commands.extend(self.selected.iter().map(halt));
            }
            Control::Form(shape) => {
                commands.extend(self.selected.iter().map(|&id| Command::Form(id, shape)))
            }
            Control::NextShape => {
                let shapes = [Shape::Column, Shape::Wedge, Shape::Square, Shape::Line];
                let next = shapes[war.formation(self.selected[0]).shape as usize];
                self.press(Control::Form(next), war, rig, commands);
            }
        }
    }

    pub fn release(&mut self, control: Control, rig: &mut Rig) {
        match control {
            Control::Pan(way) => rig.push.0 -= way,
            Control::Turn(way) => rig.push.1 -= way,
            Control::Add => self.adding[0] = false,
            _ => {}
        }
    }

    /// Saves the selection to an empty group, or to any while adding. Otherwise it selects the
    /// group, and goes to it if it was selected already.
    fn group(&mut self, number: usize, war: &War, rig: &mut Rig) {
        let members = self.members(number, war);
        if members.is_empty() || self.is_adding() {
            if self.has_troops() {
                self.groups[number] = self.selected.clone();
                self.adding[1] = false;
                self.say("Group saved. Its number selects it again", false);
            }
        } else {
            if members == self.selected {
                rig.glide_to(war.formation(members[0]).centre);
            }
            self.select(members);
        }
    }

    /// Those of a group who are on the field.
    pub fn members(&self, group: usize, war: &War) -> Vec<FormationId> {
        let present = |id: &FormationId| war.army(Side::Keep).any(|(other, _)| other == *id);
        self.groups[group].iter().copied().filter(present).collect()
    }
}
