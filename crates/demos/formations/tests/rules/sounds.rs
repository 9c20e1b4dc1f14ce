//! Sounds are each their own, placed in stereo and limited in voices.

use formations::rules::Event;
use formations::rules::buildings::Work;
use formations::rules::formation::Shape;
use formations::rules::orders::{Command, Refusal, Target, Task};
use formations::rules::troops::{Side, Troop};
use formations::view::sounds::Band;
use glam::{Vec2, Vec3, vec2};
use stage::camera::{Rect, Viewport};
use stage::space::{Lens, Orbit};

fn lens() -> Lens {
    let size = vec2(800.0, 500.0);
    let orbit =
        Orbit { focus: Vec3::ZERO, yaw: 0.0, pitch: 0.13, distance: 40.0, range: [1.0, 99.0] };
    orbit.lens(Viewport { size, clear: Rect { min: Vec2::ZERO, max: size } })
}

#[test]
fn commands_and_combat_have_their_own_sounds() {
    let (here, train) = (Vec2::ZERO, Command::Train(Troop::Archers));
    let events = [
        Event::Obeyed(Command::Order(0, Task::to(here))),
        Event::Obeyed(Command::Order(0, Task::Attack(Target::Formation(1)))),
        Event::Obeyed(Command::Form(0, Shape::Wedge)),
        Event::Obeyed(Command::Build(Work::Farm, here)),
        Event::Obeyed(train),
        Event::Refused(train, Refusal::NoFood),
        Event::Blow(here),
        Event::Volley(here),
        Event::Charge(here),
        Event::Battering(here),
        Event::Broke(Side::Horde, here),
        Event::Fell(Work::Wall, here),
    ];
    let mut band = Band::default();
    let sounds = events.map(|event| band.cue(&event, 0, &lens()).unwrap().notes);
    assert!((0..sounds.len()).all(|one| !sounds[..one].contains(&sounds[one])));
}

#[test]
fn fighting_is_placed_in_stereo_and_fades_off_the_screen() {
    let cue = |x| Band::default().cue(&Event::Blow(vec2(x, 0.0)), 0, &lens());
    let [left, middle, right] = [-12.0, 0.0, 12.0].map(|x| cue(x).unwrap());
    assert!(
        left.pan < -0.3 && middle.pan == 0.0 && right.pan > 0.3 && left.loudness < middle.loudness
    );
    assert_eq!(cue(90.0), None);
}

#[test]
fn a_thousand_blows_a_tick_are_a_few_voices_a_second() {
    let mut band = Band::default();
    let blows = (0..60).flat_map(|tick| [tick; 1000]);
    assert_eq!(
        blows.filter_map(|tick| band.cue(&Event::Blow(Vec2::ZERO), tick, &lens())).count(),
        10
    );
}
