//! The simple bot that the utility AI is measured against.

use super::forecast::Forecast;
use crate::rules::cell::Cell;
use crate::rules::plan::{Act, Plan};

impl Forecast<'_> {
    /// Shoots the nearest enemy in view, after the shortest move that brings one within its gun's
    /// range. If no move does, it moves towards the goal and shoots from there, or else runs on.
    pub(super) fn shoot_the_nearest(&self) -> Plan {
        let (unit, plans) = (&self.board.units[self.id], self.candidates());
        let shot = |plan: &Plan| match plan.act {
            Act::Shoot(target) => Some(plan.to.distance(self.board.units[usize::from(target)].at)),
            _ => None,
        };
        let to_go = |cell: Cell| self.goals.to(cell).unwrap_or(u32::MAX);
        let in_range =
            plans.iter().find(|plan| shot(plan).is_some_and(|it| it <= unit.kit().range));
        let rank = |plan: &&Plan| match shot(plan) {
            Some(distance) if in_range.is_some_and(|first| first.to == plan.to) => (0, 0, distance),
            Some(distance) => (1, to_go(plan.to), distance),
            None if plan.act == Act::Use => (2, 0, 0),
            None => (3, to_go(plan.to), 0),
        };
        *plans.iter().min_by_key(rank).expect("a unit can always hunker down")
    }
}
