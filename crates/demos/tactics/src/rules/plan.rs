//! A unit's move and act, and the rules that carry them out. A real turn and a simulated one both
//! go through [`Board::step`] and [`Board::perform`].

use serde::Serialize;

use super::board::{Board, Table, UNITS};
use super::cell::{Cell, SIDES};
use super::event::{Event, Means};
use super::shot::Odds;
use super::site::Site;
use super::tuning::{BOMB_DAMAGE, PATCH_HEALTH, THROW};
use super::unit::{Side, Stance, State, Trick, Unit, UnitId};

/// What a unit does once it has walked. All but the first two end its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Act {
    /// Nothing more.
    Move,
    /// Works on an objective next to it, for one action point.
    Use,
    /// Shoots at a unit.
    Shoot(u8),
    /// Hits a unit next to it. One that is off its guard is knocked out.
    Strike(u8),
    /// Uses its trick on a unit.
    Trick(u8),
    /// Waits to shoot at whoever moves.
    Overwatch,
    /// Keeps its head down.
    Hunker,
}

impl Act {
    /// Who it is aimed at.
    pub fn target(self) -> Option<UnitId> {
        match self {
            Self::Shoot(id) | Self::Strike(id) | Self::Trick(id) => Some(id.into()),
            _ => None,
        }
    }
}

/// An order: who goes where, and what they do there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Plan {
    /// The unit's index.
    pub unit: u8,
    /// Where it walks to, which may be where it is.
    pub to: Cell,
    /// What it then does.
    pub act: Act,
}

impl Board {
    /// Whether a unit, as it would then stand, could do this.
    pub fn allows(&self, site: &Site, unit: &Unit, act: Act) -> bool {
        let Some(id) = act.target() else {
            return match act {
                Act::Move => true,
                Act::Use => unit.actions > 0 && self.job_beside(site, unit).is_some(),
                _ => unit.actions > 0,
            };
        };
        let Some(target) = self.units.get(id).filter(|target| target.is_up()) else { return false };
        let (hostile, distance) = (target.side != unit.side, unit.at.distance(target.at));
        let suits = match (act, unit.kit().trick.filter(|_| unit.charges > 0)) {
            (Act::Shoot(_), _) | (Act::Trick(_), Some(Trick::Deadeye)) => hostile,
            (Act::Strike(_), _) => hostile && distance == 1,
            (_, Some(Trick::Patch)) => {
                let wounded = target.health < target.kit().health;
                !hostile && wounded && distance <= THROW
            }
            (_, trick) => trick.is_some() && hostile && distance <= THROW,
        };
        suits && unit.actions > 0 && site.in_view(unit.at, target.at, self.open)
    }

    /// Carries out a whole plan at once, along a path that has been found for it.
    pub fn play(&mut self, plan: Plan, path: &[Cell], table: &mut Table) {
        let id = plan.unit.into();
        self.set_off(id, path.len());
        path.iter().for_each(|&cell| self.step(id, cell, table));
        self.perform(id, plan.act, table);
    }

    /// Pays for a walk.
    pub fn set_off(&mut self, id: UnitId, steps: usize) {
        let unit = &mut self.units[id];
        unit.actions = unit.actions.saturating_sub(unit.cost(steps));
    }

    /// Takes one step, through any door, over any loot, and past whoever is watching.
    pub fn step(&mut self, id: UnitId, to: Cell, table: &mut Table) {
        let unit = &mut self.units[id];
        if !unit.is_up() {
            return;
        }
        table.events.push(Event::Stepped(id as u8, unit.at));
        (unit.facing, unit.at) = (to - unit.at, to);
        let (side, bag) = (unit.side, table.site.bag(to) & !self.taken);
        self.open_door(to, table);
        if bag != 0 && side == Side::Crew {
            self.taken |= bag;
            table.events.push(Event::Took(to));
            self.review(table);
        }
        self.look_about(table);
        for other in 0..UNITS {
            let (watcher, runner) = (&self.units[other], &self.units[id]);
            if watcher.stance == Stance::Overwatch
                && watcher.side != side
                && watcher.is_up()
                && runner.is_up()
                && (self.alarm || runner.alert)
                && let Some(odds) = self.odds(table.site, watcher, runner)
            {
                self.units[other].stance = Stance::Easy;
                self.fire(other, id, odds.snapped(), Means::Overwatch, table);
            }
        }
    }

