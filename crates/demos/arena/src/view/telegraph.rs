//! What warns the player: the area of a blow, the line of a shot, a ward and an arrival.

use glam::{Vec2, vec2, vec3};
use stage::Frame;
use stage::motion::wave;
use stage::space::Instance;

use super::cast::{Cast, FLOOR, Glow};
use super::figures::shown;
use super::marks::overhead;
use super::palette::{EMBER, GOLD};
use crate::rules::Crossing;
use crate::rules::body::Act;
use crate::rules::enemy::{Enemy, Kind};
use crate::rules::tuning::ARRIVAL;

/// How many ticks before its blow lands an enemy glints.
const GLINT: f32 = 16.0;

/// The area that an attack will cover, filling as it winds up.
pub fn draw(enemy: &Enemy, frame: &Frame<Crossing>, cast: &mut Cast) {
    let (body, (at, ticks)) = (&enemy.body, shown(&enemy.body, frame));
    if enemy.kind == Kind::Provost && enemy.guard > 0.0 && body.is_present() {
        let strength = 0.2 + 0.4 * enemy.guard / enemy.kind.build().guard;
        // Most of its light is on the ground, where it hides no one.
        cast.sprite(Glow::Ring, at.extend(2.2), 2.5, Vec2::X * 0.06, GOLD.light(strength * 0.4));
        cast.decal(Glow::Ring, at, Vec2::X, body.radius + 0.3, Vec2::X * 0.3, GOLD.light(strength));
    }
    match body.act {
        Act::Arrive => {
            let strength = wave(ticks / ARRIVAL as f32 / 2.0);
            cast.streak(at.extend(12.0), at.extend(0.0), 0.7 * strength, EMBER.light(strength));
            cast.decal(
                Glow::Ring,
                at,
                Vec2::X,
                2.2 - 1.4 * ticks / ARRIVAL as f32,
                Vec2::X * 0.3,
                EMBER.light(strength),
            );
        }
        Act::Attack(attack) if body.ticks <= attack.blow().windup + 3 => {
            let blow = attack.blow();
            let due = (ticks / blow.windup as f32).min(1.0);
            for heading in blow.fan(body.facing) {
                let far = at + heading * blow.reach * 1.5;
                let end = frame.game.terrain.cast(at, far, 0.0).map_or(far, |(point, _)| point);
                let lane = Instance::at(at.midpoint(end).extend(FLOOR)).facing(-heading);
                let half = vec2(at.distance(end) / 2.0, 0.06 + 0.2 * due * due);
                cast.glow(
                    Glow::Streak,
                    lane.at,
                    half,
                    lane.turn,
                    Vec2::ZERO,
                    EMBER.faded(0.5 + 0.5 * due),
                );
            }
            // A glint says that now is the time to dodge.
            let glint = 1.0 - (blow.windup as f32 - GLINT - ticks).abs() / 6.0;
            if glint > 0.0 && !frame.calm {
                let eyes = overhead(enemy, frame) * vec3(1.0, 1.0, 0.78) - cast.lens.forward;
                for arm in
                    [cast.lens.right, -cast.lens.right, cast.lens.down * 0.5, cast.lens.down * -0.5]
                {
                    cast.streak(eyes + arm * glint, eyes, 0.06, GOLD.light(1.0));
                }
            }
            if blow.bolts == 0 {
                let sector = vec2(blow.spread.to_radians(), due);
                cast.decal(
                    Glow::Sector,
                    at,
                    body.facing,
                    blow.reach,
                    sector,
                    EMBER.faded((0.35 + due).min(0.9)),
                );
            } else {
                cast.spot(
                    (at + body.facing * body.radius * 4.0).extend(1.55),
                    0.7 * due,
                    EMBER.light(1.0),
                );
            }
        }
        _ => {}
    }
}
