//! Volleys, blows, buildings, counters and morale.

use crate::support;
use std::collections::BTreeSet;

use crate::support::Drill;
use formations::rules::Event;
use formations::rules::buildings::Work;
use formations::rules::formation::Shape;
use formations::rules::melee::BLOW_INTERVAL;
use formations::rules::orders::{Command, Refusal, Target, Task};
use formations::rules::perception::{REACH, THINKS_EVERY};
use formations::rules::soldier::{self, Duty, Mark};
use formations::rules::stance::{KEEP_AWAY, Stance};
use formations::rules::troops::Side;
use formations::rules::troops::Troop::{self, Archers, HorseArchers, Riders, Spearmen, Swordsmen};
use formations::rules::volley::{BUILDING_OFFSET, RELOAD};
use glam::{Vec2, vec2};

#[test]
fn archers_loose_together_each_at_a_random_unit_of_the_target() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Archers, 20.0, 40.0), drill.theirs(Spearmen, 32.0, 40.0));
    drill.theirs(Spearmen, 30.0, 52.0);
    drill.until(|drill| !drill.war.arrows.is_empty());
    assert_eq!(drill.war.arrows.len(), drill.get(ours).members.len());
    let victim = |mark| if let Mark::Soldier(id) = mark { id } else { panic!("{mark:?}") };
    let victims: BTreeSet<_> = drill.war.arrows.iter().map(|arrow| victim(arrow.mark)).collect();
    assert!(victims.iter().all(|id| drill.get(theirs).members.contains(id)));
    assert!((12..30).contains(&victims.len()), "thirty draws from forty repeat some, and not all");
}

#[test]
fn archers_keep_loosing_only_while_the_target_is_in_range() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Archers, 20.0, 40.0), drill.theirs(Riders, 12.0, 46.0));
    drill.march(theirs, 75.0, 46.0);
    let mut volleys = Vec::new();
    for _ in 0..1200 {
        drill.events.clear();
        drill.play(1);
        if drill.events.iter().any(|event| matches!(event, Event::Volley(_))) {
            assert!(drill.gap(ours, theirs) <= Archers.traits().attack_radius + 0.1);
            volleys.push(drill.war.tick);
        }
    }
    assert!(
        volleys.len() >= 2 && volleys[1] - volleys[0] == RELOAD && volleys[volleys.len() - 1] < 900
    );
}

#[test]
fn each_melee_unit_walks_to_the_nearest_enemy() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Swordsmen, 20.0, 40.0), drill.theirs(Spearmen, 28.0, 41.0));
    drill.until(|drill| drill.soldiers(ours).all(|it| it.duty() == Duty::Close));
    // Half of them think on this tick, before anybody moves.
    drill.until(|drill| drill.war.tick % THINKS_EVERY == 1);
    let before = drill.war.soldiers.clone();
    drill.play(1);
    for &id in drill.get(ours).members.iter().filter(|&&id| id % 2 == 0) {
        let gap = |other: &u32| before[*other as usize].at.distance(before[id as usize].at);
        let nearest =
            drill.get(theirs).members.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap();
        let soldier = drill.war.soldiers[id as usize];
        assert_eq!(soldier.mark, Mark::Soldier(*nearest));
        assert!(soldier.velocity.dot(before[*nearest as usize].at - soldier.at) > 0.0);
    }
}

/// One swordsman, who is soldier 0, against one archer.
fn duel() -> Drill {
    let mut drill = Drill::new();
    drill.war.muster(Side::Keep, Swordsmen, 1, vec2(20.0, 40.0), Vec2::X);
    drill.war.muster(Side::Horde, Archers, 1, vec2(24.0, 40.0), Vec2::NEG_X);
    drill
}

#[test]
fn a_unit_that_perceives_an_enemy_in_front_deals_damage_at_an_interval_until_he_dies() {
    let mut drill = duel();
    let mut blows = Vec::new();
    while drill.war.soldiers[1].lives() {
        let health = drill.war.soldiers[1].health;
        drill.until(|drill| drill.war.soldiers[1].health < health);
        assert!(drill.war.soldiers[0].at.distance(drill.war.soldiers[1].at) <= REACH[1]);
        assert_eq!(
            drill.war.soldiers[0].mind.report(&soldier::CHART).last.unwrap().reason,
            "he saw an enemy in front"
        );
        blows.push(drill.war.tick);
    }
    assert!(
        blows.len() >= 4
            && blows.windows(2).all(|pair| pair[1] - pair[0] == u32::from(BLOW_INTERVAL))
    );
    drill.play(THINKS_EVERY);
    assert_eq!(drill.war.soldiers[0].duty(), Duty::Rank);
}

