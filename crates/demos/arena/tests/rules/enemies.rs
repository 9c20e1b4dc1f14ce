//! Patrols, turns, shields and staggers.

use ai::behaviour::State;
use arena::rules::body::Act;
use arena::rules::enemy::Kind::{self, Bearer, Fighter, Gunner, Provost};
use arena::rules::levels::wall;
use arena::rules::moves::Move;
use arena::rules::tuning::{GUARD_DOWN, HEALTH};
use arena::rules::{Event, trees};
use glam::{Vec2, vec2};

use crate::support::Ring;

const NORTH: Vec2 = vec2(0.0, -2.0);

fn unaware(kind: Kind, facing: Vec2) -> Ring {
    let mut ring = Ring::new(&[(kind, vec2(0.0, -5.0))]);
    (ring.game.enemies[0].board.alert, ring.game.enemies[0].body.facing) = (false, facing);
    ring
}

/// The suspicion after some ticks of an enemy that is held where it stands.
fn suspicion(mut ring: Ring) -> u8 {
    let body = ring.enemy().body;
    for _ in 0..10 {
        ring.wait(1);
        ring.game.enemies[0].body = body;
    }
    ring.enemy().board.suspicion.percent()
}

#[test]
fn every_type_shares_one_subtree_for_patrolling_and_detecting() {
    let subtree = |kind| {
        let report = trees::report(unaware(kind, Vec2::Y).enemy());
        let from = report.iter().position(|entry| entry.name == "Unaware").unwrap();
        let size = report[from + 1..].iter().take_while(|entry| entry.depth > 1).count();
        report[from..=from + size].to_vec()
    };
    assert_eq!(subtree(Fighter).len(), 9);
    for kind in [Fighter, Bearer, Gunner, Provost] {
        assert_eq!(subtree(kind), subtree(Fighter));
        let mut ring = unaware(kind, Vec2::Y);
        ring.params.set("sight", 2.0).unwrap();
        ring.wait(40);
        assert!(ring.is_running("Patrol") && ring.is_running("Watch"));
        assert!(ring.enemy().body.walked > 0.3, "{kind:?} walks");
    }
}

#[test]
fn an_enemy_sees_only_within_its_cone_and_not_through_a_wall() {
    assert!(suspicion(unaware(Fighter, Vec2::Y)) > 30);
    assert_eq!(suspicion(unaware(Fighter, Vec2::X)), 0);
    let mut hidden = unaware(Fighter, Vec2::Y);
    hidden.game.terrain.walls[0][0] = wall(0, [0.0, -2.5, 0.0, 4.0]);
    assert_eq!(suspicion(hidden), 0);
}

#[test]
fn one_that_detects_the_player_alerts_the_rest() {
    let mut ring = Ring::new(&[(Fighter, vec2(0.0, -1.0)), (Gunner, vec2(9.0, 0.0))]);
    ring.params.set("sight", 3.0).unwrap();
    ring.game.enemies.iter_mut().for_each(|enemy| enemy.board.alert = false);
    ring.until(|ring| ring.is_running("Alarm"));
    assert!(!ring.game.enemies[1].board.alert);
    ring.until(|ring| ring.game.enemies.iter().all(|enemy| enemy.board.alert));
    assert_eq!(ring.node("Patrol"), State::Aborted);
}

#[test]
fn a_fighter_goes_round_a_wall_and_strikes_only_after_its_telegraph() {
    let mut ring = Ring::new(&[(Fighter, vec2(0.0, -7.0))]);
    ring.game.terrain.walls[0][0] = wall(0, [0.0, -3.0, 0.0, 5.0]);
    ring.until(|ring| matches!(ring.enemy().body.act, Act::Attack(_)));
    assert!(ring.until(|ring| ring.game.hero.body.health < HEALTH) >= Move::Slash.blow().windup);
}

#[test]
fn a_gunner_shoots_and_then_repositions() {
    let mut ring = Ring::new(&[(Gunner, vec2(0.0, -7.0))]);
    ring.until(|ring| !ring.game.bolts.is_empty());
    let from = ring.enemy().body.at;
    ring.until(|ring| ring.game.hero.body.health < HEALTH);
    ring.until(|ring| ring.is_running("Reposition"));
    ring.until(|ring| ring.is_running("Shoot"));
    assert!(ring.enemy().body.at.distance(from) > 1.5);
}

