//! The ship, its weapons and its score.

use crate::support::Rig;
use bullet_hell::levels::designs::Class;
use bullet_hell::rules::components::{Bolt, Laser};
use bullet_hell::rules::plan::Leg;
use bullet_hell::rules::ship::{START, Stick};
use bullet_hell::rules::tuning::*;
use bullet_hell::rules::{Command, Event};
use glam::{Vec2, vec2};
use playback::{Game, Outcome};

const FAR_LEFT: Vec2 = vec2(-20.0, -45.0);

#[test]
fn focus_slows_the_ship_and_no_lean_beats_its_top_speed() {
    let speed = |stick| {
        let mut rig = Rig::empty();
        rig.give(&[Command::Steer(stick)]);
        (rig.ship.motion.at.distance(START) / TICK).round()
    };
    assert_eq!(speed(Stick::new(Vec2::X, false)), SPEED);
    assert_eq!(speed(Stick::new(Vec2::X, true)), FOCUS_SPEED);
    assert_eq!(speed(Stick { lean: [-128, 127], focus: false }), SPEED);
}

#[test]
fn the_ship_stays_in_the_field() {
    let mut rig = Rig::empty();
    rig.fly(Vec2::ONE, false);
    rig.wait(200);
    assert!(in_field(rig.ship.motion.at, -1.0) && rig.ship.motion.velocity == Vec2::ZERO);
}

#[test]
fn only_the_small_hitbox_can_be_hit_and_a_near_miss_grazes_once() {
    let pass = |miss: f32| {
        let mut rig = Rig::empty();
        rig.bullet(vec2(miss, -6.0), Vec2::Y * 0.2);
        (rig.wait(60).contains(&Event::Hit), rig.score.grazes)
    };
    assert!(pass(0.7).0);
    assert_eq!([pass(0.75), pass(2.5), pass(2.7)], [(false, 1), (false, 1), (false, 0)]);
}

#[test]
fn a_bullet_that_crosses_the_field_in_one_tick_still_hits() {
    let mut rig = Rig::empty();
    rig.bullet(Vec2::NEG_Y * 50.0, Vec2::Y * 500.0);
    assert!(rig.wait(1).contains(&Event::Hit));
}

#[test]
fn a_hit_costs_a_life_and_the_chain_then_clears_the_air_and_shields_the_ship() {
    let mut rig = Rig::empty();
    rig.score.kill(0);
    rig.bullet(FAR_LEFT, Vec2::ZERO);
    rig.bullet(Vec2::ZERO, Vec2::ZERO);
    rig.wait(1);
    assert_eq!((rig.ship.lives, rig.score.chain, rig.bullets.len()), (NORMAL.lives - 1, 0, 0));
    rig.bullet(Vec2::ZERO, Vec2::ZERO);
    assert!(!rig.wait(MERCY - 1).contains(&Event::Hit));
    assert!(rig.wait(1).contains(&Event::Hit));
}

#[test]
fn ramming_hurts_only_on_the_ships_plane_and_the_last_life_ends_the_game() {
    let outcome = |deep| {
        let mut rig = Rig::empty();
        rig.ship.lives = 1;
        rig.target(Class::Barge, Vec2::Y, deep);
        rig.wait(5);
        rig.outcome()
    };
    assert_eq!([outcome(false), outcome(true)], [Outcome::Lost, Outcome::Playing]);
}

#[test]
fn the_gun_hits_the_nearest_enemy_on_its_own_plane_and_passes_over_the_lower_one() {
    let mut rig = Rig::empty();
    let ids = [(8.0, true), (30.0, false), (45.0, false)]
        .map(|(ahead, deep)| rig.target(Class::Barge, Vec2::NEG_Y * ahead, deep));
    rig.fly(Vec2::ZERO, true);
    rig.wait(40);
    assert_eq!(ids.map(|id| rig.craft(id).hull.unhurt < u8::MAX), [false, true, false]);
}

#[test]
fn focus_draws_the_gun_in() {
    let splayed = |focus| {
        let mut rig = Rig::empty();
        rig.fly(Vec2::ZERO, focus);
        rig.wait(1);
        rig.world.all::<Bolt>().iter().any(|(_, motion, _)| motion.velocity.x != 0.0)
    };
    assert_eq!([splayed(false), splayed(true)], [true, false]);
}

