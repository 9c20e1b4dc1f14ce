//! The sounds.

use stage::effects::Effects;
use stage::sound::{Note, Wave};

use crate::rules::Event;
use crate::rules::rockets::Shell;
use crate::rules::track::Edit;

const WHISTLE: &[Note] = &[
    Note::new(Wave::Noise, 900.0, 0.5, 0.05).gliding_to(2600.0),
    Note::new(Wave::Sine, 1100.0, 0.9, 0.015).gliding_to(1900.0),
];
/// It arrives a little after the flash.
const BOOM: &[Note] = &[
    Note::new(Wave::Sine, 95.0, 0.7, 0.3).gliding_to(38.0).after(0.15),
    Note::new(Wave::Noise, 420.0, 1.1, 0.22).gliding_to(90.0).after(0.15),
];
const CRACKLE: &[Note] =
    &[crack(1.0), crack(1.12), crack(1.31), crack(1.38), crack(1.6), crack(1.83)];
const CLICK: &[Note] = &[Note::new(Wave::Triangle, 520.0, 0.09, 0.14).gliding_to(700.0)];

const fn crack(delay: f32) -> Note {
    Note::new(Wave::Noise, 3200.0, 0.05, 0.08).after(delay)
}

pub fn play(event: Event, effects: &mut Effects) {
    match event {
        Event::Launched => effects.play(WHISTLE, 1.0, 0.0),
        Event::Burst(shell) => {
            effects.play(BOOM, 1.0 + 0.08 * f32::from(shell as u8), 0.0);
            if shell == Shell::Crackle {
                effects.play(CRACKLE, 1.0, 0.0);
            }
        }
        Event::Edited(Edit::Move(..)) => {}
        Event::Edited(Edit::Delete(_)) => effects.play(CLICK, 0.6, 0.0),
        Event::Edited(_) => effects.play(CLICK, 1.0, 0.0),
    }
}
