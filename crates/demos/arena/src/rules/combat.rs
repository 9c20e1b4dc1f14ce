//! Blows and bolts landing, and whose turn it is to attack.

use glam::Vec2;
use serde::Serialize;

use super::body::{Act, Body};
use super::enemy::{Enemy, Kind};
use super::items::{HONE_GAIN, OVERDRIVE_GAIN};
use super::moves::Move;
use super::tuning::{AMBUSH, BOLT_SPEED, BREAK_STAGGER, CHAIN, GUARD_DOWN, MERCY, TICK, TURN_GAP};
use super::{Crossing, Event, Impact};

/// A shot in flight.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bolt {
    /// Where it is.
    pub at: Vec2,
    /// The unit vector that it flies along.
    pub heading: Vec2,
}

impl Crossing {
    /// The enemy that may start an attack now, if any: the one that has waited longest.
    pub fn next_to_attack(&self) -> Option<u32> {
        let attacking = self.foes().filter(|enemy| enemy.board.has_turn).count() as u32;
        let gap = TURN_GAP / (self.sliders.turns + self.district());
        let open = attacking < self.sliders.turns && self.clock >= self.turn_taken + gap;
        let ready = |enemy: &&Enemy| {
            let board = &enemy.board;
            let rested = self.clock >= board.last_turn + enemy.kind.build().rest;
            board.alert && rested && !board.has_turn && !board.shaken && !enemy.is_reeling()
        };
        let longest = self.foes().filter(ready).min_by_key(|enemy| enemy.board.last_turn);
        longest.filter(|_| open && self.hero.body.is_present()).map(|enemy| enemy.id)
    }

    pub(super) fn alert_everyone(&mut self) {
        self.enemies.iter_mut().for_each(|enemy| enemy.board.alert = true);
    }

    /// Lands one of the player's blows on everyone that it covers.
    pub fn strike_enemies(&mut self, attack: Move) {
        let body = self.hero.body;
        self.emit(Event::Swung { at: body.at, facing: body.facing, attack });
        for index in 0..self.enemies.len() {
            let victim = &self.enemies[index].body;
            let walled = self.terrain.cast(body.at, victim.at, 0.0).is_some();
            if victim.is_present() && attack.blow().covers(&body, victim) && !walled {
                self.hit(index, attack);
            }
        }
    }

    /// One of the player's blows meets one enemy.
    pub fn hit(&mut self, index: usize, attack: Move) {
        let (blow, hero, enemy) = (attack.blow(), &mut self.hero, &mut self.enemies[index]);
        let (at, way) = (enemy.body.at, hero.body.towards(enemy.body.at));
        let overdrive = if hero.overdrive > 0 { OVERDRIVE_GAIN } else { 0.0 };
        let power = 1.0 + overdrive + HONE_GAIN * hero.hones as f32;
        let mut damage = blow.damage * power * if enemy.board.alert { 1.0 } else { AMBUSH };
        let (mut impact, mut stagger) = (Impact::Wound, blow.stagger);
        if enemy.blocks(hero.body.at) {
            enemy.guard = (enemy.guard - blow.breach * power).max(0.0);
            (impact, damage) = if enemy.guard > 0.0 {
                (Impact::Block, 0.0)
            } else {
                (Impact::Break, damage / 2.0)
            };
        }
        match impact {
            Impact::Block => hero.body.momentum = -way * blow.knock.min(5.0),
            Impact::Break => (enemy.guard_down, stagger) = (GUARD_DOWN, stagger.max(BREAK_STAGGER)),
            _ => {}
        }
        if impact != Impact::Block {
            enemy.body.health -= damage;
            enemy.body.momentum = way * blow.knock * (0.45 / enemy.body.radius);
            enemy.board.hit = Some((stagger as f32 * self.sliders.stagger) as u32);
            (self.chain, self.chain_ends) = (self.chain + 1, self.clock + CHAIN);
            self.score = self.score.saturating_add(10 * self.chain.min(20));
        }
        let (id, kind) = (enemy.id, enemy.kind);
        if enemy.body.health <= 0.0 {
            impact = Impact::Kill;
            enemy.body.begin(Act::Fallen);
            self.score = self.score.saturating_add(kind.build().health as u32 * 5);
            self.scatter_loot(kind, at);
        }
        let weight = match impact {
            Impact::Kill if kind == Kind::Provost => 24,
            Impact::Kill | Impact::Break => 4,
            _ => 0,
        };
        self.freeze_for(blow.stop + weight);
        self.alert_everyone();
        self.emit(Event::Hit { id, at, way, impact, damage: damage.round() as u32 });
    }

    /// An enemy's blow lands, or its bolts leave.
    pub(super) fn strike_player(&mut self, attacker: &Body, attack: Move) {
        let (blow, Body { at, facing, .. }) = (attack.blow(), *attacker);
        self.emit(Event::Swung { at, facing, attack });
        self.bolts.extend(blow.fan(facing).map(|heading| Bolt { at: at + heading * 0.4, heading }));
        let walled = self.terrain.cast(at, self.hero.body.at, 0.0).is_some();
        if blow.bolts == 0 && blow.covers(attacker, &self.hero.body) && !walled {
            self.hurt(attack, attacker.towards(self.hero.body.at));
        }
    }

    pub(super) fn fly_bolts(&mut self) {
        for mut bolt in std::mem::take(&mut self.bolts) {
            let (from, target) = (bolt.at, self.hero.body);
            bolt.at += bolt.heading * BOLT_SPEED * TICK;
            if let Some((at, _)) = self.terrain.cast(from, bolt.at, 0.0) {
                self.emit(Event::Spent(at));
            } else if bolt.at.distance(target.at) < target.radius + 0.1 && !self.hero.is_evading() {
                self.hurt(Move::Shot, bolt.heading);
            } else if self.terrain.closed.is_some() {
                self.bolts.push(bolt);
            }
        }
    }

    fn hurt(&mut self, attack: Move, way: Vec2) {
        let (blow, at) = (attack.blow(), self.hero.body.at);
        if self.yard.is_some() {
            return self.emit(Event::Spent(at));
        } else if self.hero.is_evading() {
            self.chain_ends = self.clock + CHAIN;
            return self.emit(Event::Evaded(at));
        }
        let damage = blow.damage * self.hardness();
        let hero = &mut self.hero;
        if hero.mercy > 0 || !hero.body.is_present() {
            return;
        }
        let absorbed = damage.min(hero.plating);
        hero.plating -= absorbed;
        hero.body.health = (hero.body.health - (damage - absorbed)).max(0.0);
        hero.body.begin(if hero.body.health > 0.0 {
            Act::Stagger(blow.stagger)
        } else {
            Act::Fallen
        });
        (hero.body.momentum, hero.body.facing, hero.mercy) = (way * blow.knock, -way, MERCY);
        self.chain = 0;
        self.freeze_for(blow.stop);
        self.emit(Event::Hurt { at, way });
    }

    fn freeze_for(&mut self, ticks: u32) {
        self.freeze = self.freeze.max((ticks as f32 * self.sliders.hit_stop) as u32);
    }
}
