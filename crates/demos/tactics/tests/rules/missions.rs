//! Objectives, extraction, ratings and the levels themselves.

use playback::{Game, Outcome};
use tactics::rules::campaign::Campaign;
use tactics::rules::cell::{CELLS, SIDES};
use tactics::rules::event::Event;
use tactics::rules::mission::Status::{self, Done, Failed, Locked, Open};
use tactics::rules::missions::MISSIONS;
use tactics::rules::plan::Act;
use tactics::rules::reach::Distances;
use tactics::rules::unit::Role::{Doc, Magpie};
use tactics::rules::unit::State;
use tactics::rules::{Command, Job};

use crate::support::{at, hall, order, play, setup, unit};

/// The first job's objectives, with everything a few steps away.
fn small_job() -> Job {
    let furniture = [('A', "b2"), ('B', "d2"), ('$', "c4"), ('x', "c6"), ('=', "f4")];
    hall(&furniture, &[(Doc, "c2"), (Magpie, "c3")], &[])
}

fn statuses(job: &Job) -> [Status; 4] {
    [0, 1, 2, 3].map(|index| job.board.status(&job.site, index))
}

#[test]
fn objectives_unlock_one_another_open_doors_and_trip_the_alarm() {
    let mut job = small_job();
    assert_eq!(statuses(&job), [Open, Locked, Open, Locked]);
    assert_eq!(play(&mut job, 1, "d3", Act::Use), [Event::Refused]);
    assert_eq!(play(&mut job, 1, "f4", Act::Move), [Event::Refused]);
    assert!(play(&mut job, 0, "c2", Act::Use).contains(&Event::Opened(at("f4"))));
    assert_eq!((statuses(&job), job.board.alarm), ([Done, Open, Done, Open], false));
    assert!(play(&mut job, 1, "d3", Act::Use).contains(&Event::Alarm));
}

#[test]
fn an_early_alarm_fails_a_quiet_objective_for_good() {
    let mut job = small_job();
    job.board.alarm = true;
    play(&mut job, 0, "c2", Act::Use);
    assert_eq!(statuses(&job), [Done, Open, Failed, Open]);
}

#[test]
fn loot_that_is_taken_early_counts_once_its_objective_unlocks() {
    let mut job = small_job();
    assert!(play(&mut job, 1, "c5", Act::Move).contains(&Event::Took(at("c4"))));
    assert_eq!(statuses(&job)[3], Locked);
    play(&mut job, 0, "c2", Act::Use);
    assert_eq!(statuses(&job)[3], Done);
}

#[test]
fn nobody_leaves_before_the_primary_objectives_are_done() {
    let mut job = small_job();
    play(&mut job, 1, "c6", Act::Move);
    assert_eq!(unit(&job, 1).state, State::Up);
}

#[test]
fn the_rating_counts_objectives_and_crew() {
    let rate = |thorough: bool, whole: bool| {
        let mut job = small_job();
        job.board.units[2].state = if whole { State::Gone } else { State::Down };
        job.board.alarm = !thorough;
        play(&mut job, 0, "c2", Act::Use);
        play(&mut job, 0, "c2", Act::Use);
        play(&mut job, 1, "c6", Act::Move);
        assert_eq!((job.outcome(), job.stars()), (Outcome::Playing, 0));
        play(&mut job, 0, "c6", Act::Move);
        assert_eq!((job.outcome(), job.onward().mission), (Outcome::Won, 2));
        job.stars()
    };
    assert_eq!(
        [rate(true, true), rate(false, true), rate(true, false), rate(false, false)],
        [3, 2, 2, 1]
    );
}

#[test]
fn only_a_mission_that_has_been_reached_can_be_started() {
    let mut job = Job::new(&setup(1, &[("mission", 2.0)]));
    assert_eq!(order(&mut job, Command::Start(3)), [Event::Refused]);
    order(&mut job, Command::Start(1));
    assert_eq!((job.site.mission.name, job.campaign.reached), (MISSIONS[0].name, 2));
}

#[test]
fn every_mission_is_well_formed_and_everything_in_it_can_be_reached() {
    for (number, mission) in (1..).zip(&MISSIONS) {
        assert_eq!(mission.plan.split_whitespace().map(str::len).sum::<usize>(), CELLS);
        let Job { site, mut board, .. } = Job::new(&setup(1, &[("mission", number.into())]));
        assert!(site.doors.len() <= 7 && site.loot.len() <= 8 && mission.objectives.len() <= 8);
        assert!(board.units[..4].iter().all(|thief| !board.is_lit(&site, thief.at)));
        for (index, objective) in mission.objectives.iter().enumerate() {
            assert!(objective.after.iter().all(|&other| other < index));
            board.open |= objective.opens.map_or(0, |door| site.door(door));
        }
        let distances = Distances::new(&site, &board, &[board.units[0].at]);
        let beats = mission.guards.iter().flat_map(|&(_, from, to)| [from, to]);
        for cell in site.find(b"$xe1234").into_iter().chain(beats) {
            assert!(distances.to(cell).is_some(), "{cell} in {}", mission.name);
        }
        for job in site.find(b"ABC") {
            assert!(SIDES.iter().any(|&side| distances.to(job + side).is_some()));
        }
    }
}

#[test]
fn a_released_campaign_is_read_however_it_is_spaced() {
    let campaign = Campaign::read("1.2.4.3.1").unwrap();
    assert_eq!((campaign.mission, campaign.reached, campaign.settings.difficulty), (2, 4, 3));
    assert_eq!(campaign.write(), "1.2.4.3.1");
    assert_eq!(Campaign::read("\u{feff} 1. 2 .4.3.1\r\n"), Ok(campaign));
}

#[test]
fn a_bad_campaign_is_refused_with_its_cause() {
    for (text, cause) in [
        ("2.1.1.2.2", "version"),
        ("1.6.6.2.2", "mission must be from 1 to 5"),
        ("1.3.2.2.2", "furthest mission must be from 3 to 5"),
        ("1.1.1.x.2", "difficulty"),
        ("1.1.1.2", "speed"),
        ("1.1.1.2.2.2", "more than five"),
    ] {
        assert!(Campaign::read(text).unwrap_err().contains(cause), "{text}");
    }
}
