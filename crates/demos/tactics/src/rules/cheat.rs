//! Cheats. They are commands like any other, so they are recorded and rewind.

use super::Job;
use super::board::Table;
use super::cell::Cell;
use super::event::Event;
use super::mission::Status;
use super::unit::{Role, Side, State};

/// A way round the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// Shows every guard, or stops showing them.
    Reveal,
    /// Keeps the crew from harm, or stops.
    Invulnerable,
    /// Puts the unit with this index on a tile.
    Teleport(u8, Cell),
    /// Adds a guard.
    Spawn(Role, Cell),
    /// Completes the objective with this index.
    Complete(u8),
    /// Sets off the alarm.
    Alarm,
    /// Wins the mission.
    Skip,
}

impl Job {
    /// Why a cheat cannot be used now, if it cannot.
    pub fn objection(&self, cheat: Cheat) -> Option<&'static str> {
        let (board, objectives) = (&self.board, self.site.mission.objectives.len());
        match cheat {
            Cheat::Teleport(..) | Cheat::Spawn(..) if self.is_walking() => {
                Some("Wait until nobody is walking.")
            }
            Cheat::Teleport(_, to) | Cheat::Spawn(_, to) if !board.is_free(&self.site, to) => {
                Some("That tile is not free.")
            }
            Cheat::Teleport(id, _)
                if !board.units.get(usize::from(id)).is_some_and(|it| it.is_up()) =>
            {
                Some("They are out of the game.")
            }
            Cheat::Spawn(..) if board.vacancy().is_none() => Some("The board is full."),
            Cheat::Complete(index) if usize::from(index) >= objectives => {
                Some("There is no such objective.")
            }
            Cheat::Complete(index) if board.status(&self.site, index.into()) == Status::Done => {
                Some("That is done already.")
            }
            _ => None,
        }
    }

    pub(super) fn cheat(&mut self, cheat: Cheat, events: &mut Vec<Event>) {
        if self.objection(cheat).is_some() {
            return events.push(Event::Refused);
        }
        self.cheated = true;
        events.push(Event::Changed);
        let (board, site) = (&mut self.board, &*self.site);
        let table = &mut Table { site, dice: &mut self.dice, events };
        match cheat {
            Cheat::Reveal => self.revealed ^= true,
            Cheat::Invulnerable => board.invulnerable ^= true,
            Cheat::Teleport(id, to) => {
                board.units[usize::from(id)].at = to;
                board.open_door(to, table);
            }
            Cheat::Spawn(role, at) => board.admit(role, at, table),
            Cheat::Complete(index) => board.complete(index.into(), table),
            Cheat::Alarm => board.raise_alarm(table),
            Cheat::Skip => {
                for (index, objective) in site.mission.objectives.iter().enumerate() {
                    board.done |= u8::from(!objective.optional) << index;
                }
                let crew = board.units.iter_mut().filter(|it| it.is_up() && it.side == Side::Crew);
                crew.for_each(|unit| unit.state = State::Gone);
            }
        }
    }
}
