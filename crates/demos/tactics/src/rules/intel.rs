//! What each side knows. Bots and the player's screen get only this.

use serde::Serialize;

use super::board::{Board, UNITS};
use super::cell::Cell;
use super::site::Site;
use super::unit::{Side, State, Unit};

/// One side's memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Intel {
    /// Each enemy as it was last seen, or absent.
    seen: [Unit; UNITS],
    /// A bit for each enemy that is in sight now.
    pub in_sight: u16,
    /// The doors that it has seen open.
    open: u8,
}

impl Intel {
    /// Notes what a side can see, and forgets an enemy that is plainly not where it was.
    pub fn update(&mut self, site: &Site, board: &Board, side: Side, all_seeing: bool) {
        // Before the alarm, torches give every guard away.
        let all_seeing = all_seeing || (side == Side::Crew && !board.alarm);
        let sees = |cell| all_seeing || board.sees(site, side, cell);
        self.in_sight = 0;
        for (id, (unit, seen)) in board.units.iter().zip(&mut self.seen).enumerate() {
            if unit.side != side && unit.state != State::Absent && sees(unit.at) {
                *seen = *unit;
                self.in_sight |= 1 << id;
            } else if seen.state != State::Absent && sees(seen.at) {
                *seen = Unit::default();
            }
        }
        // The crew have the whole floor plan in front of them.
        for &door in site.doors.iter().filter(|&&door| side == Side::Crew || sees(door)) {
            self.open |= site.door(door) & board.open;
        }
    }

    /// The board as a side believes it to be: its own units, and its memory of everything else.
    pub fn board(&self, truth: &Board, side: Side) -> Board {
        let mut known = Board { open: self.open, ..*truth };
        for (unit, seen) in known.units.iter_mut().zip(self.seen) {
            if unit.side != side || unit.state == State::Absent {
                *unit = seen;
            }
        }
        if side == Side::House {
            (known.taken, known.done) = (0, 0);
        }
        known
    }
}

impl Board {
    /// Whether anyone on a side can see a tile.
    pub fn sees(&self, site: &Site, side: Side, cell: Cell) -> bool {
        self.standing(side).any(|(_, unit)| match side {
            Side::House if !self.alarm => self.lights(site, unit, cell),
            _ => unit.is_awake() && site.in_view(unit.at, cell, self.open),
        })
    }
}
