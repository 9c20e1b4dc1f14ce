//! The HUD, the tools, and the report on opened files.

use ai::search::{Algorithm, Cost};
use glam::IVec2;
use stage::Frame;
use stage::paint::Colour;
use stage::ui::widgets::{button, chip, choice, file_button, row, stat, thousands};
use stage::ui::{Action, Node, el};

use super::controls::Brush;
use super::palette;
use super::xray::search_of;
use crate::files::{Files, Survey};
use crate::rules::lane::{Lane, Tally, in_steps};
use crate::rules::map::Terrain;
use crate::rules::tuning::{DIAGONALS, Method, SEARCH, SMOOTH};
use crate::rules::{Command, Lab};

/// What one of the lab's own buttons does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Take(Brush),
    Give(Command),
    Inspect(usize),
}

impl Button {
    fn all() -> impl Iterator<Item = Self> {
        let commands = [Command::Step, Command::Run, Command::Clear].map(Self::Give);
        Brush::ALL.map(Self::Take).into_iter().chain(commands).chain((0..).map(Self::Inspect))
    }

    pub fn id(self) -> u32 {
        Self::all().take_while(|&button| button != self).count() as u32
    }

    pub fn from_id(id: u32) -> Option<Self> {
        Self::all().nth(id as usize)
    }
}

/// A cost to one decimal, or to none once it is long.
pub fn figure(cost: Cost) -> String {
    match (in_steps(cost) * 10.0).round() as u64 {
        tenths @ ..10_000 => format!("{}.{}", tenths / 10, tenths % 10),
        tenths => ((tenths + 5) / 10).to_string(),
    }
}

/// What a lane's path costs, as far as that is known.
pub fn verdict(tally: Tally) -> String {
    tally.cost.map_or_else(|| if tally.done { "no path" } else { "…" }.to_owned(), figure)
}

/// The counts over an island in a race.
pub fn heading(lane: &Lane) -> String {
    let cost = match lane.tally {
        Tally { cost: Some(cost), .. } => format!(" · cost {}", figure(cost)),
        Tally { done: true, .. } => " · no path".to_owned(),
        _ => String::new(),
    };
    format!("{} · {} expanded{cost}", lane.method.name(), thousands(lane.tally.expanded))
}

pub fn hud(lane: &Lane, cell: Option<IVec2>, survey: Option<&Survey>, frame: &Frame<Lab>) -> Node {
    let hud = el("div", "").attr("style", "column-gap:clamp(10px,3.4cqw,40px)");
    let hud = hud.maybe(survey.map(|survey| stat("Optimal", optimal(survey))));
    if frame.game.is_race {
        return hud.children([
            stat("Cheapest path", winners(frame.game, |tally| tally.cost)),
            stat("Fewest expanded", winners(frame.game, |tally| Some(tally.expanded.into()))),
        ]);
    }
    let hud = hud.children([
        stat("Expanded", thousands(lane.tally.expanded)),
        stat("Open", thousands(lane.tally.open)),
        stat("Cost", verdict(lane.tally)).attr("style", "min-width:5ch"),
    ]);
    // The card over the cell has these too, so they give way to the inspector or a survey.
    if frame.xray || survey.is_some() { hud } else { hud.children(terms(lane, cell)) }
}

/// Of the lanes that have a path, those with the lowest `key`.
fn winners(lab: &Lab, key: fn(Tally) -> Option<Cost>) -> String {
    let finished = || lab.lanes.iter().filter(|lane| lane.tally.cost.is_some());
    let lowest = finished().filter_map(|lane| key(lane.tally)).min();
    let winners = finished().filter(|lane| key(lane.tally) == lowest);
    let names: Vec<_> = winners.map(|lane| lane.method.name()).collect();
    match names.len() {
        0 => "…".to_owned(),
        1 | 2 => names.join(", "),
        count => format!("{count} tie"),
    }
}

