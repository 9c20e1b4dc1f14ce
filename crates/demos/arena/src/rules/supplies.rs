//! Picking up, using, discarding and crafting.

use glam::Vec2;
use inventory::{Craftable, Limits, Pack};
use playback::Tick;
use serde::Serialize;

use super::body::degrees;
use super::enemy::Kind;
use super::items::{Item, OVERDRIVE, PATCH_HEALS, PLATING};
use super::moves::Move;
use super::terrain::PLAZA;
use super::tuning::{HEALTH, TICK};
use super::{Crossing, Event};

/// Each half of the pack.
pub const SLOTS: Limits = Limits { slots: 16, weight: 0 };
/// Within this distance, in metres, a pile is picked up.
const REACH: f32 = 0.7;
/// Within this one it flies to the player, if there is room for it. After a fight, the whole plaza's does.
const PULL: f32 = 2.8;
const PULL_SPEED: f32 = 13.0;
/// Loot is in the air for this many ticks first.
pub const FLIGHT: Tick = 30;

/// Items on the ground.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pile {
    /// What they are.
    pub item: Item,
    /// How many.
    pub count: u32,
    /// Where.
    pub at: Vec2,
    /// When they fell.
    pub since: Tick,
    /// Whether they were discarded, and the player has not yet walked away.
    pub spurned: bool,
}

/// What the player sets out with.
pub fn starting_pack() -> Pack<Item> {
    let mut pack = Pack::new(SLOTS, SLOTS);
    let kit =
        [(Item::Patch, 2), (Item::Pulse, 1), (Item::Plating, 1), (Item::Scrap, 2), (Item::Gel, 2)];
    for (item, count) in kit {
        pack.pick_up(item, count);
    }
    pack
}

impl Crossing {
    pub(super) fn scatter_loot(&mut self, kind: Kind, from: Vec2) {
        let first = self.rng.below(3) as usize;
        for item in [0, 1].map(|next| kind.build().loot[(first + next) % 3]) {
            let at = self.terrain.confine(from + degrees(self.rng.between(0.0, 360.0)), 0.6, false);
            self.piles.push(Pile { item, count: 1, at, since: self.clock, spurned: false });
        }
    }

    /// Takes what fits from each pile in reach. The rest stays where it is.
    pub(super) fn pick_up(&mut self) {
        let pull = if self.terrain.closed.is_some() { PULL } else { 2.0 * PLAZA };
        for index in 0..self.piles.len() {
            let pile = &mut self.piles[index];
            let offset = self.hero.body.at - pile.at;
            pile.spurned &= offset.length() < PULL;
            if pile.spurned || self.clock < pile.since + FLIGHT {
                continue;
            } else if offset.length() > REACH {
                let fits = self.pack.count(pile.item) < pile.item.data().most;
                if fits && offset.length() < pull {
                    pile.at += offset.clamp_length_max(PULL_SPEED * TICK);
                }
            } else {
                let (item, offered) = (pile.item, pile.count);
                pile.count = self.pack.pick_up(item, offered);
                let taken = offered - pile.count;
                if taken > 0 {
                    self.emit(Event::Took(item, taken));
                }
            }
        }
        self.piles.retain(|pile| pile.count > 0);
    }

    /// Puts one on the ground. Materials only show their amounts, and cannot be discarded.
    pub(super) fn discard(&mut self, item: Item) {
        if item.is_material() || self.pack.remove(item, 1).is_err() {
            return self.emit(Event::Refused(item));
        }
        let at = self.hero.body.at;
        match self.piles.iter_mut().find(|pile| pile.spurned && pile.item == item) {
            Some(pile) => pile.count += 1,
            None => self.piles.push(Pile { item, count: 1, at, since: self.clock, spurned: true }),
        }
    }

    /// Why using one now would do nothing, if that is so.
    pub fn objection_to(&self, item: Item) -> Option<&'static str> {
        Some(match item {
            _ if self.pack.count(item) == 0 => "None left",
            _ if !self.hero.body.is_present() => "Too late",
            _ if item.is_material() => "Only for crafting",
            Item::Patch if self.hero.body.health >= HEALTH => "Health is full",
            Item::Plating if self.hero.plating >= PLATING => "Plating is full",
            Item::Pulse | Item::Overdrive if self.terrain.closed.is_none() => "Only in a fight",
            _ => return None,
        })
    }

    /// Whether using one now would do anything.
    pub fn has_use_for(&self, item: Item) -> bool {
        self.objection_to(item).is_none()
    }

    pub(super) fn consume(&mut self, item: Item) {
        if !self.has_use_for(item) || self.pack.remove(item, 1).is_err() {
            return self.emit(Event::Refused(item));
        }
        let hero = &mut self.hero;
        match item {
            Item::Patch => hero.body.health = (hero.body.health + PATCH_HEALS).min(HEALTH),
            Item::Plating => hero.plating = PLATING,
            Item::Overdrive => hero.overdrive += OVERDRIVE,
            Item::Hone => hero.hones += 1,
            _ => {
                self.browsing = false;
                self.bolts.clear();
                self.strike_enemies(Move::Pulse);
            }
        }
        self.emit(Event::Used(item));
    }

    pub(super) fn craft(&mut self, item: Item) {
        let made = self.pack.craft(item);
        self.emit(made.map_or(Event::Refused(item), |()| Event::Crafted(item)));
    }
}
