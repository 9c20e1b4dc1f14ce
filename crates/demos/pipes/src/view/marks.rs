//! What is drawn over the picture in play: the tray, locks, the choice, its arrows and the hint.

use glam::{Quat, Vec2, Vec3, vec2};
use stage::Frame;
use stage::motion::wave;
use stage::paint::{Colour, Painter, Shape};

use super::geometry::{box_corners, centre, outward, rotation};
use super::hand::Hand;
use super::handles::{Handle, advice};
use super::palette::{self, DEEP, FLOW, LAMP, PALE, SILVER};
use super::pointer::Grip;
use super::rig::Rig;
use crate::rules::board::{Board, Place};
use crate::rules::moves::Move;
use crate::rules::piece::{Piece, Turn};
use crate::rules::{Dive, Phase};

/// Draws lines in space.
pub struct Pen<'a> {
    pub rig: &'a Rig,
    pub board: &'a Board,
    pub painter: &'a mut Painter,
}

impl Pen<'_> {
    pub fn line(&mut self, from: Vec3, to: Vec3, width: f32, colour: Colour) {
        self.painter.add(Shape::line(self.rig.flatten(from), self.rig.flatten(to), width, colour));
    }

    /// A piece as a line along each arm.
    pub fn skeleton(&mut self, place: Place, piece: Piece, turn: Quat, width: f32, colour: Colour) {
        let (at, size) = self.rig.locate(self.board, place);
        for face in piece.faces() {
            self.line(at, at + turn * outward(face) * size * 0.5, width, colour);
        }
    }

    /// The edges of a box, each drawn for a `share` of the way from both of its corners.
    pub fn corners(&mut self, middle: Vec3, half: Vec3, share: f32, width: f32, colour: Colour) {
        for out in box_corners().map(|corner| corner * half) {
            for axis in Vec3::AXES {
                self.line(middle + out, middle + out - out * axis * 2.0 * share, width, colour);
            }
        }
    }

    /// Brackets round a place.
    pub fn brackets(&mut self, place: Place, width: f32, colour: Colour) {
        let (at, size) = self.rig.locate(self.board, place);
        self.corners(at, Vec3::splat(0.33 * size), 0.22, width, colour);
    }

    pub fn ring(&mut self, place: Place, radius: f32, width: f32, colour: Colour) {
        let (at, scale) = self.rig.on_screen(self.board, place);
        self.painter.add(Shape::circle(at, radius * scale, colour).outline(width));
    }
}

pub fn draw(frame: &Frame<Dive>, hand: &Hand, pen: &mut Pen) {
    let (dive, board) = (frame.game, pen.board);

    let throb = if frame.calm { 1.0 } else { 0.75 + 0.25 * wave(frame.seconds * 1.5) };

    for place in 0..pen.rig.tray(board).end {
        let (cell, (at, width)) = (board.cells[place], pen.rig.on_screen(board, place));
        if !hand.shows(board, place) {
            // Only the nearest peeled layer leaves a trace, or a large board would be all traces.
            let traced =
                |face| board.beyond(place, face).is_some_and(|next| hand.shows(board, next));
            if hand.peel.is_some_and(|(side, _)| traced(side.opposite())) {
                let colour =
                    if dive.flow.reaches(place) { FLOW.faded(0.55) } else { PALE.faded(0.13) };
                pen.skeleton(place, cell.piece, Quat::IDENTITY, 1.5, colour);
            }
        } else if hand.veiled.contains(&place) {
            let colour = if dive.flow.reaches(place) { FLOW.faded(0.8) } else { PALE.faded(0.5) };
            pen.skeleton(place, cell.piece, Quat::IDENTITY, 2.5, colour);
        } else if place >= board.volume() {
            let colour = if hand.selected == Some(place) { PALE } else { SILVER.faded(0.3) };
            pen.painter.add(Shape::rect(at, Vec2::splat(width * 1.17), 10.0, colour).outline(1.5));
        }
        if cell.locked && hand.shows(board, place) {
            padlock(at, (width * 0.07).clamp(4.0, 8.0), pen.painter);
        }
    }
    if matches!(dive.phase, Phase::Playing | Phase::Drafting) {
        hint(advice(dive, frame.autopilot), hand, throb, pen);
        choice(frame, hand, throb, pen);
    }
}

