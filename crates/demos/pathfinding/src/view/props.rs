//! The path, the tent and the lighthouse.

use glam::{IVec2, Vec2, vec2};
use stage::Frame;
use stage::motion::{ease_out, turn, wave};
use stage::paint::{Colour, Painter, Placement, Shape};

use super::layout::Layout;
use super::palette::{CANVAS, INK, LAMP, STONE, STONE_SHADE};
use super::xray;
use crate::rules::Lab;
use crate::rules::lane::{Engine, Lane};
use crate::rules::tuning::SMOOTH;

/// How long a new path takes to draw itself, in ticks.
const UNROLL_TICKS: f32 = 40.0;
/// The gap between the beads that run along a path, and their speed in a second.
const BEAD_GAP: f32 = 2.0;
const BEAD_SPEED: f32 = 2.2;

/// The path once there is one, and until then the way to the cell expanded last.
pub fn path(lane: &Lane, layout: &Layout, frame: &Frame<Lab>, painter: &mut Painter) {
    let points =
        |cells: &[IVec2]| cells.iter().map(|&cell| layout.middle(cell)).collect::<Vec<_>>();
    let width = layout.emphasis.sqrt();
    if let Some(path) = lane.path() {
        let smooth = frame.params.get(&SMOOTH) > 0.0;
        if smooth && frame.shows(&xray::STEPS) {
            stroke(&points(&corners(&path.cells)), 0.12 * width, xray::STEPS.colour, painter);
        }
        let mut line = if smooth { points(&path.waypoints) } else { points(&corners(&path.cells)) };
        if !frame.game.held {
            shorten(&mut line, ease_out((lane.rested as f32 + frame.blend) / UNROLL_TICKS));
        }
        stroke(&line, 0.46 * width, INK, painter);
        stroke(&line, 0.3 * width, CANVAS, painter);
        let flow = if frame.calm { 0.0 } else { frame.seconds * BEAD_SPEED };
        beads(&line, flow % BEAD_GAP, 0.085 * width, painter);
    } else if let Engine::Cells(search) = lane.engine()
        && let Some(latest) = search.latest().filter(|_| !lane.tally.done)
        // At speed it leaps about, which reduced motion asks not to see.
        && (frame.game.held || !frame.calm)
    {
        let way = search.path_to(latest).unwrap_or_default();
        stroke(&points(&corners(&way)), 0.13 * width, LAMP, painter);
        painter.add(Shape::circle(layout.middle(latest), 0.4, LAMP).outline(0.12));
    }
}

/// The ends of a path, and the cells where it turns.
fn corners(cells: &[IVec2]) -> Vec<IVec2> {
    let turns =
        cells.windows(3).filter(|run| run[1] - run[0] != run[2] - run[1]).map(|run| &run[1]);
    cells.first().into_iter().chain(turns).chain(cells.last()).copied().collect()
}

fn stroke(line: &[Vec2], width: f32, colour: Colour, painter: &mut Painter) {
    for leg in line.windows(2) {
        painter.add(Shape::line(leg[0], leg[1], width, colour));
    }
}

/// Keeps the first `share` of a line's length.
fn shorten(line: &mut Vec<Vec2>, share: f32) {
    let mut left = share * line.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>();
    for end in 1..line.len() {
        let length = line[end - 1].distance(line[end]);
        if length > left {
            line[end] = line[end - 1].move_towards(line[end], left);
            return line.truncate(end + 1);
        }
        left -= length;
    }
}

fn beads(line: &[Vec2], mut next: f32, radius: f32, painter: &mut Painter) {
    for leg in line.windows(2) {
        let length = leg[0].distance(leg[1]);
        while next < length {
            painter.add(Shape::circle(leg[0].move_towards(leg[1], next), radius, LAMP));
            next += BEAD_GAP;
        }
        next -= length;
    }
}

