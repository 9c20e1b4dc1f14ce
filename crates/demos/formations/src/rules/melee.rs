//! Blows, wounds and deaths.

use glam::Vec2;
use playback::Tick;

use super::formation::{Formation, FormationId, Shape};
use super::soldier::{Mark, SoldierId};
use super::stance::Stance;
use super::troops::{Side, Troop};
use super::tuning::Tuning;
use super::{Event, War};

/// Ticks between one soldier's blows.
pub const BLOW_INTERVAL: u8 = 66;
/// Each blow does a random share of its harm between these.
const LUCK: [f32; 2] = [0.7, 1.3];
/// A charge multiplies harm by this, or by the second in a wedge, and throws its victims back.
const CHARGE: [f32; 2] = [1.8, 2.4];
const THROW: f32 = 5.0;
/// A blow is from the front, or from behind, if the cosine of its bearing is beyond this.
const FRONT: f32 = 0.6;
/// How long one blow keeps a formation from wheeling freely.
const PINS_FOR: Tick = 60;
/// Swordsmen carry axes for gates and walls.
const SAPPERS: f32 = 1.8;
/// How long a wound shows.
pub const STING: u8 = 8;

impl Formation {
    /// How open it is to an attack from a point: 0 in front, 1 from the side and 2 from behind.
    pub fn exposure(&self, from: Vec2) -> f32 {
        // From a little behind its middle, so that an enemy in the thick of it counts as in front.
        let bearing =
            (from - self.centre + self.facing * 0.5).normalize_or(self.facing).dot(self.facing);
        match self.stance() {
            Stance::Rout => 2.0,
            _ if self.shape == Shape::Square || bearing > FRONT => 0.0,
            _ if bearing > -FRONT => 1.0,
            _ => 2.0,
        }
    }
}

impl War {
    /// Deals one soldier's blow, if what he is fighting is still there.
    pub(super) fn strike(&mut self, id: SoldierId, tuning: &Tuning, events: &mut Vec<Event>) {
        let striker = self.soldiers[id as usize];
        let own = &self.formations[usize::from(striker.formation)];
        let blow = own.troop.traits().blow * self.rng.between(LUCK[0], LUCK[1]);
        match striker.mark {
            Mark::Soldier(victim) if striker.can_reach(&self.soldiers[victim as usize]) => {
                let their_id = usize::from(self.soldiers[victim as usize].formation);
                let theirs = &self.formations[their_id];
                let exposure = theirs.exposure(own.centre);
                // No horse will run on to spears that are facing it.
                let braced = theirs.troop == Troop::Spearmen && exposure == 0.0;
                let charging = self.tick < own.charge && !braced;
                let charge =
                    if charging { CHARGE[usize::from(own.shape == Shape::Wedge)] } else { 1.0 };
                let flank = 1.0 + tuning.flank * exposure;
                let harm = blow * own.troop.edge_over(theirs.troop) * charge * flank;

                self.formations[their_id].pinned = self.tick + PINS_FOR;
                self.soldiers[victim as usize].velocity +=
                    striker.facing * (THROW * (charge - 1.0));
                self.wound(victim, harm, flank, Some(striker.formation), tuning);
                events.push(Event::Blow(striker.at));
            }
            Mark::Building(building) if self.building(building).stands() => {
                let tools = if own.troop == Troop::Swordsmen { SAPPERS } else { 1.0 };
                self.harm_building(building, blow * tools, events);
                events.push(Event::Battering(striker.at));
            }
            _ => return,
        }
        self.soldiers[id as usize].winded = BLOW_INTERVAL;
    }

    /// Harms a living soldier. If he dies, `shock` multiplies what that does to morale.
    pub(super) fn wound(
        &mut self,
        id: SoldierId,
        harm: f32,
        shock: f32,
        by: Option<FormationId>,
        tuning: &Tuning,
    ) {
        let victim = &mut self.soldiers[id as usize];
        (victim.health, victim.stung) = (victim.health.saturating_sub((harm + 0.5) as u8), STING);
        let theirs = &mut self.formations[usize::from(victim.formation)];
        (theirs.hurt, theirs.attacker) = (self.tick, by.or(theirs.attacker));
        if !victim.lives() {
            theirs.morale -= shock / (f32::from(theirs.mustered) * tuning.nerve);
            theirs.lose(id, &mut self.soldiers);
            self.fallen.push_back((id, self.tick));
            *if theirs.side == Side::Keep {
                &mut self.tally.lost
            } else {
                &mut self.tally.slain
            } += 1;
        }
    }
}
