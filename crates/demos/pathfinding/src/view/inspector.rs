//! One lane's cell and open list, beside the code that orders them.

use ai::search::{Reading, Search, line_cost};
use glam::IVec2;
use stage::Frame;
use stage::ui::widgets::{chip, listing, readings, section, thousands, tinted};
use stage::ui::{Excerpt, Node, el};

use super::palette;
use super::panel::{Button, figure, verdict};
use super::xray::LISTED;
use crate::rules::Lab;
use crate::rules::lane::Engine;

const PRIORITY: Excerpt = Excerpt("crates/ai/src/search/options.rs#priority");
pub const EXCERPTS: &[Excerpt] = &[PRIORITY];

/// What each method expands next, in the order of `Method::ALL`.
const RULES: [&str; 5] = [
    "Expands the cell that is the fewest steps from the start. It cannot see terrain.",
    "Expands the cell with the lowest cost so far: f = g.",
    "Expands the cell that looks nearest the goal: f = h.",
    "Expands the cell with the lowest cost so far plus estimate: f\u{a0}=\u{a0}g\u{a0}+\u{a0}h.",
    "A* over corners that were joined up in advance. It always has eight neighbours and cannot see terrain.",
];
const PLACES: [&str; LISTED] = ["1", "2", "3", "4", "5"];

pub fn inspect(index: usize, cell: Option<IVec2>, frame: &Frame<Lab>) -> Node {
    let (lab, lane) = (frame.game, &frame.game.lanes[index]);
    let chips = lab.lanes.iter().enumerate().map(|(other, lane)| {
        let id = Button::Inspect(other).id();
        chip(lane.method.name(), palette::method(lane.method), other == index, id)
    });
    let path = lane.path().map_or("–".to_owned(), |path| {
        format!("{} cells, {} waypoints", path.cells.len(), path.waypoints.len())
    });
    let smoothed = lane.path().and_then(|path| {
        path.waypoints
            .windows(2)
            .map(|leg| line_cost(lab.board.grid(), leg[0], leg[1]))
            .sum::<Option<f64>>()
    });
    let smoothed = smoothed.map_or("–".to_owned(), |cost| format!("{:.1}", cost as f32));
    let summary = section(lane.method.name())
        .maybe(lab.is_race.then(|| el("div", "chips").children(chips)))
        .child(el("p", "").text(RULES[lane.method.index()]))
        .child(readings([
            ("Expanded", thousands(lane.tally.expanded)),
            ("Cost", verdict(lane.tally)),
            ("Cost, smoothed", smoothed),
            ("Path", path),
        ]));
    let details = match lane.engine() {
        Engine::Cells(search) => vec![cell_section(search, cell, lab), open_list(search)],
        Engine::Subgoals { graph, .. } => vec![section("Subgoal graph").child(readings([
            ("Cells", thousands(lab.board.grid().costs().len() as u32)),
            ("Subgoals", thousands(graph.subgoals().len() as u32)),
        ]))],
    };
    tinted(el("div", "").child(summary).children(details), palette::method(lane.method))
}

/// The cell pointed at, or else the one expanded last.
fn cell_section(search: &Search, pointed: Option<IVec2>, lab: &Lab) -> Node {
    let cell = pointed.or(search.latest()).unwrap_or(lab.board.start);
    let reading = search.reading(cell);
    let state = match reading {
        Some(Reading { open: true, .. }) => "on the open list",
        Some(_) => "expanded",
        None if lab.board.grid().is_open(cell) => "not reached",
        None => "a wall",
    };
    let term = |pick: fn(Reading) -> _| reading.map(pick).map_or("–".to_owned(), figure);
    section(format!("Cell {}, {}: {state}", cell.x, cell.y)).child(readings([
        ("g, the cost so far", term(|reading| reading.g)),
        ("h, the estimate", term(|reading| reading.h)),
        ("f, the priority", term(|reading| reading.f)),
    ]))
}

fn open_list(search: &Search) -> Node {
    let mut open = search.open_list();
    // Always as many rows, so that what is below them stays still.
    let rows = PLACES.map(|place| {
        let entry = open.next().map(|(cell, Reading { g, h, f, .. })| {
            format!("{},{} · g {} h {} f {}", cell.x, cell.y, figure(g), figure(h), figure(f))
        });
        (place, entry.unwrap_or_else(|| "–".to_owned()))
    });
    section(format!("Open list: {}", thousands(search.open_count())))
        .children([readings(rows), listing("The code that orders it", PRIORITY)])
}
