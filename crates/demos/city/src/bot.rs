//! The tour: round the sights in the harbour, and a show of the tools in a close-up.

use glam::{Vec3, vec3};
use playback::{Bot, Params, Rng, Seat, Tick};

use crate::rules::rockets::{self, Shell};
use crate::rules::sights::{FLIGHT, SIGHTS, VISIT};
use crate::rules::track::{Edit, Track};
use crate::rules::tuning::Topic;
use crate::rules::{City, Command, coast};

/// Ticks for each step of the spline tool's show, and how many of them a drag takes.
const STEP: Tick = 200;
const DRAG: Tick = 110;
/// A salvo's rockets go up this many ticks apart, and there are this many.
const SALVO: [Tick; 2] = [14, 4];

/// One step of that show.
#[derive(Clone, Copy)]
enum Move {
    /// Drags a point from one place to another.
    Drag(u8, Vec3, Vec3),
    /// Adds a point at the first place, and drags it to the second.
    Add(u8, Vec3, Vec3),
    Press(Edit),
}

const SHOW: [Move; 7] = [
    Move::Drag(6, vec3(-8.0, 18.0, 11.0), vec3(-30.0, 50.0, 14.0)),
    Move::Add(6, vec3(-4.0, 52.0, 15.0), vec3(-2.0, 26.0, 25.0)),
    Move::Press(Edit::Rail(true)),
    Move::Drag(4, vec3(64.0, 38.0, 17.0), vec3(60.0, 34.0, 31.0)),
    Move::Press(Edit::Delete(6)),
    Move::Press(Edit::Rail(false)),
    Move::Press(Edit::Reset),
];

/// The autopilot.
#[derive(Default)]
pub struct Guide;

impl Bot<City> for Guide {
    fn play(&mut self, city: &City, _: &Params, _: Seat, commands: &mut Vec<Command>) {
        let stayed = city.tick - city.journey.since;
        if city.topic == Topic::Harbour && stayed >= VISIT {
            commands.push(Command::Visit((city.journey.to + 1) % SIGHTS.len() as u8));
        }
        if SIGHTS[usize::from(city.journey.to)].topic == Topic::Fireworks {
            commands.extend(salvo(city, stayed % VISIT));
        }
        if city.topic == Topic::Spline {
            commands.extend(show(&city.track, city.tick).map(Command::Edit));
        }
    }
}

/// A fan of one kind of shell, as the camera arrives.
fn salvo(city: &City, stayed: Tick) -> Option<Command> {
    let [gap, count] = SALVO;
    let waited = stayed.checked_sub(FLIGHT / 2).filter(|&waited| waited < gap * count)?;
    let mut rng = Rng::new(city.seed ^ u64::from(city.tick - waited));
    let across = -66.0 + 48.0 * (waited / gap) as f32;
    let (burst, shell) = (rockets::aim(&mut rng).with_x(across), Shell::any(&mut rng));
    (waited % gap == 0).then_some(Command::Launch(burst, shell))
}

/// The next edit of the show. It leaves alone a track that the show did not make.
fn show(track: &Track, tick: Tick) -> Option<Edit> {
    let (step, into) =
        ((tick / STEP) as usize % SHOW.len(), (tick % STEP).checked_sub(STEP - DRAG)?);
    let edit = |action: Move, into: Tick| match action {
        Move::Press(edit) => (into == 0).then_some(edit),
        Move::Add(index, at, _) if into == 0 => Some(Edit::Insert(index, at)),
        Move::Drag(index, from, to) | Move::Add(index, from, to) => {
            Some(Edit::Move(index, from.lerp(to, coast::smooth(into as f32 / (DRAG - 1) as f32))))
        }
    };
    // What the track would be if only the show had touched it.
    let mut expected = Track::default();
    let earlier = SHOW[..step].iter().flat_map(|&action| [(action, 0), (action, DRAG - 1)]);
    let begun = into.checked_sub(1).map(|last| [(SHOW[step], 0), (SHOW[step], last)]);
    let so_far = earlier.chain(begun.into_iter().flatten().take(into as usize));
    so_far.filter_map(|(action, into)| edit(action, into)).for_each(|edit| expected.apply(edit));
    edit(SHOW[step], into).filter(|_| *track == expected)
}
