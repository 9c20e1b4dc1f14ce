//! Bombs: a wave that wipes out bullets, hurts both planes and shields the ship while it spreads.

use glam::Vec2;
use serde::Serialize;

use super::systems::Context;
use super::tuning::{BOMB_DAMAGE, BOMB_SPEED, BOMB_TICKS, TICK, in_field};
use super::{Event, Sortie, bullets};

/// The shield outlasts the wave by this many ticks.
const AFTERGLOW: u32 = 30;

/// A bomb's wave.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blast {
    /// Where it started.
    pub at: Vec2,
    /// How many ticks ago.
    pub age: u32,
}

impl Blast {
    /// How far it has spread.
    pub fn radius(&self) -> f32 {
        self.age as f32 * BOMB_SPEED * TICK
    }
}

pub(super) fn detonate(game: &mut Sortie, events: &mut Vec<Event>) {
    let ship = &mut game.ship;
    if ship.bombs == 0 || game.blast.is_some() {
        return;
    }
    (ship.bombs, ship.shield) = (ship.bombs - 1, ship.shield.max(BOMB_TICKS + AFTERGLOW));
    game.blast = Some(Blast { at: ship.motion.at, age: 0 });
    for craft in game.world.crafts().iter().filter(|craft| in_field(craft.motion.at, 0.0)) {
        game.world.hurt(craft.id, BOMB_DAMAGE, 1);
    }
    events.push(Event::Bombed);
}

pub(super) fn spread(game: &mut Sortie, context: &mut Context) -> usize {
    game.blast = game.blast.map(|blast| Blast { age: blast.age + 1, ..blast });
    game.blast.take_if(|blast| blast.age > BOMB_TICKS);
    let Some(blast) = game.blast else { return 0 };
    bullets::cancel(game, blast.at, blast.radius(), context.events) as usize
}
