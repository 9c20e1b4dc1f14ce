//! Turns a bullet pattern, which is data, into bullets.

use ai::steering::intercept;
use glam::{Vec2, vec2};

use super::bullets::{Bullet, Look};
use super::components::{Battery, Craft, Motion};
use super::systems::Context;
use super::tuning::{Difficulty, FIELD, SPEED, TICK, bearing, in_field};
use super::{Event, Sortie};

/// Nobody could dodge a shot from closer than this.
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

    /// Adds the bullets that are due from a craft on this tick, and says whether any were.
    pub fn fire(&self, craft: &Craft, game: &mut Sortie) -> bool {
        let (difficulty, ship, battery) = (game.pressure(), game.ship.motion, craft.battery);
        let Some((salvo, into, _)) = self.cycle(battery.clock, difficulty) else { return false };
        let volley = into / self.gap;
        if into % self.gap != 0 || volley >= self.volleys {
            return false;
        }
        let speed = (self.speed + self.quickening * volley as f32) * difficulty.speed;
        let count = self.count_for(difficulty);
        let apart = self.spread / if self.spread < 1.0 { (count - 1).max(1) } else { count } as f32;
        let hull = craft.hull.class.design().radius;
        let barrel = (hull - self.twin.unwrap_or(0.0)).max(0.0);
        // A bullet starts at the edge of the hull, as if it had left the muzzle a little earlier.
        let quarry = Motion { at: ship.at - ship.velocity * barrel / speed, ..ship }.body(SPEED);
        for (muzzle, side) in self.muzzles(craft.motion.at) {
            let middle = match self.aim {
                Aim::Direct => ship.at - muzzle,
                Aim::Leading => intercept(muzzle, speed, &quarry).unwrap_or(ship.at) - muzzle,
                Aim::Spin(turns) => {
                    bearing(side * (battery.twist + turns * (salvo * self.volleys + volley) as f32))
                }
                Aim::Sway(turns) => {
                    bearing(side * turns * bearing(volley as f32 / self.volleys as f32).x)
                }
            };
            for bullet in 0..count {
                let turns = apart * (bullet as f32 - (count - 1) as f32 / 2.0);
                let way = (-bearing(turns).perp()).rotate(middle.normalize_or(Vec2::Y));
                let (at, step) = (muzzle + way * barrel, way * speed * TICK);
                game.bullets.push(Bullet::new(at, step, self.curl * side, self.look));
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

impl Craft {
    /// Whether a shot from where it is would be fair: in plain view, from in front, and with room
    /// to dodge. A flagship fires regardless.
    pub fn may_fire(&self, game: &Sortie) -> bool {
        let (at, ship) = (self.motion.at, game.ship.motion.at);
        let fair = at.distance(ship) > POINT_BLANK && at.y < ship.y.max(FIELD.y / 2.0);
        in_field(at, -INSIDE) && (fair || self.hull.class.design().is_flagship())
    }
}

pub(super) fn fire(game: &mut Sortie, context: &mut Context) -> usize {
    for (motion, battery) in game.world.query_mut::<(&Motion, &mut Battery)>() {
        battery.clock += u32::from(in_field(motion.at, -INSIDE));
    }
    let mut armed = game.world.crafts();
    armed.retain(|craft| craft.may_fire(game));
    for craft in &armed {
        for gun in craft.hull.current().guns {
            if gun.fire(craft, game) {
                context.events.push(Event::Fired(craft.motion.at, gun.look));
            }
        }
    }
    armed.len()
}
