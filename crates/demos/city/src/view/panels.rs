//! The words round the picture: the close-ups, the tour's caption and the tools.

use playback::Scene;
use stage::Frame;
use stage::host::slider;
use stage::ui::widgets::{button, chip, choice, range, row};
use stage::ui::{Action, Node, el};

use super::hand::{HIGHEST, Hand};
use super::palette::CORAL;
use super::terms;
use crate::rules::City;
use crate::rules::rockets::Shell;
use crate::rules::sights::SIGHTS;
use crate::rules::track::{BOUNDS, KNOTS, UNITS_A_METRE};
use crate::rules::tuning::{PARAMS, SCENES, TIME, Topic};

/// The demo's buttons. Those for shells are numbered on from theirs.
pub const SPLIT: u32 = 0;
pub const ADD: u32 = 1;
pub const DELETE: u32 = 2;
pub const RAIL: u32 = 3;
pub const LOOP: u32 = 4;
pub const RESET: u32 = 5;
pub const ROAD: u32 = 6;
pub const RIDE: u32 = 7;
pub const SHELL: u32 = 10;

/// A tab for each scene, and what the tour has to say.
pub fn hud(frame: &Frame<City>) -> Node {
    let city = frame.game;
    let tab = |(index, scene): (usize, &Scene)| {
        button("", scene.title, Action::Scene)
            .attr("value", index.to_string())
            .flag("aria-pressed", Topic::ALL[index] == city.topic)
    };
    let sight = SIGHTS[usize::from(city.journey.to)];
    let minutes = (city.hour * 60.0) as u32;
    let caption = el("p", "caption")
        .child(el("b", "").text(sight.name))
        .child(el("time", "").text(format!("{:02}:{:02}", minutes / 60, minutes % 60)))
        .child(el("span", "").text(sight.caption));
    let tabs = el("nav", "close-ups").attr("aria-label", "Close-ups");
    el("div", "").child(tabs.children(SCENES.iter().enumerate().map(tab))).child(caption)
}

pub fn tools(hand: &Hand, riding: bool, frame: &Frame<City>) -> Node {
    let (city, params) = (frame.game, frame.params);
    let first = terms::technique(city.topic).sliders;
    let tune = |index: usize| slider(index, &PARAMS[index], params.get(&PARAMS[index]));
    let split =
        || row("View", [chip("Split with the flat wall", CORAL, hand.split.is_some(), SPLIT)]);
    let own = match city.topic {
        Topic::Harbour => Vec::new(),
        Topic::Rooms => vec![split(), tune(first + 1), tune(first + 2)],
        Topic::Ocean => vec![tune(first), tune(first + 2)],
        Topic::Toon => vec![tune(first), tune(first + 3)],
        Topic::Fireworks => {
            let shell = |(id, (shell, name))| chip(name, CORAL, hand.shell == Some(shell), id);
            let mixed = chip("Mix", CORAL, hand.shell.is_none(), SHELL + Shell::ALL.len() as u32);
            vec![row("Shell", [mixed].into_iter().chain((SHELL..).zip(Shell::ALL).map(shell)))]
        }
        Topic::Spline => spline_tools(hand, riding, city),
    };
    let class = if city.topic == Topic::Spline { "editing" } else { "" };
    el("div", class).children(own).child(choice(&TIME, params))
}

fn spline_tools(hand: &Hand, riding: bool, city: &City) -> Vec<Node> {
    let (track, height) = (&city.track, hand.point(city).1.z);
    let press = |label, id, able: bool| {
        button("chip", label, Action::Demo(id)).flag("aria-disabled", !able)
    };
    let metres = [BOUNDS[0].z as f32 / UNITS_A_METRE, HIGHEST, 1.0, height].map(f32::trunc);
    let range = range("Height", metres, Action::Slide(0));
    let words = [el("span", "").text("Height"), el("b", "").text(format!("{height:.0} m")), range];
    let count = track.knots.len();
    vec![
        row(
            "Edit",
            [
                press("Add", ADD, count < KNOTS[1]),
                press("Delete", DELETE, count > KNOTS[0]),
                button("chip", "Undo", Action::Undo),
                press("Reset", RESET, true),
            ],
        ),
        row(
            "Track",
            [
                chip("Road", CORAL, !track.rail, ROAD),
                chip("Rail", CORAL, track.rail, RAIL),
                chip("Loop", CORAL, track.closed, LOOP),
                chip("Ride it", CORAL, riding, RIDE),
            ],
        ),
        el("label", "slider").children(words),
        el("p", "note keys").text("N next · WASD, Q, E move · F add · Del · Z undo"),
    ]
}