#[test]
fn a_unit_stops_dealing_damage_when_his_enemy_is_out_of_range() {
    let mut drill = duel();
    drill.until(|drill| drill.war.soldiers[0].winded == 1);
    let health = drill.war.soldiers[1].health;
    drill.war.soldiers[1].at.x += 3.0;
    drill.play(THINKS_EVERY);
    assert_eq!((drill.war.soldiers[0].duty(), drill.war.soldiers[1].health), (Duty::Close, health));
}

#[test]
fn a_unit_does_not_strike_an_enemy_behind_him_until_he_has_turned() {
    let mut drill = duel();
    drill.war.soldiers[1].at = vec2(19.35, 40.0);
    drill.play(THINKS_EVERY);
    assert_ne!(drill.war.soldiers[0].duty(), Duty::Fight);
    drill.until(|drill| drill.war.soldiers[0].duty() == Duty::Fight);
    assert!(drill.war.soldiers[0].facing.x < 0.0);
}

#[test]
fn archers_aim_at_a_building_with_a_slight_offset() {
    let mut drill = Drill::new();
    let (farm, theirs) =
        (drill.raise(Work::Farm, 20.5, 40.5), drill.theirs(HorseArchers, 50.0, 40.0));
    drill.tell(theirs, Task::Attack(Target::Building(farm)));
    drill.until(|drill| !drill.war.arrows.is_empty());
    let offsets: Vec<_> =
        drill.war.arrows.iter().map(|arrow| arrow.to - vec2(20.5, 40.5)).collect();
    assert!(
        offsets.iter().all(|it| it.abs().max_element() <= BUILDING_OFFSET && *it != Vec2::ZERO)
    );
    assert!(offsets.windows(2).all(|pair| pair[0] != pair[1]));
    drill.until(|drill| !drill.war.building(farm).stands());
}

#[test]
fn melee_units_walk_to_a_building_sense_it_with_rays_and_attack_until_it_falls() {
    let mut drill = Drill::new();
    let (barracks, theirs) =
        (drill.raise(Work::Barracks, 20.5, 40.5), drill.theirs(Swordsmen, 40.0, 40.0));
    let bystander = drill.raise(Work::Farm, 30.5, 40.5);
    drill.tell(theirs, Task::Attack(Target::Building(barracks)));
    drill.until(|drill| drill.war.building(barracks).harmed > 0);
    let first = drill.soldiers(theirs).find(|it| it.duty() == Duty::Batter).unwrap();
    let met = first.rays().map(|end| drill.war.land.cast(Side::Horde, first.at, end));
    assert!(met.iter().flatten().any(|hit| drill.war.land.building(hit.cell) == Some(barracks)));
    drill.until(|drill| {
        support::assert_on_open_ground(&drill.war);
        !drill.war.building(barracks).stands()
    });
    drill.play(3 * THINKS_EVERY);
    assert_eq!(
        (drill.get(theirs).stance(), drill.war.building(bystander).harmed),
        (Stance::Idle, 0)
    );
    assert!(drill.soldiers(theirs).all(|it| it.duty() == Duty::Rank));
}

/// Whether the first kind breaks the second, and the share of itself that is left.
fn fight(ours: Troop, theirs: Troop) -> (bool, f32) {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(ours, 25.0, 40.0), drill.theirs(theirs, 50.0, 40.0));
    drill.attack(ours, theirs);
    drill.attack(theirs, ours);
    drill.until(|drill| [ours, theirs].iter().any(|&id| drill.get(id).stance() == Stance::Rout));
    let own = drill.get(ours);
    (own.stance() != Stance::Rout, own.strength() / f32::from(own.mustered))
}

#[test]
fn spears_beat_riders() {
    assert!(matches!(fight(Spearmen, Riders), (true, 0.55..)));
    assert!(!fight(Riders, Spearmen).0);
}

#[test]
fn riders_beat_archers_of_both_kinds() {
    assert!(matches!(fight(Riders, Archers), (true, 0.7..)));
    assert!(matches!(fight(Riders, HorseArchers), (true, 0.7..)));
}