fn padlock(at: Vec2, size: f32, painter: &mut Painter) {
    painter.add(Shape::circle(at, size * 2.0, DEEP.faded(0.85)));
    painter.add(Shape::circle(at - Vec2::Y * size * 0.45, size * 0.6, PALE).outline(size * 0.28));
    painter.add(Shape::rect(at + Vec2::Y * size * 0.35, vec2(1.9, 1.4) * size, size * 0.3, PALE));
}

fn hint(step: Option<Move>, hand: &Hand, throb: f32, pen: &mut Pen) {
    let colour = LAMP.faded(throb);
    match step {
        Some(Move::Carry(from, to)) => {
            let [start, end] = [from, to].map(|place| pen.rig.on_screen(pen.board, place).0);
            for dot in 2..15 {
                pen.painter.add(Shape::circle(start.lerp(end, dot as f32 / 16.0), 2.5, colour));
            }
            [from, to].into_iter().for_each(|place| pen.ring(place, 0.55, 2.5, colour));
        }
        // The chosen piece's arrow says enough.
        Some(Move::Turn(place, _)) if hand.selected == Some(place) => {}
        Some(step) => pen.ring(step.places()[0], 0.55, 2.5, colour),
        None => {}
    }
}

/// A piece as a turn would leave it, and a trail from each mouth to where that would go.
fn ghost(place: Place, turn: Turn, throb: f32, pen: &mut Pen) {
    const DOTS: u8 = 9;
    let (piece, middle) = (pen.board.cells[place].piece, centre(pen.board, place));
    let (colour, width) = (palette::axis(turn.axis), pen.rig.on_screen(pen.board, place).1);
    let quarters = if turn.quarters == 3 { -1.0 } else { 1.0 };
    pen.skeleton(
        place,
        piece.turned(turn),
        Quat::IDENTITY,
        width * 0.17,
        colour.faded(0.6 * throb),
    );
    for face in piece.faces() {
        for dot in 1..=DOTS {
            let swung = rotation(turn.axis, quarters * f32::from(dot) / f32::from(DOTS));
            let at = pen.rig.flatten(middle + swung * outward(face) * 0.5);
            pen.painter.add(Shape::circle(at, if dot == DOTS { 6.0 } else { 2.5 }, colour));
        }
    }
}

/// The chosen piece's arrows, and a ghost of what the one in question would do.
fn choice(frame: &Frame<Dive>, hand: &Hand, throb: f32, pen: &mut Pen) {
    let (dive, board) = (frame.game, pen.board);
    let Some(place) = hand.selected.filter(|&place| place < board.volume()) else { return };
    let handles = Handle::all(Some(place), dive, pen.rig);
    if handles.is_empty() {
        pen.brackets(place, 2.5, PALE);
    }
    let held = match hand.drag.map(|drag| (drag.grip, drag.moved)) {
        Some((Grip::Loose(_), true)) => return,
        Some((Grip::Arrow(_, handle), _)) => Some(handle.axis),
        _ => None,
    };
    // An arm that points at the diver, or lies behind another piece, is hard to make out.
    if !board.is_flat() && !frame.autopilot {
        let (piece, turn) = (board.cells[place].piece, hand.sways[place].turn);
        pen.skeleton(place, piece, turn, 2.5, PALE.faded(0.8));
        for face in piece.faces() {
            let mouth = pen.rig.flatten(centre(board, place) + turn * outward(face) * 0.5);
            pen.painter.add(Shape::circle(mouth, 4.0, PALE));
        }
    }
    let hinted = match advice(dive, frame.autopilot) {
        Some(Move::Turn(about, turn)) if about == place => Some(turn.axis),
        _ => None,
    };
    let eager = held.or(hand.hovered_arrow).or(hinted);
    if let Some(axis) = eager.filter(|_| hand.drag.is_none_or(|drag| !drag.moved)) {
        ghost(place, hand.arrow_turn(axis, dive), throb, pen);
    }
    for handle in handles {
        // The bot is shown only the arrow that it used.
        let turn = if frame.autopilot && dive.phase == Phase::Playing {
            hand.last_turn
        } else {
            Some(hand.arrow_turn(handle.axis, dive))
        };
        let Some(turn) = turn.filter(|turn| turn.axis == handle.axis) else { continue };
        let is_eager = eager == Some(handle.axis);
        handle.draw(
            is_eager,
            turn.quarters == 3,
            if is_eager || eager.is_none() { 1.0 } else { 0.45 },
            pen.painter,
        );
    }
}
