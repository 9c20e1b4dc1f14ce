//! When a formation engages, and when it stops.

use crate::support::Drill;
use formations::rules::buildings::Work;
use formations::rules::orders::{Command, Target, Task};
use formations::rules::stance::ENGAGE_RADIUS;
use formations::rules::stance::Stance::{Approach, Attack, Idle, March};
use formations::rules::troops::Side;
use formations::rules::troops::Troop::{Archers, HorseArchers, Riders, Spearmen, Swordsmen};
use glam::{Vec2, vec2};

#[test]
fn a_formation_engages_when_ordered_to() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Spearmen, 10.0, 40.0), drill.theirs(Swordsmen, 70.0, 40.0));
    drill.play(120);
    assert_eq!(drill.get(ours).stance(), Idle);
    drill.command(Command::Order(ours, Task::Attack(Target::Formation(theirs))));
    assert_eq!(
        (drill.get(ours).stance(), drill.reason(ours)),
        (Approach, "it was ordered to attack")
    );
}

#[test]
fn an_idle_formation_engages_an_enemy_that_enters_its_engage_radius() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Spearmen, 20.0, 40.0), drill.theirs(Swordsmen, 45.0, 40.0));
    drill.march(theirs, 10.0, 40.0);
    drill.until_stance(ours, Approach);
    let radius = ENGAGE_RADIUS;
    assert!((radius - 0.5..=radius).contains(&drill.gap(ours, theirs)));
    assert_eq!(drill.reason(ours), "an enemy entered its engage radius");
    assert_eq!(drill.get(ours).target, Some(Target::Formation(theirs)));
}

#[test]
fn an_idle_formation_engages_whoever_attacks_it() {
    let mut drill = Drill::new();
    // The wall hides the archers, but does not stop their arrows.
    drill.wall(26, 37..43);
    let (ours, _) = (drill.ours(Spearmen, 20.0, 40.0), drill.theirs(Archers, 32.0, 40.0));
    let whole = drill.health(ours);
    drill.until_stance(ours, Approach);
    assert!(drill.health(ours) < whole);
    assert_eq!(drill.reason(ours), "it was attacked");
    drill.until_stance(ours, Attack);
}

#[test]
fn horse_archers_cannot_lure_a_formation_far_from_its_post_nor_at_all_if_it_holds() {
    for (holding, leash) in [(false, ENGAGE_RADIUS), (true, 0.5)] {
        let mut drill = Drill::new();
        let (ours, theirs) =
            (drill.ours(Swordsmen, 20.0, 40.0), drill.theirs(HorseArchers, 35.0, 40.0));
        drill.command(Command::Hold(ours, holding));
        drill.attack(theirs, ours);
        let (whole, mut farthest) = (drill.health(ours), 0.0_f32);
        for _ in 0..2000 {
            drill.play(1);
            farthest = farthest.max(drill.get(ours).anchor.distance(vec2(20.0, 40.0)));
        }
        assert!(
            drill.health(ours) < whole && farthest < leash && (holding || farthest > 2.0),
            "{farthest}"
        );
    }
}

#[test]
fn a_building_that_can_be_walked_round_hides_nobody() {
    let mut drill = Drill::new();
    drill.raise(Work::Barracks, 26.0, 40.0);
    let (ours, _) = (drill.ours(Spearmen, 20.0, 40.0), drill.theirs(Swordsmen, 32.0, 40.0));
    drill.play(9);
    assert_eq!(drill.reason(ours), "an enemy entered its engage radius");
}

#[test]
fn a_formation_that_is_not_idle_ignores_both() {
    let mut drill = Drill::new();
    let ours = drill.ours(Swordsmen, 10.0, 40.0);
    drill.theirs(Archers, 25.0, 47.0);
    let whole = drill.health(ours);
    drill.march(ours, 60.0, 40.0);
    for _ in 0..900 {
        drill.play(1);
        assert_eq!(drill.get(ours).stance(), March);
    }
    assert!(drill.health(ours) < whole && drill.get(ours).centre.x > 30.0);
}