#[test]
fn swords_beat_spears_and_foot_archers_beat_horse_archers() {
    assert!(fight(Swordsmen, Spearmen).0 && fight(Archers, HorseArchers).0);
}

/// How many of some spearmen fall, over a few seeds, in the four seconds after swordsmen come in
/// from one direction while others hold them in front.
fn toll(from: Vec2, shape: Shape, flank: f64) -> u32 {
    let fallen = |seed| {
        let mut drill = Drill::seeded(seed);
        drill.params.set("flank", flank).unwrap();
        drill.params.set("nerve", 150.0).unwrap();
        let ours = drill.ours(Spearmen, 40.0, 40.0);
        drill.command(Command::Form(ours, shape));
        drill.theirs(Spearmen, 50.0, 40.0);
        drill.attack(1, ours);
        drill.until(|drill| drill.get(ours).hurt > 0);
        let second = drill.war.muster(
            Side::Horde,
            Swordsmen,
            40,
            drill.get(ours).centre + from * 8.0,
            -from,
        );
        drill.until(|drill| drill.soldiers(second).any(|it| it.duty() == Duty::Fight));
        let before = drill.war.tally.lost;
        drill.play(240);
        drill.war.tally.lost - before
    };
    (0..6).map(fallen).sum()
}

#[test]
fn flanks_hurt_and_a_square_has_none() {
    for from in [Vec2::Y, Vec2::NEG_X] {
        let [plain, flanked] = [0.0, 100.0].map(|flank| toll(from, Shape::Line, flank));
        assert!(flanked * 4 > plain * 5, "from {from}: {flanked} against {plain}");
        assert_eq!(toll(from, Shape::Square, 100.0), toll(from, Shape::Square, 0.0));
    }
}

#[test]
fn morale_breaks_before_the_last_man_and_the_broken_take_no_orders_until_they_rally() {
    let mut drill = Drill::new();
    drill.raise(Work::Keep, 8.0, 70.0);
    let (ours, theirs) = (drill.ours(Spearmen, 40.0, 30.0), drill.theirs(Swordsmen, 48.0, 30.0));
    drill.until_stance(ours, Stance::Rout);
    assert!(drill.get(ours).members.len() >= 8);
    drill.march(theirs, 75.0, 10.0);
    assert_eq!(
        drill.command(Command::Order(ours, Task::to(vec2(40.0, 30.0)))),
        Some(Refusal::Fleeing)
    );
    drill.play(THINKS_EVERY);
    assert!(drill.soldiers(ours).all(|it| it.duty() == Duty::Flee));
    drill.until_stance(ours, Stance::Idle);
    assert_eq!(drill.reason(ours), "it rallied");
    assert!(drill.get(ours).centre.distance(vec2(8.0, 70.0)) < 25.0);
}

#[test]
fn horse_archers_keep_their_distance_and_shoot_as_they_go() {
    let mut drill = Drill::new();
    let (ours, theirs) =
        (drill.ours(Swordsmen, 10.0, 40.0), drill.theirs(HorseArchers, 25.0, 40.0));
    drill.attack(ours, theirs);
    drill.attack(theirs, ours);
    let (whole, mut nearest, mut withdrew) =
        ([ours, theirs].map(|id| drill.health(id)), f32::MAX, false);
    for _ in 0..1300 {
        drill.play(1);
        nearest = nearest.min(drill.gap(ours, theirs));
        withdrew |= drill.get(theirs).stance() == Stance::Withdraw;
    }
    assert!(withdrew && nearest > KEEP_AWAY[0] - 2.0, "{nearest}");
    assert!(drill.health(ours) < whole[0] * 9 / 10 && drill.health(theirs) == whole[1]);
}

#[test]
fn nobody_strikes_through_a_wall_but_arrows_clear_it() {
    let mut drill = Drill::new();
    drill.wall(30, 0..80);
    let (ours, theirs) = (drill.ours(Swordsmen, 28.5, 40.0), drill.theirs(Swordsmen, 32.5, 40.0));
    drill.attack(theirs, ours);
    let whole = [ours, theirs].map(|id| drill.health(id));
    drill.play(300);
    assert_eq!([ours, theirs].map(|id| drill.health(id)), whole);
    drill.ours(Archers, 23.0, 40.0);
    drill.until(|drill| drill.health(theirs) < whole[1]);
}
