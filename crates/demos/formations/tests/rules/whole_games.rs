//! The scenes from end to end. The browser tests hold the bot to its seven wins in ten.

use crate::support;
use crate::support::{Drill, assert_on_open_ground, run, stat};
use formations::rules::buildings::Work;
use formations::rules::formation::Shape;
use formations::rules::orders::{Command, Target, Task};
use formations::rules::siege::WARNING;
use formations::rules::troops::{Side, Troop};
use formations::rules::{Event, Mission, War};
use glam::{Vec2, vec2};
use playback::{Game, Order, Outcome, Rng, Seat};

#[test]
fn waves_are_announced_and_come_from_several_sides_and_losing_the_keep_loses() {
    let mut drill = Drill::scene("siege");
    drill.until(|drill| drill.events.contains(&Event::Warning));
    let (announced, host) = (drill.war.tick, drill.war.announced()[0]);
    drill.until(|drill| drill.war.living(Side::Horde) > 0);
    assert_eq!(
        (drill.war.tick, drill.war.living(Side::Horde)),
        (announced + WARNING, host.soldiers())
    );
    assert!(
        drill
            .war
            .army(Side::Horde)
            .all(|(_, it)| it.centre.distance(drill.war.mustering_ground(&host)) < 20.0)
    );
    assert!(
        (0..4).all(|side| drill.war.waves().flatten().any(|host| drill.war.quarter(host) == side))
    );
    drill.until(|drill| drill.war.outcome() != Outcome::Playing);
    assert_eq!((drill.war.outcome(), stat(&drill.war, "keep")), (Outcome::Lost, 0.0));
}

#[test]
fn the_bot_holds_the_siege_for_its_five_minutes_with_nobody_in_a_building() {
    let mut run = run("siege", 40, &[]);
    while run.game().outcome() == Outcome::Playing {
        run.autoplay(5);
        assert_on_open_ground(run.game());
    }
    assert_eq!(run.game().outcome(), Outcome::Won);
    assert!((240 * 60..=300 * 60).contains(&run.tick()));
    assert_eq!(*run.recorded().start(), 0, "the whole siege can be rewound");
}

#[test]
fn the_campaign_can_be_won_one_chapter_after_another() {
    let wins_through = |seed| {
        let mut run = run("campaign", seed, &[]);
        let won = (1..=3).all(|chapter| {
            assert_eq!(run.game().mission, Mission::Chapter(chapter));
            run.autoplay(36_000);
            let outcome = run.game().outcome();
            run.advance(&[Seat(0)], &[Order { seat: Seat(0), command: Command::NextChapter }]);
            outcome == Outcome::Won
        });
        assert_ne!(run.game().outcome(), Outcome::Playing, "nothing follows a loss or the third");
        won
    };
    // The last chapter is meant to beat the bot now and then.
    assert!((0..3).any(wins_through));
}

#[test]
fn a_battle_has_exactly_its_soldiers_and_the_armies_meet_within_600_ticks() {
    for soldiers in [200, 1001, 10_000, 40_000] {
        let mut drill = Drill::new();
        drill.war = War::new(&support::setup("battle", 3, &[("soldiers", soldiers.into())]));
        assert_eq!(stat(&drill.war, "soldiers"), f64::from(soldiers));
        drill.until(|drill| drill.events.iter().any(|event| matches!(event, Event::Blow(_))));
        assert!(drill.war.tick < 600);
        drill.until(|drill| drill.war.tally.slain > 0);
        let dead = drill.war.tally.slain + drill.war.tally.lost;
        assert_eq!(stat(&drill.war, "soldiers"), f64::from(soldiers - dead));
    }
}

#[test]
fn a_battle_comes_to_an_end() {
    for seed in 0..4 {
        let mut run = run("battle", seed, &[("soldiers", 1200.0)]);
        run.autoplay(18_000);
        assert_ne!(run.game().outcome(), Outcome::Playing, "seed {seed}");
    }
}

fn any_command(rng: &mut Rng) -> Command {
    let mut number = || match rng.below(24) {
        0 => rng.pick([f32::NAN, f32::INFINITY, -1e30, 0.0, 96.0].into_iter()).unwrap(),
        1..8 => rng.between(-5.0, 101.0),
        _ => rng.between(33.0, 63.0),
    };
    let (at, facing) = (vec2(number(), number()), vec2(number(), number()) - 48.0);
    let (id, other) = (rng.below(12) as u16, rng.below(20) as u16);
    let files = rng.pick([None, Some(0), Some(1), Some(7), Some(u16::MAX)].into_iter()).unwrap();
    let task = match rng.below(5) {
        0 => Task::Attack(Target::Formation(other)),
        1 => Task::Attack(Target::Building(other)),
        _ => Task::Move {
            to: at,
            facing: rng.pick([None, Some(facing), Some(Vec2::ZERO)].into_iter()).unwrap(),
            files,
        },
    };
    match rng.below(12) {
        0..2 => Command::Order(id, task),
        2 => Command::Queue(id, task),
        3 => Command::Form(
            id,
            rng.pick([Shape::Line, Shape::Column, Shape::Wedge, Shape::Square].into_iter())
                .unwrap(),
        ),
        4..9 => Command::Build(rng.pick(Work::BUILT.into_iter()).unwrap(), at),
        9 => Command::PullDown(at),
        10 if id % 2 == 0 => Command::Hold(id, other % 2 == 0),
        10 => Command::Train(rng.pick(Troop::TRAINED.into_iter()).unwrap()),
        _ => Command::NextChapter,
    }
}

#[test]
fn random_commands_never_panic_or_put_anyone_in_a_building() {
    for (seed, scene) in (0..).zip(["siege", "siege", "campaign", "battle"]) {
        let (mut drill, mut rng) = (Drill::new(), Rng::new(seed));
        drill.war = War::new(&support::setup(scene, seed, &[("soldiers", 600.0)]));
        drill.war.town.stock += 5000.0;
        for _ in 0..1200 {
            let orders = [Order { seat: Seat(0), command: any_command(&mut rng) }];
            drill.war.tick(&orders, &drill.params, &mut drill.events);
            drill.play(5);
            assert_on_open_ground(&drill.war);
            assert!(drill.war.town.stock.min_element() >= 0.0);
        }
    }
}

#[test]
fn a_rewind_into_the_fighting_plays_on_to_the_same_state() {
    let mut run = run("siege", 5, &[]);
    run.autoplay(3200);
    let end = run.hash();
    for tick in [2101, 2555, 2903] {
        run.seek(tick);
        run.autoplay(3200 - tick);
        assert_eq!(run.hash(), end);
    }
}
