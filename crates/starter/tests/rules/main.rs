//! The rules, each as a named test.
#![cfg(not(target_arch = "wasm32"))]

use glam::{Vec2, vec2};
use playback::{Game, Order, Outcome, Rng, Run, Seat, Setup};

use starter_demo::rules::{Chase, Command, Event, RADIUS};

fn tick(chase: &mut Chase, way: Vec2) -> Vec<Event> {
    let (order, mut events) = (Order { seat: Seat(0), command: Command::Head(way) }, Vec::new());
    chase.tick(&[order], &Setup::new::<Chase>(0).params, &mut events);
    events
}

fn start(seed: u64) -> Chase {
    Chase::new(&Setup::new::<Chase>(seed))
}

#[test]
fn touching_the_spark_scores_and_moves_it() {
    let mut chase = start(1);
    chase.spark = chase.runner.at;
    assert_eq!(tick(&mut chase, Vec2::ZERO), [Event::Gathered(Vec2::ZERO)]);
    assert!(chase.score == 1 && chase.spark != Vec2::ZERO);
}

#[test]
fn a_catch_costs_one_life() {
    let mut chase = start(1);
    chase.hunters[0].at = chase.runner.at;
    assert_eq!(tick(&mut chase, Vec2::ZERO), [Event::Caught(Vec2::ZERO)]);
    tick(&mut chase, Vec2::ZERO);
    assert_eq!(chase.lives, 2);
}

#[test]
fn the_bot_wins_and_standing_still_loses() {
    let mut wins = 0;
    for seed in 0..20 {
        let (mut run, mut idle) = (Run::<Chase>::new(Setup::new::<Chase>(seed)), start(seed));
        run.autoplay(36_000);
        wins += u32::from(run.game().outcome() == Outcome::Won);
        (0..3600).for_each(|_| drop(tick(&mut idle, Vec2::ZERO)));
        assert_eq!(idle.outcome(), Outcome::Lost);
    }
    assert!(wins >= 18, "{wins}");
}

#[test]
fn random_commands_keep_the_runner_on_the_floor() {
    let (mut chase, mut rng) = (start(2), Rng::new(2));
    for _ in 0..2000 {
        let way = vec2(rng.between(-0.5, 9.0), rng.between(-9.0, 9.0));
        tick(&mut chase, if rng.below(50) == 0 { Vec2::NAN } else { way });
        assert!(chase.runner.at.length() <= RADIUS + 0.001);
    }
}
