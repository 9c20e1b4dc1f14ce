//! The lab in its host: pointers, Undo, saves and links.

use city::rules::made::read;
use city::rules::track::Track;
use city::view::{Saltlight, reach};
use glam::{Vec2, vec2};
use stage::host::Host;
use stage::input::{Signal, Source, Stroke, Tool};
use stage::ui::Action;

use crate::support::{Drawer, frames, visit};

const TOOL: &str = "v=1&scene=spline";
/// Open water in the middle of the loop, and off to one side.
const EMPTY: [Vec2; 2] = [vec2(560.0, 470.0), vec2(300.0, 420.0)];

fn made(host: &Host<Saltlight>) -> String {
    host.link()
        .split('&')
        .find_map(|pair| pair.strip_prefix("made="))
        .unwrap_or_default()
        .to_owned()
}

fn points(host: &Host<Saltlight>) -> usize {
    made(host).split('.').count().checked_sub(3).unwrap_or(8)
}

fn stroke(host: &mut Host<Saltlight>, tool: Tool, from: Vec2, to: Vec2) {
    for (stroke, at) in [(Stroke::Down, from), (Stroke::Move, to), (Stroke::Up, to)] {
        host.signal(Signal::Pointer { id: 1, tool, stroke, at });
        frames(host, 2);
    }
}

#[test]
fn a_mouse_or_a_finger_adds_and_drags_and_each_is_undone_alone() {
    for tool in [Tool::Primary, Tool::Finger] {
        let mut host = visit(&Drawer::default(), TOOL);
        stroke(&mut host, tool, EMPTY[0], EMPTY[0]);
        let added = made(&host);
        // The new point is under the pointer, or this would turn the camera instead.
        stroke(&mut host, tool, EMPTY[0], EMPTY[1]);
        assert!(points(&host) == 9 && made(&host) != added);
        host.act(Action::Undo, 0.0);
        assert_eq!(made(&host), added);
        host.act(Action::Undo, 0.0);
        assert_eq!(made(&host), "");
    }
}

#[test]
fn a_drag_on_nothing_edits_nothing() {
    let mut host = visit(&Drawer::default(), TOOL);
    stroke(&mut host, Tool::Primary, EMPTY[0], EMPTY[1]);
    assert_eq!(made(&host), "");
}

#[test]
fn the_track_is_there_on_the_next_visit_by_either_way_in() {
    let drawer = Drawer::default();
    let mut first = visit(&drawer, TOOL);
    EMPTY.into_iter().for_each(|at| stroke(&mut first, Tool::Primary, at, at));
    first.act(Action::Undo, 0.0);
    assert_eq!(points(&first), 9);

    let mut from_the_tour = visit(&drawer, TOOL);
    frames(&mut from_the_tour, 150);
    from_the_tour.act(Action::Confirm, 0.0);
    let mut from_the_harbour = visit(&drawer, "");
    from_the_harbour.act(Action::Confirm, 0.0);
    from_the_harbour.act(Action::Scene, 5.0);
    assert_eq!([made(&from_the_tour), made(&from_the_harbour)], [made(&first), made(&first)]);
}

#[test]
fn someone_elses_link_is_shown_and_never_saved_over_the_visitors_own() {
    let drawer = Drawer::default();
    stroke(&mut visit(&drawer, TOOL), Tool::Primary, EMPTY[0], EMPTY[0]);
    let saved = drawer.0.borrow().clone();
    assert_eq!(saved.len(), 1);

    let mut host = visit(
        &drawer,
        &format!("{TOOL}&made=1.rail.loop.2500-2800-70.3400-2700-90.3600-3300-90.2900-3200-90"),
    );
    host.act(Action::Confirm, 0.0);
    host.signal(Signal::Down(Source::Key("Delete")));
    frames(&mut host, 2);
    assert_eq!((points(&host), &*drawer.0.borrow()), (3, &saved));
    host.act(Action::Continue, 0.0);
    assert_eq!(points(&host), 9);
}

