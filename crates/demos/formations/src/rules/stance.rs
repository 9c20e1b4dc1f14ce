//! A formation's state machine: when it engages, and when it stops.

use ai::fsm::{Chart, Transition};
use glam::Vec2;
use playback::Tick;
use serde::Serialize;

use self::Stance::{Approach, Attack, Idle, March, Rout, Withdraw};
use super::formation::{Formation, FormationId, Shape};
use super::orders::{Target, Task};
use super::troops::Troop;
use super::tuning::Tuning;
use super::{Event, War};

/// Horse archers ride off when a melee formation is nearer than the first, until it is past the
/// second.
pub const KEEP_AWAY: [f32; 2] = [7.0, 9.5];
/// Riders who have ridden at a target for this long charge it, for the second.
const RUN_UP: u32 = 40;
const CHARGE: Tick = 130;
/// An anchor this near to its post has arrived.
pub(super) const AT_POST: f32 = 0.15;

/// What a formation is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stance {
    /// Standing at its post, or going back to it.
    Idle,
    /// Going where it was told, and ignoring the enemy.
    March,
    /// Walking towards its target.
    Approach,
    /// Fighting or shooting it.
    Attack,
    /// Shooting as it rides away.
    Withdraw,
    /// Running.
    Rout,
}

/// What a formation knows when it decides.
pub struct Senses {
    broken: bool,
    rallied: bool,
    told_to_move: bool,
    told_to_attack: bool,
    arrived: bool,
    enemy_sighted: bool,
    attacked: bool,
    target_gone: bool,
    /// Only of a target that it chose for itself.
    target_left: bool,
    target_in_reach: bool,
    pressed: bool,
}

const ENGAGED: &[Stance] = &[Approach, Attack, Withdraw];
const STEADY: &[Stance] = &[Idle, March, Approach, Attack, Withdraw];

/// The first row that applies is taken.
pub const CHART: Chart<Stance, Senses> = Chart {
    states: &[
        (Idle, "Idle"),
        (March, "March"),
        (Approach, "Approach"),
        (Attack, "Attack"),
        (Withdraw, "Withdraw"),
        (Rout, "Rout"),
    ],
    transitions: RULES,
};

#[rustfmt::skip]
const RULES: &[Transition<Stance, Senses>] = &[
    Transition::new(STEADY, Rout, "its morale broke", |s| s.broken),
    Transition::new(&[Rout], Idle, "it rallied", |s| s.rallied),
    Transition::new(STEADY, March, "it was ordered to move", |s| s.told_to_move),
    Transition::new(&[March], Idle, "it arrived", |s| s.arrived && !s.told_to_attack),

    // The three ways to engage.
    Transition::new(STEADY, Approach, "it was ordered to attack", |s| s.told_to_attack),
    Transition::new(&[Idle], Approach, "an enemy entered its engage radius", |s| s.enemy_sighted),
    Transition::new(&[Idle], Approach, "it was attacked", |s| s.attacked),

    // The ways to stop, besides an order to move.
    Transition::new(ENGAGED, Idle, "nothing is left of its target", |s| s.target_gone),
    Transition::new(ENGAGED, Idle, "its target left the engage radius", |s| s.target_left),

    Transition::new(&[Approach, Attack], Withdraw, "the enemy came too close", |s| s.pressed),
    Transition::new(&[Withdraw], Approach, "it has its distance again", |s| !s.pressed),
    Transition::new(&[Approach], Attack, "its target is in the attack radius", |s| s.target_in_reach),
    Transition::new(&[Attack], Approach, "its target left the attack radius", |s| !s.target_in_reach),
];

impl Formation {
    /// How near an enemy must come for it to engage unasked.
    pub fn engage_radius(&self, tuning: &Tuning) -> f32 {
        self.troop.traits().engage_radius * tuning.engage
    }
}

impl War {
    /// The point of a target that is measured to from somewhere, unless nothing is left of it.
    pub fn locate(&self, target: Target, from: Vec2) -> Option<Vec2> {
        match target {
            Target::Formation(id) => {
                Some(self.formation(id)).filter(|it| !it.is_gone()).map(|it| it.centre)
            }
            Target::Building(id) => {
                Some(self.building(id)).filter(|it| it.stands()).map(|it| it.plot.nearest(from))
            }
        }
    }

