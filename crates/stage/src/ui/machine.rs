//! Draws a live state machine from its own report.

use ai::fsm::{Edge, Report};
use glam::{Vec2, vec2};
use playback::TICKS_PER_SECOND;

use super::{Node, el};

/// The grid that states stand on, and half the size of a state's box, in SVG units.
const CELL: Vec2 = vec2(108.0, 56.0);
const HALF_BOX: Vec2 = vec2(35.0, 13.0);

/// A diagram of `report`, with the reason for its last transition underneath.
///
/// `cells` gives each state's column and row, in the order of the report's states.
pub fn machine(report: &Report, cells: &[Vec2]) -> Node {
    let centre = |state: usize| cells[state] * CELL;
    let extent = (0..report.states.len()).map(centre).fold(Vec2::ZERO, Vec2::max);
    let (corner, size) = (-HALF_BOX - 3.0, extent + 2.0 * HALF_BOX + 6.0);
    let current = report.states[report.current];

    let edges = report.edges.iter().filter(|edge| edge.from != edge.to).map(|edge| {
        let class = match edge {
            _ if report.last == Some(*edge) => "taken",
            Edge { from, .. } if *from == report.current => "open",
            _ => "idle",
        };
        let arrow = el("path", class).attr("d", arrow(centre(edge.from), centre(edge.to)));
        arrow.child(el("title", "").text(edge.reason))
    });
    let states = report.states.iter().enumerate().map(|(state, &name)| {
        let Vec2 { x, y } = centre(state);
        let frame = [("x", -HALF_BOX.x), ("y", -HALF_BOX.y), ("rx", HALF_BOX.y)]
            .into_iter()
            .chain([("width", 2.0 * HALF_BOX.x), ("height", 2.0 * HALF_BOX.y)])
            .fold(el("rect", ""), |rect, (name, value)| rect.attr(name, value.to_string()));
        el("g", if state == report.current { "current" } else { "idle" })
            .attr("transform", format!("translate({x} {y})"))
            .children([frame, el("text", "").text(name)])
    });
    let diagram = el("svg", "")
        .attr("viewBox", format!("{} {} {} {}", corner.x, corner.y, size.x, size.y))
        .attr("role", "img")
        .attr("aria-label", format!("State machine, now in {current}"))
        .children(edges.chain(states));

    let seconds = report.updates_in_state as f32 / TICKS_PER_SECOND as f32;
    let why =
        report.last.map_or("from the start".to_owned(), |edge| format!("because {}", edge.reason));
    let caption = el("figcaption", "")
        .child(el("b", "").text(current))
        .text(format!(" for {seconds:.1} s, {why}."));
    el("figure", "machine").children([diagram, caption])
}

/// An arrow between the edges of two boxes, set to one side so that a pair do not overlap.
fn arrow(from: Vec2, to: Vec2) -> String {
    let along = (to - from).normalize_or(Vec2::X);
    let side = along.perp() * 3.5;
    let inset = along * ((HALF_BOX + 3.0) / along.abs()).min_element();
    let (start, tip) = (from + inset + side, to - inset + side);
    let [left, right] = [side, -side].map(|barb| tip - along * 6.0 + barb);
    let point = |point: Vec2| format!("{:.1} {:.1}", point.x, point.y);
    format!("M{}L{}M{}L{}L{}", point(start), point(tip), point(left), point(tip), point(right))
}