#[test]
fn they_take_turns_to_attack_and_everyone_gets_one() {
    for limit in [1, 2] {
        let places = [vec2(4.0, 0.0), vec2(-4.0, 0.0), vec2(0.0, 4.0), vec2(0.0, -6.0)];
        let mut ring = Ring::new(
            &[Fighter, Fighter, Bearer, Gunner].into_iter().zip(places).collect::<Vec<_>>(),
        );
        ring.params.set("turns", limit as f64).unwrap();
        let (mut most, mut attacked) = (0, [false; 4]);
        for _ in 0..1500 {
            ring.game.hero.body.health = HEALTH;
            ring.wait(1);
            let attacking =
                ring.game.enemies.iter().map(|it| matches!(it.body.act, Act::Attack(_)));
            most = most.max(attacking.clone().filter(|&so| so).count());
            attacked.iter_mut().zip(attacking).for_each(|(ever, now)| *ever |= now);
        }
        assert_eq!((most, attacked), (limit, [true; 4]));
    }
}

#[test]
fn a_shield_blocks_from_the_front() {
    let mut ring = Ring::new(&[(Bearer, NORTH)]);
    ring.game.hit(0, Move::Cut);
    assert_eq!(ring.enemy().body.health, ring.enemy().vigour);
    assert!(!ring.enemy().is_reeling());
}

#[test]
fn a_shield_can_be_flanked() {
    for facing in [Vec2::X, Vec2::NEG_Y] {
        let mut ring = Ring::new(&[(Bearer, NORTH)]);
        ring.game.enemies[0].body.facing = facing;
        ring.game.hit(0, Move::Cut);
        assert!(ring.enemy().body.health < ring.enemy().vigour && ring.enemy().is_reeling());
    }
}

#[test]
fn a_heavy_attack_breaks_a_shield_until_it_recovers() {
    let mut ring = Ring::new(&[(Bearer, NORTH)]);
    ring.game.hit(0, Move::Cleave);
    assert!(!ring.enemy().blocks(Vec2::ZERO) && ring.enemy().is_reeling());
    assert_eq!(ring.until(|ring| ring.enemy().guard > 0.0), GUARD_DOWN);
}

#[test]
fn the_provosts_ward_blocks_from_every_side() {
    let mut ring = Ring::new(&[(Provost, NORTH)]);
    ring.game.enemies[0].body.facing = Vec2::NEG_Y;
    let heavies = (1..9).find(|_| {
        ring.game.hit(0, Move::Cleave);
        ring.enemy().is_reeling()
    });
    assert_eq!(heavies, Some(3));
}

#[test]
fn a_hit_interrupts_any_action_and_gives_back_the_turn() {
    for (kind, gap, leaf) in [
        (Fighter, 2.0, "Slash"),
        (Fighter, 4.0, "Thrust"),
        (Fighter, 9.0, "Close in"),
        (Fighter, 4.0, "Circle"),
        (Bearer, 2.0, "Bash"),
        (Bearer, 9.0, "Advance"),
        (Gunner, 7.0, "Shoot"),
        (Gunner, 7.0, "Reposition"),
        (Provost, 3.0, "Slam"),
    ] {
        let mut ring = Ring::new(&[(kind, Vec2::NEG_Y * gap)]);
        ring.until(|ring| ring.is_running(leaf));
        ring.game.enemies[0].guard = 0.0;
        ring.game.hit(0, Move::Cut);
        ring.events.clear();
        ring.wait(Move::Cut.blow().stagger);
        assert_eq!(
            (ring.node(leaf), ring.node("Stagger")),
            (State::Aborted, State::Running),
            "{leaf}"
        );
        assert!(!ring.enemy().board.has_turn);
        assert!(!ring.events.iter().any(|event| matches!(event, Event::Swung { .. })));
    }
}

#[test]
fn a_hit_during_a_stagger_starts_it_again_without_limit() {
    let (mut ring, length) = (Ring::new(&[(Fighter, NORTH)]), Move::Cut.blow().stagger);
    for _ in 0..300 {
        ring.game.enemies[0].body.health = 99.0;
        ring.game.hit(0, Move::Cut);
        ring.wait(length - 1);
        assert!(ring.is_running("Stagger"));
    }
    assert_eq!(ring.enemy().board.staggers, 300);
    assert_eq!(ring.until(|ring| !ring.is_running("Stagger")), 2);
}

#[test]
fn one_that_falls_gives_back_its_turn() {
    let mut ring = Ring::new(&[(Fighter, NORTH)]);
    ring.until(|ring| ring.is_running("Slash"));
    ring.game.enemies[0].body.health = 1.0;
    ring.game.hit(0, Move::Cut);
    ring.wait(1);
    assert!(!ring.enemy().board.has_turn && ring.node("Slash") == State::Aborted);
}
