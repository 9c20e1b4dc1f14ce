//! The sounds. Whatever has a pitch is in D minor pentatonic, so that a busy moment still agrees.

use stage::sound::Note;
use stage::sound::Wave::{Noise, Sawtooth, Sine, Square, Triangle};

/// Locks and lasers climb this scale, so that a full volley plays a run.
pub const SCALE: [f32; 8] = [1.0, 1.189, 1.335, 1.498, 1.782, 2.0, 2.378, 2.67];

const fn bell(hertz: f32, delay: f32) -> Note {
    Note::new(Triangle, hertz, 0.5, 0.14).after(delay)
}

pub const SHOT: &[Note] = &[Note::new(Triangle, 880.0, 0.05, 0.022).gliding_to(440.0)];
pub const STRIKE: &[Note] = &[Note::new(Noise, 3200.0, 0.035, 0.05)];
pub const LOCK: &[Note] = &[Note::new(Square, 587.3, 0.07, 0.045)];
pub const LOOSE: &[Note] = &[
    Note::new(Sawtooth, 293.7, 0.32, 0.06).gliding_to(1760.0),
    Note::new(Noise, 900.0, 0.35, 0.14).gliding_to(5000.0),
];
pub const LANCE: &[Note] = &[Note::new(Triangle, 293.7, 0.2, 0.13)];
pub const VOLLEY: &[Note] = &[Note::new(Sine, 349.2, 0.09, 0.05).gliding_to(220.0)];
pub const BOOM: &[Note] = &[
    Note::new(Noise, 1100.0, 0.32, 0.34).gliding_to(140.0),
    Note::new(Sine, 146.8, 0.24, 0.2).gliding_to(49.0),
];
pub const RUIN: &[Note] = &[
    Note::new(Noise, 1500.0, 1.5, 0.5).gliding_to(60.0),
    Note::new(Sine, 110.0, 1.3, 0.4).gliding_to(29.0),
    Note::new(Noise, 700.0, 0.9, 0.35).gliding_to(80.0).after(0.25),
];
pub const GRAZE: &[Note] =
    &[Note::new(Noise, 7000.0, 0.06, 0.12), Note::new(Sine, 2349.3, 0.05, 0.025)];
pub const SHARD: &[Note] = &[Note::new(Sine, 1174.7, 0.08, 0.04)];
pub const UPGRADE: &[Note] = &[bell(587.3, 0.0), bell(880.0, 0.07), bell(1174.7, 0.14)];
pub const HIT: &[Note] = &[
    Note::new(Sawtooth, 440.0, 0.7, 0.2).gliding_to(36.7),
    Note::new(Noise, 2400.0, 0.8, 0.45).gliding_to(100.0),
];
const SIREN: Note = Note::new(Sawtooth, 146.8, 0.8, 0.14).gliding_to(220.0);
pub const WARNING: &[Note] = &[SIREN, SIREN.after(0.9), SIREN.after(1.8)];
pub const FANFARE: &[Note] =
    &[bell(293.7, 0.0), bell(440.0, 0.13), bell(587.3, 0.26), bell(784.0, 0.39), bell(880.0, 0.6)];

/// One note of the bass line, which moves on with every third shot of the gun.
pub const BASS: &[Note] = &[Note::new(Triangle, 73.4, 0.2, 0.13)];
pub const BASS_LINE: [usize; 16] = [0, 0, 5, 0, 0, 3, 0, 4, 1, 1, 6, 1, 2, 2, 4, 3];
