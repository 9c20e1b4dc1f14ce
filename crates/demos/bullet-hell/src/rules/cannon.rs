//! The main gun. It fires by itself, and reaches only the ship's own plane.

use glam::vec2;

use super::components::{Bolt, Craft, Motion};
use super::systems::Context;
use super::tuning::{BOLT_SPEED, RELOAD, in_field};
use super::{Event, Sortie};

/// The radius of a bolt.
pub const BOLT_RADIUS: f32 = 0.45;
/// The gap between barrels.
const BARREL_GAP: f32 = 0.7;
/// How far neighbouring bolts spread for each unit that they fly, out of focus mode.
const SPLAY: f32 = 0.075;

pub(super) fn fire(game: &mut Sortie, context: &mut Context) -> usize {
    if !game.clock.is_multiple_of(RELOAD) {
        return 0;
    }
    let (ship, barrels) = (&game.ship, game.ship.barrels());
    let splay = if ship.stick.focus { 0.0 } else { SPLAY };
    for barrel in 0..barrels {
        let side = barrel as f32 - (barrels - 1) as f32 / 2.0;
        let at = ship.motion.at + vec2(side * BARREL_GAP, side.abs() * BARREL_GAP - 1.5);
        let velocity = vec2(side * splay, -1.0).normalize() * BOLT_SPEED;
        game.world.spawn((Motion { at, velocity }, Bolt));
    }
    context.events.push(Event::Shot);
    barrels
}

/// Files the enemies in the grid, and stops each bolt at the first that it touches.
pub(super) fn strike(game: &mut Sortie, context: &mut Context) -> usize {
    let mut targets = game.world.crafts();
    targets.retain(|craft| !craft.hull.is_deep());
    game.hulls.fill(&targets.iter().map(Craft::swept).collect::<Vec<_>>());

    let (bolts, mut spent) = (game.world.all::<Bolt>(), Vec::new());
    for &(id, motion, Bolt) in &bolts {
        let path = motion.swept(BOLT_RADIUS);
        let hit = game.hulls.first_hit(&path);
        if let Some(hit) = hit {
            game.world.hurt(targets[hit.target].id, 1, 1);
            game.score.sustain();
            context.events.push(Event::Struck(path.at(hit.time)));
        }
        if hit.is_some() || !in_field(motion.at, 0.0) {
            spent.push(id);
        }
    }
    game.world.remove_all(&spent);
    bolts.len()
}
