//! What each event sounds like.

use stage::effects::Effects;
use stage::sound::Note;
use stage::sound::Wave::{Noise, Sawtooth, Sine, Square, Triangle};

use crate::rules::moves::Move;
use crate::rules::{Crossing, Event, Impact};

const SWISH: &[Note] = &[Note::new(Noise, 3400.0, 0.13, 0.16).gliding_to(700.0)];
const THUD: Note = Note::new(Sine, 150.0, 0.2, 0.36).gliding_to(42.0);
const WOUND: &[Note] =
    &[THUD, Note::new(Noise, 2100.0, 0.08, 0.3), Note::new(Square, 620.0, 0.05, 0.05)];
const CLANG: &[Note] =
    &[Note::new(Square, 1180.0, 0.16, 0.06), Note::new(Triangle, 1730.0, 0.3, 0.1)];
const SHATTER: &[Note] = &[
    THUD,
    Note::new(Noise, 5200.0, 0.5, 0.3).gliding_to(500.0),
    Note::new(Sawtooth, 330.0, 0.35, 0.08).gliding_to(55.0),
];
const QUAKE: &[Note] = &[
    Note::new(Sine, 90.0, 0.7, 0.5).gliding_to(28.0),
    Note::new(Noise, 500.0, 0.6, 0.35).gliding_to(70.0),
];
const PAIN: &[Note] = &[THUD, Note::new(Sawtooth, 210.0, 0.3, 0.18).gliding_to(60.0)];
const ZAP: &[Note] = &[Note::new(Sawtooth, 1500.0, 0.16, 0.08).gliding_to(180.0)];
const CHARGE: &[Note] = &[Note::new(Triangle, 260.0, 0.45, 0.07).gliding_to(780.0)];
const SIREN: &[Note] =
    &[Note::new(Square, 740.0, 0.1, 0.06), Note::new(Square, 990.0, 0.2, 0.06).after(0.1)];
const HUM: &[Note] = &[
    Note::new(Sawtooth, 41.0, 1.2, 0.2).gliding_to(123.0),
    Note::new(Noise, 300.0, 0.9, 0.12).gliding_to(4000.0),
];
const BLIP: &[Note] = &[Note::new(Triangle, 988.0, 0.09, 0.09)];
const CHIME: &[Note] = &[
    Note::new(Triangle, 494.0, 0.4, 0.12),
    Note::new(Triangle, 740.0, 0.4, 0.12).after(0.09),
    Note::new(Triangle, 988.0, 0.7, 0.12).after(0.18),
];

pub fn play(event: Event, game: &Crossing, effects: &mut Effects) {
    let (notes, pitch, at) = match event {
        Event::Swung { at, attack: Move::Slam | Move::Pulse, .. } => (QUAKE, 1.0, Some(at)),
        Event::Swung { at, attack, .. } if attack.blow().bolts > 0 => (ZAP, 1.0, Some(at)),
        Event::Swung { at, attack, .. } => (SWISH, 1.3 - attack.blow().damage / 40.0, Some(at)),
        // A chain climbs in pitch.
        Event::Hit { at, impact: Impact::Wound, .. } => {
            (WOUND, 1.0 + 0.03 * game.chain.min(20) as f32, Some(at))
        }
        Event::Hit { at, impact: Impact::Block, .. } => (CLANG, 1.0, Some(at)),
        Event::Hit { at, .. } => (SHATTER, 1.0, Some(at)),
        Event::Hurt { .. } => (PAIN, 1.0, None),
        Event::Rolled(_) => (SWISH, 0.35, None),
        Event::Evaded(_) => (BLIP, 2.0, None),
        Event::Warned(at) => (CHARGE, 1.0, Some(at)),
        Event::Alarm(at) => (SIREN, 1.0, Some(at)),
        Event::Retreat { at, .. } => (SIREN, 0.5, Some(at)),
        Event::Spent(at) => (SWISH, 1.8, Some(at)),
        Event::Closed => (HUM, 1.0, None),
        Event::Reinforced => (HUM, 2.0, None),
        Event::Cleared => (CHIME, 0.5, None),
        Event::Took(item, _) => (BLIP, 1.0 + f32::from(item as u8) / 8.0, None),
        Event::Used(_) | Event::Crafted(_) => (CHIME, 1.0, None),
        Event::Refused(_) => (BLIP, 0.2, None),
    };
    let pan = at.map_or(0.0, |at| ((at.x - game.hero.body.at.x) / 10.0).clamp(-0.8, 0.8));
    effects.play(notes, pitch, pan);
}
