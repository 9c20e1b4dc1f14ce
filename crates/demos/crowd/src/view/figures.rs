//! What moves: the crowd, the hawk and the goals.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::motion::wave;
use stage::paint::{Colour, Dart, Painter, Placement, Shape};

use super::layout::Lens;
use super::palette::{CHALK, FREE, GOAL, JAMMED, LILAC, NIGHT, SUNSET};
use crate::rules::Crowd;
use crate::rules::agent::Agent;
use crate::rules::board::Board;
use crate::rules::plan::Kind;
use crate::rules::tuning::{ALARM, BODY_WIDTH, TICK};

/// A tail shows where its agent was this many seconds ago.
const TAIL_SECONDS: f32 = 0.26;
/// A respawned agent fades in over this many ticks.
const FADE_TICKS: f32 = 30.0;
const SHADES: usize = 32;

/// Where something is drawn, between the last tick and this one.
pub fn shown_at(position: Vec2, velocity: Vec2, frame: &Frame<Crowd>) -> Vec2 {
    position - velocity * ((1.0 - frame.blend) * TICK)
}

/// Draws every agent in one instanced call. A walker's colour is its speed, unless there are two
/// teams to tell apart; a bird's is its heading.
pub fn crowd(board: &Board, lens: Lens, frame: &Frame<Crowd>, painter: &mut Painter) {
    let (kind, speed) = (frame.game.plan.kind, frame.game.tuning(frame.params).gait.speed.max(0.1));
    let shades: [Colour; SHADES] = std::array::from_fn(|shade| {
        let share = 2.0 * shade as f32 / (SHADES - 1) as f32;
        JAMMED.mix(LILAC, share).mix(FREE, share - 1.0).faded(if frame.xray { 0.85 } else { 1.0 })
    });
    let colour = |agent: &Agent| {
        let share = match kind {
            _ if agent.resting => return GOAL,
            Kind::Crossing => f32::from(1 - agent.team),
            Kind::Flock | Kind::Hunt => 0.5 + agent.velocity.dot(vec2(0.5, -0.3)) / speed,
            _ => agent.velocity.length() / speed * 1.5 - 0.2,
        };
        let shade = shades[((share * SHADES as f32) as usize).min(SHADES - 1)];
        if agent.age < FADE_TICKS as u8 {
            shade.faded(f32::from(agent.age) / FADE_TICKS)
        } else {
            shade
        }
    };
    let darts = board.agents.iter().map(|agent| Dart {
        at: shown_at(agent.position, agent.velocity, frame),
        tail: agent.velocity * -TAIL_SECONDS,
        colour: colour(agent),
    });
    // In a large world they are drawn over life size, or they would fade into the ground.
    lens.swarm(BODY_WIDTH / 2.0 * frame.game.plan.scale.max(1.0).sqrt().sqrt(), darts, painter);
}

/// Draws the goals, under the crowd.
pub fn goals(board: &Board, frame: &Frame<Crowd>, painter: &mut Painter) {
    let plan = &frame.game.plan;
    let (radius, line) = (plan.goal_radius, 0.22 * plan.scale);
    let goals = &board.terrain.goals;
    for (index, goal) in goals.iter().enumerate() {
        let at = goal.as_vec2() + 0.5;
        let colour = if plan.homes.len() > 1 { [FREE, JAMMED][index % 2] } else { GOAL };
        if plan.kind == Kind::Hunt {
            let next = goals[(index + 1) % goals.len()].as_vec2() + 0.5;
            painter.add(Shape::line(at, next, line, GOAL.faded(0.2)));
        }
        let closing = if frame.calm { 0.5 } else { (frame.seconds * 0.6).fract() };
        painter.add(Shape::glow(at, 2.2 * radius, colour.light(0.3)));
        painter.add(Shape::circle(at, radius, colour.faded(0.75)).outline(line));
        let pulse = colour.light(2.0 * closing * (1.0 - closing));
        painter.add(Shape::circle(at, radius * (1.0 - closing), pulse).outline(line * 0.6));
        painter.add(Shape::circle(at, 3.5 * line, colour));
        painter.add(Shape::circle(at, 1.4 * line, NIGHT));
    }
}

/// Draws the hawk, if there is one.
pub fn hawk(frame: &Frame<Crowd>, painter: &mut Painter) {
    let Some(hawk) = frame.game.hawk else { return };
    let origin = shown_at(hawk.position, hawk.velocity, frame);
    painter.add(Shape::glow(origin, ALARM, SUNSET.light(0.2)));
    let (axis, scale) = (hawk.velocity.normalize_or(Vec2::X), frame.game.plan.scale.sqrt());
    let span = 2.9 + 0.5 * wave(frame.seconds * 2.2);
    painter.place(Placement { origin, axis, scale, opacity: 1.0 }, |painter| {
        for side in [-1.0, 1.0] {
            let wrist = vec2(0.7, side * span * 0.45);
            painter.add(Shape::taper(vec2(0.1, 0.0), wrist, 0.6, 0.45, SUNSET));
            painter.add(Shape::taper(wrist, vec2(-0.9, side * span), 0.45, 0.05, SUNSET));
        }
        painter.add(Shape::taper(vec2(-1.9, 0.0), Vec2::ZERO, 0.42, 0.15, SUNSET));
        painter.add(Shape::taper(vec2(0.1, 0.0), vec2(1.6, 0.0), 0.5, 0.18, CHALK));
    });
}
