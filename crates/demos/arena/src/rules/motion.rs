//! Moves the enemies as their trees ask, and keeps bodies out of each other and the walls.

use glam::Vec2;

use super::body::{Act, Body};
use super::mind::Mind;
use super::tuning::{ARRIVAL, FADE};
use super::{Crossing, trees};

/// The share of an overlap by which a body gives way in a tick.
const YIELD: f32 = 0.4;

/// How far `body` is pushed by `other`.
fn shove(body: &Body, other: &Body) -> Vec2 {
    let overlap = body.radius + other.radius - body.at.distance(other.at);
    let solid = overlap > 0.0 && body.is_present() && other.is_present();
    if solid { -body.towards(other.at) * overlap * YIELD } else { Vec2::ZERO }
}

impl Crossing {
    pub(super) fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            let mut mind = Mind { me: self.enemies[index], game: self, wanted: Vec2::ZERO };
            trees::think(&mut mind);
            let Mind { mut me, wanted, .. } = mind;

            let (from, body) = (me.body.at, &mut me.body);
            body.advance(wanted);
            if body.act == Act::Arrive && body.ticks >= ARRIVAL {
                body.begin(Act::Free);
            }
            // An enemy that has shown where it will strike holds its ground.
            if !matches!(body.act, Act::Attack(_)) {
                for other in self.enemies.iter().filter(|other| other.id != me.id) {
                    body.at += shove(body, &other.body);
                }
                // Stepping aside as well lets it slip past a player who is right in its way.
                let push = shove(body, &self.hero.body);
                body.at += push + push.perp() * 0.5;
            }
            body.at = self.terrain.confine(body.at, body.radius, false);
            body.step = body.at - from;
            if me.guard_down == 1 {
                me.guard = me.kind.build().guard;
            }
            me.guard_down = me.guard_down.saturating_sub(1);
            self.enemies[index] = me;
        }
        self.enemies.retain(|enemy| enemy.body.act != Act::Fallen || enemy.body.ticks < FADE);
    }

    /// A dodge passes through enemies, which is one way to get behind a shield.
    pub(super) fn settle_hero(&mut self, from: Vec2) {
        let body = &mut self.hero.body;
        if body.act != Act::Dodge {
            self.enemies.iter().for_each(|enemy| body.at += shove(body, &enemy.body));
        }
        body.at = self.terrain.confine(body.at, body.radius, true);
        body.step = body.at - from;
    }
}
