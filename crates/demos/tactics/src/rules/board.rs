//! Everything that a plan can change. It is small and `Copy`, and holds no dice, so trying a plan
//! out costs one copy and can reveal nothing.

use ai::chance::Dice;
use serde::Serialize;

use super::cell::Cell;
use super::event::Event;
use super::site::Site;
use super::unit::{Side, State, Unit, UnitId};

/// The most units at once. The crew have the first four places.
pub const UNITS: usize = 14;

/// What the rules need besides the board.
pub struct Table<'a> {
    /// Where it is played.
    pub site: &'a Site,
    /// Real dice, or one possible future.
    pub dice: &'a mut dyn Dice,
    /// Where to say what happened.
    pub events: &'a mut Vec<Event>,
}

/// The position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Board {
    /// Everyone.
    pub units: [Unit; UNITS],
    /// A bit for each open door.
    pub open: u8,
    /// A bit for each bag that has been picked up.
    pub taken: u8,
    /// A bit for each completed objective.
    pub done: u8,
    /// Whether stealth is over.
    pub alarm: bool,
    /// Where the House last had news of the crew.
    pub lead: Cell,
    /// What the difficulty adds to the House's aim.
    pub edge: i8,
    /// Whether a cheat keeps the crew from harm.
    pub invulnerable: bool,
}

impl Board {
    /// The units of a side that are on their feet.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units.iter().enumerate().filter(move |(_, unit)| unit.is_up() && unit.side == side)
    }

    /// Who is standing on a tile.
    pub fn unit_at(&self, cell: Cell) -> Option<UnitId> {
        self.units.iter().position(|unit| unit.is_up() && unit.at == cell)
    }

    /// Whether a tile is floor with nobody on it.
    pub fn is_free(&self, site: &Site, cell: Cell) -> bool {
        site.is_floor(cell, self.open) && self.unit_at(cell).is_none()
    }

    /// How many of the crew are in this state.
    pub fn crew(&self, state: State) -> usize {
        self.units.iter().filter(|unit| unit.side == Side::Crew && unit.state == state).count()
    }

    /// Opens the door on a tile, if there is a shut one.
    pub fn open_door(&mut self, cell: Cell, table: &mut Table) {
        let shut = table.site.door(cell) & !self.open;
        if shut != 0 {
            self.open |= shut;
            table.events.push(Event::Opened(cell));
        }
    }

    /// Ends stealth.
    pub fn raise_alarm(&mut self, table: &mut Table) {
        if !std::mem::replace(&mut self.alarm, true) {
            table.events.push(Event::Alarm);
        }
    }

    /// Takes health from a unit.
    pub fn hurt(&mut self, id: UnitId, damage: u8, table: &mut Table) {
        let unit = &mut self.units[id];
        let damage =
            if self.invulnerable && unit.side == Side::Crew { 0 } else { damage.min(unit.health) };
        unit.health -= damage;
        table.events.push(Event::Hurt(id as u8, damage));
        if unit.health == 0 {
            unit.state = State::Down;
            table.events.push(Event::Floored(id as u8, unit.side));
            self.review(table);
        }
    }
}