/// Both ends. The lighthouse is lit once the lane has found it.
pub fn ends(lane: &Lane, layout: &Layout, frame: &Frame<Lab>, painter: &mut Painter) {
    let at = |cell| Placement { scale: layout.emphasis, ..Placement::at(layout.middle(cell)) };
    let lit = if lane.path().is_some() { ease_out((lane.rested + 4) as f32 / 30.0) } else { 0.0 };
    let seconds = if frame.calm { 0.0 } else { frame.seconds };
    painter.place(at(frame.game.board.start), |painter| tent(seconds, painter));
    painter.place(at(frame.game.board.goal), |painter| lighthouse(lit, seconds, painter));
}

fn footing(painter: &mut Painter) {
    painter.add(Shape::ellipse(vec2(0.3, 0.36), vec2(0.9, 0.4), INK.faded(0.4)).blurred(0.2));
}

fn tent(seconds: f32, painter: &mut Painter) {
    footing(painter);
    let peak = vec2(0.0, -0.8);
    let flag = peak - Vec2::Y * 0.42;
    painter.add(Shape::line(peak, flag - Vec2::Y * 0.1, 0.07, INK));
    painter.add(Shape::taper(flag, flag + vec2(0.5, 0.06 * wave(seconds)), 0.12, 0.02, LAMP));
    let ribs = |swell: f32, colour: &dyn Fn(i32) -> Colour, painter: &mut Painter| {
        for rib in -3..=3 {
            let foot = vec2(rib as f32 * 0.22, 0.32);
            painter.add(Shape::taper(foot, peak, 0.14 + swell, 0.03 + swell, colour(rib)));
        }
    };
    ribs(0.07, &|_| INK, painter);
    ribs(0.0, &|rib| if rib % 2 == 0 { STONE } else { CANVAS }, painter);
    painter.add(Shape::taper(vec2(0.0, 0.28), vec2(0.0, -0.25), 0.19, 0.02, INK));
}

fn lighthouse(lit: f32, seconds: f32, painter: &mut Painter) {
    footing(painter);
    let (foot, lamp) = (vec2(0.0, 0.08), vec2(0.0, -1.5));
    painter.add(Shape::glow(lamp, 1.2 + 1.6 * lit, LAMP.light(0.25 + 0.2 * lit)));
    let sweep = turn(seconds / 7.0) * vec2(1.0, 0.35);
    for reach in [2.0, 3.2, 4.4, -2.0, -3.2, -4.4] {
        let beam = Shape::taper(
            lamp + sweep * reach,
            lamp,
            0.15 * reach.abs(),
            0.05,
            LAMP.light(0.1 * lit),
        );
        painter.add(beam.blurred(0.35));
    }
    painter.add(Shape::ellipse(vec2(0.0, 0.3), vec2(0.66, 0.3), STONE_SHADE));
    painter.add(Shape::taper(foot, lamp, 0.47, 0.29, INK));
    painter.add(Shape::taper(foot, lamp, 0.4, 0.22, STONE));
    for (y, width) in [(-0.12, 0.76), (-0.76, 0.62)] {
        painter.add(Shape::rect(vec2(0.0, y), vec2(width, 0.32), 0.03, CANVAS));
    }
    painter.add(Shape::taper(vec2(0.26, 0.1), vec2(0.16, -1.2), 0.12, 0.07, INK.faded(0.18)));
    painter.add(Shape::rect(lamp, vec2(0.52, 0.5), 0.08, INK));
    painter.add(Shape::rect(lamp, vec2(0.36, 0.34), 0.05, STONE_SHADE.mix(LAMP, 0.4 + lit)));
    painter.add(Shape::rect(lamp + Vec2::Y * 0.28, vec2(0.82, 0.13), 0.06, INK));
    painter.add(Shape::ellipse(lamp - Vec2::Y * 0.3, vec2(0.34, 0.17), CANVAS));
    painter.add(Shape::glow(lamp, 0.7, LAMP.light(0.3 + 0.6 * lit)));
}
