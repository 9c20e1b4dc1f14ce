//! What a formation notices: enemies, friends in its way, and obstacles.

use glam::{IVec2, Vec2};

use super::War;
use super::buildings::Plot;
use super::formation::Formation;
use super::stance::{KEEP_AWAY, Stance};
use super::troops::Side;
use super::tuning::Tuning;

/// Its soldiers look round when an enemy's are within about this.
const ALERT: f32 = 2.5;
/// For jostling, a formation is a disc whose radius is this share of its side, were it square. No
/// two touch from further apart than the second, and the third is how hard they push.
const GIRTH: f32 = 0.68;
const WIDEST: f32 = 13.0;
const JOSTLE: f32 = 3.5;

impl War {
    /// What a formation does every few ticks: notes who and what is near, and checks its way.
    pub(super) fn look_round(&mut self, index: usize, tuning: &Tuning) {
        let own = &self.formations[index];
        let engage_radius = own.engage_radius(tuning);
        let (mut sighted, mut menace, mut wary) = ((engage_radius, None), (f32::MAX, None), false);
        let horizon = engage_radius.max(KEEP_AWAY[1]);
        for (id, enemy) in self.army(own.side.enemy()) {
            let gap = enemy.centre.distance(own.centre);
            wary |= gap < own.radius + enemy.radius + ALERT;
            if gap <= horizon {
                let open = self.land.cast(Side::Horde, own.anchor, enemy.anchor).is_none();
                if gap <= sighted.0 && (open || own.troop.shoots()) {
                    sighted = (gap, Some(id));
                }
                if gap < menace.0 && open && !enemy.troop.shoots() && enemy.stance() != Stance::Rout
                {
                    menace = (gap, Some(id));
                }
            }
        }
        let jostle = self.jostle(index);
        let reach = own.radius + own.centre.distance(own.anchor) + 2.0;
        let around = Plot { corner: own.centre.as_ivec2(), size: IVec2::ONE }.grown(reach as i32);
        let hemmed = self.land.has_obstacle(own.side, around);

        let own = &mut self.formations[index];
        (own.sighted, own.menace, own.wary, own.hemmed) = (sighted.1, menace.1, wary, hemmed);
        own.jostle = jostle;
        if own.is_in_melee() {
            // The middle of a ring of attackers may be inside what they attack.
            let soldiers = own.members.iter().map(|&id| self.soldiers[id as usize].at);
            own.anchor = soldiers
                .min_by_key(|at| at.distance_squared(own.centre).to_bits())
                .unwrap_or(own.anchor);
        }
        self.find_way(index);
        self.squeeze(index);
    }

    /// Formations keep off their friends, and so fan out round an enemy, unless the player has
    /// placed them.
    fn jostle(&self, index: usize) -> Vec2 {
        let own = &self.formations[index];
        if (own.target.is_none() && own.side == Side::Keep) || own.detouring {
            return Vec2::ZERO;
        }
        let girth = |it: &Formation| it.strength().sqrt() * it.troop.traits().spacing * GIRTH;
        let mut sum = Vec2::ZERO;
        for (id, friend) in self.army(own.side) {
            let offset = own.centre - friend.centre;
            if offset.length_squared() < WIDEST * WIDEST && usize::from(id) != index {
                let overlap = 1.0 - offset.length() / (girth(own) + girth(friend));
                sum += offset.normalize_or_zero() * overlap.max(0.0);
            }
        }
        (sum * JOSTLE).clamp_length_max(1.0)
    }
}