#[test]
fn it_walks_until_the_target_is_inside_its_attack_radius() {
    for troop in [Swordsmen, Archers] {
        let mut drill = Drill::new();
        let (ours, theirs) = (drill.ours(troop, 10.0, 40.0), drill.theirs(Spearmen, 50.0, 40.0));
        drill.attack(ours, theirs);
        drill.until_stance(ours, Attack);
        let radius = troop.traits().attack_radius;
        assert!((radius - 0.2..=radius).contains(&drill.gap(ours, theirs)), "{troop:?}");
        assert_eq!(drill.get(ours).pace, Vec2::ZERO);
    }
}

#[test]
fn it_stops_when_the_target_loses_its_last_unit() {
    let mut drill = Drill::new();
    let ours = drill.ours(Riders, 20.0, 40.0);
    let theirs = drill.war.muster(Side::Horde, Archers, 1, vec2(40.0, 40.0), Vec2::NEG_X);
    drill.attack(ours, theirs);
    drill.until(|drill| drill.get(theirs).is_gone());
    assert_ne!(drill.get(ours).stance(), Idle);
    drill.play(1);
    assert_eq!(
        (drill.get(ours).stance(), drill.reason(ours)),
        (Idle, "nothing is left of its target")
    );
}

#[test]
fn it_stops_when_ordered_to_move() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Riders, 30.0, 40.0), drill.theirs(Swordsmen, 38.0, 40.0));
    let whole = drill.health(theirs);
    drill.until(|drill| drill.health(theirs) < whole);
    drill.command(Command::Order(ours, Task::to(vec2(5.0, 40.0))));
    assert_eq!((drill.get(ours).stance(), drill.get(ours).target), (March, None));
    drill.play(10);
    let left = drill.health(theirs);
    drill.until_stance(ours, Idle);
    assert_eq!(drill.health(theirs), left);
}

/// Spearmen go for riders, who ride off.
fn chase(ordered: bool) -> (Drill, u16, u16) {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Spearmen, 20.0, 40.0), drill.theirs(Riders, 27.5, 40.0));
    drill.march(theirs, 75.0, 40.0);
    if ordered {
        drill.attack(ours, theirs);
    }
    drill.until_stance(ours, Approach);
    drill.until(|drill| drill.get(theirs).centre.distance(vec2(20.0, 40.0)) > ENGAGE_RADIUS);
    drill.play(1);
    (drill, ours, theirs)
}

#[test]
fn it_stops_when_the_target_leaves_the_engage_radius_and_the_attack_was_not_ordered() {
    let (mut drill, ours, _) = chase(false);
    assert_eq!(
        (drill.get(ours).stance(), drill.reason(ours)),
        (Idle, "its target left the engage radius")
    );
    drill.play(600);
    assert!(drill.get(ours).centre.distance(vec2(20.0, 40.0)) < 0.5, "it goes back to its post");
}

#[test]
fn an_ordered_attack_goes_on_outside_the_engage_radius() {
    let (mut drill, ours, theirs) = chase(true);
    drill.play(500);
    assert!(drill.gap(ours, theirs) > 15.0);
    assert_eq!(drill.get(ours).stance(), Approach);
}

#[test]
fn queued_orders_are_carried_out_in_turn_and_a_plain_order_clears_them() {
    let mut drill = Drill::new();
    let ours = drill.ours(Riders, 20.0, 20.0);
    let stops = [vec2(40.0, 20.0), vec2(40.0, 40.0), vec2(20.0, 40.0)];
    stops
        .iter()
        .for_each(|&stop| assert_eq!(drill.command(Command::Queue(ours, Task::to(stop))), None));
    for stop in &stops[..2] {
        drill.until(|drill| drill.get(ours).anchor.distance(*stop) < 0.2);
    }
    drill.command(Command::Queue(ours, Task::to(vec2(5.0, 5.0))));
    drill.command(Command::Order(ours, Task::to(vec2(50.0, 50.0))));
    drill.play(900);
    assert!(
        drill.get(ours).centre.distance(vec2(50.0, 50.0)) < 0.5 && drill.get(ours).tasks.is_empty()
    );
}
