//! The X-ray on the board: a heat map, the ghost of a plan, its rivals, and what the unit knows.

use glam::Vec2;
use stage::paint::{Painter, Shape};
use stage::space::Space;
use stage::{Frame, Layer};

use super::Debugger;
use crate::rules::Job;
use crate::rules::cell::{CELLS, Cell};
use crate::rules::unit::State;
use crate::view::palette::{self, GOLD, ICE, IVORY, NIGHT, SCARLET};
use crate::view::scene::{Scene, ghost};
use crate::view::signs::{CHEST, HEAD};
use crate::view::{marks, words};

const HEAT: Layer = Layer {
    name: "Heat map",
    legend: "The score of the best plan that ends on each tile. Brighter is better.",
    colour: GOLD,
};
const GHOST: Layer = Layer {
    name: "Ghost",
    legend: "The simulated outcome: the route, the shot, and the health that each can expect to lose.",
    colour: IVORY,
};
const RIVALS: Layer =
    Layer { name: "Runners-up", legend: "The tiles of the five best plans, by rank.", colour: ICE };
const KNOWLEDGE: Layer = Layer {
    name: "Knowledge",
    legend: "Red lines are the guns that could fire back. Enemies that it does not know of are marked.",
    colour: SCARLET,
};
pub const LAYERS: &[Layer] = &[HEAT, GHOST, RIVALS, KNOWLEDGE];

impl Debugger {
    /// What goes on the floor, and the ghost.
    pub fn mark(&self, frame: &Frame<Job>, scene: &Scene, space: &mut Space) {
        let Some((study, rank)) = self.subject() else { return };
        let (unit, plan) = (study.question.unit(), study.ranking()[rank].candidate);
        if frame.shows(&HEAT) {
            let mut values = [0.0_f32; CELLS];
            for verdict in study.ranking() {
                let value =
                    self.heat.map_or(verdict.score, |input| verdict.readings[input].response);
                let best = &mut values[verdict.candidate.to.index()];
                *best = best.max(value);
            }
            let of_stops = study.reach.stops.iter().map(|stop| values[stop.index()]);
            let (low, high) =
                of_stops.fold((1.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
            for &stop in &study.reach.stops {
                let share = (values[stop.index()] - low) / (high - low).max(1e-4);
                marks::tile(
                    &mut space.ground,
                    stop,
                    palette::heat(share).faded(0.6 + 0.35 * share),
                );
            }
        }
        if frame.shows(&GHOST) {
            marks::route(&mut space.ground, unit.at, &study.reach.path(plan.to), IVORY);
            marks::frame(&mut space.ground, plan.to, 0.1, IVORY);
            if scene.board.units[study.question.id].at != plan.to {
                ghost(
                    unit,
                    plan.to,
                    plan.act.target().map(|id| study.question.board.units[id].at),
                    space,
                );
            }
        }
    }

    /// What goes over the figures.
    pub fn annotate(&self, frame: &Frame<Job>, scene: &Scene, painter: &mut Painter) {
        let Some((study, rank)) = self.subject() else { return };
        let (known, id, size) = (&study.question.board, study.question.id, scene.lettering());
        let (plan, side) = (study.ranking()[rank].candidate, known.units[id].side);
        let futures = study.futures(scene.site, plan);
        let point = |cell: Cell, height| scene.rig.point(cell.point(), height);
        if self.is_frozen() {
            let (clear, name) = (scene.rig.viewport.clear, words::name(known, id));
            let at = Vec2::new(clear.centre().x, clear.max.y - 22.0);
            painter.add(Shape::rect(at, Vec2::new(310.0, 24.0), 12.0, NIGHT.faded(0.9)));
            painter.label(at, 13.0, format!("Frozen: the board as {name} knows it"), ICE);
        }
        if frame.shows(&KNOWLEDGE) {
            for (other, enemy) in scene.board.standing(side.other()) {
                let believed = &known.units[other];
                if believed.state == State::Absent {
                    painter.label(
                        scene.above(other, HEAD) - Vec2::Y * size,
                        size * 0.8,
                        "unseen",
                        ICE,
                    );
                } else if believed.at != enemy.at {
                    painter.label(
                        point(believed.at, 0.2),
                        size * 0.8,
                        format!("{}?", enemy.kit().name),
                        ICE,
                    );
                }
            }
            let after = &futures[futures.len() - 1].board;
            for (_, enemy) in after.standing(side.other()).filter(|_| after.alarm) {
                if let Some(odds) = after.odds(scene.site, enemy, &after.units[id]) {
                    dashes(
                        point(enemy.at, CHEST),
                        point(plan.to, CHEST),
                        1.0 + odds.expected() * 0.7,
                        painter,
                    );
                }
            }
        }
        if frame.shows(&RIVALS) {
            for (place, verdict) in study.ranking().iter().enumerate().take(5) {
                let to = verdict.candidate.to;
                if study.best_at(to) == Some(verdict) && to != plan.to {
                    painter.add(Shape::circle(point(to, 0.0), size * 0.68, NIGHT.faded(0.85)));
                    painter.label(point(to, 0.0), size * 0.85, (place + 1).to_string(), IVORY);
                }
            }
        }
        if !frame.shows(&GHOST) {
            return;
        }
        scene.shields(plan.to, painter);
        if let Some(target) = plan.act.target() {
            let (from, to) = (point(plan.to, CHEST), point(known.units[target].at, CHEST));
            painter.add(Shape::line(from, to, 7.0, GOLD.light(0.5)).blurred(8.0));
            painter.add(Shape::line(from, to, 2.0, IVORY));
            painter.add(Shape::circle(to, size * 1.2, GOLD).outline(2.0));
        }
        for (other, was) in known.units.iter().enumerate() {
            let (mut lost, mut down) = (0.0, 0.0);
            for future in &futures {
                let is = &future.board.units[other];
                lost += future.probability * f32::from(was.health.saturating_sub(is.health));
                down += future.probability * f32::from(was.is_up() && is.state == State::Down);
            }
            // Once it has really happened, the forecast makes way.
            if lost > 0.0 && scene.board.units[other].health == was.health {
                let odds = if down > 0.0 {
                    format!(" · {:.0}% down", down * 100.0)
                } else {
                    String::new()
                };
                let at =
                    point(if other == id { plan.to } else { was.at }, HEAD) - Vec2::Y * size * 1.2;
                painter.label(at, size, format!("−{lost:.1}{odds}"), GOLD);
            }
        }
    }
}

fn dashes(from: Vec2, to: Vec2, width: f32, painter: &mut Painter) {
    let count = (from.distance(to) / 12.0).ceil();
    for dash in 0..count as u32 {
        let along = |part: f32| from.lerp(to, (dash as f32 + part) / count);
        painter.add(Shape::line(along(0.0), along(0.45), width, SCARLET.faded(0.85)));
    }
}
