//! The view in its host: the debugger's hold on the clock, and pictures of every moment.

use glam::{Vec2, vec2};
use playback::Game;
use stage::camera::{Rect, Viewport};
use stage::host::{Host, Venue};
use stage::input::Device;
use stage::saves::{Refused, Storage};
use stage::ui::{Action, Kind, Node};
use tactics::rules::Job;
use tactics::view::LongOdds;

struct Nowhere;

impl Storage for Nowhere {
    fn read(&self, _: &str) -> Result<Option<String>, Refused> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }
}

fn visit(link: &str) -> Host<LongOdds> {
    let mut host = Host::new(Venue {
        storage: Box::new(Nowhere),
        device: Device::Touch,
        slug: "tactics".into(),
        title: String::new(),
        address: String::new(),
        entropy: 1,
        today: 0,
        calm: true,
        can_fullscreen: false,
        embedded: false,
    });
    host.open(link);
    host
}

/// Lets some frames pass, and returns the page after the last.
fn frames(host: &mut Host<LongOdds>, count: u32, seconds: f64) -> Node {
    let size = vec2(390.0, 500.0);
    for _ in 0..count {
        host.elapse(seconds);
        host.fit(Viewport { size, clear: Rect { min: Vec2::ZERO, max: size } });
        host.picture();
    }
    host.ui()
}

fn text(node: &Node) -> String {
    match &node.kind {
        Kind::Text(text) => text.to_string(),
        _ => node.children.iter().map(text).collect(),
    }
}

fn button(node: &Node, words: &str) -> Option<Action> {
    node.action
        .filter(|_| text(node) == words)
        .or_else(|| node.children.iter().find_map(|it| button(it, words)))
}

#[test]
fn a_breakpoint_holds_the_clock_until_it_is_thawed_or_the_x_ray_is_closed() {
    let mut host = visit("v=1&seed=1&scene=skirmish&xray=1&freeze=2");
    let page = frames(&mut host, 60, 0.1);
    let held = host.status();
    frames(&mut host, 10, 0.1);
    assert_eq!((&host.status(), held.stats["decisions"]), (&held, 1.0));
    host.act(button(&page, "Thaw").unwrap(), 0.0);
    frames(&mut host, 60, 0.1);
    assert_eq!(host.status().stats["decisions"], 2.0);
    host.act(Action::Xray, 0.0);
    frames(&mut host, 60, 0.1);
    assert!(host.status().stats["decisions"] > 3.0);
}

#[test]
fn touching_a_weight_freezes_the_decision_even_during_a_pause() {
    let mut host = visit("v=1&seed=1&scene=skirmish&xray=1&at=900");
    host.act(Action::Pause, 0.0);
    frames(&mut host, 1, 0.1);
    let (tick, knob) =
        (host.status().tick, Job::PARAMS.iter().position(|it| it.name == "mid-danger").unwrap());
    for value in 30..90 {
        host.act(Action::Tune(knob), value.into());
        assert!(button(&host.ui(), "Thaw").is_some());
        frames(&mut host, 1, 0.1);
    }
    assert_eq!(host.status().tick, tick);
}

#[test]
fn every_mission_builds_its_set_and_draws_through_a_fight() {
    for mission in 1..=5 {
        let mut host = visit(&format!("v=1&seed=2&mission={mission}&at=1500&xray={}", mission % 2));
        assert!(host.meshes().iter().all(|mesh| !mesh.indices().is_empty()));
        assert!(text(&frames(&mut host, 80, 0.1)).contains("Get to the car"));
    }
}

#[test]
fn next_during_a_pause_offers_to_end_it_and_then_stops_at_one_decision() {
    let mut host = visit("v=1&seed=1&scene=skirmish&xray=1&freeze=2");
    let page = frames(&mut host, 60, 0.1);
    host.act(Action::Pause, 0.0);
    host.act(button(&page, "Next").unwrap(), 0.0);
    let page = frames(&mut host, 1, 0.1);
    host.act(button(&page, "Unpause to step").unwrap(), 0.0);
    frames(&mut host, 60, 0.1);
    assert_eq!(host.status().stats["decisions"], 2.0);
}

#[test]
fn after_an_attack_one_button_opens_the_x_ray_on_that_decision() {
    let mut host = visit("v=1&seed=1&scene=skirmish");
    host.act(Action::Autopilot, 0.0);
    let why = (0..20).find_map(|_| {
        let page = frames(&mut host, 60, 0.1);
        button(&page, "Why did he do that?").or_else(|| {
            host.act(button(&page, "End turn").unwrap(), 0.0);
            None
        })
    });
    host.act(why.unwrap(), 0.0);
    let page = frames(&mut host, 1, 0.1);
    assert!(button(&page, "Thaw").is_some() && text(&page).contains(") chose"));
    host.act(Action::Xray, 0.0);
    assert!(button(&frames(&mut host, 1, 0.1), "Why did he do that?").is_none());
}
