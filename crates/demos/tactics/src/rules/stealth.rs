//! Torches and patrols, which last until the alarm.

use super::board::{Board, Table, UNITS};
use super::cell::{Cell, SIDES};
use super::event::Event;
use super::reach::Distances;
use super::site::{Cover, Site};
use super::tuning::TORCH;
use super::unit::{Side, Unit, UnitId};

impl Board {
    /// Whether a guard's torch would show someone on this tile. It covers a quarter of a circle, and
    /// misses anyone who is crouched behind cover.
    pub fn lights(&self, site: &Site, guard: &Unit, cell: Cell) -> bool {
        let offset = cell - guard.at;
        (1..=TORCH).contains(&guard.at.distance(cell))
            && offset.dot(guard.facing) >= offset.dot(guard.facing.perp()).abs()
            && guard.is_awake()
            && site.is_clear(guard.at, cell, self.open)
            && site.cover(cell - offset.heading()) == Cover::None
    }

    /// Whether any torch is on a tile.
    pub fn is_lit(&self, site: &Site, cell: Cell) -> bool {
        !self.alarm && self.standing(Side::House).any(|(_, guard)| self.lights(site, guard, cell))
    }

    /// Lets every guard notice whoever is in its torchlight.
    pub fn look_about(&mut self, table: &mut Table) {
        if self.alarm {
            return;
        }
        for id in 0..UNITS {
            let guard = &self.units[id];
            let seen = |(_, thief): (UnitId, &Unit)| {
                self.lights(table.site, guard, thief.at).then_some(thief.at)
            };
            if guard.side == Side::House
                && let Some(at) = { self.standing(Side::Crew).find_map(seen) }
            {
                self.notice(id, at, table);
            }
        }
    }

    /// Puts a guard on the alert. It will raise the alarm on its next turn, unless it is stopped.
    pub fn notice(&mut self, id: UnitId, intruder: Cell, table: &mut Table) {
        let guard = &mut self.units[id];
        if !self.alarm && guard.side == Side::House && guard.is_awake() && !guard.alert {
            (guard.alert, self.lead) = (true, intruder);
            table.events.push(Event::Noticed(id as u8));
        }
    }

    /// Moves every unsuspecting guard one step along its beat.
    pub fn patrol(&mut self, table: &mut Table) {
        for id in 0..UNITS {
            let guard = &mut self.units[id];
            if guard.side != Side::House || !guard.is_awake() || guard.alert {
                continue;
            }
            if guard.at == guard.beat[0] {
                guard.beat.reverse();
            }
            let (at, end) = (guard.at, guard.beat[0]);
            let distances = Distances::new(table.site, self, &[end]);
            let nearer =
                |cell| distances.to(cell).is_some_and(|left| Some(left) < distances.to(at));
            let Some(next) = SIDES.iter().map(|&side| at + side).find(|&cell| nearer(cell)) else {
                continue;
            };
            if self.unit_at(next).is_none() {
                self.step(id, next, table);
            } else {
                // It looks at whoever is in the way, and then turns back.
                self.units[id].facing = next - at;
                self.units[id].beat.reverse();
                self.look_about(table);
            }
        }
    }
}
