use city::rules::rockets::{BURN, CLIMB, MOST, Shell};
use city::rules::{Command, Event};
use glam::vec3;

use crate::support::{give, run};

const LAUNCH: Command = Command::Launch(vec3(0.0, 0.0, 70.0), Shell::Willow);

#[test]
fn a_rocket_climbs_bursts_once_and_burns_out() {
    let mut run = run("fireworks", &[("rockets", 0.0)]);
    give(&mut run, Some(LAUNCH));
    assert_eq!(run.events(), [Event::Launched]);
    for age in 1..=CLIMB + BURN {
        assert_eq!(run.game().rockets.len(), 1);
        give(&mut run, None);
        assert_eq!(run.events() == [Event::Burst(Shell::Willow)], age == CLIMB);
    }
    assert!(run.game().rockets.is_empty());
}

#[test]
fn the_barges_fire_at_their_rate_and_only_at_night() {
    let launches = |time: f64| {
        let mut run = run("fireworks", &[("time", time), ("rockets", 90.0)]);
        let fired = |_: &u32| {
            give(&mut run, None);
            run.events().contains(&Event::Launched)
        };
        (0..3_600).filter(fired).count()
    };
    assert_eq!(launches(2.0), 0);
    assert!((80..=100).contains(&launches(4.0)));
}

#[test]
fn the_oldest_rocket_makes_way_in_a_full_sky() {
    let mut run = run("toon", &[]);
    (0..40).for_each(|_| give(&mut run, Some(LAUNCH)));
    let rockets = &run.game().rockets;
    assert_eq!((rockets.len(), rockets[MOST - 1].launched), (MOST, 40));
}
