//! Combos, the dodge, lock-on and hit-stop.

use arena::rules::body::Act;
use arena::rules::enemy::Kind::{Bearer, Fighter, Gunner, Provost};
use arena::rules::hero::Deed::{self, Dodge, Heavy, Light};
use arena::rules::moves::Move::{self, Backcut, Cleave, Crush, Cut, Whirl};
use arena::rules::terrain::PLAZA;
use arena::rules::tuning::HEALTH;
use arena::rules::{Command, Event};
use glam::{Vec2, vec2};

use crate::support::Ring;

fn press(deed: Deed) -> [Command; 1] {
    [Command::Do(deed, Vec2::ZERO)]
}

/// The blows that land when each button is pressed `gap` ticks after the last.
fn swings(deeds: &[Deed], gap: u32) -> Vec<Move> {
    let mut ring = Ring::new(&[(Bearer, vec2(0.0, 10.0))]);
    ring.game.enemies[0].board.hit = Some(999);
    for &deed in deeds {
        ring.order(&press(deed));
        ring.wait(gap);
    }
    ring.wait(40);
    let swung =
        |event: &Event| if let Event::Swung { attack, .. } = event { Some(*attack) } else { None };
    ring.events.iter().filter_map(swung).collect()
}

#[test]
fn quick_presses_make_a_combo_and_slow_ones_start_it_again() {
    assert_eq!(swings(&[Light; 3], 10), [Cut, Backcut, Whirl]);
    assert_eq!(swings(&[Light; 2], 40), [Cut, Cut]);
}

#[test]
fn a_heavy_attack_is_quicker_from_within_a_combo() {
    assert_eq!(swings(&[Heavy], 10), [Cleave]);
    assert_eq!(swings(&[Light, Heavy], 10), [Cut, Crush]);
    assert!(Crush.blow().windup < Cleave.blow().windup);
}

#[test]
fn a_dodge_cuts_an_attack_short() {
    assert_eq!(swings(&[Heavy, Dodge], 10), []);
}

#[test]
fn a_blow_passes_through_a_dodge() {
    let mut ring = Ring::new(&[(Fighter, vec2(0.0, -1.8))]);
    ring.until(|ring| {
        ring.is_running("Slash") && ring.enemy().body.ticks == Move::Slash.blow().windup - 1
    });
    ring.order(&press(Dodge));
    ring.wait(30);
    assert_eq!(ring.game.hero.body.health, HEALTH);
    assert!(ring.events.iter().any(|event| matches!(event, Event::Evaded(_))));
}

#[test]
fn a_dodge_through_a_shield_bearer_leaves_its_back_open() {
    let mut ring = Ring::new(&[(Bearer, vec2(0.0, -1.6))]);
    ring.order(&press(Dodge));
    ring.wait(14);
    ring.order(&press(Light));
    ring.wait(20);
    assert!(ring.enemy().body.health < ring.enemy().vigour);
}

#[test]
fn lock_on_goes_from_near_to_far_and_aims_every_blow() {
    let mut ring = Ring::new(&[(Fighter, vec2(0.0, -3.0)), (Gunner, vec2(8.0, 0.0))]);
    let locks = [(); 5].map(|()| {
        ring.order(&[Command::Lock]);
        ring.game.hero.lock
    });
    assert_eq!(locks, [Some(100), Some(101), None, Some(100), Some(101)]);
    ring.order(&[Command::Do(Light, Vec2::NEG_Y)]);
    assert!(ring.game.hero.body.facing.x > 0.9);
    ring.game.enemies[1].body.begin(Act::Fallen);
    ring.wait(1);
    assert_eq!(ring.game.hero.lock, Some(100));
}

#[test]
fn lock_on_takes_the_provost_before_a_nearer_guard() {
    let mut ring = Ring::new(&[(Fighter, vec2(0.0, -3.0)), (Provost, vec2(8.0, 0.0))]);
    let locks = [(); 3].map(|()| {
        ring.order(&[Command::Lock]);
        ring.game.hero.lock
    });
    assert_eq!(locks, [Some(101), Some(100), None]);
}

#[test]
fn hit_stop_freezes_the_fight_and_keeps_a_press_for_afterwards() {
    let mut ring = Ring::new(&[(Fighter, vec2(0.0, -1.8))]);
    ring.params.set("hitstop", 300.0).unwrap();
    ring.order(&press(Light));
    ring.until(|ring| ring.game.freeze > 0);
    let still = |ring: &Ring| (ring.game.hero.body.ticks, ring.enemy().body.at);
    let before = still(&ring);
    ring.order(&press(Light));
    ring.wait(3 * Cut.blow().stop - 1);
    assert_eq!(still(&ring), before);
    ring.until(|ring| ring.game.hero.body.act == Act::Attack(Backcut));
}

#[test]
fn the_barrier_holds_the_player_in() {
    let mut ring = Ring::new(&[(Bearer, vec2(0.0, -9.0))]);
    ring.order(&[Command::Steer(Vec2::Y)]);
    ring.wait(150);
    assert!((PLAZA - 0.5..PLAZA).contains(&ring.game.hero.body.at.y));
}
