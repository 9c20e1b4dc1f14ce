//! The pieces that HUDs and inspectors are made of. Their styles are in `web/css/stage/`.

use playback::{Param, Params};

use super::{Action, Excerpt, Kind, Node, Text, el};
use crate::paint::Colour;

/// A whole number with its thousands marked: `12,340`.
pub fn thousands(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A labelled figure for a HUD.
#[inline(never)]
pub fn stat(label: &'static str, value: impl Into<Text>) -> Node {
    el("p", "stat").child(el("span", "").text(label)).child(el("b", "").text(value))
}

/// A small count, such as lives, shown as a row of lights.
pub fn pips(label: &'static str, count: u32) -> Node {
    let lights = el("b", "pips").attr("role", "img").attr("aria-label", count.to_string());
    let lights =
        lights.children((0..count).map(|_| el("i", ""))).text(if count == 0 { "0" } else { "" });
    el("p", "stat").child(el("span", "").text(label)).child(lights)
}

/// A button with words on it.
#[inline(never)]
pub fn button(class: &'static str, label: impl Into<Text>, action: Action) -> Node {
    el("button", class).attr("type", "button").text(label).on(action)
}

/// Sets the colour that a node and its children use as `--tint`.
#[inline(never)]
pub fn tinted(node: Node, colour: Colour) -> Node {
    node.attr("style", format!("--tint:{colour}"))
}

/// One of a row of things to inspect. It presses the demo's button `id`.
#[inline(never)]
pub fn chip(label: &'static str, colour: Colour, chosen: bool, id: u32) -> Node {
    tinted(button("chip", label, Action::Demo(id)), colour).flag("aria-pressed", chosen)
}

/// A named row of chips or buttons.
#[inline(never)]
pub fn row(label: &'static str, items: impl IntoIterator<Item = Node>) -> Node {
    let group = el("div", "row").attr("role", "group").attr("aria-label", label);
    group.children([el("span", "").text(label), el("div", "chips").children(items)])
}

/// A range input, from its least value, its greatest, its step and its current value.
pub fn range(label: &'static str, numbers: [f32; 4], action: Action) -> Node {
    let input = el("input", "").attr("type", "range").attr("aria-label", label).on(action);
    let attributes = ["min", "max", "step", "value"].into_iter().zip(numbers);
    attributes.fold(input, |input, (name, number)| input.attr(name, number.to_string()))
}

/// A line of text to type in, for a demo that sets [`TYPING`](crate::Demo::TYPING). It takes the
/// focus when it appears, and again after a click beside it, within its parent. There may be only one.
pub fn text_field(label: &'static str, text: impl Into<Text>) -> Node {
    let field = el("input", "").attr("type", "text").attr("aria-label", label).attr("value", text);
    field.attr("autocomplete", "off").attr("autocapitalize", "off").flag("spellcheck", false)
}

/// A row of chips that sets a [choice](Param::choice).
pub fn choice(param: &Param, params: &Params) -> Node {
    let option = |(value, &name): (u8, &&'static str)| {
        button("chip", name, Action::Choose(param.name, value))
            .flag("aria-pressed", params.get(param) as u8 == value)
    };
    row(param.label, (0..).zip(param.choices).map(option))
}

/// A button that asks for files with the extensions in `accept`, such as `.map,.scen`, and hands
/// each to [`Demo::open_file`](crate::Demo::open_file).
pub fn file_button(label: &'static str, accept: &'static str) -> Node {
    let input =
        el("input", "unseen").attr("type", "file").attr("accept", accept).attr("multiple", "");
    el("label", "chip").text(label).child(input.on(Action::OpenFiles))
}

/// Lets a button be dragged by mouse or finger. Picking it up presses it, and letting go of it over
/// a [`drop_target`] presses that. So two clicks, two taps or the keyboard do the same as a drag.
pub fn draggable(button: Node) -> Node {
    button.attr("data-drag", "")
}

/// Presses a button as soon as any pointer goes down on it, even while another finger is steering.
/// It needs [`OWN_LAYOUT`](crate::Demo::OWN_LAYOUT).
pub fn instant(button: Node) -> Node {
    button.attr("data-instant", "")
}

/// A button that something [`draggable`] can be dropped on.
pub fn drop_target(button: Node) -> Node {
    button.attr("data-drop", "")
}

/// A titled part of the inspector.
#[inline(never)]
pub fn section(title: impl Into<Text>) -> Node {
    el("section", "").child(el("h2", "").text(title))
}

/// Names and their values.
#[inline(never)]
pub fn readings(rows: impl IntoIterator<Item = (&'static str, String)>) -> Node {
    let row = |(name, value)| [el("dt", "").text(name), el("dd", "").text(value)];
    el("dl", "readings").children(rows.into_iter().flat_map(row))
}

/// [Source](source) that is folded away under a summary.
pub fn listing(summary: &'static str, excerpt: Excerpt) -> Node {
    el("details", "code").child(el("summary", "").text(summary)).child(source(excerpt))
}

/// Highlighted source. It must be one of the demo's [`EXCERPTS`](crate::Demo::EXCERPTS).
pub fn source(excerpt: Excerpt) -> Node {
    Kind::Excerpt(excerpt).into()
}
