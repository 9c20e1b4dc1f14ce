//! Shapes, slots, gates and obstacles.

use crate::support::{Drill, assert_on_open_ground};
use formations::rules::buildings::Work;
use formations::rules::formation::Shape;
use formations::rules::orders::{Command, Task};
use formations::rules::stance::Stance;
use formations::rules::troops::Troop::{Archers, Riders, Spearmen};
use glam::{Vec2, vec2};

/// A formation's depth and width, as it stands facing east.
fn extent(drill: &Drill, id: u16) -> Vec2 {
    let (low, high) = drill
        .soldiers(id)
        .fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it.at), high.max(it.at)));
    high - low
}

#[test]
fn a_formation_takes_each_shape_by_paths_that_do_not_cross() {
    let mut drill = Drill::new();
    let ours = drill.ours(Spearmen, 40.0, 40.0);
    for (shape, aspect) in [
        (Shape::Column, 0.2..0.45),
        (Shape::Wedge, 1.3..2.2),
        (Shape::Square, 0.9..1.1),
        (Shape::Line, 2.3..3.5),
    ] {
        drill.war.formations[0].take_shape(shape, &mut drill.war.soldiers);
        let paths: Vec<_> =
            drill.soldiers(ours).map(|it| [it.at, drill.get(ours).place(it.slot)]).collect();
        let parts = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
            (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < -1e-5
        };
        assert!(
            !paths
                .iter()
                .any(|&one| paths.iter().any(|&other| parts(one, other) && parts(other, one)))
        );
        drill.play(400);
        let size = extent(&drill, ours);
        assert!(
            drill.disorder(ours) < 0.3 && aspect.contains(&(size.y / size.x)),
            "{shape:?} {size} {}",
            drill.disorder(ours)
        );
    }
}

#[test]
fn ranks_close_over_the_dead() {
    let mut drill = Drill::new();
    let (ours, theirs) = (drill.ours(Spearmen, 20.0, 40.0), drill.theirs(Archers, 32.0, 40.0));
    drill.until(|drill| drill.get(ours).members.len() <= 35);
    drill.march(theirs, 75.0, 40.0);
    drill.march(ours, 21.0, 40.0);
    drill.play(900);
    assert!(drill.get(ours).members.len() > 20 && drill.disorder(ours) < 0.3);
}

#[test]
fn a_line_narrows_at_a_gate_and_re_forms_beyond_it() {
    let mut drill = Drill::new();
    drill.wall(40, 0..80);
    drill.raise(Work::Gate, 40.5, 40.5);
    let ours = drill.ours(Spearmen, 25.0, 33.0);
    let order = Task::Move { to: vec2(56.0, 45.0), facing: Some(Vec2::X), files: None };
    assert_eq!(drill.command(Command::Order(ours, order)), None);
    drill.until(|drill| drill.get(ours).centre.x > 40.0);
    assert!(drill.get(ours).squeezed.is_some_and(|files| files <= 6));
    drill.until(|drill| {
        assert_on_open_ground(&drill.war);
        drill.get(ours).stance() == Stance::Idle
    });
    assert!(drill.war.tick < 1500, "it took {} ticks", drill.war.tick);
    drill.play(240);
    assert!(
        drill.get(ours).squeezed.is_none()
            && drill.disorder(ours) < 0.3
            && extent(&drill, ours).y > 5.0
    );
}

#[test]
fn a_gate_stops_the_horde() {
    let mut drill = Drill::new();
    drill.wall(40, 0..80);
    drill.raise(Work::Gate, 40.5, 40.5);
    let theirs = drill.theirs(Riders, 50.0, 40.5);
    drill.march(theirs, 20.0, 40.5);
    drill.play(600);
    assert!(drill.soldiers(theirs).all(|it| it.at.x >= 41.0));
}

#[test]
fn units_steer_around_buildings_and_never_stand_in_one() {
    for troop in [Spearmen, Riders] {
        let mut drill = Drill::new();
        for (x, y) in [(30.0, 40.0), (37.0, 36.0), (38.0, 44.0), (45.0, 41.0), (52.0, 38.0)] {
            drill.raise(Work::Barracks, x, y);
        }
        drill.wall(58, 30..52);
        let ours = drill.ours(troop, 15.0, 40.0);
        drill.march(ours, 70.0, 40.0);
        drill.until(|drill| {
            assert_on_open_ground(&drill.war);
            drill.soldiers(ours).all(|it| it.at.x > 62.0) && drill.disorder(ours) < 0.3
        });
    }
}

#[test]
fn those_on_a_new_buildings_plot_step_off_it() {
    let mut drill = Drill::new();
    let ours = drill.ours(Spearmen, 40.0, 40.0);
    drill.raise(Work::Barracks, 40.0, 40.0);
    assert_on_open_ground(&drill.war);
    drill.march(ours, 60.0, 40.0);
    drill.until(|drill| drill.get(ours).centre.x > 59.0 && drill.disorder(ours) < 0.3);
}

#[test]
fn however_large_the_group_its_archers_stand_in_range_of_its_front() {
    let mut drill = Drill::new();
    let group: Vec<_> = (0..12_u8)
        .map(|n| drill.ours(if n < 3 { Archers } else { Spearmen }, 6.0 * f32::from(n) + 5.0, 70.0))
        .collect();
    for (id, task) in drill.war.line_up(&group, vec2(30.0, 20.0), vec2(54.0, 20.0)) {
        let Task::Move { to, .. } = task else { panic!("{task:?}") };
        assert!(id >= 3 || (22.0..27.0).contains(&to.y), "{to}");
    }
}

#[test]
fn a_drawn_line_sets_facing_and_width_with_archers_behind() {
    let mut drill = Drill::new();
    let group = [
        drill.ours(Spearmen, 20.0, 30.0),
        drill.ours(Archers, 30.0, 40.0),
        drill.ours(Spearmen, 20.0, 50.0),
    ];
    // Drawn from north to south, so its left is north and it faces east.
    for (id, task) in drill.war.line_up(&group, vec2(50.0, 30.0), vec2(50.0, 54.0)) {
        assert_eq!(drill.command(Command::Order(id, task)), None);
    }
    drill.play(1500);
    let [north, archers, south] = group.map(|id| drill.get(id));
    assert!(group.iter().all(|&id| drill.get(id).facing.x > 0.99 && drill.disorder(id) < 0.3));
    assert!(north.centre.y < south.centre.y && archers.centre.x > 45.0);
    assert!(
        drill
            .soldiers(group[1])
            .all(|archer| drill.soldiers(group[0]).all(|it| archer.at.x < it.at.x))
    );
    assert!((10.0..12.0).contains(&extent(&drill, group[0]).y));
}
