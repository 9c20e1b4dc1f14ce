//! Where the bot sends its formations.

use glam::Vec2;

use crate::rules::War;
use crate::rules::formation::FormationId;
use crate::rules::matchmaker::Matchmaker;
use crate::rules::orders::{Command, Target, Task};
use crate::rules::siege::QUARTERS;
use crate::rules::stance::Stance;
use crate::rules::troops::Side;
use crate::rules::tuning::Tuning;

/// It meets a wave with its front line this far from the keep.
const FRONT: f32 = 20.0;
/// It goes for any of the horde that is within this of the keep, or the second of a formation.
const DEFENDED: f32 = 19.0;
const SALLY: f32 = 13.0;

/// Attacks whoever has come near, and otherwise draws up against the next wave.
pub fn lead(war: &War, tuning: &Tuning, commands: &mut Vec<Command>) {
    let mut matchmaker = Matchmaker::new(war, Side::Keep, tuning);
    let keep = war.keep().map(|keep| keep.plot.centre());
    let close = |keep: Vec2| {
        war.steady(Side::Horde)
            .any(|(_, it)| it.centre.distance(keep) < DEFENDED || it.stance() == Stance::Attack)
    };
    let range = if keep.is_none_or(close) { f32::INFINITY } else { SALLY };

    let mut spare = Vec::new();
    for (id, own) in war.steady(Side::Keep).filter(|(_, own)| !war.is_busy(own)) {
        match matchmaker.choose(war, own, range).map(Target::Formation) {
            Some(target) if own.target == Some(target) => {}
            Some(target) => commands.push(Command::Order(id, Task::Attack(target))),
            None => spare.push(id),
        }
    }
    let wave = war.announced();
    let Some(keep) = keep.filter(|_| war.steady(Side::Horde).next().is_none()) else {
        return;
    };
    for (index, host) in wave.iter().enumerate() {
        let outwards = QUARTERS[war.quarter(host)].1;
        let group: Vec<_> =
            spare.iter().copied().filter(|&id| usize::from(id) % wave.len() == index).collect();
        let front = keep + outwards * FRONT;
        let placed = |&id: &FormationId| {
            war.formation(id).post_facing == Some(outwards)
                && war.formation(id).post.distance(front) < FRONT * 0.9
                && war.formation(id).stance() != Stance::Approach
        };
        if !group.iter().all(placed) {
            let tasks = war.draw_up(&group, front, outwards, None);
            commands.extend(tasks.into_iter().map(|(id, task)| Command::Order(id, task)));
        }
    }
}