    /// Does the act at the end of a walk, if it still can be done, and says whether it was.
    pub fn perform(&mut self, id: UnitId, act: Act, table: &mut Table) -> bool {
        let (unit, site) = (self.units[id], table.site);
        if !unit.is_up() || !self.allows(site, &unit, act) {
            return false;
        }
        let spent = match act {
            Act::Move => 0,
            Act::Use => 1,
            _ => unit.actions,
        };
        self.units[id].actions -= spent;
        if let Some(target) = act.target() {
            self.attack(id, target, act, table);
        } else if act == Act::Use {
            self.lead = unit.at;
            self.job_beside(site, &unit).into_iter().for_each(|job| self.complete(job, table));
        } else if unit.side == Side::Crew && site.tile(unit.at) == b'x' && self.may_leave(site) {
            self.units[id].state = State::Gone;
            table.events.push(Event::Left(id as u8));
        } else if act != Act::Move {
            let stance = if act == Act::Hunker { Stance::Hunkered } else { Stance::Overwatch };
            self.units[id].stance = stance;
            table.events.push(Event::Braced(id as u8));
        }
        true
    }

    /// Whether one blow would knock a unit out.
    pub fn is_off_guard(&self, unit: &Unit) -> bool {
        unit.side == Side::House && (unit.stance == Stance::Asleep || !(self.alarm || unit.alert))
    }

    fn job_beside(&self, site: &Site, unit: &Unit) -> Option<usize> {
        let mut beside = SIDES.iter().filter(|_| unit.side == Side::Crew);
        beside.find_map(|&side| self.job_at(site, unit.at + side))
    }

    fn attack(&mut self, id: UnitId, other: UnitId, act: Act, table: &mut Table) {
        let (unit, target) = (self.units[id], self.units[other]);
        let lands = |means| Event::Attacked(id as u8, other as u8, means, true);
        let trick = unit.kit().trick.filter(|_| matches!(act, Act::Trick(_)));
        self.units[id].charges -= u8::from(trick.is_some());
        match trick {
            None if matches!(act, Act::Strike(_)) => {
                table.events.push(lands(Means::Fist));
                let blow =
                    if self.is_off_guard(&target) { target.health } else { unit.kit().punch };
                self.hurt(other, blow, table);
            }
            None | Some(Trick::Deadeye) => {
                let Some(odds) = self.odds(table.site, &unit, &target) else { return };
                let chance = if trick.is_some() { 100 } else { odds.chance };
                self.fire(id, other, Odds { chance, ..odds }, Means::Bullet, table);
            }
            Some(Trick::Dart) => {
                table.events.push(lands(Means::Dart));
                (self.units[other].stance, self.units[other].alert) = (Stance::Asleep, false);
            }
            Some(Trick::Bomb) => {
                table.events.push(lands(Means::Bomb));
                self.make_noise(id, table);
                for caught in 0..UNITS {
                    if self.units[caught].is_up() && self.units[caught].at.distance(target.at) <= 1
                    {
                        self.hurt(caught, BOMB_DAMAGE, table);
                    }
                }
            }
            Some(Trick::Patch) => {
                table.events.push(lands(Means::Bandage));
                self.units[other].health = (target.health + PATCH_HEALTH).min(target.kit().health);
            }
        }
    }

    fn fire(&mut self, id: UnitId, other: UnitId, odds: Odds, means: Means, table: &mut Table) {
        let hit = table.dice.roll(odds.chance as f32 / 100.0);
        table.events.push(Event::Attacked(id as u8, other as u8, means, hit));
        if !self.units[id].kit().silenced {
            self.make_noise(id, table);
        }
        if hit {
            self.hurt(other, odds.damage, table);
        }
        self.notice(other, self.units[id].at, table);
    }

    fn make_noise(&mut self, id: UnitId, table: &mut Table) {
        if self.units[id].side == Side::Crew {
            self.lead = self.units[id].at;
        }
        self.raise_alarm(table);
    }
}

impl Unit {
    /// The action points that a walk costs.
    pub fn cost(&self, steps: usize) -> u8 {
        steps.div_ceil(self.kit().stride.into()) as u8
    }
}
