//! Who should fight whom. The horde's commander and the bot both choose this way.

use ai::influence::InfluenceMap;

use super::War;
use super::commander::RESOLVE;
use super::formation::{Formation, FormationId};
use super::orders::Target;
use super::stance::Stance;
use super::troops::Side;
use super::tuning::Tuning;

/// An enemy this far off is half as appealing as one at hand.
const NEAR: f32 = 3.0;
/// How much each unit of threat round an enemy, and each friend already sent at him, puts one off.
const SUPPORT: f32 = 0.12;
const RIVAL: f32 = 0.45;

/// One side's view of the field, for one round of orders.
pub struct Matchmaker {
    threat: InfluenceMap,
    caution: f32,
    /// For each formation, how many of the same arm are after it: hand to hand, and with bows.
    suitors: Vec<[u16; 2]>,
}

impl Matchmaker {
    /// Takes stock for one side.
    pub fn new(war: &War, side: Side, tuning: &Tuning) -> Self {
        let mut suitors = vec![[0; 2]; war.formations.len()];
        for (_, own) in war.army(side) {
            if let Some(Target::Formation(id)) = own.target {
                suitors[usize::from(id)][usize::from(own.troop.shoots())] += 1;
            }
        }
        Self { threat: war.threat(side.enemy()), caution: tuning.caution, suitors }
    }

    /// Of the `eligible` enemies, the one that a formation would do best against: near, of a kind
    /// that it beats, weakly supported, and not yet spoken for.
    pub fn choose(
        &mut self,
        war: &War,
        own: &Formation,
        eligible: &dyn Fn(&Formation) -> bool,
    ) -> Option<FormationId> {
        let arm = usize::from(own.troop.shoots());
        if let Some(Target::Formation(id)) = own.target {
            self.suitors[usize::from(id)][arm] -= 1;
        }
        let appeal = |&(id, enemy): &(FormationId, &Formation)| {
            let odds =
                (own.troop.edge_over(enemy.troop) / enemy.troop.edge_over(own.troop)).sqrt().sqrt();
            let resolve = if own.target == Some(Target::Formation(id)) { RESOLVE } else { 1.0 };
            let support = 1.0 + SUPPORT * self.caution * self.threat.at(enemy.centre);
            let rivals = 1.0 + RIVAL * f32::from(self.suitors[usize::from(id)][arm]);
            (odds * resolve / (support * rivals * (NEAR + enemy.centre.distance(own.centre))))
                .to_bits()
        };
        let near = war.steady(own.side.enemy()).filter(|(_, enemy)| eligible(enemy));
        let (id, _) = near.max_by_key(appeal)?;
        self.suitors[usize::from(id)][arm] += 1;
        Some(id)
    }
}

impl War {
    /// Whether a formation is in a fight that it should be left to finish.
    pub fn is_busy(&self, own: &Formation) -> bool {
        let steady = |it: &Formation| !it.is_gone() && it.stance() != Stance::Rout;
        matches!(own.stance(), Stance::Attack | Stance::Withdraw)
            && matches!(own.target, Some(Target::Formation(id)) if steady(self.formation(id)))
    }
}
