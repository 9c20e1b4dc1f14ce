//! Turns a bullet pattern, which is data, into bullets.

use ai::steering::intercept;
use glam::{Vec2, vec2};

use super::bullets::{Bullet, Look};
use super::components::{Battery, Hull, Motion};
use super::systems::Context;
use super::tuning::{Difficulty, SPEED, TICK, bearing, in_field};
use super::{Event, Sortie};

/// Only a flagship fires from closer than this, since nobody could dodge it.
const POINT_BLANK: f32 = 13.0;
/// Guns are quiet until their craft is this far inside the field.
const INSIDE: f32 = 1.0;
/// A gun glows for this many ticks before a salvo.
const WIND_UP: u32 = 24;

/// Which way the middle of a volley goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// At where the player is.
    Direct,
    /// At where the player will be, if they hold their course.
    Leading,
    /// Round by this many turns with each volley.
    Spin(f32),
    /// From side to side of straight down, by this many turns, once in each salvo.
    Sway(f32),
}

/// A pattern. A gun rests, fires a salvo of volleys, and rests again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gun {
    /// What it fires.
    pub look: Look,
    /// Which way.
    pub aim: Aim,
    /// Bullets side by side in a volley.
    pub count: u32,
    /// The turns that they are spread over. A whole turn is a ring.
    pub spread: f32,
    /// Their speed.
    pub speed: f32,
    /// How far they turn in their first tick, in radians.
    pub curl: f32,
    /// Volleys in a salvo.
    pub volleys: u32,
    /// Ticks between them.
    pub gap: u32,
    /// How much faster each volley of a salvo is than the one before.
    pub quickening: f32,
    /// Ticks between salvos.
    pub rest: u32,
    /// Ticks before the first.
    pub delay: u32,
    /// If it is one of a mirrored pair, how far each is from the middle of the craft.
    pub twin: Option<f32>,
}

impl Gun {
    /// How many salvos it has finished by a battery's `clock`, how many ticks into the next it is,
    /// and how many there are from one to another.
    fn cycle(&self, clock: u32, difficulty: Difficulty) -> Option<(u32, u32, u32)> {
        let period = self.volleys * self.gap + (self.rest as f32 * difficulty.rest) as u32;
        clock.checked_sub(self.delay).map(|since| (since / period, since % period, period))
    }

    /// How close it is to starting a salvo, from 0 to 1.
    pub fn charge(&self, clock: u32, difficulty: Difficulty) -> f32 {
        let cycle = self.cycle(clock, difficulty);
        let wait = cycle.map_or_else(|| self.delay - clock, |(_, into, period)| period - into);
        WIND_UP.saturating_sub(wait) as f32 / WIND_UP as f32
    }

    /// Where it fires from, and 1 or -1 for which way it turns.
    pub fn muzzles(&self, at: Vec2) -> impl Iterator<Item = (Vec2, f32)> + use<> {
        let (reach, sides) = self.twin.map_or((0.0, 1), |reach| (reach, 2));
        [1.0, -1.0].into_iter().take(sides).map(move |side| (at + vec2(reach * side, 0.0), side))
    }

    /// Adds the bullets that are due at this tick of a battery, and says whether any were.
    pub fn fire(&self, from: Vec2, battery: Battery, game: &mut Sortie) -> bool {
        let (difficulty, ship) = (game.difficulty, game.ship.motion);
        let Some((salvo, into, _)) = self.cycle(battery.clock, difficulty) else { return false };
        let volley = into / self.gap;
        if into % self.gap != 0 || volley >= self.volleys {
            return false;
        }
        let speed = (self.speed + self.quickening * volley as f32) * difficulty.speed;
        let count = self.count_for(difficulty);
        let apart = self.spread / if self.spread < 1.0 { (count - 1).max(1) } else { count } as f32;
        for (muzzle, side) in self.muzzles(from) {
            let middle = match self.aim {
                Aim::Direct => ship.at - muzzle,
                Aim::Leading => {
                    intercept(muzzle, speed, &ship.body(SPEED)).unwrap_or(ship.at) - muzzle
                }
                Aim::Spin(turns) => {
                    bearing(side * (battery.twist + turns * (salvo * self.volleys + volley) as f32))
                }
                Aim::Sway(turns) => {
                    bearing(side * turns * bearing(volley as f32 / self.volleys as f32).x)
                }
            };
            let step = middle.normalize_or(Vec2::Y) * speed * TICK;
            for bullet in 0..count {
                let turn = -bearing(apart * (bullet as f32 - (count - 1) as f32 / 2.0)).perp();
                game.bullets.push(Bullet::new(
                    muzzle,
                    turn.rotate(step),
                    self.curl * side,
                    self.look,
                ));
            }
        }
        true
    }

    /// A fan grows and shrinks by pairs, so that one with a bullet down its middle keeps it.
    fn count_for(&self, difficulty: Difficulty) -> u32 {
        let more = self.count as f32 * (difficulty.density - 1.0);
        let more = if self.spread < 1.0 { (more / 2.0).round() * 2.0 } else { more.round() };
        (self.count as f32 + more).max(1.0) as u32
    }
}

pub(super) fn fire(game: &mut Sortie, context: &mut Context) -> usize {
    let mut armed = Vec::new();
    for (motion, hull, battery) in game.world.query_mut::<(&Motion, &Hull, &mut Battery)>() {
        if in_field(motion.at, -INSIDE) {
            battery.clock += 1;
            let fair = motion.at.distance(game.ship.motion.at) > POINT_BLANK;
            if fair || hull.class.design().is_flagship() {
                armed.push((motion.at, *battery, hull.current().guns));
            }
        }
    }
    for &(at, battery, guns) in &armed {
        for gun in guns {
            if gun.fire(at, battery, game) {
                context.events.push(Event::Fired(at, gun.look));
            }
        }
    }
    armed.len()
}
