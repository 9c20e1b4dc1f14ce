//! The plan in pencil: each member's route, its waypoints, and the step under the pointer.

use glam::{IVec2, Vec2};
use stage::paint::{Painter, Shape};

use super::board::Board;
use super::palette::{self, CHALK, DEEP, RED};
use super::scene::lane_offset;
use super::words;
use crate::rules::catalogue::Member;

/// A route up to `beat` is faint, and wherever it is in trouble it is red.
pub fn draw(
    board: &Board,
    member: Member,
    chosen: Option<usize>,
    beat: f32,
    painter: &mut Painter,
) {
    let (colour, offset) = (palette::member(member), lane_offset(member));
    let mut from = board.site.van.as_vec2() + offset;
    for (when, thief) in board.rehearsal.follow(member) {
        let to = thief.cell.as_vec2() + offset;
        let width = if chosen == Some(thief.step.into()) { 0.16 } else { 0.085 };
        if board.rehearsal.trouble(thief).is_some() {
            painter.add(Shape::line(from, to, 0.24, RED));
        } else if from != to {
            let faint = when as f32 <= beat && chosen.is_none();
            painter.add(Shape::line(
                from,
                to,
                width,
                colour.mix(palette::PAPER, if faint { 0.65 } else { 0.1 }),
            ));
        }
        from = to;
    }
    for (index, (step, span)) in
        board.lane(member).iter().zip(&board.spans[member as usize]).enumerate()
    {
        let place = |beat| {
            let thief = board.rehearsal.at(beat).thief(member);
            thief.map_or(step.to, |thief| thief.cell).as_vec2() + offset
        };
        let (end, radius) = (place(span.marks[3]), if chosen == Some(index) { 0.2 } else { 0.13 });
        painter.add(Shape::circle(end, radius, DEEP));
        painter.add(Shape::circle(end, radius, colour).outline(0.06));
        if step.wait > 0 && (span.marks[1] as f32 > beat || chosen.is_some()) {
            let start = place(span.marks[0]);
            painter.add(Shape::arc(
                start,
                0.32,
                0.07,
                (step.wait as f32 / 40.0).clamp(0.15, 1.0),
                colour,
            ));
            if chosen == Some(index) {
                painter.label(
                    start + Vec2::new(0.0, -0.75),
                    0.42,
                    format!("wait {}", words::seconds(step.wait)),
                    colour,
                );
            }
        }
    }
}

/// What a click on `cell` would add, as dots that are red where it would be seen.
pub fn trial(board: &Board, member: Member, index: usize, cell: IVec2, painter: &mut Painter) {
    let (step, colour) = (board.step_to(member, index, cell), palette::member(member));
    let path = board.trial(member, index, step);
    for &(cell, safe) in path.iter().flatten() {
        let (radius, colour) = if safe { (0.1, colour) } else { (0.19, RED) };
        painter.add(Shape::circle(cell.as_vec2(), radius + 0.05, DEEP));
        painter.add(Shape::circle(cell.as_vec2(), radius, colour));
    }
    reticle(cell, path.is_some(), painter);
    if path.is_some() && (step.act || cell == board.site.van) {
        painter.label(cell.as_vec2() - Vec2::Y, 0.46, words::step(&board.site, step), CHALK);
    }
}

pub fn reticle(cell: IVec2, allowed: bool, painter: &mut Painter) {
    let colour = CHALK.faded(if allowed { 1.0 } else { 0.3 });
    painter.add(Shape::rect(cell.as_vec2(), Vec2::ONE, 0.15, colour).outline(0.06));
}
