//! Sparks, shake and sound for each event.

use stage::effects::{Burst, Effects};
use stage::sound::Note;
use stage::sound::Wave::{Noise, Sawtooth, Sine, Square, Triangle};

use super::palette::{GOLD, LAMP, MINT, SCARLET, coat};
use super::rig::Rig;
use super::signs::CHEST;
use crate::rules::board::Board;
use crate::rules::event::{Event, Means};
use crate::rules::unit::Side;

const STEP: &[Note] = &[Note::new(Noise, 420.0, 0.04, 0.07)];
const SHOT: &[Note] = &[
    Note::new(Noise, 1900.0, 0.16, 0.5).gliding_to(300.0),
    Note::new(Square, 150.0, 0.1, 0.2).gliding_to(50.0),
];
const PUFF: &[Note] = &[Note::new(Noise, 3800.0, 0.08, 0.25).gliding_to(1200.0)];
const THUMP: &[Note] = &[Note::new(Sine, 170.0, 0.16, 0.6).gliding_to(45.0)];
const BLAST: &[Note] = &[
    Note::new(Noise, 700.0, 0.7, 0.7).gliding_to(60.0),
    Note::new(Sine, 90.0, 0.5, 0.6).gliding_to(30.0),
];
const FALL: &[Note] = &[Note::new(Triangle, 220.0, 0.35, 0.3).gliding_to(70.0).after(0.12)];
const CLICK: &[Note] =
    &[Note::new(Square, 900.0, 0.02, 0.08), Note::new(Square, 600.0, 0.03, 0.08).after(0.06)];
const STARTLE: &[Note] = &[Note::new(Sawtooth, 500.0, 0.22, 0.16).gliding_to(1100.0)];
const COINS: &[Note] =
    &[Note::new(Sine, 1568.0, 0.1, 0.2), Note::new(Sine, 2093.0, 0.3, 0.2).after(0.07)];
/// A minor sixth chord, as a dance band would end on.
const FLOURISH: &[Note] = &[
    Note::new(Triangle, 440.0, 0.5, 0.2),
    Note::new(Triangle, 523.3, 0.5, 0.2).after(0.08),
    Note::new(Triangle, 659.3, 0.5, 0.2).after(0.16),
    Note::new(Triangle, 740.0, 0.8, 0.2).after(0.24),
];
const SIREN: &[Note] = &[
    Note::new(Sawtooth, 520.0, 0.5, 0.14).gliding_to(880.0),
    Note::new(Sawtooth, 520.0, 0.5, 0.14).gliding_to(880.0).after(0.45),
    Note::new(Sawtooth, 520.0, 0.7, 0.14).gliding_to(880.0).after(0.9),
];
/// A walking bass.
const TURN: &[Note] = &[
    Note::new(Triangle, 110.0, 0.25, 0.35),
    Note::new(Triangle, 130.8, 0.25, 0.35).after(0.16),
    Note::new(Triangle, 164.8, 0.4, 0.35).after(0.32),
];

/// Answers an event on the true `board`. Footsteps are heard even from guards who are out of sight.
pub fn react(event: Event, board: &Board, rig: &Rig, effects: &mut Effects) {
    let unit = |id: u8| &board.units[usize::from(id)];
    let (chest, scale) = (|id| rig.point(unit(id).at.point(), CHEST), rig.scale());
    let spray =
        |count, reach: f32| Burst { count, reach: reach * scale, size: 0.06 * scale, seconds: 0.6 };
    let (notes, pitch) = match event {
        Event::Stepped(id, _) => (STEP, 0.8 + f32::from(id % 4) * 0.15),
        Event::Attacked(_, whom, Means::Bomb, _) => {
            effects.flash(chest(whom), LAMP, scale * 3.5, 0.6);
            effects.shatter(chest(whom), SCARLET, Burst { size: 0.2 * scale, ..spray(26, 2.4) });
            effects.shake(1.3);
            (BLAST, 1.0)
        }
        Event::Attacked(_, _, Means::Fist, _) => (THUMP, 1.0),
        Event::Attacked(_, whom, Means::Bandage, _) => {
            effects.burst(chest(whom), MINT, spray(12, 0.9));
            (COINS, 0.5)
        }
        Event::Attacked(who, ..) if unit(who).kit().silenced => (PUFF, 1.0),
        Event::Attacked(who, ..) => (SHOT, 1.5 - 0.25 * f32::from(unit(who).kit().damage)),
        Event::Hurt(id, _) => return effects.burst(chest(id), coat(unit(id)), spray(14, 1.1)),
        Event::Floored(..) => (FALL, 1.0),
        Event::Braced(_) => (CLICK, 1.0),
        Event::Opened(_) => (CLICK, 0.45),
        Event::Refused => (THUMP, 0.7),
        Event::Noticed(id) => {
            effects.ripple(chest(id), SCARLET, scale * 2.5, 0.6);
            (STARTLE, 1.0)
        }
        Event::Took(cell) => {
            effects.burst(rig.point(cell.point(), 0.4), GOLD, spray(22, 1.4));
            (COINS, 1.0)
        }
        Event::Completed(_) => (FLOURISH, 1.0),
        Event::Left(_) => (FLOURISH, 1.5),
        Event::Alarm => {
            effects.ripple(rig.point(board.lead.point(), 0.0), SCARLET, scale * 14.0, 1.3);
            (SIREN, 1.0)
        }
        Event::Arrived(id) => {
            effects.ripple(chest(id), SCARLET, scale * 2.5, 0.9);
            (STARTLE, 0.5)
        }
        Event::Turn(side) => (TURN, if side == Side::Crew { 1.0 } else { 0.75 }),
        Event::Ready | Event::Changed => return,
    };
    effects.play(notes, pitch, 0.0);
}
