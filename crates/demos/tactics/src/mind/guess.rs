//! The inputs with simulation off: rules of thumb about the plan itself, with nothing played out.

use super::INPUTS;
use super::forecast::{FULL_DAMAGE, Forecast};
use crate::rules::cell::{Cell, SIDES};
use crate::rules::plan::{Act, Plan};
use crate::rules::tuning::COVER;
use crate::rules::unit::Unit;

impl Forecast<'_> {
    /// It knows its own weapon, the range, who is in view and that cover is good. It does not know
    /// which way anyone's cover faces, what it will run past, or that a floored enemy cannot reply.
    pub fn guess(&self, plan: Plan) -> [f32; INPUTS] {
        let (site, board, unit) = (self.site, self.board, &self.board.units[self.id]);
        let shelter =
            |cell| SIDES.iter().map(|&side| COVER[site.cover(cell + side) as usize]).max();
        let chance = |shooter: &Unit, from: Cell, to| {
            let kit = shooter.kit();
            let too_far = (from.distance(to) - kit.range).max(0);
            (kit.aim - too_far * kit.falloff - shelter(to).unwrap_or(0)).max(0) as f32 / 100.0
        };
        let (mut danger, mut angle) = (0.0, 0.0_f32);
        for (_, enemy) in board.standing(unit.side.other()) {
            if board.alarm && site.in_view(plan.to, enemy.at, board.open) {
                danger += chance(enemy, enemy.at, plan.to) * f32::from(enemy.kit().damage);
                angle = angle.max(chance(unit, plan.to, enemy.at) * f32::from(unit.kit().damage));
            }
        }
        let target = plan.act.target().map(|id| &board.units[id]);
        let (odds, blow) = match (plan.act, target) {
            (Act::Strike(_), _) => (1.0, unit.kit().punch),
            (_, Some(target)) => (chance(unit, plan.to, target.at), unit.kit().damage),
            (Act::Overwatch, _) => (0.3, 1),
            _ => (0.0, 0),
        };
        let loud = matches!(plan.act, Act::Shoot(_)) && !board.alarm;
        [
            odds * f32::from(blow) / FULL_DAMAGE,
            odds * f32::from(target.is_some_and(|target| target.health <= blow)),
            0.5 * danger / f32::from(unit.health),
            angle / FULL_DAMAGE,
            if plan.act == Act::Use { 1.0 } else { self.approach(plan.to) },
            f32::from(loud || board.is_lit(site, plan.to)),
        ]
    }
}
