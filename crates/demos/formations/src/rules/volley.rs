//! Arrows: loosed together, aimed one by one, and resolved where they land.

use glam::{Vec2, vec2};
use playback::{Rng, Tick};
use serde::Serialize;

use super::formation::FormationId;
use super::orders::Target;
use super::soldier::{Duty, Mark, Soldier};
use super::stance::Stance;
use super::troops::Side;
use super::tuning::Tuning;
use super::{Event, SECONDS, War};

/// Ticks between volleys.
pub const RELOAD: Tick = 170;
/// How far towers and the keep shoot, and the harm of their arrows.
pub const TOWER_RANGE: f32 = 13.0;
const TOWER_ARROW: f32 = 24.0;
/// An arrow flies for the first of these, and for the second more for each cell, in ticks.
const FLIGHT: [f32; 2] = [22.0, 3.2];
/// It lands up to this far from where it was aimed, on each axis.
const SPREAD: f32 = 0.4;
/// It hits its man if he is this near to where it lands.
const HIT_RADIUS: f32 = 0.55;
/// Against a building, archers aim up to this far from its middle, on each axis.
pub const BUILDING_OFFSET: f32 = 0.45;
/// The share of its harm that an arrow does to a building.
const AGAINST_STONE: f32 = 0.25;

/// One arrow in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Arrow {
    /// Where it was loosed.
    pub from: Vec2,
    /// Where it will land.
    pub to: Vec2,
    /// When it was loosed.
    pub loosed: Tick,
    /// When it will land.
    pub lands: Tick,
    /// What it was meant for.
    pub mark: Mark,
    /// Who loosed it; `None` for a tower.
    pub by: Option<FormationId>,
}

fn offset(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.between(-reach, reach), rng.between(-reach, reach))
}

impl War {
    /// Every archer of a formation looses at once, while its target is in range.
    pub(super) fn volley(&mut self, index: usize, events: &mut Vec<Event>) {
        let own = &self.formations[index];
        let ready = own.troop.shoots() && self.tick >= own.reloaded;
        let shooting = matches!(own.stance(), Stance::Attack | Stance::Withdraw);
        let range = own.troop.traits().attack_radius;
        let in_range = |&it: &Target| {
            self.locate(it, own.centre).is_some_and(|at| at.distance(own.centre) <= range)
        };
        let Some(target) = own.target.filter(|it| ready && shooting && in_range(it)) else {
            return;
        };

        events.push(Event::Volley(own.centre));
        self.formations[index].reloaded = self.tick + RELOAD;
        for member in 0..self.formations[index].members.len() {
            let archer: Soldier = self.soldiers[self.formations[index].members[member] as usize];
            if archer.duty() != Duty::Fight {
                self.loose(archer.at, target, Some(index as FormationId));
            }
        }
    }

    /// Aims one arrow: at where a random soldier of a formation will be, or near a building's middle.
    fn loose(&mut self, from: Vec2, target: Target, by: Option<FormationId>) {
        let flight = |to: Vec2| FLIGHT[0] + FLIGHT[1] * from.distance(to);
        let (mark, to) = match target {
            Target::Formation(id) => {
                let members = &self.formations[usize::from(id)].members;
                let chosen = members[self.rng.below(members.len() as u32) as usize];
                let Soldier { at, velocity, .. } = self.soldiers[chosen as usize];
                let ahead = at + velocity * flight(at) * SECONDS;
                (
                    Mark::Soldier(chosen),
                    at + velocity * flight(ahead) * SECONDS + offset(&mut self.rng, SPREAD),
                )
            }
            Target::Building(id) => {
                let middle = self.building(id).plot.centre();
                (Mark::Building(id), middle + offset(&mut self.rng, BUILDING_OFFSET))
            }
        };
        let (loosed, lands) = (self.tick, self.tick + flight(to) as Tick);
        self.arrows.push(Arrow { from, to, loosed, lands, mark, by });
    }

    /// Each tower, in its turn, shoots at the nearest of the horde.
    pub(super) fn man_the_towers(&mut self, events: &mut Vec<Event>) {
        let first = (self.tick.wrapping_mul(7) % RELOAD) as usize;
        for index in (first..self.town.buildings.len()).step_by(RELOAD as usize) {
            let tower = self.town.buildings[index];
            let (at, bows) = (tower.plot.centre(), tower.work.plans().bows);
            let gaps =
                self.army(Side::Horde).map(|(id, it)| (it.centre.distance(at).to_bits(), id));
            let nearest = gaps.min().filter(|&(gap, _)| f32::from_bits(gap) < TOWER_RANGE);
            if let Some((_, id)) = nearest.filter(|_| bows > 0 && tower.stands()) {
                for _ in 0..bows {
                    let from = at + offset(&mut self.rng, 0.6);
                    self.loose(from, Target::Formation(id), None);
                }
                events.push(Event::Volley(at));
            }
        }
    }

    pub(super) fn land_arrows(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&Arrow { to, lands, mark, by, .. }) = self.arrows.get(index) {
            if lands > self.tick {
                index += 1;
                continue;
            }
            self.arrows.swap_remove(index);
            let harm = by.map_or(TOWER_ARROW, |id| self.formation(id).troop.traits().arrow);
            match mark {
                Mark::Soldier(id) => {
                    let victim = &self.soldiers[id as usize];
                    if victim.lives() && victim.at.distance(to) < HIT_RADIUS {
                        self.wound(id, harm, 1.0, by, tuning);
                    }
                }
                Mark::Building(id) => self.harm_building(id, harm * AGAINST_STONE, events),
                Mark::Nothing => {}
            }
        }
    }
}
