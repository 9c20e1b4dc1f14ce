//! How enemies fly and fire.

use crate::support::Rig;
use bullet_hell::levels::designs::Class;
use bullet_hell::levels::patterns::{aimed, leading, ring};
use bullet_hell::levels::routes::Route;
use bullet_hell::levels::waves::wave;
use bullet_hell::rules::Event;
use bullet_hell::rules::director::launch_wave;
use bullet_hell::rules::guns::Gun;
use bullet_hell::rules::pilot::Airspace;
use bullet_hell::rules::plan::{FOREVER, Leg};
use bullet_hell::rules::ship::START;
use bullet_hell::rules::tuning::*;
use glam::{Vec2, vec2};
use hecs::Entity;

const POST: Vec2 = vec2(10.0, 20.0);

/// The ship is in a corner, where its gun and sight reach nothing, and cannot be hurt.
fn unwatched() -> Rig {
    let mut rig = Rig::empty();
    (rig.ship.motion.at, rig.ship.shield) = (vec2(52.0, 2.0), u32::MAX);
    rig
}

/// A craft that is made to outlast the test.
fn sturdy(rig: &mut Rig, class: Class, at: Vec2, plan: &'static [Leg]) -> Entity {
    let id = rig.enemy(class, at, false, plan);
    rig.set_health(id, 1_000_000);
    id
}

#[test]
fn arrive_stops_at_the_post() {
    let mut rig = unwatched();
    let id = rig.enemy(Class::Barge, vec2(30.0, 50.0), false, &[Leg::Hold(POST, FOREVER)]);
    rig.wait(600);
    let motion = rig.craft(id).motion;
    assert!(motion.at.distance(POST) < 0.05 && motion.velocity.length() < 0.05);
}

#[test]
fn seek_flies_at_the_player_and_pursuit_cuts_them_off() {
    let course = |plan| {
        let mut rig = Rig::empty();
        let id = sturdy(&mut rig, Class::Wasp, vec2(START.x, 5.0), plan);
        rig.fly(Vec2::X, true);
        rig.wait(20);
        let (wasp, ship) = (rig.craft(id).motion, rig.ship.motion.at);
        wasp.at.x + wasp.velocity.x * (ship.y - wasp.at.y) / wasp.velocity.y - ship.x
    };
    assert!(course(&[Leg::Seek(FOREVER)]).abs() < 4.0);
    assert!(course(&[Leg::Pursue(FOREVER)]) > 6.0);
}

#[test]
fn an_evader_keeps_away_from_the_sight_and_goes_home_afterwards() {
    let mut rig = Rig::empty();
    rig.ship.shield = u32::MAX;
    rig.ship.motion.at = POST + Vec2::X - SIGHT;
    let id = sturdy(&mut rig, Class::Skate, POST, &[Leg::Evade(POST, FOREVER)]);
    rig.wait(120);
    assert!(rig.craft(id).motion.at.distance(rig.ship.sight()) > 2.0 * SIGHT_RADIUS);
    rig.ship.motion.at = START;
    rig.wait(400);
    assert!(rig.craft(id).motion.at.distance(POST) < 0.5);
}

/// Flies a loop, and gives the furthest that it strays and its sum of bank times turn.
fn fly_the_loop(mass: f64) -> (f32, f32) {
    let mut rig = unwatched();
    rig.params.set("mass", mass).unwrap();
    launch_wave(&mut rig, &wave(0.0, Class::Midge, &[Leg::Path(Route::Loop)]), false);
    let (id, path) = (rig.world.crafts()[0].id, Route::Loop.spline(false));
    rig.set_health(id, 1_000_000);
    let (mut strayed, mut banked) = (0.0_f32, 0.0);
    while let Leg::Path(_) = rig.craft(id).leg() {
        let before = rig.craft(id);
        rig.wait(1);
        let after = rig.craft(id);
        let limit = Airspace::of(&rig, &rig.params).agility(&after) * TICK;
        assert!(after.motion.velocity.distance(before.motion.velocity) <= limit + 1e-3);
        strayed = strayed.max(before.motion.at.distance(path.at(before.pilot.progress)));
        banked += after.attitude.bank * before.attitude.heading.perp_dot(after.attitude.heading);
    }
    rig.wait(120);
    assert!(!rig.world.contains(id));
    (strayed, banked)
}

