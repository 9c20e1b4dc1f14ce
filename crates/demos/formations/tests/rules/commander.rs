//! Where the horde strikes, and how it gets in.

use crate::support::Drill;
use formations::rules::Mission;
use formations::rules::buildings::Work;
use formations::rules::troops::Troop::{Riders, Spearmen};
use glam::{Vec2, vec2};

const BAND: Vec2 = vec2(65.0, 40.0);

#[test]
fn the_commander_strikes_where_the_defenders_influence_is_weak() {
    for (guarded, open) in [(20.0, 60.0), (60.0, 20.0)] {
        let mut drill = Drill::new();
        let farms = [guarded, open].map(|y| drill.raise(Work::Farm, 30.0, y));
        drill.ours(Spearmen, 34.0, guarded);
        assert_eq!(drill.war.plan(BAND, None, &drill.tuning()).unwrap().prize, farms[1]);
    }
}

/// A keep behind a wall that runs so many cells to each side of the straight way.
fn walled(half: i32) -> Drill {
    let mut drill = Drill::new();
    drill.raise(Work::Keep, 20.0, 40.0);
    drill.wall(45, 40 - half..40 + half);
    drill
}

#[test]
fn he_goes_round_a_wall_when_that_is_cheaper() {
    let drill = walled(12);
    let plan = drill.war.plan(BAND, None, &drill.tuning()).unwrap();
    assert_eq!((plan.breach, plan.round), (None, Some(plan.through)));
}

#[test]
fn he_breaches_a_wall_when_that_is_cheaper_than_going_round() {
    let mut drill = walled(38);
    let plan = drill.war.plan(BAND, None, &drill.tuning()).unwrap();
    assert!(plan.breach.is_some() && plan.through < plan.round.unwrap(), "{plan:?}");
    drill.params.set("breach", 100.0).unwrap();
    assert_eq!(drill.war.plan(BAND, None, &drill.tuning()).unwrap().breach, None);
}

#[test]
fn he_breaches_the_weakest_stretch_that_is_least_guarded() {
    let mut drill = walled(40);
    let [north, south] = [30, 50].map(|y| drill.war.land.building((45, y).into()).unwrap());
    [north, south]
        .into_iter()
        .for_each(|id| drill.war.town.buildings[usize::from(id)].health = 100.0);
    drill.ours(Spearmen, 40.0, 30.0);
    drill.ours(Spearmen, 42.0, 28.0);
    assert_eq!(drill.war.plan(BAND, None, &drill.tuning()).unwrap().breach, Some(south));
}

#[test]
fn a_band_carries_out_either_plan_and_reaches_the_keep() {
    for (half, breaks) in [(12, false), (40, true)] {
        let mut drill = walled(half);
        // A battle has a commander and no waves. The defender keeps it from ending.
        drill.war.mission = Mission::Battle;
        drill.ours(Spearmen, 3.0, 76.0);
        (0..3_u8).for_each(|row| _ = drill.theirs(Riders, BAND.x, 31.0 + 9.0 * f32::from(row)));
        drill.until(|drill| drill.war.building(0).harmed > 0);
        assert_eq!(drill.war.town.count(Work::Wall) < 2 * half as usize, breaks);
    }
}
