//! The words: the HUD, the tools and the inspector.

use glam::Vec2;
use playback::Game;
use stage::Frame;
use stage::ui::widgets::{
    button, chip, choice, listing, readings, row, section, stat, thousands, tinted,
};
use stage::ui::{Action, Excerpt, Node, el};

use super::controls::BRUSHES;
use super::palette;
use crate::rules::agent::Agent;
use crate::rules::board::Board;
use crate::rules::plan::Kind;
use crate::rules::tuning::{AGENTS, ARRIVAL, INDEX, MOST_WITHOUT_INDEX};
use crate::rules::{Brush, Crowd};

const WALK: Excerpt = Excerpt("src/rules/mind.rs#walk");
const FLY: Excerpt = Excerpt("src/rules/mind.rs#fly");
pub const EXCERPTS: &[Excerpt] = &[WALK, FLY];

/// The demo's buttons: one for each brush, then this.
pub const RESET: u32 = BRUSHES.len() as u32;
const CROWD_SIZES: [(u32, &str); 4] =
    [(3_000, "3k"), (20_000, "20k"), (100_000, "100k"), (200_000, "200k")];

pub fn hud(frame: &Frame<Crowd>) -> Node {
    let game = frame.game;
    let stranded = game.total(Board::stranded);
    let progress = match game.plan.kind {
        _ if stranded > 0 => Some(stat("No route", thousands(stranded))),
        Kind::Crossing => Some(stat("In a lane", format!("{:.0}%", game.lanes()))),
        Kind::Flock | Kind::Hunt => None,
        _ => Some(stat("Arrived", thousands(game.total(|board| board.arrived)))),
    };
    let pairs = match game.pairs() {
        pairs @ ..1_000 => pairs.to_string(),
        pairs @ ..1_000_000 => format!("{}k", pairs / 1000),
        pairs => format!("{:.1}M", pairs as f64 / 1e6),
    };
    el("div", "")
        .child(stat("Agents", thousands(game.agents())))
        .maybe(progress)
        .child(stat("Overlap", format!("{:.1}%", game.overlap())))
        .child(stat("Checks", pairs))
        .child(stat("CPU", format!("{:.1}\u{a0}ms", frame.cpu_ms)))
}

/// The two lines over a board, when there are two.
pub fn heading(board: &Board) -> [String; 2] {
    let (terrain, trips) = (&board.terrain, thousands(board.trips));
    let name = if terrain.is_plain() { "Plain field" } else { "Optimised field" };
    let verb = if terrain.repaired.is_empty() && terrain.work > 0 { "built" } else { "repaired" };
    [name.to_owned(), format!("{} cells {verb} · {trips} trips", thousands(terrain.work))]
}

/// Unless it is `roomy`, the last two rows are left to the inspector.
pub fn tools(chosen: Brush, roomy: bool, frame: &Frame<Crowd>) -> Node {
    let brushes = (0..)
        .zip(BRUSHES)
        .map(|(id, (brush, name))| chip(name, palette::brush(brush), brush == chosen, id));
    let slider = Crowd::PARAMS.iter().position(|param| *param == AGENTS).unwrap_or_default();
    let capped = !frame.game.indexed && frame.params.get(&AGENTS) as u32 > MOST_WITHOUT_INDEX;
    let sizes = CROWD_SIZES.map(|(agents, name)| {
        button("chip", name, Action::Tune(slider))
            .attr("value", agents.to_string())
            .flag("aria-pressed", !capped && frame.params.get(&AGENTS) as u32 == agents)
    });
    let again =
        button("chip", "Run again", Action::Choose(ARRIVAL.name, frame.params.get(&ARRIVAL) as u8));
    let cap =
        format!("With the index off, the crowd is capped at {}.", thousands(MOST_WITHOUT_INDEX));
    el("div", "")
        .maybe((frame.game.agents() == 0).then(|| row("All out", [again])))
        .child(row("Brush", brushes))
        .child(row(AGENTS.label, sizes))
        .child(choice(&INDEX, frame.params))
        .maybe(capped.then(|| el("p", "note").text(cap)))
        .maybe((roomy && !frame.game.plan.kind.flies()).then(|| choice(&ARRIVAL, frame.params)))
        .maybe(roomy.then(restore_all))
}

fn restore_all() -> Node {
    row("Edits", [button("chip", "Restore all", Action::Demo(RESET))])
}

pub fn inspect(board: &Board, agent: Option<&Agent>, roomy: bool, frame: &Frame<Crowd>) -> Node {
    let flies = frame.game.plan.kind.flies();
    let panel = section("Click an agent to inspect it");
    let Some(agent) = agent else { return panel.child(el("p", "note").text("Everyone has left.")) };
    let thought = frame.game.explain(board, agent, frame.params);
    let cost = if thought.cost.is_finite() {
        format!("{:.0} m", thought.cost)
    } else {
        "no way there".to_owned()
    };
    let senses = [
        ("Agent", thousands(agent.id)),
        ("Speed", format!("{:.1}, wants {:.1} m/s", agent.velocity.length(), thought.body.speed)),
        ("Crowding", format!("{:.1}", thought.near.crowding())),
    ];
    let field = [
        ("Cost to a goal", cost),
        ("Last field update", format!("{} cells", thousands(board.terrain.work))),
    ];
    let term = |(behaviour, name, force): (_, &'static str, Vec2)| {
        let colour = format!("color:{}", palette::force(behaviour));
        [
            el("dt", "").attr("style", colour).text(name),
            el("dd", "").text(format!("{:.1} m/s²", force.length())),
        ]
    };
    let code = listing("The code that it is running", if flies { FLY } else { WALK });
    let panel = panel
        .child(readings(senses.into_iter().chain(field.into_iter().filter(|_| !flies))))
        .child(el("dl", "readings").children(thought.forces.terms().flat_map(term)))
        .child(code)
        .maybe((!roomy).then(restore_all));
    tinted(panel, palette::JAMMED)
}
