//! What each event looks and sounds like.

use glam::Vec2;
use stage::effects::{Burst, Effects};
use stage::sound::Note;
use stage::ui::widgets::thousands;

use super::palette::{AMBER, BONE, CHALK, FIRE, GLEAM, MINT, ROSE, RUST};
use super::sounds::{self, BASS_LINE, SCALE};
use crate::levels::designs::Class;
use crate::rules::tuning::{FIELD, RELOAD};
use crate::rules::{Event, Sortie};

const SPARK: Burst = Burst { count: 1, reach: 2.0, size: 0.16, seconds: 0.25 };
/// A kill worth fewer points than this does not say so.
const NOTABLE: u32 = 1000;

pub fn react(event: Event, game: &Sortie, effects: &mut Effects) {
    let ship = game.ship.motion.at;
    let step = |n: u32| SCALE[n as usize % SCALE.len()];
    let (notes, pitch, at): (&[Note], f32, Vec2) = match event {
        Event::Shot => {
            let beat = game.clock / RELOAD;
            if beat.is_multiple_of(3) {
                effects.play(
                    sounds::BASS,
                    SCALE[BASS_LINE[beat as usize / 3 % BASS_LINE.len()]],
                    0.0,
                );
            }
            (sounds::SHOT, 1.0, ship)
        }
        Event::Struck(at) => {
            effects.burst(at, MINT, SPARK);
            (if game.clock.is_multiple_of(4) { sounds::STRIKE } else { &[] }, 1.0, at)
        }
        Event::Locked(at, nth) => (sounds::LOCK, step(nth - 1), at),
        Event::Loosed(count) => {
            effects.ripple(ship, GLEAM, 3.0 + 0.4 * count as f32, 0.3);
            (sounds::LOOSE, 1.0, ship)
        }
        Event::Lanced(at, rank) => {
            effects.flash(at, GLEAM, 4.5, 0.3);
            (sounds::LANCE, step(rank - 1), at)
        }
        Event::Fired(at, look) => (sounds::VOLLEY, step(look as u32), at),
        Event::Destroyed(at, class, points) => {
            explode(at, class.design().radius, effects);
            if points >= NOTABLE {
                effects.popup(at, CHALK, thousands(points));
            }
            let sound = if class.design().is_flagship() { sounds::RUIN } else { sounds::BOOM };
            (sound, 1.5 / class.design().radius.sqrt().min(1.5), at)
        }
        Event::PhaseBroken(at) => {
            explode(at, Class::Barge.design().radius, effects);
            effects.ripple(at, ROSE, 40.0, 0.9);
            (sounds::RUIN, 1.4, at)
        }
        Event::Grazed(at) => {
            effects.burst(at.midpoint(ship), CHALK, Burst { count: 3, reach: 3.0, ..SPARK });
            (sounds::GRAZE, 1.0, at)
        }
        Event::Cancelled(at) => {
            effects.flash(at, GLEAM, 1.3, 0.5);
            (&[], 1.0, at)
        }
        Event::Collected => (sounds::SHARD, step(game.ship.shards % 5), ship),
        Event::Upgraded => {
            effects.ripple(ship, GLEAM, 9.0, 0.6);
            effects.popup(ship - Vec2::Y * 4.0, MINT, "Another barrel".to_owned());
            (sounds::UPGRADE, 1.0, ship)
        }
        Event::Bombed => {
            effects.flash(ship, GLEAM, 18.0, 0.7);
            effects.shake(0.8);
            (sounds::RUIN, 1.2, ship)
        }
        Event::Hit => {
            effects.flash(ship, ROSE, 14.0, 0.7);
            effects.ripple(ship, CHALK, 26.0, 0.8);
            effects.shatter(ship, MINT, Burst { count: 22, reach: 13.0, size: 0.9, seconds: 1.2 });
            effects.shake(0.9);
            (sounds::HIT, 1.0, ship)
        }
        Event::Warning => (sounds::WARNING, 1.0, FIELD / 2.0),
        Event::Cleared => (sounds::FANFARE, 1.0, FIELD / 2.0),
    };
    if !notes.is_empty() {
        effects.play(notes, pitch, (at.x / FIELD.x - 0.5) * 1.2);
    }
}

/// Everything about an explosion grows with the `size` of what blew up.
fn explode(at: Vec2, size: f32, effects: &mut Effects) {
    let (count, seconds) = ((size * size) as u32 + 4, 0.35 + 0.16 * size);
    let debris = Burst { count, reach: 4.0 * size, size: 0.4 + 0.2 * size, seconds: seconds * 1.6 };
    effects.flash(at, FIRE, 4.2 * size, seconds);
    effects.ripple(at, AMBER, 3.2 * size, seconds * 0.8);
    effects.shatter(at, BONE, debris);
    effects.shatter(at, RUST, debris);
    effects.burst(at, FIRE, Burst { size: 0.2, seconds, reach: 5.0 * size, ..debris });
    effects.shake(0.2 * (size - 2.0));
}
