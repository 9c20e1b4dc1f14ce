//! The lab in its host: pointers, Undo, saves and links.

use city::view::Saltlight;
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
