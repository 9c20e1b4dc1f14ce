//! The X-ray's layers. Each draws what the rules really compute, by calling the same functions.

use glam::Vec2;
use stage::paint::{Colour, Painter, Shape};
use stage::{Frame, Layer};

use super::layout::{SIZE, middle, point};
use super::palette::{self, DOOMED, MOON, NIGHT, SAFE};
use crate::rules::aim::{Aim, aim, forecast};
use crate::rules::board::Board;
use crate::rules::ghost::{Ghost, Spirit};
use crate::rules::maze::Tile;
use crate::rules::mind::{State, Tactics};
use crate::rules::tuning::Tuning;
use crate::rules::{Chase, escape, pack, routes};

const GRAPH: Layer = Layer {
    name: "Junction graph",
    legend: "A node wherever there are more than two exits.",
    colour: Colour::hex(0x8fa3d9),
};
const POSTS: Layer = Layer {
    name: "Posts",
    legend: "Rings are the junctions to cover, coloured by who takes each. The white cross is the \
             point ahead of the firefly that they surround.",
    colour: MOON,
};
const PATHS: Layer = Layer {
    name: "Paths and targets",
    legend: "Where each ghost will go if nothing else moves, and its state.",
    colour: Colour::hex(0xff9fd6),
};
const ESCAPES: Layer = Layer {
    name: "Escape routes",
    legend: "Green stays ahead of every ghost for 12 tiles. Red can be cut off.",
    colour: SAFE,
};
const FLEE: Layer = Layer {
    name: "Flee map",
    legend: "Frightened ghosts climb towards the brightest blue.",
    colour: Colour::hex(0x4f8dff),
};
pub const LAYERS: &[Layer] = &[POSTS, PATHS, ESCAPES, GRAPH, FLEE];

pub fn is_for_the_pack(layer: &str) -> bool {
    [POSTS.name, FLEE.name].contains(&layer)
}

/// The most tiles of a path to show: all of a walk to a goal, and the start of any other.
const GOAL_PATH_TILES: usize = 70;
const OPEN_PATH_TILES: usize = 18;

/// The layers that lie on the ground, under the figures.
pub fn draw(board: &Board, chosen: Option<Spirit>, frame: &Frame<Chase>, painter: &mut Painter) {
    let tuning = Tuning::from(frame.params);
    if frame.shows(&FLEE) && board.tactics == Tactics::Surround {
        flee_map(board, painter);
    }
    if frame.shows(&GRAPH) {
        junction_graph(painter);
    }
    if frame.shows(&ESCAPES) {
        escape_routes(board, &tuning, painter);
    }
    if frame.shows(&PATHS) {
        for ghost in &board.ghosts {
            path(board, ghost, chosen == Some(ghost.spirit), &tuning, painter);
        }
    }
    if frame.shows(&POSTS) && board.tactics == Tactics::Surround && board.waves.fright == 0 {
        posts(board, &tuning, painter);
    }
}

/// A ghost's state, and a ring if it is the one being inspected.
pub fn tag(
    board: &Board,
    ghost: &Ghost,
    at: Vec2,
    chosen: bool,
    frame: &Frame<Chase>,
    painter: &mut Painter,
) {
    let colour = palette::spirit(ghost.spirit);
    if chosen {
        painter.add(Shape::circle(at - Vec2::Y * 0.15, 1.35, colour).outline(0.08));
    }
    if frame.shows(&PATHS) && ghost.state() != State::Home {
        let states = board.tactics.chart().states.iter();
        let name = states.filter(|(state, _)| *state == ghost.state()).map(|&(_, name)| name);
        painter.add(Shape::rect(at + Vec2::Y * 1.45, Vec2::new(2.5, 0.85), 0.4, NIGHT.faded(0.85)));
        painter.label(at + Vec2::Y * 1.45, 0.6, name.collect::<String>(), colour);
    }
}

/// A line between neighbouring points, except across the tunnel.
fn link(from: Vec2, to: Vec2, width: f32, colour: Colour, painter: &mut Painter) {
    if from.distance_squared(to) < 4.0 {
        painter.add(Shape::line(from, to, width, colour));
    }
}

