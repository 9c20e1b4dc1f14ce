//! Trying plans out: each is played on a copy of the board, once for every way the dice could fall.

use ai::chance::each_future;

use super::INPUTS;
use crate::rules::board::{Board, Table};
use crate::rules::cell::{CELLS, Cell};
use crate::rules::event::Event;
use crate::rules::mission::{Status, Task};
use crate::rules::plan::{Act, Plan};
use crate::rules::reach::{Distances, Reach};
use crate::rules::site::Site;
use crate::rules::tuning::PATROL_STEPS;
use crate::rules::unit::{Side, Stance, State, Unit, UnitId};

/// The damage that counts as an input of 1.
pub const FULL_DAMAGE: f32 = 4.0;
/// What sending an enemy to sleep is worth, as damage.
const SLEEP: f32 = 1.5;
/// The chance that an enemy obliges an overwatch by running past it.
const AMBUSH: f32 = 0.3;
/// The share of an enemy's reply that is reckoned from the best tile that it could move to.
const MOBILITY: f32 = 0.4;
/// How much of the danger to a unit comes true, since its friends draw fire too.
const ATTENTION: f32 = 0.5;

/// All that one unit works out once, before it tries its plans.
pub struct Forecast<'a> {
    pub(super) site: &'a Site,
    pub(super) board: &'a Board,
    pub(super) id: UnitId,
    /// Where it can go.
    pub reach: Reach,
    pub(super) goals: Distances,
    /// Each known enemy, with the tiles that it could move to and still shoot.
    enemies: Vec<(UnitId, Vec<Cell>)>,
    /// The worst that each of them could do to the unit on each tile, once it has been asked.
    threats: Vec<[f32; CELLS]>,
    /// The board after each step of the guards' next patrol.
    patrols: Vec<Board>,
    events: Vec<Event>,
}

impl<'a> Forecast<'a> {
    /// Prepares to think for one unit.
    pub fn new(site: &'a Site, board: &'a Board, id: UnitId) -> Self {
        let unit = &board.units[id];
        let moves = |(other, _): (UnitId, &Unit)| {
            let mut next_turn = *board;
            next_turn.units[other].actions = 1;
            (other, Reach::new(site, &next_turn, other).stops)
        };
        let enemies: Vec<_> =
            board.standing(unit.side.other()).filter(|_| board.alarm).map(moves).collect();
        Self {
            site,
            board,
            id,
            reach: Reach::new(site, board, id),
            goals: Distances::new(site, board, &goals(site, board, unit.side)),
            threats: vec![[-1.0; CELLS]; enemies.len()],
            enemies,
            patrols: patrols(site, board),
            events: Vec::new(),
        }
    }

    /// Every move and act that the rules allow, nearest first.
    pub fn candidates(&self) -> Vec<Plan> {
        let mut acts = vec![Act::Hunker, Act::Overwatch, Act::Use];
        for (id, _) in (0..).zip(&self.board.units).filter(|(_, unit)| unit.is_up()) {
            acts.extend([Act::Strike(id), Act::Shoot(id), Act::Trick(id)]);
        }
        let mut plans = Vec::new();
        for &to in &self.reach.stops {
            let there = self.reach.arrival(self.site, self.board, to);
            let unit = &there.units[self.id];
            let acts = if unit.actions == 0 { &[Act::Move] } else { acts.as_slice() };
            let allowed = acts.iter().filter(|&&act| there.allows(self.site, unit, act));
            plans.extend(allowed.map(|&act| Plan { unit: self.id as u8, to, act }));
        }
        plans
    }

    /// A plan's inputs: what is measured after each of its futures, weighted by how likely that is.
    pub fn simulate(&mut self, plan: Plan) -> [f32; INPUTS] {
        let (path, mut inputs) = (self.reach.path(plan.to), [0.0; INPUTS]);
        each_future(|dice| {
            let mut after = *self.board;
            self.events.clear();
            after.play(plan, &path, &mut Table { site: self.site, dice, events: &mut self.events });
            for (input, measured) in inputs.iter_mut().zip(self.measure(&after)) {
                *input += measured * dice.probability();
            }
        });
        inputs
    }

    /// How the board has changed, from the unit's point of view.
    fn measure(&mut self, after: &Board) -> [f32; INPUTS] {
        let (before, unit) = (self.board, &after.units[self.id]);
        let (mut damage, mut knockouts, mut wounds) = (0.0, 0.0, 0.0);
        for (was, is) in before.units.iter().zip(&after.units) {
            let lost = f32::from(was.health) - f32::from(is.health);
            if is.side != unit.side {
                damage +=
                    lost + if is.stance == Stance::Asleep && was.is_awake() { SLEEP } else { 0.0 };
                knockouts += f32::from(was.is_up() && !is.is_up());
            } else {
                damage += (-lost).max(0.0);
                wounds += lost.max(0.0) / f32::from(was.health.max(1));
            }
        }
        let shot = self.best_shot(after, unit);
        if unit.stance == Stance::Overwatch && after.alarm {
            damage += AMBUSH * shot.max(1.0);
        }
        wounds += ATTENTION * self.reply(after, unit) / f32::from(before.units[self.id].health);
        let inputs = [
            damage / FULL_DAMAGE,
            knockouts,
            wounds,
            shot / FULL_DAMAGE,
            self.progress(after),
            self.noise(after),
        ];
        inputs.map(|input| input.clamp(0.0, 1.0))
    }

