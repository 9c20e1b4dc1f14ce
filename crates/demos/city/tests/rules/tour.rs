use city::rules::rockets::Shell;
use city::rules::sights::{SIGHTS, VISIT};
use city::rules::track::{Edit, Track};
use city::rules::{City, Command, Event, hours_between, made};
use glam::Vec3;
use playback::{Game, Rng};

use crate::support::{give, run};

#[test]
fn the_tour_visits_every_sight_by_day_and_by_night_and_never_turns_the_clock_back() {
    let (mut run, mut seen, mut hours) = (run("harbour", &[]), [false; SIGHTS.len()], 0.0);
    for _ in 0..VISIT * (SIGHTS.len() as u32 + 1) {
        let before = run.game().hour;
        run.autoplay(1);
        let passed = hours_between(before, run.game().hour);
        assert!((-1e-4..0.1).contains(&passed));
        hours += passed;
        seen[usize::from(run.game().journey.to)] = true;
    }
    assert!(seen.iter().all(|&seen| seen) && (hours - 24.0).abs() < 0.1);
}

#[test]
fn the_spline_show_uses_every_tool_and_starts_again() {
    let (mut run, mut edits) = (run("spline", &[]), Vec::new());
    for _ in 0..2_800 {
        run.autoplay(1);
        edits.extend_from_slice(run.events());
    }
    let count = |wanted: fn(&Event) -> bool| edits.iter().filter(|edit| wanted(edit)).count();
    assert_eq!(count(|edit| matches!(edit, Event::Edited(Edit::Insert(..)))), 2);
    assert_eq!(count(|edit| matches!(edit, Event::Edited(Edit::Delete(_)))), 2);
    assert!(count(|edit| matches!(edit, Event::Edited(Edit::Move(..)))) > 500);
    assert_eq!(run.game().track, Track::default());
}

#[test]
fn the_show_leaves_a_visitors_track_alone() {
    let mut run = run("spline", &[]);
    give(&mut run, Some(Command::Edit(Edit::Delete(2))));
    let theirs = run.game().track.clone();
    run.autoplay(1_500);
    assert_eq!(run.game().track, theirs);
}

#[test]
fn random_commands_and_sliders_never_panic_and_always_fit_a_link() {
    let mut rng = Rng::new(5);
    let mut run = run("spline", &[]);
    for _ in 0..1_500 {
        let odd = [f32::NAN, f32::INFINITY, -1e30, 0.0, 0.0];
        let at = Vec3::from_array([(); 3].map(|()| {
            odd.get(rng.below(20) as usize).copied().unwrap_or(rng.between(-400.0, 400.0))
        }));
        let (index, on) = (rng.below(14) as u8, rng.below(2) == 0);
        let edits = [
            Edit::Insert(index, at),
            Edit::Move(index, at),
            Edit::Raise(index, at.z),
            Edit::Delete(index),
            Edit::Rail(on),
            Edit::Closed(on),
        ];
        let others = [Command::Visit(index), Command::Launch(at, Shell::Ring)];
        give(&mut run, rng.pick(edits.map(Command::Edit).into_iter().chain(others)));
        let param = rng.pick(City::PARAMS.iter()).unwrap();
        run.tune(param.name, if on { param.min } else { param.max }.into()).unwrap();

        let city = run.game();
        assert!(city.stats().iter().all(|stat| stat.1.is_finite()));
        assert!(city.route.traffic(city.lap).iter().all(|car| car.at.is_finite()));
        assert_eq!(made::read(&made::write(&city.track)).as_ref(), Ok(&city.track));
    }
}
