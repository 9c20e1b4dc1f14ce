//! Torches, the alarm and reinforcements.

use playback::Game;
use tactics::mind::forecast::patrols;
use tactics::rules::board::Board;
use tactics::rules::event::Event;
use tactics::rules::plan::Act;
use tactics::rules::unit::Role::{Anvil, Boss, Doc, Doorman, Magpie};
use tactics::rules::unit::{Side, State};
use tactics::rules::{Command, Job};

use crate::support::{GUARD, at, fight, hall, order, play, setup, unit};

#[test]
fn a_torch_lights_what_is_ahead_but_not_what_is_behind_cover() {
    let job = hall(&[('t', "j7")], &[(Doc, "b2")], &[(Doorman, "h6")]);
    let lit =
        ["l6", "j4", "m6", "g6", "h5", "k7"].map(|cell| job.board.is_lit(&job.site, at(cell)));
    assert_eq!(lit, [true, true, false, false, false, false]);
}

#[test]
fn a_guard_who_notices_raises_the_alarm_on_his_turn() {
    let mut job = hall(&[], &[(Doc, "k2"), (Doc, "b2")], &[(Doorman, "h6")]);
    assert!(play(&mut job, 0, "k5", Act::Hunker).contains(&Event::Noticed(GUARD)));
    assert!(!job.board.alarm);
    assert!(order(&mut job, Command::EndTurn).contains(&Event::Alarm));
    assert!(job.can_act(GUARD.into()));
}

#[test]
fn flooring_him_first_keeps_the_peace() {
    let mut job = hall(&[], &[(Doc, "k2"), (Anvil, "e6")], &[(Doorman, "h6")]);
    play(&mut job, 0, "k5", Act::Hunker);
    play(&mut job, 1, "g6", Act::Strike(GUARD));
    assert_eq!((job.round, job.board.alarm, unit(&job, GUARD).state), (2, false, State::Down));
}

#[test]
fn a_blow_from_behind_knocks_out_but_one_from_the_front_only_hurts() {
    let left = |from, to| {
        let mut job = hall(&[], &[(Doc, from), (Doc, "b2")], &[(Boss, "h6")]);
        play(&mut job, 0, to, Act::Strike(GUARD));
        unit(&job, GUARD).health
    };
    assert_eq!([left("e6", "g6"), left("m6", "i6")], [0, 5]);
}

#[test]
fn gunfire_raises_the_alarm_unless_it_is_silenced() {
    for (role, loud) in [(Doc, true), (Magpie, false)] {
        let mut job = hall(&[], &[(role, "d6"), (Doc, "b2")], &[(Boss, "h6")]);
        play(&mut job, 0, "d6", Act::Shoot(GUARD));
        assert_eq!(job.board.alarm, loud);
        assert!(loud || unit(&job, GUARD).alert);
    }
}

#[test]
fn guards_patrol_exactly_as_their_arrows_say() {
    let mut job = Job::new(&setup(1, &[]));
    for _ in 0..8 {
        let (before, shown) = (job.board, *patrols(&job.site, &job.board).last().unwrap());
        order(&mut job, Command::EndTurn);
        let places = |board: &Board| board.units.map(|it| (it.at, it.facing));
        assert_eq!(places(&job.board), places(&shown));
        assert_ne!(places(&job.board), places(&before));
    }
}

#[test]
fn the_alarm_brings_waves_when_the_countdown_says() {
    let mut job = fight(&[], &[(Doc, "b2")], &[(Boss, "h6")]);
    let mut waves = Vec::new();
    for _ in 0..8 {
        let due = job.wave_in() == Some(1);
        let events = order(&mut job, Command::EndTurn);
        waves.push(events.iter().filter(|event| matches!(event, Event::Arrived(_))).count());
        assert_eq!(due, waves.last() != Some(&0));
        assert_eq!(job.side, Side::House);
        order(&mut job, Command::EndTurn);
    }
    assert_eq!(waves, [0, 2, 0, 0, 2, 0, 0, 1]);
}
