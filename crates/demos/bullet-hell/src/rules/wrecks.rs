//! What becomes of a beaten enemy: its next phase, or points and shards.

use ai::steering::{head, seek};
use glam::Vec2;
use hecs::Entity;

use super::components::{Battery, Craft, Hull, Motion, Shard};
use super::plan::Pilot;
use super::systems::Context;
use super::tuning::{FIELD, SMALL_POINTS, bearing};
use super::{Event, Sortie, bullets};

/// A shard this close to the ship starts to seek it.
const MAGNET: f32 = 13.0;
/// And this close, it is collected.
const REACH: f32 = 2.0;
const SEEK_SPEED: f32 = 60.0;
const DRIFT_SPEED: f32 = 11.0;
const SCATTER_SPEED: f32 = 16.0;

pub(super) fn clear(game: &mut Sortie, context: &mut Context) -> usize {
    let mut beaten = game.world.crafts();
    beaten.retain(|craft| craft.hull.health <= 0);
    for craft in &beaten {
        let (design, at) = (craft.hull.class.design(), craft.motion.at);
        for _ in 0..design.shards {
            let speed = game.rng.between(0.3, 1.0) * SCATTER_SPEED;
            let velocity = bearing(game.rng.between(0.0, 1.0)) * speed;
            game.world.spawn((Motion { at, velocity }, Shard { drawn: design.is_flagship() }));
        }
        if design.is_flagship() {
            let wiped = bullets::cancel(game, at, f32::INFINITY, context.events);
            game.score.award(wiped * SMALL_POINTS);
        }
        if usize::from(craft.hull.phase) + 1 < design.phases.len() {
            next_phase(game, craft);
            context.events.push(Event::PhaseBroken(at));
        } else {
            let bonus = if design.is_flagship() { 1 } else { craft.hull.bonus };
            let points = game.score.kill(design.points * bonus);
            game.world.remove_all(&[craft.id]);
            context.events.push(Event::Destroyed(at, craft.hull.class, points));
        }
    }
    beaten.len()
}

fn next_phase(game: &mut Sortie, craft: &Craft) {
    let parts = game.world.query_one_mut::<(&mut Hull, &mut Pilot, &mut Battery)>(craft.id);
    if let Ok((hull, pilot, battery)) = parts {
        *hull = Hull::new(hull.class, hull.phase + 1, hull.depth);
        pilot.switch_to(hull.current().plan);
        battery.clock = 0;
    }
}

/// Shards drift down the field until the ship comes near, and then seek it.
pub(super) fn gather(game: &mut Sortie, context: &mut Context) -> usize {
    let (barrels, mut gone, mut count) = (game.ship.barrels(), Vec::new(), 0);
    let ship = &mut game.ship;
    for (id, motion, shard) in game.world.query_mut::<(Entity, &mut Motion, &mut Shard)>() {
        count += 1;
        let distance = motion.at.distance(ship.motion.at);
        shard.drawn |= distance < MAGNET;
        let force = match shard.drawn {
            true => seek(&motion.body(SEEK_SPEED), ship.motion.at.into()) * 8.0,
            false => head(&motion.body(DRIFT_SPEED), Vec2::Y.into()) * 2.0,
        };
        motion.accelerate(force.into(), SEEK_SPEED);
        if distance < REACH {
            ship.shards += 1;
            game.score.award(SMALL_POINTS);
            context.events.push(Event::Collected);
        }
        if distance < REACH || motion.at.y > FIELD.y + REACH {
            gone.push(id);
        }
    }
    game.world.remove_all(&gone);
    context.events.extend((game.ship.barrels() > barrels).then_some(Event::Upgraded));
    count
}
