//! Bolts, shards, bombs and bullets.

use glam::Vec2;
use stage::Frame;
use stage::motion::wave;
use stage::paint::{Colour, Dart, Painter, Shape};

use super::palette::{self, AMBER, GLEAM, ICE, MINT, ROSE, VIOLET, VOID};
use super::shown;
use crate::rules::Sortie;
use crate::rules::bullets::{Bullet, Look};
use crate::rules::components::{Bolt, Craft, Shard};
use crate::rules::storm::{LIFE, SHIELD};
use crate::rules::tuning::BOMB_TICKS;

/// A bullet is drawn this much wider than its hitbox, with a dark rim of this width outside that.
const GENEROSITY: f32 = 0.13;
const RIM: f32 = 0.17;
/// A new bullet takes this many ticks to swell to its size.
const SWELL: f32 = 6.0;

/// What is the player's is green and has no rim, and so cannot be taken for a bullet.
pub fn draw_friendly(frame: &Frame<Sortie>, painter: &mut Painter) {
    for (_, motion, Bolt) in frame.game.world.all() {
        let at = shown(motion, frame);
        painter.add(Shape::taper(at, at - motion.velocity * 0.028, 0.2, 0.03, MINT.faded(0.65)));
    }
    for (id, motion, Shard { .. }) in frame.game.world.all() {
        let at = shown(motion, frame);
        let across = Vec2::X * (0.15 + 0.3 * wave(frame.seconds + id.id() as f32 * 0.37).abs());
        for (side, light) in [(across, 1.0), (-across, 0.55)] {
            let corners = [at - Vec2::Y * 0.7, at + side, at + Vec2::Y * 0.7];
            painter.add(Shape::facet(corners, MINT.faded(light)));
        }
    }
    if let Some(blast) = frame.game.blast {
        let (radius, left) = (blast.radius(), 1.0 - blast.age as f32 / BOMB_TICKS as f32);
        let wake = Shape::circle(blast.at, (radius - 3.0).max(0.0), GLEAM.light(0.4 * left));
        painter.add(wake.outline(5.0).blurred(6.0));
        painter.add(Shape::circle(blast.at, radius, Colour::WHITE.light(left)).outline(0.35));
    }
}

/// Each bullet is a white core in a full colour in a dark rim, so that one of the three stands out
/// from any ground. All the rims go first, so that none cuts into a neighbour.
pub fn draw_bullets(frame: &Frame<Sortie>, painter: &mut Painter) {
    let mut coat = |shape: fn(Look, f32) -> (f32, Colour)| {
        for bullet in &frame.game.bullets {
            let at = bullet.place(frame.blend);
            let swell = (0.4 + f32::from(bullet.age) / SWELL).min(1.0);
            let (radius, colour) = shape(bullet.look, (bullet.look.radius() + GENEROSITY) * swell);
            let tail = bullet.step.normalize_or_zero()
                * [0.0, 0.0, 0.8, 1.9, 0.0, 0.9, 0.0][bullet.look as usize];
            painter.add(match tail {
                Vec2::ZERO => Shape::circle(at, radius, colour),
                _ => Shape::taper(at, at - tail * (0.4 + radius), radius, radius * 0.3, colour),
            });
        }
    };
    coat(|_, radius| (radius + RIM, VOID.faded(0.9)));
    coat(|look, radius| (radius, palette::bullet(look)));
    coat(|_, radius| (radius * 0.55, Colour::WHITE));
}

/// The stress scene, in one instanced draw. Bullets change colour as they age.
pub fn draw_storm(crafts: &[Craft], frame: &Frame<Sortie>, painter: &mut Painter) {
    const SHADES: usize = 64;
    let (bullets, stops) = (&frame.game.bullets, [AMBER, ROSE, VIOLET, ICE, ICE]);
    let glare = (45_000.0 / bullets.len() as f32).min(1.0);
    let shades: [Colour; SHADES] = std::array::from_fn(|shade| {
        let along = shade as f32 / SHADES as f32;
        let (stop, fading) = (along * 3.4, (0.04 + along * 1.8).min(9.0 - along * 9.0).min(1.0));
        stops[stop as usize].mix(stops[stop as usize + 1], stop.fract()).light(glare * fading)
    });
    let dart = |bullet: &Bullet| {
        let shade = usize::from(bullet.age) / (LIFE as usize / SHADES);
        let colour = shades[shade % SHADES];
        Dart { at: bullet.place(frame.blend), tail: Vec2::ZERO, colour }
    };
    let sparseness = (50_000.0 / bullets.len() as f32).sqrt().clamp(1.0, 3.0);
    painter.swarm(Look::Mote.radius() * sparseness, bullets.iter().map(dart));
    for motion in crafts.iter().map(|craft| craft.motion).chain([frame.game.ship.motion]) {
        painter.add(Shape::circle(shown(motion, frame), SHIELD, MINT.light(0.5)).outline(0.08));
    }
}