/// The g, h and f of a cell, or else of the one expanded last.
fn terms(lane: &Lane, cell: Option<IVec2>) -> [Node; 3] {
    let reading = search_of(lane).and_then(|search| search.reading(cell.or(search.latest())?));
    let estimates = matches!(lane.method, Method::Cells(Algorithm::Greedy | Algorithm::AStar));
    let term = |name: &'static str, cost: Option<Cost>, colour: Colour| {
        // These names are lower case by convention, and a fixed width keeps the row still.
        let name = el("span", "").attr("style", "text-transform:none").text(name);
        let value = el("b", "").attr("style", format!("min-width:4ch;color:{colour}"));
        el("p", "stat").children([name, value.text(cost.map_or("–".to_owned(), figure))])
    };
    [
        term("g: so far", reading.map(|reading| reading.g), palette::G),
        term("h: to go", reading.filter(|_| estimates).map(|reading| reading.h), palette::H),
        term("f: priority", reading.map(|reading| reading.f), palette::F),
    ]
}

pub fn tools(brush: Brush, files: &Files, frame: &Frame<Lab>) -> Node {
    let (lab, paintable) = (frame.game, !frame.game.board.map.is_large());
    let [brushes @ .., inspect] = Brush::ALL.map(|other| {
        let (name, colour) = match other {
            Brush::Paint(terrain) => (brush_name(terrain), palette::terrain(terrain)),
            Brush::Inspect => ("Inspect", palette::F),
        };
        chip(name, colour, other == brush, Button::Take(other).id())
    });
    let give = |label, command| button("chip", label, Action::Demo(Button::Give(command).id()));
    let held = lab.held && !lab.is_done();
    let run = if held { "Run" } else { "Run again" };
    let blind = lab.lanes.iter().any(|lane| lane.method == Method::Subgoals);
    let clear = paintable.then(|| give("Clear", Command::Clear));
    el("div", "")
        .child(row(
            if held { "Held" } else { "Watch" },
            [give("Step", Command::Step), give(run, Command::Run), inspect],
        ))
        .maybe(paintable.then(|| row("Brush", brushes)))
        .maybe((!lab.is_race).then(|| choice(&SEARCH, frame.params)))
        .maybe(blind.then(|| {
            el("p", "note").text("Subgoals ignore terrain, and always have 8 neighbours.")
        }))
        .child(report(files, paintable))
        .child(row("Map", [file_button("Open .map, .scen", ".map,.scen")].into_iter().chain(clear)))
        .children([choice(&DIAGONALS, frame.params), choice(&SMOOTH, frame.params)])
}

fn brush_name(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Wall => "Wall",
        Terrain::Grass => "Grass 1",
        Terrain::Wood => "Wood 3",
        Terrain::Water => "Water 8",
    }
}

fn report(files: &Files, paintable: bool) -> Node {
    let map = files.map().map(|(name, size)| {
        let limit = if paintable { "" } else { " It is too large to paint, but its ends move." };
        let next = if files.survey().is_some() { "" } else { " Open its .scen file to check it." };
        format!("{name} is {}×{}.{limit}{next}", size.x, size.y)
    });
    let waiting = files.waiting().map(|(scenarios, reason)| match reason {
        Some(reason) => format!("{reason} Open its own map."),
        None => format!("{} is waiting for its .map file.", scenarios.name),
    });
    let line = |text: String| el("p", "").text(text);
    let empty = map.is_none() && waiting.is_none();
    el("div", "")
        .attr("role", "status")
        .attr("aria-label", "Opened files")
        .flag("aria-busy", files.survey().is_some_and(|survey| !survey.is_done()))
        .attr("style", if empty { "display:none" } else { "overflow-wrap:anywhere" })
        .maybe(waiting.map(line))
        .maybe(files.survey().map(score).map(line))
        .maybe(map.map(line))
}

fn optimal(survey: &Survey) -> String {
    let total = survey.scenarios.rows.len() as u32;
    format!("{} of {}", thousands(survey.score.optimal), thousands(total))
}

fn score(survey: &Survey) -> String {
    let (score, so_far) = (survey.score, if survey.is_done() { "" } else { " so far" });
    let misses = score.first_miss.map_or(String::new(), |line| {
        let [no_path, different] = [score.no_path, score.different].map(thousands);
        format!(" {no_path} had no path and {different} had another length than the file’s, first on line {line}.")
    });
    format!("{}: {} optimal{so_far}.{misses}", survey.scenarios.name, optimal(survey))
}
