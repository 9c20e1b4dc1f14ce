//! The flow of a turn: a plan is played out a step at a time, and then the sides change.

use serde::Serialize;

use super::board::{Board, Table};
use super::cell::Cell;
use super::event::Event;
use super::plan::{Act, Plan};
use super::reach::{Distances, Reach};
use super::tuning::{ACTIONS, DEED_MS, FIRST_WAVE, PATROL_MS, PATROL_STEPS, STEP_MS, WAVE_ROUNDS};
use super::unit::{Role, Side, Stance, State, Unit, UnitId};
use super::{Decision, Job};

/// How many decisions the log keeps.
pub const LOGGED: usize = 12;

/// What is being played out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Doing {
    /// Waiting for an order.
    Deciding,
    /// A plan, with the steps still to take and the enemies that were in sight at its start.
    Walking(Plan, Vec<Cell>, u16),
    /// The guards' rounds, with so many steps to go.
    Patrolling(u8),
    /// Letting the last thing be seen.
    Settling,
}

impl Job {
    /// Starts on a plan, if the board as its side knows it allows that.
    pub(super) fn begin(&mut self, plan: Plan) -> Option<()> {
        let id = UnitId::from(plan.unit);
        self.can_act(id).then_some(())?;
        let known = self.known(self.side);
        let reach = Reach::new(&self.site, &known, id);
        let mut path =
            reach.plan(&self.site, &known, plan.to, plan.act).map(|_| reach.path(plan.to))?;
        self.board.set_off(id, path.len());

        // An enemy that it did not know of may be standing in the way.
        let (board, side) = (&self.board, self.side);
        let barred =
            |&cell: &Cell| board.unit_at(cell).is_some_and(|it| board.units[it].side != side);
        path.truncate(path.iter().position(barred).unwrap_or(path.len()));
        while path.pop_if(|cell| board.unit_at(*cell).is_some()).is_some() {}

        if self.log.len() == LOGGED {
            self.log.remove(0);
        }
        self.log.push(Decision { board: known, plan, round: self.round });
        self.decisions += 1;
        self.doing = Doing::Walking(plan, path, self.intel[side as usize].in_sight);
        self.due = self.clock;
        Some(())
    }

    /// Plays the next beat of whatever is going on, and says how long to linger on it.
    pub(super) fn proceed(&mut self, events: &mut Vec<Event>) -> u32 {
        let is_over = self.ready().is_none() || (self.side == Side::House && !self.board.alarm);
        let (board, before) = (&mut self.board, events.len());
        let table = &mut Table { site: &self.site, dice: &mut self.dice, events };
        let usual = match &mut self.doing {
            Doing::Walking(plan, path, _) if !path.is_empty() => {
                board.step(plan.unit.into(), path.remove(0), table);
                STEP_MS
            }
            &mut Doing::Walking(plan, _, in_sight) => {
                // Someone who walks into sight of a new enemy gets to think again.
                let surprised = self.intel[self.side as usize].in_sight & !in_sight != 0;
                let waits = matches!(plan.act, Act::Overwatch | Act::Hunker);
                let act = if surprised && waits { Act::Move } else { plan.act };
                board.perform(plan.unit.into(), act, table);
                self.doing = Doing::Settling;
                STEP_MS
            }
            Doing::Patrolling(steps @ 1..) => {
                *steps -= 1;
                board.patrol(table);
                PATROL_MS
            }
            _ if is_over => return self.change_sides(events),
            _ => {
                self.doing = Doing::Deciding;
                events.push(Event::Ready);
                0
            }
        };
        let striking = |event: &Event| {
            matches!(
                event,
                Event::Attacked(..) | Event::Completed(_) | Event::Noticed(_) | Event::Left(_)
            )
        };
        if events[before..].iter().any(striking) { DEED_MS } else { usual }
    }

    fn change_sides(&mut self, events: &mut Vec<Event>) -> u32 {
        let (over, board) = (self.side, &mut self.board);
        (self.side, self.doing) = (over.other(), Doing::Settling);
        for unit in &mut board.units {
            // A sleeper misses one turn, and wakes at the end of it.
            let resets = (unit.stance == Stance::Asleep) == (unit.side == over);
            if resets {
                unit.stance = Stance::Easy;
            }
            unit.actions = if unit.side != over && unit.is_awake() { ACTIONS } else { 0 };
        }
        events.push(Event::Turn(self.side));
        let table = &mut Table { site: &self.site, dice: &mut self.dice, events };
        if self.side == Side::Crew {
            self.round += 1;
        } else if board.alarm {
            self.reinforce(events);
        } else if board.standing(Side::House).any(|(_, guard)| guard.alert) {
            board.raise_alarm(table);
        } else {
            self.doing = Doing::Patrolling(PATROL_STEPS);
            return PATROL_MS;
        }
        DEED_MS
    }

    /// The House's turns until the next wave, counting the one in which it comes.
    pub fn wave_in(&self) -> Option<u32> {
        let left = WAVE_ROUNDS - (self.siege + WAVE_ROUNDS - FIRST_WAVE - 1) % WAVE_ROUNDS;
        (self.board.alarm && !self.site.mission.waves.is_empty()).then_some(left)
    }

    fn reinforce(&mut self, events: &mut Vec<Event>) {
        let (due, site, board) = (self.wave_in() == Some(1), &*self.site, &mut self.board);
        let (waves, ways_in) = (site.mission.waves, site.find(b"e"));
        let wave = waves.get((self.siege / WAVE_ROUNDS) as usize).or(waves.last()).filter(|_| due);
        for (index, &role) in wave.copied().unwrap_or_default().iter().enumerate() {
            let near = Distances::new(site, board, &[ways_in[index % ways_in.len()]]);
            if let Some(at) = near.cells().find(|&cell| board.is_free(site, cell)) {
                board.admit(role, at, &mut Table { site, dice: &mut self.dice, events });
            }
        }
        self.siege += 1;
    }
}

impl Board {
    /// A place for one more guard: an empty one, or else that of one who is down.
    pub fn vacancy(&self) -> Option<UnitId> {
        let fallen = |unit: &Unit| {
            unit.state == State::Down && unit.side == Side::House && unit.role != Role::Boss
        };
        let empty = self.units.iter().position(|unit| unit.state == State::Absent);
        empty.or_else(|| self.units.iter().position(fallen))
    }

    /// Brings on a guard, who acts from the House's next turn.
    pub fn admit(&mut self, role: Role, at: Cell, table: &mut Table) {
        if let Some(id) = self.vacancy() {
            self.units[id] = Unit { actions: 0, ..Unit::new(role, Side::House, at) };
            table.events.push(Event::Arrived(id as u8));
        }
    }
}
