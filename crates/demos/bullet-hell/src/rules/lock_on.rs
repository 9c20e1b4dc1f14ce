//! The sight marks enemies on the lower plane, and a laser steers down to each mark.

use ai::steering::pursue;
use glam::{Vec2, vec2};
use hecs::Entity;
use serde::Serialize;

use super::components::{Craft, Laser, Motion};
use super::systems::Context;
use super::tuning::{LASER_DAMAGE, LOCK_EVERY, LOCK_PATIENCE, LOCKS, SIGHT_RADIUS, in_field};
use super::{Event, Sortie};

const LASER_SPEED: f32 = 85.0;
const LASER_RADIUS: f32 = 0.5;
/// How much harder a laser steers with each tick. It swings wide at first, and cannot miss later.
const TIGHTENING: f32 = 0.55;
/// The most that it can steer, which is to turn on the spot.
const TIGHTEST: f32 = 60.0;

/// What is marked and not yet fired at.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Locks {
    /// In the order that they were made. A sturdy enemy may be here several times.
    pub marked: Vec<Entity>,
    /// Ticks since the last was made.
    pub idle: u32,
}

/// Whether `craft` needs more lasers than are already meant for it.
pub fn wants_lock(game: &Sortie, craft: &Craft) -> bool {
    let flying = game.world.all::<Laser>().into_iter().map(|(.., laser)| laser.target);
    let meant = flying.chain(game.locks.marked.iter().copied()).filter(|&id| id == craft.id);
    craft.hull.is_deep()
        && in_field(craft.motion.at, 0.0)
        && meant.count() as i32 * LASER_DAMAGE < craft.hull.health
}

/// Marks one enemy under the sight. A full rack, or one left waiting, fires by itself.
pub(super) fn mark(game: &mut Sortie, context: &mut Context) -> usize {
    let mut below = game.world.crafts();
    below.retain(|craft| craft.hull.is_deep());
    game.locks.marked.retain(|&id| below.iter().any(|craft| craft.id == id));
    game.locks.idle += 1;

    let sight = Motion { at: game.ship.sight(), ..game.ship.motion }.swept(SIGHT_RADIUS);
    let in_use = game.locks.marked.len() + game.world.all::<Laser>().len();
    let sighted =
        |craft: &&Craft| sight.contact(&craft.swept()).is_some() && wants_lock(game, craft);
    if game.locks.idle >= LOCK_EVERY
        && in_use < LOCKS
        && let Some(craft) = below.iter().find(sighted)
    {
        game.locks.marked.push(craft.id);
        game.locks.idle = 0;
        context.events.push(Event::Locked(craft.motion.at, game.locks.marked.len() as u32));
    } else if game.locks.marked.len() == LOCKS || game.locks.idle >= LOCK_PATIENCE {
        loose(game, context.events);
    }
    below.len()
}

/// Throws a laser out from alternate wings for each lock.
pub(super) fn loose(game: &mut Sortie, events: &mut Vec<Event>) {
    let marked = std::mem::take(&mut game.locks.marked);
    for (rank, &target) in (1..).zip(&marked) {
        let side = if rank % 2 == 0 { 1.0 } else { -1.0 };
        let velocity = vec2(side, 0.14 * rank as f32 - 0.3).normalize() * LASER_SPEED;
        game.world.spawn((Motion { velocity, ..game.ship.motion }, Laser { target, rank, age: 0 }));
    }
    events.extend((!marked.is_empty()).then_some(Event::Loosed(marked.len() as u32)));
}

/// Each laser pursues its own target, and passes everything else.
pub(super) fn home(game: &mut Sortie, context: &mut Context) -> usize {
    let (crafts, mut ended, mut count) = (game.world.crafts(), Vec::new(), 0);
    for (id, motion, laser) in game.world.query_mut::<(Entity, &mut Motion, &mut Laser)>() {
        count += 1;
        match crafts.iter().find(|craft| craft.id == laser.target) {
            Some(craft) if motion.swept(LASER_RADIUS).contact(&craft.swept()).is_none() => {
                laser.age += 1;
                let wish = pursue(&motion.body(LASER_SPEED), &craft.motion.body(0.0), 1.0);
                let weight = (laser.age as f32 * TIGHTENING).min(TIGHTEST);
                motion.accelerate(Vec2::from(wish) * weight, LASER_SPEED);
            }
            found => {
                context.events.extend(found.map(|_| Event::Lanced(motion.at, laser.rank)));
                ended.push((id, *laser));
            }
        }
    }
    for (id, laser) in ended {
        game.world.hurt(laser.target, LASER_DAMAGE, laser.rank);
        game.world.remove_all(&[id]);
        game.score.sustain();
    }
    count
}
