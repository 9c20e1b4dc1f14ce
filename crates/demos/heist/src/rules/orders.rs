//! What a planner can ask for, and what comes of it.

use std::rc::Rc;

use super::catalogue::{Intel, Ware};
use super::desk::Refusal;
use super::night::{End, Job, Night};
use super::plan::Edit;
use super::tuning::BEAT_TICKS;
use super::{Heist, Phase, Run};
use crate::mastermind::{Mastermind, Verdict};

/// An order from a person or the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Buy something.
    Buy(Ware),
    /// Give it back.
    Refund(Ware),
    /// Pin the first card on the placeholder for the second.
    Pin(Intel, Intel),
    /// Change the plan.
    Edit(Edit),
    /// Take back an edit.
    Undo,
    /// Make it again.
    Redo,
    /// Plan it for me.
    Mastermind,
    /// Carry out the plan.
    Go,
    /// Stop the night or the mastermind, and go back to the desk as it was.
    Back,
    /// Go on from a won job to the next.
    Next,
}

/// Something for the view to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A command was carried out.
    Did(Command),
    /// A command was not.
    Refused(Refusal),
    /// The mastermind's plan is on the desk.
    Planned,
    /// The night has reached its next beat.
    Beat,
    /// The night is over.
    Ended(End),
}

impl Heist {
    pub(super) fn obey(&mut self, command: Command) -> Result<Event, Refusal> {
        match command {
            Command::Back => self.phase = Phase::Planning,
            Command::Next => {
                let desk = self.next_desk().ok_or(Refusal::Unavailable)?;
                *self = Self::at(desk, self.seed, true, self.senses);
            }
            _ if !matches!(self.phase, Phase::Planning) => return Err(Refusal::Unavailable),
            Command::Buy(ware) => self.desk.buy(ware)?,
            Command::Refund(ware) => self.desk.refund(ware)?,
            Command::Pin(card, place) => {
                self.desk.pin(card, place)?;
                self.known = Rc::new(self.site.as_known(|intel| self.desk.knows(intel)));
            }
            Command::Edit(edit) => self.edit(edit)?,
            Command::Undo | Command::Redo => {
                let turned = self.drafts.turn(&mut self.desk.plan, command == Command::Undo);
                turned.then_some(()).ok_or(Refusal::Unavailable)?;
            }
            Command::Mastermind => {
                let needed = [Intel::Floor, Intel::Vault];
                if let Some(&card) = needed.iter().find(|&&card| !self.desk.knows(card)) {
                    return Err(Refusal::Ignorant(card));
                }
                let mind = Mastermind::new(Rc::clone(&self.known), &self.desk, self.senses);
                self.phase = Phase::Thinking(Box::new(mind));
            }
            Command::Go if self.desk.plan.is_empty() => return Err(Refusal::Unavailable),
            Command::Go => {
                let (site, known, desk) = (&*self.site, &*self.known, &self.desk);
                let night =
                    Night::new(&Job { site, known, desk, senses: self.senses, on_paper: false });
                self.phase =
                    Phase::Running(Run { before: night.clone(), night, ticks: BEAT_TICKS });
            }
        }
        self.stumped = false;
        Ok(Event::Did(command))
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let (needs, cell, otherwise) = match edit {
            Edit::Insert(member, _, step) => {
                (Some(Ware::Hire(member)), Some(step.to), Refusal::LaneFull)
            }
            Edit::Cue(decoy, cue) => {
                (Some(Ware::Decoy(decoy)), Some(cue.cell), Refusal::Unavailable)
            }
            _ => (None, None, Refusal::Unavailable),
        };
        if needs.is_some_and(|ware| !self.desk.has(ware)) {
            return Err(Refusal::Unavailable);
        } else if cell.is_some_and(|cell| !self.known.floor.is_open(cell)) {
            return Err(Refusal::NoFloor);
        }
        let plan = self.desk.plan.edited(edit).ok_or(otherwise)?;
        if plan != self.desk.plan {
            self.drafts.replace(&mut self.desk.plan, plan, Some(edit));
        }
        Ok(())
    }

    /// Gives the mastermind its share of this tick.
    pub(super) fn think(&mut self, pace: u32, events: &mut Vec<Event>) {
        let Phase::Thinking(mind) = &mut self.phase else { return };
        let verdict = mind.think(pace);
        self.effort = mind.effort;
        match verdict {
            Verdict::Thinking => return,
            Verdict::Found(plan) => {
                self.drafts.replace(&mut self.desk.plan, plan, None);
                events.push(Event::Planned);
            }
            Verdict::Stumped => {
                self.stumped = true;
                events.push(Event::Refused(Refusal::Stumped));
            }
        }
        (self.phase, self.idle) = (Phase::Planning, 0);
    }
}