    fn best_shot(&self, board: &Board, unit: &Unit) -> f32 {
        let enemies = board.standing(unit.side.other()).filter(|_| unit.is_up());
        let shots = enemies.filter_map(|(_, enemy)| board.odds(self.site, unit, enemy));
        shots.fold(0.0, |best, odds| odds.expected().max(best))
    }

    /// The damage to expect if every enemy that is left awake shoots back.
    fn reply(&mut self, board: &Board, unit: &Unit) -> f32 {
        let mut total = 0.0;
        for ((id, stops), threats) in self.enemies.iter().zip(&mut self.threats) {
            let enemy = &board.units[*id];
            if enemy.is_awake() && unit.is_up() {
                let from = |at, unit: &Unit| {
                    let odds = board.odds(self.site, &Unit { at, ..*enemy }, unit);
                    odds.map_or(0.0, |odds| odds.expected())
                };
                let worst = &mut threats[unit.at.index()];
                if *worst < 0.0 {
                    let upright = Unit { stance: Stance::Easy, ..*unit };
                    *worst = stops.iter().fold(0.0, |worst, &at| from(at, &upright).max(worst));
                }
                total += MOBILITY * *worst + (1.0 - MOBILITY) * from(enemy.at, unit);
            }
        }
        total
    }

    fn progress(&self, after: &Board) -> f32 {
        let (before, unit) = (self.board, &after.units[self.id]);
        let achieved = (after.done, after.taken) != (before.done, before.taken);
        if unit.side == Side::Crew && (achieved || unit.state == State::Gone) {
            1.0
        } else {
            self.approach(unit.at)
        }
    }

    /// From nearly 0 for running straight away from the goal to nearly 1 for running at it.
    pub(super) fn approach(&self, to: Cell) -> f32 {
        let unit = &self.board.units[self.id];
        let steps = |cell| self.goals.to(cell).unwrap_or(0) as f32;
        0.45 + 0.2 * (steps(unit.at) - steps(to)) / f32::from(unit.kit().stride)
    }

    fn noise(&self, after: &Board) -> f32 {
        let at = after.units[self.id].at;
        let planned = after.done != self.board.done;
        let noticed = after.standing(Side::House).any(|(_, guard)| guard.alert);
        let will_be_lit = self.patrols.iter().any(|later| {
            let mut guards =
                later.standing(Side::House).filter(|(id, _)| after.units[*id].is_awake());
            guards.any(|(_, guard)| after.lights(self.site, guard, at))
        });
        match () {
            _ if self.board.alarm || planned => 0.0,
            _ if after.alarm || noticed => 1.0,
            _ => 0.5 * f32::from(will_be_lit),
        }
    }
}

/// Where a side is trying to get to.
fn goals(site: &Site, board: &Board, side: Side) -> Vec<Cell> {
    let enemies = || board.standing(side.other());
    let mut goals = Vec::new();
    if side == Side::House {
        goals.extend(enemies().map(|(_, enemy)| enemy.at));
    }
    for (index, objective) in site.mission.objectives.iter().enumerate() {
        if side == Side::House || board.status(site, index) != Status::Open {
            continue;
        }
        match objective.task {
            Task::Use(letter) => goals.extend(site.find(&[letter])),
            // Loot is worth a detour only while there is other work to do.
            Task::Loot if !board.may_leave(site) => {
                goals.extend(site.loot.iter().filter(|&&bag| site.bag(bag) & board.taken == 0));
            }
            Task::Floor(role) if !objective.optional => {
                let quarry = enemies().find(|(_, enemy)| enemy.role == role);
                let post = site.mission.guards.iter().find(|guard| guard.0 == role);
                goals.extend(quarry.map(|(_, it)| it.at).or(post.map(|guard| guard.1)));
            }
            Task::Rout => goals.extend(enemies().map(|(_, enemy)| enemy.at)),
            _ => {}
        }
    }
    match side {
        _ if !goals.is_empty() => goals,
        Side::Crew => site.find(b"x"),
        Side::House => vec![board.lead],
    }
}

/// The board after each step of the guards' next patrol, were the crew not there. There are none
/// after the alarm.
pub fn patrols(site: &Site, board: &Board) -> Vec<Board> {
    let (mut later, mut steps) = (*board, Vec::new());
    for unit in later.units.iter_mut().filter(|unit| unit.side == Side::Crew) {
        unit.state = State::Absent;
    }
    // With nobody to shoot, no dice are rolled and there is one future.
    each_future(|dice| {
        for _ in (0..PATROL_STEPS).filter(|_| !board.alarm) {
            later.patrol(&mut Table { site, dice, events: &mut Vec::new() });
            steps.push(later);
        }
    });
    steps
}
