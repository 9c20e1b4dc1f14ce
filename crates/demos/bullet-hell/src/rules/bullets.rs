//! Enemy bullets. They are many and all alike, so they are a flat array and not entities.

use ai::sweep::Mover;
use glam::Vec2;
use serde::Serialize;

use super::systems::Context;
use super::tuning::{GRAZE, HITBOX, in_field};
use super::{Event, Sortie, ship};

/// The share of its curl that a bullet keeps each tick, so that every one leaves in the end.
const CURL_KEPT: f32 = 0.992;
/// How far outside the field a bullet is forgotten.
const MARGIN: f32 = 0.3;

/// A bullet's size and colour, which tell the player how it was aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Look {
    /// Part of a pattern that ignores the player.
    Pearl,
    /// The same, but large: one of the Orrery's planets.
    Orb,
    /// Aimed at where the player is.
    Ember,
    /// Aimed at where the player will be.
    Needle,
    /// The Orrery's own pearl.
    Bead,
    /// The Regent's.
    Sleet,
    /// A speck in the stress scene.
    Mote,
}

impl Look {
    /// The radius of its hitbox, which is a little smaller than it is drawn.
    pub fn radius(self) -> f32 {
        [0.42, 0.85, 0.4, 0.3, 0.42, 0.3, 0.08][self as usize]
    }
}

/// One bullet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bullet {
    /// Its middle.
    pub at: Vec2,
    /// How far it went in the last tick.
    pub step: Vec2,
    /// How far it turns in a tick, in radians.
    pub curl: f32,
    /// Ticks since it was fired.
    pub age: u16,
    /// Its kind.
    pub look: Look,
    /// Whether it has already grazed something.
    pub grazed: bool,
}

impl Bullet {
    /// Just fired.
    pub fn new(at: Vec2, step: Vec2, curl: f32, look: Look) -> Self {
        Self { at, step, curl, age: 0, look, grazed: false }
    }

    /// Where it was at a share of the way through the last tick.
    #[inline]
    pub fn place(&self, share: f32) -> Vec2 {
        self.at - self.step * (1.0 - share)
    }

    /// Flies for one tick, and returns the ground that it covered.
    #[inline]
    pub fn advance(&mut self) -> Mover {
        self.step += self.step.perp() * self.curl;
        self.curl *= CURL_KEPT;
        self.age = self.age.wrapping_add(1);
        let from = self.at;
        self.at += self.step;
        Mover { from, travel: self.step, radius: self.look.radius() }
    }
}

/// The grid holds the ship's graze ring. Only a bullet that touches that is tried on the hitbox.
pub(super) fn fly(game: &mut Sortie, context: &mut Context) -> usize {
    let (hitbox, count) = (game.ship.motion.swept(HITBOX), game.bullets.len());
    game.shields.fill(&[game.ship.motion.swept(GRAZE)]);

    let mut hit = game.hulls.first_hit(&hitbox).is_some() && is_rammed(game, &hitbox);
    game.bullets.retain_mut(|bullet| {
        let path = bullet.advance();
        if game.shields.first_hit(&path).is_some() && game.ship.shield == 0 {
            if path.contact(&hitbox).is_some() {
                hit = true;
            } else if !std::mem::replace(&mut bullet.grazed, true) {
                game.score.graze();
                context.events.push(Event::Grazed(bullet.at));
            }
        }
        in_field(bullet.at, MARGIN)
    });
    if hit {
        ship::hit(game, context.events);
    }
    count
}

/// Whether the hitbox touches a craft that can hurt it.
fn is_rammed(game: &Sortie, hitbox: &Mover) -> bool {
    game.world.crafts().iter().any(|craft| {
        let solid = !craft.hull.is_deep() && !craft.hull.class.is_harmless();
        solid && hitbox.contact(&craft.swept()).is_some()
    })
}

/// Wipes out the bullets within `radius` of a point, and says how many there were.
pub(super) fn cancel(game: &mut Sortie, at: Vec2, radius: f32, events: &mut Vec<Event>) -> u32 {
    let before = game.bullets.len();
    let wiped = game.bullets.extract_if(.., |bullet| bullet.at.distance(at) <= radius);
    events.extend(wiped.map(|bullet| Event::Cancelled(bullet.at)));
    (before - game.bullets.len()) as u32
}
