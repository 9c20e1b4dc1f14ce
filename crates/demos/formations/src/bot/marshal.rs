//! Where the bot sends its formations.

use glam::Vec2;

use crate::rules::War;
use crate::rules::formation::{Formation, FormationId};
use crate::rules::matchmaker::Matchmaker;
use crate::rules::orders::{Command, Target, Task};
use crate::rules::siege::QUARTERS;
use crate::rules::stance::Stance;
use crate::rules::troops::Side;
use crate::rules::tuning::Tuning;

/// It meets a wave with its front line this far from the keep.
const FRONT: f32 = 20.0;
/// Everyone goes for an enemy who is within the first of these of the keep. Out to the second,
/// only those within the third of him do. Nobody is lured further.
const DEFENDED: f32 = 21.0;
const PATROLLED: f32 = 31.0;
const SALLY: f32 = 15.0;

/// Attacks whoever has come near, and otherwise draws up against the next wave.
pub fn lead(war: &War, tuning: &Tuning, commands: &mut Vec<Command>) {
    let mut matchmaker = Matchmaker::new(war, Side::Keep, tuning);
    let keep = war.keep().map(|keep| keep.plot.centre());
    let mut spare = Vec::new();
    for (id, own) in war.steady(Side::Keep).filter(|(_, own)| !war.is_busy(own)) {
        let matters = |enemy: &Formation| {
            let out = keep.map_or(0.0, |keep| enemy.centre.distance(keep));
            out < DEFENDED || (out < PATROLLED && enemy.centre.distance(own.centre) < SALLY)
        };
        match matchmaker.choose(war, own, &matters).map(Target::Formation) {
            Some(target) if own.target == Some(target) => {}
            Some(target) => commands.push(Command::Order(id, Task::Attack(target))),
            None => spare.push(id),
        }
    }
    if let Some(keep) = keep {
        station(war, keep, &spare, commands);
    }
}

/// Shares the spare formations among the sides that a wave is coming from. If none is, it calls
/// off any pursuit.
fn station(war: &War, keep: Vec2, spare: &[FormationId], commands: &mut Vec<Command>) {
    let wave = war.announced();
    for (index, host) in wave.iter().enumerate() {
        let outwards = QUARTERS[war.quarter(host)].1;
        let group: Vec<_> =
            spare.iter().copied().filter(|&id| usize::from(id) % wave.len() == index).collect();
        let placed = |own: &Formation| {
            own.target.is_none()
                && own.post_facing == Some(outwards)
                && (own.post - keep).dot(outwards) > 0.0
        };
        if !group.iter().map(|&id| war.formation(id)).all(placed) {
            let tasks = war.draw_up(&group, keep + outwards * FRONT, outwards, None);
            commands.extend(tasks.into_iter().map(|(id, task)| Command::Order(id, task)));
        }
    }
    for &id in spare.iter().filter(|_| wave.is_empty()) {
        let own = war.formation(id);
        if own.stance() == Stance::Approach && own.centre.distance(keep) > FRONT {
            commands.push(Command::Order(
                id,
                Task::to(keep + (own.centre - keep).clamp_length_max(FRONT - 3.0)),
            ));
        }
    }
}