    /// Runs one formation's machine for a tick.
    pub(super) fn decide(&mut self, index: usize, tuning: &Tuning, events: &mut Vec<Event>) {
        let own = &mut self.formations[index];
        let free = std::mem::take(&mut own.interrupted) || own.stance() == Idle;
        let task = if free { own.tasks.pop_front() } else { None };
        let attacker = own.attacker.take();
        let alive = |id: &FormationId| !self.formation(*id).is_gone();
        let own = &self.formations[index];
        let in_radius = |id: &FormationId| {
            self.formation(*id).centre.distance(own.centre) <= own.engage_radius(tuning)
        };
        let (sighted, attacker) =
            (own.sighted.filter(alive).filter(in_radius), attacker.filter(alive));

        let gap =
            own.target.and_then(|it| self.locate(it, own.centre)).map(|at| at.distance(own.centre));
        let inside = gap.is_some_and(|gap| gap <= own.engage_radius(tuning));
        let keep_away = KEEP_AWAY[usize::from(own.stance() == Withdraw)];
        let menace =
            own.menace.filter(alive).map(|id| self.formation(id).centre.distance(own.centre));
        let senses = Senses {
            broken: own.morale <= 0.0,
            rallied: own.has_rallied(),
            told_to_move: matches!(task, Some(Task::Move { .. })),
            told_to_attack: matches!(task, Some(Task::Attack(_))),
            arrived: own.anchor.distance(own.post) < AT_POST,
            enemy_sighted: sighted.is_some(),
            attacked: attacker.is_some(),
            target_gone: gap.is_none(),
            target_left: !own.ordered && own.closed && !inside,
            // Arrows clear a wall, and swords do not.
            target_in_reach: gap.is_some_and(|gap| gap <= own.troop.traits().attack_radius)
                && (own.troop.shoots() || !own.detouring),
            pressed: own.troop == Troop::HorseArchers && menace.is_some_and(|gap| gap < keep_away),
        };

        let own = &mut self.formations[index];
        own.closed |= inside;
        let (before, ticks) = (own.stance(), own.mind.updates_in_state());
        let Some(stance) = own.mind.update(&CHART, &senses) else { return };
        match (stance, task) {
            (Rout, _) => return self.rout(index, events),
            (March, Some(Task::Move { to, facing, files })) => own.set_off(to, facing, files),
            (Approach, Some(Task::Attack(target))) => own.engage(Some(target), true),
            (Approach, _) if before == Idle => {
                own.engage(sighted.or(attacker).map(Target::Formation), false)
            }
            (Attack, _) if own.troop == Troop::Riders && ticks >= RUN_UP => {
                own.charge = self.tick + CHARGE;
                events.push(Event::Charge(own.centre));
            }
            (Idle, _) => own.stand_down(before),
            _ => {}
        }
        // Whoever has been in a melee or a rout, or has a new width, needs a new slot.
        let scattered = before == Rout || (before == Attack && !own.troop.shoots());
        if scattered || matches!(task, Some(Task::Move { files: Some(_), .. })) {
            own.re_form(&mut self.soldiers);
        }
        self.find_way(index);
    }
}

impl Formation {
    fn set_off(&mut self, to: Vec2, facing: Option<Vec2>, files: Option<u16>) {
        (self.post, self.post_facing, self.target) = (to, facing, None);
        if let Some(files) = files {
            (self.shape, self.files) = (Shape::Line, files.clamp(1, self.mustered));
        }
    }

    fn engage(&mut self, target: Option<Target>, ordered: bool) {
        (self.target, self.ordered, self.closed) = (target, ordered, false);
    }

    /// After an ordered attack or a rout it stays where it is. Otherwise it keeps its post.
    fn stand_down(&mut self, before: Stance) {
        if before == Rout || (self.target.is_some() && self.ordered) {
            (self.post, self.post_facing) = (self.anchor, None);
        }
        self.target = None;
    }
}
