//! The X-ray's layers.

use ai::behaviour::{Kind, State};
use glam::Vec2;
use stage::motion::turn;
use stage::paint::{Painter, Shape};
use stage::space::Lens;
use stage::{Frame, Layer};

use super::figures::shown;
use super::marks::{line, overhead, ring};
use super::palette::{BONE, EMBER, GOLD, ICE, MINT, NEON};
use crate::rules::enemy::Enemy;
use crate::rules::retreat::Search;
use crate::rules::tuning::SIGHT_SPREAD;
use crate::rules::{Crossing, trees};

pub const ACTIONS: Layer =
    Layer { name: "Actions", legend: "The leaf that each tree is running", colour: NEON };
pub const RETREAT: Layer = Layer {
    name: "Retreat",
    legend: "A gunner’s circle and every ray that it tried: orange is blocked, green is clear",
    colour: MINT,
};
const SIGHT: Layer = Layer {
    name: "Sight",
    legend: "What each enemy can see, bright while it patrols",
    colour: ICE,
};
const TURNS: Layer = Layer {
    name: "Turns",
    legend: "A line to the player from whoever holds a turn to attack",
    colour: GOLD,
};
pub const LAYERS: &[Layer] = &[ACTIONS, RETREAT, SIGHT, TURNS];

pub fn draw(frame: &Frame<Crossing>, subject: Option<&Enemy>, lens: &Lens, painter: &mut Painter) {
    let game = frame.game;
    if let Some(yard) = &game.yard {
        // The scene shows its rays with the X-ray off too, and follows a drag at once.
        let (player, gunner) = game.yard_posts(&yard.layout);
        if !frame.xray || frame.shows(&RETREAT) {
            retreat(&game.search_from(gunner, player), game, lens, painter);
        }
        for (at, colour) in [(player, BONE), (gunner, MINT)] {
            ring(lens, at, 0.7, 2.0, colour, painter);
        }
        for wall in game.terrain.walls[0].iter().filter(|_| !frame.autopilot) {
            let ends = [-1.0, 1.0].map(|side| wall.at + wall.along * side * wall.half.x);
            for (end, _) in ends.into_iter().filter_map(|end| lens.project(end.extend(0.8))) {
                painter.add(Shape::circle(end, 5.0, ICE).outline(2.0));
            }
        }
    }
    for enemy in game.foes().filter(|_| frame.xray) {
        let (at, chosen) =
            (shown(&enemy.body, frame).0, subject.is_some_and(|it| it.id == enemy.id));
        if game.yard.is_none() {
            if frame.shows(&SIGHT) && (chosen || !enemy.board.alert) {
                cone(enemy, at, game, lens, painter);
            }
            let search = enemy.board.search.filter(|_| chosen || enemy.board.shaken);
            if let Some(search) = search.filter(|_| frame.shows(&RETREAT)) {
                retreat(&search, game, lens, painter);
            }
            if frame.shows(&TURNS) && enemy.board.has_turn {
                line(lens, at, shown(&game.hero.body, frame).0, 2.5, GOLD, painter);
            }
            if chosen {
                ring(lens, at, enemy.body.radius + 0.35, 2.5, NEON, painter);
            }
        }
        if !frame.shows(&ACTIONS) {
            continue;
        }
        let leaves = trees::report(enemy)
            .into_iter()
            .filter(|it| matches!(it.kind, Kind::Action | Kind::Wait));
        let running = leaves.rev().find(|it| it.state == State::Running);
        if let Some((leaf, (point, _))) = running.zip(lens.project(overhead(enemy, frame))) {
            painter.label(
                point - Vec2::Y * 18.0,
                12.0,
                leaf.name,
                if chosen { NEON } else { BONE },
            );
        }
    }
}

/// A fan of rays, each cut short by whatever it meets.
fn cone(enemy: &Enemy, eye: Vec2, game: &Crossing, lens: &Lens, painter: &mut Painter) {
    let (mut last, strength) = (eye, if enemy.board.alert { 0.3 } else { 0.85 });
    for ray in -12..=12_i8 {
        let far = eye
            + enemy.body.facing.rotate(turn(f32::from(ray) / 12.0 * SIGHT_SPREAD / 360.0))
                * game.sliders.sight;
        let end = game.terrain.cast(eye, far, 0.0).map_or(far, |(point, _)| point);
        line(lens, eye, end, 1.0, ICE.faded(strength * 0.2), painter);
        line(lens, std::mem::replace(&mut last, end), end, 1.5, ICE.faded(strength), painter);
    }
    line(lens, last, eye, 1.5, ICE.faded(strength), painter);
}

fn retreat(search: &Search, game: &Crossing, lens: &Lens, painter: &mut Painter) {
    ring(lens, search.player, search.radius, 1.5, BONE.faded(0.8), painter);
    for (order, ray) in (1_u32..).zip(search.rays(&game.terrain)) {
        let (end, colour, width) =
            ray.blocked.map_or((ray.point, MINT, 3.5), |(at, _)| (at, EMBER, 2.0));
        line(lens, end, ray.point, 1.0, colour.faded(0.35), painter);
        line(lens, search.gunner, end, width, colour, painter);
        let beyond = ray.point + (ray.point - search.player).normalize_or_zero() * 0.7;
        if let [Some((point, _)), Some((label, _))] =
            [ray.point, beyond].map(|at| lens.project(at.extend(0.0)))
        {
            painter.add(Shape::circle(point, width * 1.8, colour));
            if search.widen >= 10.0 || ray.blocked.is_none() {
                painter.label(label, 11.0, order.to_string(), colour);
            }
        }
    }
}
