//! The stress scene: a bloom of bullets that always holds the same number.
//!
//! They are the game's own bullets, swept through the same grid. Shields turn them aside instead
//! of being hurt, and the oldest are fired again from the middle.

use glam::Vec2;
use playback::Rng;

use super::bullets::{Bullet, Look};
use super::components::Craft;
use super::plan::{Leg, Pilot};
use super::systems::Context;
use super::tuning::{FIELD, bearing};
use super::{Sortie, director};
use crate::levels::designs::Class;
use crate::levels::routes::Route;

/// The radius of the shield round the ship and round each drone.
pub const SHIELD: f32 = 2.4;
/// Ticks until a bullet is fired again.
pub const LIFE: u32 = 320;
const DRONES: u32 = 2;
/// Half of the arms turn each way.
const ARMS: u32 = 10;
/// How far an arm's haze reaches from its edge, in turns.
const ARM_WIDTH: f32 = 0.17;
/// How far the arms go round in a tick, in turns.
const SPIN: f32 = 0.0007;
/// How far a bullet goes in a tick, and how far it turns in its first.
const STEP: f32 = 0.1;
const CURL: f32 = 0.01;

pub(super) fn begin(game: &mut Sortie, count: usize) {
    game.bullets.reserve_exact(count);
    // Each tick's share is fired as if it had been, and flown up to the present.
    for tick in 0..LIFE {
        let start = game.bullets.len();
        game.bullets.extend(share(tick, count).map(|_| emit(tick, &mut game.rng)));
        for _ in tick + 1..LIFE {
            game.bullets[start..].iter_mut().for_each(|bullet| _ = bullet.advance());
        }
    }
    let lap = Route::Orbit.spline(false).length();
    for drone in 0..DRONES {
        let pilot = Pilot::new(&[Leg::Path(Route::Orbit)], false);
        let progress = lap * drone as f32 / DRONES as f32;
        director::launch(game, Class::Midge, Pilot { progress, ..pilot }, Vec2::ZERO);
    }
}

/// Flies every bullet, and bounces those that meet a shield.
pub(super) fn fly(game: &mut Sortie, _: &mut Context) -> usize {
    let shield = |craft: &Craft| craft.motion.swept(SHIELD);
    let mut shields: Vec<_> = game.world.crafts().iter().map(shield).collect();
    shields.push(game.ship.motion.swept(SHIELD));
    game.shields.fill(&shields);
    for bullet in &mut game.bullets {
        let path = bullet.advance();
        if let Some(hit) = game.shields.first_hit(&path) {
            let shield = &shields[hit.target];
            let normal = (path.at(hit.time) - shield.at(hit.time)).normalize_or(Vec2::Y);
            bullet.at = shield.at(1.0) + normal * (SHIELD + 2.0 * path.radius);
            let closing = (bullet.step - shield.travel).dot(normal).min(0.0);
            bullet.step = (bullet.step - normal * 2.0 * closing).clamp_length_max(STEP);
            game.score.grazes += u32::from(!std::mem::replace(&mut bullet.grazed, true));
        }
    }
    game.bullets.len()
}

pub(super) fn renew(game: &mut Sortie, _: &mut Context) -> usize {
    let oldest = share(game.clock % LIFE, game.bullets.len());
    for bullet in &mut game.bullets[oldest.clone()] {
        *bullet = emit(game.clock + LIFE, &mut game.rng);
    }
    oldest.len()
}

/// Which of `count` bullets are fired on one tick of the cycle.
fn share(tick: u32, count: usize) -> std::ops::Range<usize> {
    let start = |tick: u32| count * tick as usize / LIFE as usize;
    start(tick)..start(tick + 1)
}

/// A bullet fired on this tick. Most are near the leading edge of their arm.
fn emit(tick: u32, rng: &mut Rng) -> Bullet {
    let (arm, across) = (rng.below(ARMS), rng.between(0.0, 1.0));
    let side = if arm.is_multiple_of(2) { 1.0 } else { -1.0 };
    let swing = SPIN * tick as f32 - ARM_WIDTH * across * across * across;
    let step = bearing(arm as f32 / ARMS as f32 + side * swing) * STEP;
    Bullet::new(FIELD / 2.0 + step * rng.between(0.0, 1.0), step, -side * CURL, Look::Mote)
}