#[test]
fn a_craft_follows_its_spline_banks_into_the_turns_and_is_forgotten_at_the_end() {
    let (strayed, banked) = fly_the_loop(100.0);
    assert!(strayed < 2.0 && banked > 2.0, "{strayed} {banked}");
}

#[test]
fn a_heavier_craft_swings_wider() {
    assert!(fly_the_loop(300.0).0 > 2.0 * fly_the_loop(100.0).0);
}

#[test]
fn a_squadron_keeps_station_on_its_leader_and_attacks_when_it_falls() {
    let mut rig = unwatched();
    launch_wave(&mut rig, &wave(0.0, Class::Lancer, &[Leg::Path(Route::Convoy)]).wedge(4), false);
    rig.wait(150);
    let airspace = Airspace::of(&rig, &rig.params);
    let (leader, wingmen) = airspace.crafts.split_first().unwrap();
    assert_eq!(wingmen.len(), 4);
    assert!(wingmen.iter().all(|it| it.motion.at.distance(airspace.goal(it).unwrap()) < 1.5));
    let (leader, wingman) = (leader.id, wingmen[0].id);
    rig.set_health(leader, 0);
    rig.wait(2);
    assert!(matches!(rig.craft(wingman).leg(), Leg::Pursue(_)));
}

#[test]
fn a_craft_can_climb_from_the_lower_plane() {
    let mut rig = unwatched();
    let id = rig.enemy(
        Class::Wasp,
        POST,
        true,
        &[Leg::Hold(POST, 1.0), Leg::Climb, Leg::Hold(POST, FOREVER)],
    );
    rig.wait(60);
    assert!(rig.craft(id).hull.is_deep());
    rig.wait(60);
    assert_eq!(rig.craft(id).hull.depth, 0.0);
}

/// Fires one volley from the post, and takes the craft away.
fn volley(rig: &mut Rig, gun: Gun) {
    let id = rig.enemy(Class::Midge, POST, false, &[]);
    let craft = rig.craft(id);
    assert!(gun.after(0).fire(&craft, rig));
    rig.world.remove_all(&[id]);
}

#[test]
fn an_aimed_bullet_hits_a_still_ship_and_a_leading_one_hits_a_moving_ship() {
    let hits = |gun, lean| {
        let mut rig = Rig::empty();
        rig.ship.motion.at.x = 8.0;
        rig.fly(lean, true);
        rig.wait(1);
        volley(&mut rig, gun);
        rig.wait(150).contains(&Event::Hit)
    };
    assert_eq!([hits(aimed(30.0), Vec2::ZERO), hits(aimed(30.0), Vec2::X)], [true, false]);
    assert!(hits(leading(30.0), Vec2::X));
}

#[test]
fn a_ring_is_evenly_spaced_and_denser_and_faster_with_difficulty() {
    let fired = ["easy", "normal", "hard"].map(|scene| {
        let mut rig = Rig::new(scene, &[]);
        volley(&mut rig, ring(20, 12.0, 0.0));
        assert!(rig.bullets.iter().map(|bullet| bullet.step).sum::<Vec2>().length() < 1e-4);
        (rig.bullets.len(), (rig.bullets[0].step.length() / TICK).round())
    });
    assert_eq!(fired, [(12, 9.0), (20, 12.0), (30, 14.0)]);
}

#[test]
fn a_gun_glows_before_it_fires_and_holds_fire_at_point_blank() {
    let gun = aimed(20.0).after(100);
    assert!(gun.charge(50, NORMAL) == 0.0 && gun.charge(99, NORMAL) > 0.9);
    let fires = |offset| {
        let mut rig = Rig::empty();
        rig.target(Class::Midge, offset, false);
        rig.wait(200).iter().any(|event| matches!(event, Event::Fired(..)))
    };
    assert_eq!([fires(vec2(-20.0, -9.0)), fires(vec2(-6.0, -6.0))], [true, false]);
}
