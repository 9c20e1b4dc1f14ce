//! Action points, cover, sight, overwatch and tricks.

use playback::{Game, Rng};
use tactics::rules::campaign::Settings;
use tactics::rules::cell::Cell;
use tactics::rules::event::{Event, Means};
use tactics::rules::plan::Act;
use tactics::rules::site::Cover;
use tactics::rules::unit::Role::{Anvil, Boss, Countess, Doc, Doorman, Magpie};
use tactics::rules::unit::{Side, Stance, State};
use tactics::rules::{Command, Job, Luck};

use crate::support::{GUARD, at, fight, order, play, setup, unit};

fn odds(job: &Job, shooter: u8, target: u8) -> Option<(i32, u8, Cover)> {
    let odds = job.board.odds(&job.site, &unit(job, shooter), &unit(job, target));
    odds.map(|odds| (odds.chance, odds.damage, odds.cover))
}

#[test]
fn a_move_costs_an_action_for_each_stride_and_a_shot_ends_the_turn() {
    let mut job =
        fight(&[], &[(Doc, "b2"), (Doc, "b4"), (Doc, "b6"), (Doc, "b8")], &[(Boss, "h6")]);
    play(&mut job, 0, "f2", Act::Move);
    play(&mut job, 1, "g4", Act::Move);
    play(&mut job, 2, "b6", Act::Shoot(GUARD));
    assert_eq!([0, 1, 2, 3].map(|id| unit(&job, id).actions), [1, 0, 0, 2]);
    assert_eq!(play(&mut job, 3, "k8", Act::Move), [Event::Refused]);
    assert_eq!(play(&mut job, 3, "g8", Act::Shoot(GUARD)), [Event::Refused]);
    assert_eq!(play(&mut job, 1, "h4", Act::Move), [Event::Refused]);
    assert_eq!(play(&mut job, GUARD, "h7", Act::Move), [Event::Refused]);
    assert!(play(&mut job, 3, "j8", Act::Move).len() > 8);
    assert!(play(&mut job, 0, "f2", Act::Hunker).contains(&Event::Turn(Side::House)));
}

#[test]
fn cover_lowers_the_chance_of_a_hit_and_flanking_ignores_it() {
    let against =
        |letter, from| odds(&fight(&[(letter, "g6")], &[(Doc, from)], &[(Boss, "h6")]), 0, GUARD);
    assert_eq!(against('t', "d6"), Some((60, 2, Cover::Half)));
    assert_eq!(against('p', "d6"), Some((40, 2, Cover::Full)));
    assert_eq!(against('p', "f3"), Some((40, 2, Cover::Full)));
    assert_eq!(against('p', "h3"), Some((85, 3, Cover::None)));
    assert_eq!(against('p', "k6"), Some((85, 3, Cover::None)));
}

#[test]
fn range_hunkering_and_difficulty_change_the_chance() {
    let mut job = fight(&[('t', "c6")], &[(Doc, "b6")], &[(Doorman, "i6")]);
    assert_eq!(odds(&job, GUARD, 0).unwrap().0, 75 - 25 - 2 * 6);
    order(&mut job, Command::Set(Settings { difficulty: 3, speed: 2 }));
    assert_eq!([odds(&job, GUARD, 0).unwrap().0, odds(&job, 0, GUARD).unwrap().0], [50, 73]);
    play(&mut job, 0, "b6", Act::Hunker);
    assert_eq!(odds(&job, GUARD, 0).unwrap().0, 30);
}

#[test]
fn shots_land_as_often_as_the_preview_says() {
    let start = fight(&[('t', "g6")], &[(Doc, "d6"), (Doc, "b2")], &[(Boss, "h6")]);
    let hits = (0..1000).filter(|&seed| {
        let mut job = start.clone();
        job.dice = Luck(Rng::new(seed));
        play(&mut job, 0, "d6", Act::Shoot(GUARD)).contains(&Event::Hurt(GUARD, 2))
    });
    assert!(hits.count().abs_diff(10 * odds(&start, 0, GUARD).unwrap().0 as usize) < 45);
}

#[test]
fn walls_and_shut_doors_block_sight_and_walking_through_a_door_opens_it() {
    let wall = [('#', "g2 g3 g4 g5 g7 g8 g9 g10 g11 g12"), ('+', "g6")];
    let mut job = fight(&wall, &[(Doc, "d6"), (Doc, "f7"), (Doc, "d11")], &[(Boss, "k6")]);
    assert_eq!([0, 1, 2].map(|id| odds(&job, id, GUARD)), [None; 3]);
    assert!(play(&mut job, 1, "h7", Act::Move).contains(&Event::Opened(at("g6"))));
    assert_eq!([0, 2].map(|id| odds(&job, id, GUARD).is_some()), [true, false]);
}

#[test]
fn sight_is_mutual_everywhere() {
    let site = Job::new(&setup(1, &[("mission", 5.0)])).site;
    let floor = Cell::all().filter(|&cell| site.is_floor(cell, 0b101));
    for (a, b) in floor.clone().flat_map(|a| floor.clone().map(move |b| (a, b))) {
        assert_eq!(site.in_view(a, b, 0b101), site.in_view(b, a, 0b101), "{a} {b}");
    }
}

#[test]
fn overwatch_fires_once_at_the_first_enemy_to_move_in_sight() {
    let mut job = fight(&[], &[(Doc, "b6")], &[(Boss, "h6"), (Boss, "h8")]);
    play(&mut job, 0, "b6", Act::Overwatch);
    let shots = |events: Vec<Event>| {
        events
            .iter()
            .filter(|event| matches!(event, Event::Attacked(0, _, Means::Overwatch, _)))
            .count()
    };
    assert_eq!(shots(play(&mut job, GUARD, "e6", Act::Move)), 1);
    assert_eq!(shots(play(&mut job, GUARD + 1, "e8", Act::Move)), 0);
}

#[test]
fn a_dart_costs_a_guard_exactly_one_turn() {
    let mut job = fight(&[], &[(Magpie, "d6")], &[(Boss, "h6")]);
    let events = play(&mut job, 0, "d6", Act::Trick(GUARD));
    assert!(events.contains(&Event::Turn(Side::House)) && job.side == Side::Crew);
    assert_eq!((unit(&job, GUARD).stance, unit(&job, 0).charges), (Stance::Easy, 1));
    order(&mut job, Command::EndTurn);
    assert!(job.can_act(GUARD.into()));
}

#[test]
fn a_bomb_hurts_everyone_beside_its_target_whatever_their_cover() {
    let guards = [(Boss, "h6"), (Boss, "i7"), (Boss, "j6")];
    let mut job = fight(&[('t', "g6")], &[(Anvil, "d6"), (Doc, "h5")], &guards);
    play(&mut job, 0, "d6", Act::Trick(GUARD));
    assert_eq!([1, 4, 5, 6].map(|id| unit(&job, id).health), [4, 4, 4, 7]);
}

#[test]
fn a_deadeye_never_misses_a_patch_heals_and_both_run_out() {
    let mut job =
        fight(&[('p', "j6")], &[(Countess, "b6"), (Doc, "b8"), (Doc, "b9")], &[(Doorman, "k6")]);
    (job.board.units[0].health, job.board.units[2].charges, job.board.units[4].health) = (1, 0, 3);
    play(&mut job, 0, "b6", Act::Trick(GUARD));
    assert_eq!(unit(&job, GUARD).state, State::Down);
    assert_eq!(play(&mut job, 2, "b9", Act::Trick(0)), [Event::Refused]);
    play(&mut job, 1, "b8", Act::Trick(0));
    assert_eq!(unit(&job, 0).health, 5);
}
