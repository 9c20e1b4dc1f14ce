//! What each event looks and sounds like.

use glam::Vec2;
use stage::effects::{Burst, Effects};
use stage::sound::Note;
use stage::sound::Wave::{Sawtooth, Sine, Square, Triangle};

use super::layout::{SIZE, point};
use super::palette::{self, MOON, SAFE, SPARK};
use crate::rules::board::{Board, Happening};
use crate::rules::food::Morsel;
use crate::rules::maze::{BONUS, Tile};

// Everything is in A minor pentatonic, so sounds that overlap still agree.
const fn chime(hertz: f32, delay: f32) -> Note {
    Note::new(Triangle, hertz, 0.45, 0.16).after(delay)
}
const READY: &[Note] = &[
    chime(220.0, 0.0),
    chime(329.6, 0.3),
    chime(392.0, 0.6),
    chime(440.0, 0.9),
    chime(659.3, 1.2),
];
const DOT: &[Note] = &[Note::new(Sine, 440.0, 0.13, 0.11)];
/// Dots walk up and down this scale, so that a clean run plays a tune.
const DOT_PITCHES: [f32; 8] = [1.0, 1.189, 1.335, 1.498, 1.782, 1.498, 1.335, 1.189];
const PILL: &[Note] = &[
    Note::new(Triangle, 110.0, 0.7, 0.3).gliding_to(440.0),
    chime(880.0, 0.1),
    chime(1318.5, 0.2),
];
const GULP: &[Note] =
    &[Note::new(Square, 220.0, 0.22, 0.08).gliding_to(1318.5), chime(1046.5, 0.12)];
const GLINT: &[Note] =
    &[Note::new(Sine, 1568.0, 0.3, 0.07), Note::new(Sine, 1760.0, 0.4, 0.07).after(0.1)];
const PRIZE: &[Note] =
    &[chime(659.3, 0.0), chime(784.0, 0.07), chime(880.0, 0.14), chime(1318.5, 0.21)];
const HOWL: &[Note] =
    &[Note::new(Sine, 196.0, 1.1, 0.16).gliding_to(293.7), Note::new(Triangle, 110.0, 1.2, 0.14)];
const CAUGHT: &[Note] = &[
    Note::new(Sawtooth, 110.0, 0.3, 0.18).gliding_to(55.0),
    Note::new(Triangle, 659.3, 1.2, 0.2).gliding_to(82.4).after(0.12),
];
const FANFARE: &[Note] = &[
    chime(440.0, 0.0),
    chime(523.3, 0.12),
    chime(659.3, 0.24),
    chime(880.0, 0.36),
    chime(784.0, 0.6),
    chime(1046.5, 0.72),
    chime(1318.5, 0.84),
];

const PUFF: Burst = Burst { count: 3, reach: 0.8, size: 0.07, seconds: 0.45 };
const SHOWER: Burst = Burst { count: 28, reach: 3.2, size: 0.15, seconds: 1.0 };

/// Shows a happening on the board at `origin`. Only the visitor's own board is `heard`.
pub fn react(
    happening: Happening,
    board: &Board,
    origin: Vec2,
    heard: bool,
    effects: &mut Effects,
) {
    let player = point(board.player.position);
    let at = origin + player;
    let (notes, pitch) = match happening {
        Happening::Ready => (READY, 1.0),
        Happening::HuntBegan => (HOWL, 1.0),
        Happening::Ate(Morsel::Dot) => {
            effects.burst(at, SPARK, PUFF);
            (DOT, DOT_PITCHES[board.food.eaten() as usize % DOT_PITCHES.len()])
        }
        Happening::Ate(Morsel::Pill) => {
            effects.burst(at, MOON, SHOWER);
            effects.ripple(at, MOON, 12.0, 0.9);
            (PILL, 1.0)
        }
        Happening::AteGhost(spirit, points) => {
            effects.burst(at, palette::spirit(spirit), SHOWER);
            effects.popup(at, MOON, points.to_string());
            effects.shake(0.18);
            (GULP, DOT_PITCHES[(points / 200).ilog2() as usize % DOT_PITCHES.len()])
        }
        Happening::BonusAppeared => {
            effects.ripple(origin + point(BONUS), SPARK, 3.0, 0.8);
            (GLINT, 1.0)
        }
        Happening::AteBonus(points) => {
            effects.burst(at, SPARK, SHOWER);
            effects.popup(at, SPARK, points.to_string());
            (PRIZE, 1.0)
        }
        Happening::ExtraLife => {
            effects.popup(at - Vec2::Y * 1.4, SAFE, "Extra life".to_owned());
            (PRIZE, 1.5)
        }
        Happening::Caught => {
            effects.burst(at, SPARK, Burst { count: 46, seconds: 1.5, ..SHOWER });
            effects.ripple(at, palette::DOOMED, 5.0, 0.7);
            effects.shake(if heard { 0.45 } else { 0.0 });
            (CAUGHT, 1.0)
        }
        Happening::Cleared => {
            effects.ripple(at, SPARK, 30.0, 1.4);
            for junction in Tile::all().filter(|tile| tile.is_junction()) {
                let burst = Burst { count: 6, reach: 2.0, seconds: 2.0, ..SHOWER };
                effects.burst(origin + super::layout::middle(junction), SPARK, burst);
            }
            (FANFARE, 1.0)
        }
    };
    if heard {
        effects.play(notes, pitch, player.x / SIZE.x - 0.5);
    }
}
