//! Sounds and sparks.

use glam::{Vec2, vec2};
use stage::effects::{Burst, Effects};
use stage::sound::Note;
use stage::sound::Wave::{Noise, Sawtooth, Sine, Square, Triangle};

use super::palette::{self, CHALK, CYAN, GOLD, MINT, RED};
use super::sheet::SHEET;
use crate::rules::catalogue::Item;
use crate::rules::fixture::Kind;
use crate::rules::guard::State;
use crate::rules::night::End;
use crate::rules::plan::Edit;
use crate::rules::site::SIZE;
use crate::rules::thief::Doing;
use crate::rules::{Command, Event, Heist, Run};

const COINS: &[Note] =
    &[Note::new(Triangle, 1320.0, 0.08, 0.2), Note::new(Triangle, 1760.0, 0.25, 0.2).after(0.07)];
const PIN: &[Note] = &[
    Note::new(Sine, 190.0, 0.09, 0.5).gliding_to(70.0),
    Note::new(Sine, 523.0, 0.4, 0.12).after(0.08),
    Note::new(Sine, 784.0, 0.5, 0.12).after(0.16),
];
const PENCIL: &[Note] = &[Note::new(Noise, 2600.0, 0.09, 0.2).gliding_to(4200.0)];
const NO: &[Note] =
    &[Note::new(Square, 140.0, 0.09, 0.1), Note::new(Square, 110.0, 0.14, 0.1).after(0.1)];
const ENGINE: &[Note] = &[Note::new(Sawtooth, 70.0, 0.6, 0.15).gliding_to(38.0)];
const FOOTFALL: &[Note] = &[Note::new(Noise, 420.0, 0.05, 0.1)];
const TUMBLER: &[Note] = &[Note::new(Square, 1900.0, 0.02, 0.05)];
const DRILL: &[Note] =
    &[Note::new(Sawtooth, 170.0, 0.3, 0.12).gliding_to(200.0), Note::new(Noise, 3000.0, 0.25, 0.1)];
const RING: &[Note] =
    &[Note::new(Square, 1250.0, 0.06, 0.05), Note::new(Square, 1560.0, 0.06, 0.05).after(0.08)];
const BANG: &[Note] = &[Note::new(Noise, 900.0, 0.4, 0.5).gliding_to(120.0)];
const HUH: &[Note] = &[Note::new(Triangle, 300.0, 0.25, 0.25).gliding_to(520.0)];
const SIREN: &[Note] = &[
    Note::new(Sawtooth, 520.0, 0.45, 0.16).gliding_to(880.0),
    Note::new(Sawtooth, 520.0, 0.7, 0.16).gliding_to(880.0).after(0.45),
];
const GETAWAY: &[Note] = &[
    Note::new(Triangle, 294.0, 0.2, 0.25),
    Note::new(Triangle, 349.0, 0.2, 0.25).after(0.14),
    Note::new(Triangle, 440.0, 0.2, 0.25).after(0.28),
    Note::new(Triangle, 659.0, 0.9, 0.25).after(0.42),
];
/// A walking bass in D minor, as multiples of its first note: one on every other beat.
const BASS: &[Note] = &[Note::new(Triangle, 73.4, 0.4, 0.28)];
const BASS_LINE: [f32; 8] = [1.0, 1.189, 1.335, 1.414, 1.498, 1.335, 1.189, 0.891];

const SPARKS: Burst = Burst { count: 5, reach: 1.0, size: 0.05, seconds: 0.4 };
const GLITTER: Burst = Burst { count: 16, reach: 1.6, size: 0.08, seconds: 0.8 };

pub fn react(event: Event, game: &Heist, effects: &mut Effects) {
    let sound = match event {
        Event::Did(Command::Buy(_) | Command::Refund(_)) => COINS,
        Event::Did(Command::Pin(card, _)) => {
            effects.ripple(SHEET.centre(), CYAN, 11.0, 0.8);
            for fixture in game.known.fixtures.iter().filter(|fixture| fixture.kind.intel() == card)
            {
                effects.ripple(fixture.cell.as_vec2(), CHALK, 1.6, 0.9);
            }
            PIN
        }
        Event::Did(Command::Edit(Edit::Insert(member, _, step))) => {
            effects.ripple(step.to.as_vec2(), palette::member(member), 1.2, 0.4);
            PENCIL
        }
        Event::Did(Command::Edit(Edit::Wait(..) | Edit::Cue(..))) => TUMBLER,
        Event::Did(Command::Go) => ENGINE,
        Event::Did(_) => PENCIL,
        Event::Refused(_) => NO,
        Event::Planned => PIN,
        Event::Beat => return game.run().into_iter().for_each(|run| beat(game, run, effects)),
        Event::Ended(End::Away) => {
            effects.burst(
                game.site.van.as_vec2(),
                GOLD,
                Burst { count: 60, reach: 4.0, ..GLITTER },
            );
            GETAWAY
        }
        Event::Ended(End::Caught(_, member)) => {
            if let Some(thief) = game.run().and_then(|run| run.night.thief(member)) {
                effects.ripple(thief.cell.as_vec2(), RED, 6.0, 1.0);
            }
            effects.shake(0.3);
            SIREN
        }
        Event::Ended(_) => NO,
    };
    effects.play(sound, 1.0, 0.0);
}

/// Whatever differs between two beats of the night.
fn beat(game: &Heist, Run { before, night, .. }: &Run, effects: &mut Effects) {
    let pan = |at: Vec2| 2.0 * at.x / SIZE.x as f32 - 1.0;
    if night.beat % 2 == 1 {
        effects.play(BASS, BASS_LINE[night.beat as usize / 2 % BASS_LINE.len()], 0.0);
    }
    for thief in &night.crew {
        let (at, pitch) = (thief.cell.as_vec2(), 1.0 + 0.15 * (night.beat % 2) as f32);
        match thief.doing {
            Doing::Walking => effects.play(FOOTFALL, pitch, pan(at)),
            Doing::Working(work, _) if work.tool == Some(Item::Drill) => {
                effects.burst(at, GOLD, SPARKS);
                effects.play(DRILL, 1.0, pan(at));
            }
            Doing::Working(..) => effects.play(TUMBLER, pitch, pan(at)),
            _ => {}
        }
    }
    for (index, fixture) in game.site.fixtures.iter().enumerate() {
        let at = fixture.cell.as_vec2();
        let thrown =
            fixture.kind == Kind::Switch && night.changes.dark_until > before.changes.dark_until;
        if thrown || night.changes.is_done(index) != before.changes.is_done(index) {
            let loot = matches!(fixture.kind, Kind::Loot(_));
            effects.burst(at - vec2(0.0, 0.1), if loot { GOLD } else { MINT }, GLITTER);
            effects.play(if loot { COINS } else { PIN }, 1.0, pan(at));
        }
    }
    for (sound, cue) in [RING, BANG].into_iter().zip(game.desk.plan.cues) {
        let sounding = cue.filter(|cue| night.noises.iter().any(|&(cell, _)| cell == cue.cell));
        sounding.iter().for_each(|cue| effects.play(sound, 1.0, pan(cue.cell.as_vec2())));
    }
    for guard in &night.guards {
        if (guard.mind.state(), guard.mind.updates_in_state()) == (State::Suspicious, 0) {
            effects.play(HUH, 1.0, pan(guard.pose.point()));
        }
    }
}
