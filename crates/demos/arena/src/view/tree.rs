//! Draws a live behaviour tree from its own report: the root on the left, and a row for each leaf.

use ai::behaviour::{Entry, Kind, State};
use glam::{IVec2, ivec2};
use stage::ui::{Node, el};

const ROW: i32 = 19;
const WIDTH: i32 = 310;
/// Where the guards' boxes, the first of the deeper nodes and the leaves' boxes start.
const GUARDS: i32 = 26;
const BRANCHES: i32 = 102;
const LEAVES: i32 = 212;
const STEP: i32 = 22;
/// Every tree gets the room of the tallest, so that what is below it stays still.
const ROWS: i32 = 13;
/// For how many ticks a node shows how it ended.
const AFTERGLOW: u32 = 50;

/// Each kind of inner node, in words and as a sign.
fn sign(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Sequence => ("sequence", "M-4 0h8M1-3l3 3-3 3"),
        Kind::Selector => ("selector", "M-2.4-2a2.4 2.4 0 1 1 2.4 2.4v1M0 4v.1"),
        Kind::Parallel => ("parallel", "M-4-2h8M-4 2h8"),
        Kind::Race => ("race", "M-4-3l3 3-3 3M1-3l3 3-3 3"),
        Kind::Finally => ("clean-up", "M4-3v4h-8M-1.5-1.5l-2.5 2.5 2.5 2.5"),
        Kind::Repeat => ("repeat", "M3.5 1a3.5 3.5 0 1 1-1-3.5M3-5v3h-3"),
        Kind::Timeout => ("time limit", "M0-4v4l3 2"),
        Kind::Cooldown => ("cooldown", "M-3-4h6l-6 8h6z"),
        _ => ("", ""),
    }
}

fn class(entry: &Entry) -> &'static str {
    match entry.state {
        State::Running => "running",
        State::Aborted if entry.ticks < 2 * AFTERGLOW => "aborted",
        _ if entry.ticks >= AFTERGLOW => "idle",
        State::Succeeded => "succeeded",
        State::Failed => "failed",
        _ => "idle",
    }
}

/// Keeps a failure fresh for as long as the later branch that it gave way to is running.
fn hold_failures(entries: &mut [Entry]) {
    for index in 0..entries.len() {
        let Entry { state, ticks, depth, .. } = entries[index];
        let took_over =
            |it: &Entry| it.state == State::Running && it.ticks == ticks && it.depth <= depth;
        if state == State::Failed && entries[index..].iter().any(took_over) {
            entries[index].ticks = 0;
        }
    }
}

/// The running nodes that say what is being done, without those that only time it or tidy up.
fn running_path(entries: &[Entry]) -> String {
    let quiet = [Kind::Finally, Kind::Repeat, Kind::Timeout, Kind::Cooldown, Kind::Invert];
    let told = entries.iter().filter(|it| it.state == State::Running && !quiet.contains(&it.kind));
    told.map(|entry| entry.name).collect::<Vec<_>>().join(" › ")
}

/// Where a node's left edge is, and how wide it is.
fn column(entry: &Entry) -> (i32, i32) {
    match entry.kind {
        Kind::Action | Kind::Check | Kind::Wait => (LEAVES, WIDTH - LEAVES),
        Kind::When => (GUARDS, 64),
        _ if entry.depth == 0 => (0, 16),
        _ => (BRANCHES + STEP * (i32::from(entry.depth) - 2).max(0), 16),
    }
}

/// Adds the subtree that starts `entries`, and returns where its root's left edge is.
fn lay_out(
    entries: &[Entry],
    rows: &mut i32,
    links: &mut Vec<Node>,
    boxes: &mut Vec<Node>,
) -> IVec2 {
    let (entry, (x, width)) = (&entries[0], column(&entries[0]));
    let size = entries[1..].iter().take_while(|other| other.depth > entry.depth).count();
    let children: Vec<_> = (1..=size)
        .filter(|&index| entries[index].depth == entry.depth + 1)
        .map(|index| (&entries[index], lay_out(&entries[index..], rows, links, boxes)))
        .collect();
    *rows += i32::from(children.is_empty());
    let ends = children.first().zip(children.last());
    let y = ends.map_or(*rows * ROW - ROW / 2, |(first, last)| (first.1.y + last.1.y) / 2);
    for (child, to) in children {
        let (from, turn) = (x + width, x + width + 4);
        let path =
            format!("M{from} {y}C{turn} {y} {} {} {} {}H{}", from - 2, to.y, turn + 2, to.y, to.x);
        links.push(el("path", class(child)).attr("d", path));
    }
    let (word, sign) = sign(entry.kind);
    let corner = if matches!(entry.kind, Kind::Action | Kind::Wait) { "3" } else { "8" };
    let frame = el("rect", "").attr("y", "-8").attr("height", "16").attr("rx", corner);
    let face = match sign {
        "" => el("text", "").attr("x", (width / 2).to_string()).text(entry.name),
        _ => el("path", "").attr("d", sign).attr("transform", "translate(8)"),
    };
    let title = el("title", "").text(format!("{} {word}", entry.name));
    let group = el("g", class(entry)).attr("transform", format!("translate({x} {y})"));
    boxes.push(group.children([title, frame.attr("width", width.to_string()), face]));
    ivec2(x, y)
}

/// A `note` takes the place of the running path.
pub fn tree(entries: &mut [Entry], note: Option<&str>) -> Node {
    hold_failures(entries);
    let (mut rows, mut links, mut boxes) = (0, Vec::new(), Vec::new());
    lay_out(entries, &mut rows, &mut links, &mut boxes);
    let path = note.map_or_else(|| running_path(entries), str::to_owned);
    let diagram = el("svg", "")
        .attr("viewBox", format!("-1 0 {} {}", WIDTH + 2, rows.max(ROWS) * ROW))
        .attr("role", "img")
        .attr("aria-label", "Behaviour tree")
        .children([el("g", "links").children(links), el("g", "nodes").children(boxes)]);

    let mut key = el("p", "key");
    for state in ["running", "succeeded", "failed", "aborted"] {
        key = key.child(el("span", state).text(state));
    }
    for (index, entry) in entries.iter().enumerate() {
        let (word, sign) = sign(entry.kind);
        if !word.is_empty() && entries[..index].iter().all(|other| other.kind != entry.kind) {
            let sign =
                el("svg", "").attr("viewBox", "-6 -6 12 12").child(el("path", "").attr("d", sign));
            key = key.child(el("span", "").child(sign).text(word));
        }
    }
    el("figure", "tree").children([diagram, el("figcaption", "").text(path), key])
}
