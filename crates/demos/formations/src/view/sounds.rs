//! A sound for each command and each kind of fighting, placed where it happens on the screen.

use glam::Vec2;
use playback::{Outcome, Tick};
use stage::sound::Wave::{Noise, Sawtooth, Sine, Square, Triangle};
use stage::sound::{Cue, Note};
use stage::space::Lens;

use crate::rules::Event;
use crate::rules::orders::{Command, Task};

/// A sound, and the fewest ticks from one of it to the next. A thousand blows are a few voices.
type Voice = (&'static [Note], Tick);

static MARCH: Voice = (
    &[
        Note::new(Sine, 150.0, 0.12, 0.3).gliding_to(80.0),
        Note::new(Sine, 190.0, 0.14, 0.3).gliding_to(90.0).after(0.11),
    ],
    1,
);
static ATTACK: Voice = (
    &[Note::new(Sawtooth, 294.0, 0.14, 0.08), Note::new(Sawtooth, 392.0, 0.35, 0.09).after(0.11)],
    1,
);
static FORM: Voice =
    (&[Note::new(Noise, 1800.0, 0.06, 0.25), Note::new(Noise, 1400.0, 0.09, 0.25).after(0.08)], 1);
static BUILD: Voice = (
    &[
        Note::new(Triangle, 330.0, 0.07, 0.25).gliding_to(180.0),
        Note::new(Triangle, 380.0, 0.09, 0.25).gliding_to(200.0).after(0.12),
    ],
    1,
);
static COIN: Voice = (
    &[Note::new(Triangle, 880.0, 0.08, 0.12), Note::new(Triangle, 1175.0, 0.16, 0.12).after(0.06)],
    1,
);
static NO: Voice = (&[Note::new(Square, 140.0, 0.18, 0.07).gliding_to(100.0)], 1);
static READY: Voice = (
    &[Note::new(Triangle, 392.0, 0.15, 0.15), Note::new(Triangle, 523.0, 0.3, 0.15).after(0.13)],
    30,
);
static BELL: Voice = (
    &[
        Note::new(Sine, 660.0, 1.4, 0.14),
        Note::new(Sine, 1590.0, 0.6, 0.05),
        Note::new(Sine, 660.0, 1.6, 0.14).after(0.6),
    ],
    60,
);
static HORN: Voice = (
    &[
        Note::new(Sawtooth, 98.0, 1.2, 0.16).gliding_to(110.0),
        Note::new(Sawtooth, 147.0, 1.8, 0.16).after(0.5),
    ],
    60,
);
static HOOVES: Voice = (
    &[
        Note::new(Noise, 110.0, 0.3, 0.9),
        Note::new(Noise, 130.0, 0.3, 0.9).after(0.14),
        Note::new(Noise, 100.0, 0.6, 0.9).after(0.3),
    ],
    50,
);
static BOWS: Voice = (&[Note::new(Noise, 3200.0, 0.45, 0.16).gliding_to(900.0)], 16);
static STEEL: Voice = (
    &[
        Note::new(Square, 1900.0, 0.07, 0.02).gliding_to(1500.0),
        Note::new(Noise, 4200.0, 0.05, 0.12),
    ],
    6,
);
static THUD: Voice = (&[Note::new(Sine, 120.0, 0.14, 0.25).gliding_to(55.0)], 12);
static CRY: Voice = (&[Note::new(Triangle, 440.0, 0.6, 0.1).gliding_to(220.0)], 45);
static CRASH: Voice = (&[Note::new(Noise, 420.0, 1.1, 0.8).gliding_to(70.0)], 20);
static VICTORY: Voice = (
    &[
        Note::new(Sawtooth, 262.0, 0.3, 0.1),
        Note::new(Sawtooth, 392.0, 0.3, 0.1).after(0.22),
        Note::new(Sawtooth, 523.0, 1.5, 0.1).after(0.44),
    ],
    1,
);
static DEFEAT: Voice = (
    &[
        Note::new(Sawtooth, 196.0, 0.7, 0.1),
        Note::new(Sawtooth, 185.0, 0.7, 0.1).after(0.5),
        Note::new(Sawtooth, 131.0, 2.0, 0.1).after(1.0),
    ],
    1,
);

/// Fighting further than this from the middle of the picture, in pictures, is not heard.
const EARSHOT: f32 = 1.1;

/// The voices that have sounded lately, each with the tick on which it may again.
#[derive(Default)]
pub struct Band(Vec<(&'static Voice, Tick)>);

impl Band {
    /// The sound for an event, unless it is too far off or its voice has only just sounded.
    pub fn cue(&mut self, event: &Event, tick: Tick, lens: &Lens) -> Option<Cue> {
        let (voice, at, combat): (&Voice, Option<Vec2>, bool) = match *event {
            Event::Obeyed(Command::Order(_, task) | Command::Queue(_, task)) => match task {
                Task::Move { to, .. } => (&MARCH, Some(to), false),
                Task::Attack(_) => (&ATTACK, None, false),
            },
            Event::Obeyed(Command::Form(..)) => (&FORM, None, false),
            Event::Obeyed(Command::Build(_, at)) => (&BUILD, Some(at), false),
            Event::Obeyed(Command::Train(_)) => (&COIN, None, false),
            Event::Obeyed(Command::PullDown(at)) => (&CRASH, Some(at), false),
            Event::Obeyed(_) => return None,
            Event::Refused(..) => (&NO, None, false),
            Event::Mustered(at) => (&READY, Some(at), false),
            Event::Warning => (&BELL, None, false),
            Event::Wave(at) => (&HORN, Some(at), false),
            Event::Charge(at) => (&HOOVES, Some(at), true),
            Event::Volley(at) => (&BOWS, Some(at), true),
            Event::Blow(at) => (&STEEL, Some(at), true),
            Event::Battering(at) => (&THUD, Some(at), true),
            Event::Broke(_, at) => (&CRY, Some(at), true),
            Event::Fell(_, at) => (&CRASH, Some(at), false),
            Event::Ended(outcome) => {
                (if outcome == Outcome::Won { &VICTORY } else { &DEFEAT }, None, false)
            }
        };
        self.0.retain(|&(_, until)| tick < until);
        if self.0.iter().any(|&(resting, _)| std::ptr::eq(resting, voice)) {
            return None;
        }
        let place = at.and_then(|at| lens.project(at.extend(0.0)));
        let offset = place.map_or(Vec2::ZERO, |(at, _)| (at - lens.centre) / lens.size);
        let nearness = place.map_or(0.0, |(_, pixels)| {
            (1.0 - offset.length() / EARSHOT) * (0.4 + pixels / 40.0).min(1.2)
        });
        let (notes, rest) = *voice;
        let (loudness, pitch) =
            if combat { (nearness, 0.85 + (tick * 7 % 16) as f32 * 0.02) } else { (1.0, 1.0) };
        (loudness > 0.05).then(|| {
            self.0.push((voice, tick + rest));
            Cue { notes, pitch, pan: (offset.x * 1.8).clamp(-0.9, 0.9), loudness }
        })
    }
}