#[test]
fn shards_from_a_wreck_seek_the_ship_and_add_a_barrel() {
    let mut rig = Rig::empty();
    rig.ship.shards = BARRELS_AT[3] - 1;
    rig.target(Class::Midge, Vec2::NEG_Y * 25.0, false);
    assert!(rig.wait(200).contains(&Event::Upgraded));
    assert_eq!(rig.ship.barrels(), 4);
}

#[test]
fn the_sight_locks_only_what_is_under_it_on_the_lower_plane_and_no_more_than_it_needs() {
    let mut rig = Rig::empty();
    let below = rig.target(Class::Hauler, SIGHT, true);
    rig.target(Class::Barge, SIGHT, false);
    rig.target(Class::Hauler, FAR_LEFT, true);
    rig.wait(30);
    assert_eq!(rig.locks.marked, [below; 2]);
}

#[test]
fn lasers_home_on_a_moving_lock_and_later_ones_score_more() {
    let mut rig = Rig::empty();
    let id = rig.enemy(Class::Hauler, START + SIGHT, true, &[Leg::Leave(Vec2::X)]);
    rig.wait(15);
    assert!(rig.give(&[Command::Loose]).contains(&Event::Loosed(2)));
    rig.fly(Vec2::NEG_X, false);
    let events = rig.wait(60);
    assert!(rig.world.craft(id).is_none() && rig.world.all::<Laser>().is_empty());
    let double = 2 * Class::Hauler.design().points;
    assert!(
        events.iter().any(|it| matches!(*it, Event::Destroyed(.., points) if points == double))
    );
}

#[test]
fn locks_fire_by_themselves_when_the_rack_is_full_or_left_waiting() {
    let volley = |class, ticks| {
        let mut rig = Rig::empty();
        rig.target(class, SIGHT, true);
        rig.wait(ticks).into_iter().find(|event| matches!(event, Event::Loosed(_)))
    };
    assert_eq!(volley(Class::Barge, 40), Some(Event::Loosed(LOCKS as u32)));
    assert_eq!(volley(Class::Midge, LOCK_PATIENCE), None);
    assert_eq!(volley(Class::Midge, LOCK_PATIENCE + 10), Some(Event::Loosed(1)));
}

#[test]
fn a_bomb_wipes_out_bullets_hurts_both_planes_and_shields_the_ship() {
    let mut rig = Rig::empty();
    let ids = [false, true].map(|deep| rig.target(Class::Hauler, FAR_LEFT, deep));
    rig.bullet(FAR_LEFT, Vec2::ZERO);
    rig.bullet(Vec2::ZERO, Vec2::ZERO);
    rig.give(&[Command::Bomb, Command::Bomb]);
    rig.wait(BOMB_TICKS);
    assert_eq!(ids.map(|id| rig.world.contains(id)), [false; 2]);
    assert_eq!((rig.bullets.len(), rig.ship.lives, rig.ship.bombs), (0, NORMAL.lives, BOMBS - 1));
    rig.ship.bombs = 0;
    assert!(!rig.give(&[Command::Bomb]).contains(&Event::Bombed));
}

#[test]
fn a_chain_multiplies_points_up_to_a_limit() {
    let mut score = Rig::empty().score;
    let awards: Vec<_> = (0..100).map(|_| score.kill(100)).collect();
    assert_eq!([awards[6], awards[7], awards[15], awards[99]], [100, 200, 300, 100 * CHAIN_TOP]);
}

#[test]
fn a_chain_breaks_while_targets_go_unhurt_unless_a_graze_keeps_it_alive() {
    let chain = |target: bool, graze: bool| {
        let mut rig = Rig::empty();
        rig.score.kill(0);
        if target {
            rig.target(Class::Wasp, FAR_LEFT, false);
        }
        if graze {
            rig.bullet(vec2(1.5, -20.0), Vec2::Y * 0.2);
        }
        rig.wait(CHAIN_TICKS);
        rig.score.chain
    };
    assert_eq!([chain(true, false), chain(true, true), chain(false, false)], [0, 1, 1]);
}