#[test]
fn with_the_xray_on_a_click_on_a_window_inspects_it_and_fires_nothing() {
    let mut host = visit(&Drawer::default(), "v=1&scene=rooms&xray=1");
    let inspector =
        |host: &Host<Saltlight>| host.ui().children.pop().map(|panel| format!("{panel:?}"));
    assert!(inspector(&host).is_some_and(|panel| panel.contains("5, 3, storey 4")));
    stroke(&mut host, Tool::Primary, EMPTY[1], EMPTY[1]);
    assert!(
        inspector(&host)
            .is_some_and(|panel| panel.contains("storey") && !panel.contains("storey 4"))
    );
    assert_eq!(host.status().stats.get("rockets"), Some(&0.0));
}

/// A visit in which a point has been added at `EMPTY[0]`, and that point's index.
fn with_a_point(drawer: &Drawer) -> (Host<Saltlight>, usize) {
    let mut host = visit(drawer, TOOL);
    stroke(&mut host, Tool::Primary, EMPTY[0], EMPTY[0]);
    let (before, after) = (Track::default().knots, read(&made(&host)).unwrap().knots);
    (host, after.iter().position(|knot| !before.contains(knot)).unwrap())
}

#[test]
fn the_way_in_says_continue_only_when_it_brings_back_a_saved_track() {
    let drawer = Drawer::default();
    let continues =
        |link: &str| format!("{:?}", visit(&drawer, link).ui()).contains("\"Continue\"");
    assert!(!continues(TOOL));
    with_a_point(&drawer);
    assert!(continues(TOOL) && continues(&format!("{TOOL}&bot=0")));
    assert!(!continues(&format!("{TOOL}&made=1.rail.loop.2500-2800-70.3400-2700-90.3600-3300-90")));
    assert!(!continues("v=1&scene=ocean"));
}

#[test]
fn a_drag_during_a_pause_shows_and_is_saved() {
    for tool in [Tool::Primary, Tool::Finger] {
        let drawer = Drawer::default();
        let (mut host, _) = with_a_point(&drawer);
        host.act(Action::Pause, 0.0);
        let (before, saved) = (made(&host), drawer.0.borrow().clone());
        stroke(&mut host, tool, EMPTY[0], EMPTY[0] + 20.0);
        assert!(made(&host) != before && *drawer.0.borrow() != saved);
        let tick = host.status().tick;
        frames(&mut host, 5);
        assert_eq!(host.status().tick, tick);
    }
}

#[test]
fn a_point_that_is_flung_at_the_sky_stays_over_the_harbour() {
    for x in [0.0, 500.0, 1000.0] {
        let (mut host, index) = with_a_point(&Drawer::default());
        let before = made(&host);
        stroke(&mut host, Tool::Primary, EMPTY[0], vec2(x, 5.0));
        let point = read(&made(&host)).unwrap().points()[index];
        let [min, max] = reach::HARBOUR;
        assert!(made(&host) != before && point.z < 20.0);
        assert_eq!(point.truncate().clamp(min, max), point.truncate());
    }
}

#[test]
fn a_point_stops_short_of_any_other_and_of_folding_the_deck() {
    let points = Track::default().points();
    for (index, to) in (0..8).flat_map(|index| points.iter().map(move |&to| (index, to))) {
        let mut track = Track::default();
        track.apply(reach::towards(&track, index, to).expect("it can go part of the way"));
        let moved = track.points()[usize::from(index)];
        let near =
            track.points().into_iter().filter(|other| other.distance(moved) < reach::SPACING);
        assert!(near.count() == 1 && reach::tightest(&track) >= reach::RADIUS);
    }
}

#[test]
fn the_arrow_over_the_chosen_point_raises_it_straight_up() {
    let (mut host, index) = with_a_point(&Drawer::default());
    let point = |host: &Host<Saltlight>| read(&made(host)).unwrap().points()[index];
    let before = point(&host);
    stroke(&mut host, Tool::Finger, EMPTY[0] - Vec2::Y * 38.0, EMPTY[0] - 100.0);
    let rise = point(&host) - before;
    assert!(rise.truncate() == Vec2::ZERO && rise.z > 3.0);
}