fn junction_graph(painter: &mut Painter) {
    let lane = GRAPH.colour.mix(NIGHT, 0.6);
    for tile in Tile::all() {
        for (_, next) in tile.exits().filter(|&(_, next)| next > tile) {
            link(middle(tile), middle(next), 0.06, lane, painter);
        }
    }
    for junction in Tile::all().filter(|tile| tile.is_junction()) {
        painter.add(Shape::circle(middle(junction), 0.27, GRAPH.colour).outline(0.07));
    }
}

/// It is always there to consult, and lights up when a ghost is using it.
fn flee_map(board: &Board, painter: &mut Painter) {
    let safety = |tile| routes::safety(board.player.tile(), tile) as f32;
    let (worst, best) =
        Tile::all().map(safety).fold((f32::MAX, f32::MIN), |(lo, hi), s| (lo.min(s), hi.max(s)));
    let in_use = board.ghosts.iter().any(|ghost| ghost.state() == State::Flee);
    for tile in Tile::all() {
        let share = (safety(tile) - worst) / (best - worst);
        let colour = FLEE.colour.faded(share * share * if in_use { 0.9 } else { 0.13 });
        painter.add(Shape::rect(middle(tile), Vec2::splat(0.92), 0.15, colour));
    }
}

fn escape_routes(board: &Board, tuning: &Tuning, painter: &mut Painter) {
    let steps = escape::escapes(board, tuning).steps;
    // While the ghosts are frightened nearly every route is open, and the flee map matters more.
    let fade = if board.waves.fright > 0 { 0.85 } else { 0.55 };
    for (open, colour) in [(false, DOOMED), (true, SAFE)] {
        for step in steps.iter().filter(|step| step.leads_out == open) {
            let (to, along) = (middle(step.to), step.heading.step().as_vec2());
            link(middle(step.from), to, 0.42, colour.mix(NIGHT, fade), painter);
            if board.waves.fright > 0 || steps.iter().any(|next| next.from == step.to) {
                continue;
            }
            painter.add(if open {
                Shape::taper(to, to + along * 0.7, 0.36, 0.03, colour)
            } else {
                Shape::line(to - along.perp() * 0.45, to + along.perp() * 0.45, 0.18, colour)
            });
        }
    }
}

fn path(board: &Board, ghost: &Ghost, chosen: bool, tuning: &Tuning, painter: &mut Painter) {
    if ghost.stride().is_none() {
        return;
    }
    let (aim, colour) = (aim(board, ghost), palette::spirit(ghost.spirit));
    let limit = if matches!(aim, Aim::Path(_)) { GOAL_PATH_TILES } else { OPEN_PATH_TILES };
    // Each ghost has its own track in the lane, so that paths which share it all show.
    let track = Vec2::splat(ghost.spirit as u8 as f32 * 0.16 - 0.24);
    let mut from = point(ghost.position()) + track;
    for tile in forecast(board, ghost, tuning, limit) {
        link(from, middle(tile) + track, if chosen { 0.17 } else { 0.1 }, colour, painter);
        from = middle(tile) + track;
    }
    painter.add(Shape::circle(from, 0.2, colour));
    if let Aim::Line(cell) = aim {
        let target = (cell.as_vec2() + 0.5).clamp(Vec2::splat(0.2), SIZE - 0.2);
        painter.add(Shape::line(point(ghost.position()), target, 0.04, colour.faded(0.45)));
        painter.add(
            Shape::rect(target, Vec2::splat(0.7), 0.08, colour).outline(0.12).along(Vec2::ONE),
        );
    }
}

fn posts(board: &Board, tuning: &Tuning, painter: &mut Painter) {
    let focus = middle(pack::focus(&board.player, tuning));
    for arm in [Vec2::X, Vec2::Y] {
        painter.add(Shape::line(focus - arm * 0.4, focus + arm * 0.4, 0.11, MOON));
    }
    for post in pack::posts(&board.player, tuning) {
        let at = middle(post.tile);
        let holds = |ghost: &&Ghost| ghost.post.is_some_and(|held| held.tile == post.tile);
        match board.ghosts.iter().find(holds).map(|ghost| palette::spirit(ghost.spirit)) {
            Some(colour) => {
                painter.add(Shape::glow(at, 1.6, colour.light(0.6)));
                painter.add(Shape::circle(at, 0.62, colour).outline(0.2));
            }
            None => painter.add(Shape::circle(at, 0.62, MOON.faded(0.7)).outline(0.07)),
        }
    }
}
