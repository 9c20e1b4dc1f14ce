//! What each soldier notices: the nearest enemy, and a building in front of him.

use ai::spatial::GridIndex;
use glam::{IVec2, Vec2, vec2};
use playback::Tick;

use super::War;
use super::buildings::BuildingId;
use super::formation::Formation;
use super::orders::Target;
use super::press::{Roll, Speck};
use super::soldier::{CHART, Duty, Mark, Senses, Soldier};
use super::stance::Stance;
use super::troops::Side;

/// Half of the soldiers think on every fourth tick, so each does once in this many.
pub const THINKS_EVERY: Tick = 8;
/// A soldier starts on an enemy within the first of these, and keeps at him within the second.
/// Both are less than a wall is thick.
pub const REACH: [f32; 2] = [0.8, 0.97];
/// An enemy is in front if the cosine of his bearing is above this.
pub const IN_FRONT: f32 = 0.4;
/// In a melee he looks this far for the nearest enemy.
const SIGHT: f32 = 8.0;
/// The rays that feel for a building, for a soldier who faces along x.
const RAYS: [Vec2; 3] = [vec2(0.85, 0.0), vec2(0.7, 0.4), vec2(0.7, -0.4)];
/// The size of a cell in the index of each side's soldiers.
const INDEX_CELL: f32 = 1.2;

impl Soldier {
    /// Where each of his rays ends.
    pub fn rays(&self) -> [Vec2; 3] {
        RAYS.map(|ray| self.at + self.facing.rotate(ray))
    }

    /// The far edge of what he perceives, from his left to his right.
    pub fn arc(&self) -> [Vec2; 5] {
        let edge = vec2(IN_FRONT, (1.0 - IN_FRONT * IN_FRONT).sqrt());
        let half = (edge + Vec2::X).normalize();
        let bearings = [edge.with_y(-edge.y), half.with_y(-half.y), Vec2::X, half, edge];
        bearings.map(|bearing| self.at + self.facing.rotate(bearing) * REACH[0])
    }

    /// Whether he perceives an enemy who stands at a point.
    fn perceives(&self, enemy: Vec2) -> bool {
        let offset = enemy - self.at;
        offset.length() <= REACH[0] && offset.dot(self.facing) >= IN_FRONT * offset.length()
    }

    /// Whether an enemy whom he is fighting is still alive and in range.
    pub(super) fn can_reach(&self, enemy: &Self) -> bool {
        enemy.lives() && enemy.at.distance_squared(self.at) <= REACH[1] * REACH[1]
    }
}

impl War {
    /// The building on a cell, if a formation is attacking it. An attack on a wall or a gate takes
    /// in the wall on either side, which is what makes a breach wide enough to use.
    pub fn quarry_on(&self, own: &Formation, cell: IVec2) -> Option<BuildingId> {
        const BREACH_RADIUS: f32 = 2.5;
        let Some(Target::Building(target)) = own.target else { return None };
        self.land.building(cell).filter(|&id| {
            let [found, wanted] = [id, target].map(|id| self.building(id));
            let beside = found.plot.centre().distance(wanted.plot.centre()) < BREACH_RADIUS;
            id == target || (beside && found.work.is_rampart() && wanted.work.is_rampart())
        })
    }

    /// Runs the machines of half of the soldiers.
    pub(super) fn perceive(&mut self, half: usize, rolls: &mut [Roll; 2]) {
        for side in [Side::Keep, Side::Horde] {
            let seen = |own: &&Formation| own.side == side && (own.wary || own.is_in_melee());
            let index = || GridIndex::new(self.land.extent(), INDEX_CELL);
            rolls[side as usize].call(self.formations.iter().filter(seen), &self.soldiers, index);
        }
        for index in 0..self.formations.len() {
            for slot in 0..self.formations[index].members.len() {
                let own = &self.formations[index];
                let id = own.members[slot] as usize;
                if id % 2 == half {
                    self.soldiers[id] =
                        self.think(self.soldiers[id], slot, own, &rolls[own.side.enemy() as usize]);
                }
            }
        }
    }

    fn think(&self, mut soldier: Soldier, slot: usize, own: &Formation, enemies: &Roll) -> Soldier {
        let mut senses = Senses {
            routed: own.stance() == Stance::Rout,
            recalled: matches!(own.stance(), Stance::March | Stance::Withdraw | Stance::Rout),
            unleashed: own.is_in_melee(),
            ..Senses::default()
        };
        (soldier.mark, senses.sees_enemy) = match soldier.mark {
            _ if senses.recalled => (Mark::Nothing, false),
            Mark::Soldier(id)
                if soldier.duty() == Duty::Fight
                    && soldier.can_reach(&self.soldiers[id as usize]) =>
            {
                (soldier.mark, true)
            }
            _ => nearest_enemy(&soldier, own, enemies).map_or((Mark::Nothing, false), |enemy| {
                (Mark::Soldier(enemy.id), soldier.perceives(enemy.at))
            }),
        };
        if senses.unleashed
            && soldier.mark == Mark::Nothing
            && let Some(id) = self.feel(&soldier, own)
        {
            (soldier.mark, senses.feels_building) = (Mark::Building(id), true);
        }
        soldier.mind.update(&CHART, &senses);

        soldier.detouring = false;
        if own.hemmed && matches!(soldier.duty(), Duty::Rank | Duty::Close | Duty::Flee) {
            let whole = own.slot(slot);
            soldier.slot = whole * self.clearance(own.side, own.anchor, own.place(whole));
            let hit = self.land.cast(own.side, soldier.at, self.aim(&soldier, own));
            soldier.detouring = hit.is_some_and(|hit| self.quarry_on(own, hit.cell).is_none());
        } else if soldier.duty() == Duty::Rank {
            soldier.slot = own.slot(slot);
        }
        soldier
    }

    /// Casts a soldier's rays, and gives the building that they meet if he is to attack it.
    fn feel(&self, soldier: &Soldier, own: &Formation) -> Option<BuildingId> {
        let meets = |end| self.quarry_on(own, self.land.cast(own.side, soldier.at, end)?.cell);
        matches!(own.target, Some(Target::Building(_)))
            .then(|| soldier.rays().into_iter().find_map(meets))?
    }

    /// The point that a soldier is walking to, or striking at.
    #[inline(always)]
    pub fn aim(&self, soldier: &Soldier, own: &Formation) -> Vec2 {
        match (soldier.duty(), soldier.mark) {
            (Duty::Rank | Duty::Flee, _) => own.place(soldier.slot),
            (_, Mark::Soldier(id)) => self.soldiers[id as usize].at,
            (_, Mark::Building(id)) => self.building(id).plot.nearest(soldier.at),
            (_, Mark::Nothing) => {
                own.target.and_then(|it| self.locate(it, soldier.at)).unwrap_or(own.anchor)
            }
        }
    }
}

/// In a melee with another formation he looks as far as he can see. Otherwise he only defends
/// himself.
fn nearest_enemy(soldier: &Soldier, own: &Formation, enemies: &Roll) -> Option<Speck> {
    let hunting = own.is_in_melee() && matches!(own.target, Some(Target::Formation(_)));
    let limit = if hunting { SIGHT } else { REACH[0] };
    (hunting || own.wary).then(|| enemies.nearest(soldier.at, limit))?
}
