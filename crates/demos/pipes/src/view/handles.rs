//! The arrows that turn a piece.
//!
//! Each is the quarter circle that an arm would sweep, on the side nearest the diver. So it shows
//! what will happen, it is never behind the piece, and the three of them never cross.

use glam::{Vec2, Vec3};
use stage::paint::{Colour, Painter, Shape};

use super::geometry::{axle, facing, outward, rotation};
use super::palette::{self, DEEP};
use super::rig::Rig;
use crate::rules::board::{Board, Mount, Place};
use crate::rules::levels::FIRST_SOLID;
use crate::rules::moves::Move;
use crate::rules::piece::{Axis, Piece};
use crate::rules::{Dive, Mode, Phase};

/// An arrow's radius in cells, on a flat board and on any other, and the least in CSS pixels.
const RADII: [f32; 2] = [0.6, 0.86];
const LEAST_RADIUS: f32 = 66.0;
/// The part of the quarter circle that is drawn.
const SPAN: [f32; 2] = [0.17, 0.83];
const SEGMENTS: usize = 8;

/// One arrow, on the screen.
#[derive(Clone, Copy)]
pub struct Handle {
    pub axis: Axis,
    middle: Vec2,
    /// Where an arm would point before the turn, and after it.
    from: Vec2,
    to: Vec2,
}

impl Handle {
    /// The arrow for an axis about a point of the screen. `flatten` projects a direction.
    pub fn new(axis: Axis, to_eye: Vec3, middle: Vec2, flatten: impl Fn(Vec3) -> Vec2) -> Self {
        let in_plane = to_eye.reject_from_normalized(axle(axis));
        let from = outward(facing(rotation(axis, -0.5) * in_plane.normalize_or(Vec3::Z)));
        Self { axis, middle, from: flatten(from), to: flatten(axle(axis).cross(from)) }
    }

    /// The arrows of the piece in a cell: one for each axis that would change it.
    pub fn all(place: Option<Place>, dive: &Dive, rig: &Rig) -> Vec<Self> {
        let board = &dive.board;
        let Some(place) = place.filter(|&place| place < board.volume() && is_free(place, dive))
        else {
            return Vec::new();
        };
        let ((at, _), (middle, width)) = (rig.locate(board, place), rig.on_screen(board, place));
        let radius = if board.is_flat() { RADII[0] } else { RADII[1].max(LEAST_RADIUS / width) };
        let flatten = |way: Vec3| (rig.flatten(at + way * 0.1) - middle) * 10.0 * radius;
        let to_eye = if board.is_flat() { Vec3::ONE } else { rig.lens.eye };
        useful_axes(board, board.cells[place].piece)
            .map(|axis| Self::new(axis, to_eye, middle, flatten))
            .collect()
    }

    /// The point so many quarter turns round its circle.
    pub fn point(&self, quarters: f32) -> Vec2 {
        let round = stage::motion::turn(quarters / 4.0);
        self.middle + self.from * round.x + self.to * round.y
    }

    /// The drag that amounts to one quarter turn.
    pub fn sweep(&self) -> Vec2 {
        let chord = self.to - self.from;
        chord.normalize_or(Vec2::X) * chord.length().max(LEAST_RADIUS)
    }

    /// Its points from tail to tip, or the other way if `reversed`.
    pub fn path(&self, reversed: bool) -> [Vec2; SEGMENTS + 1] {
        std::array::from_fn(|index| {
            let along = SPAN[0] + (SPAN[1] - SPAN[0]) * index as f32 / SEGMENTS as f32;
            self.point(if reversed { 1.0 - along } else { along })
        })
    }

    /// How far a point of the screen is from it.
    fn gap(&self, at: Vec2) -> f32 {
        self.path(false).windows(2).fold(f32::MAX, |gap, pair| {
            let (along, out) = (pair[1] - pair[0], at - pair[0]);
            let share = (out.dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
            gap.min(out.distance(along * share))
        })
    }

    /// The nearest arrow within `grasp` CSS pixels of a point.
    pub fn under(handles: &[Self], at: Vec2, grasp: f32) -> Option<Self> {
        let within = handles.iter().copied().filter(|handle| handle.gap(at) < grasp);
        within.reduce(|best, next| if next.gap(at) < best.gap(at) { next } else { best })
    }

    /// The arrow that a drag of the piece itself means: the one that runs most nearly its way. A
    /// lone arrow is a wheel, which goes by the side that it was taken by.
    pub fn along(handles: &[Self], from: Vec2, way: Vec2) -> Option<Self> {
        if let &[wheel] = handles {
            let sides = [0.0, 1.0, 2.0, 3.0].map(|side| {
                let [from, to] =
                    [side, side + 1.0].map(|end| wheel.point(end - 0.5) - wheel.middle);
                Self { from, to, ..wheel }
            });
            // A drag across a side would not turn it, so only the two that it runs along count.
            let runs = |side: &Self| side.agreement(way) > 0.65;
            let sides: Vec<_> = sides.into_iter().filter(runs).collect();
            return Self::under(&sides, from, f32::MAX).or(Some(wheel));
        }
        let better = |best: Self, next: Self| next.agreement(way) > best.agreement(way);
        handles.iter().copied().reduce(|best, next| if better(best, next) { next } else { best })
    }

    /// How nearly a drag runs along it, either way, from 0 to 1.
    fn agreement(&self, way: Vec2) -> f32 {
        self.sweep().normalize_or_zero().dot(way.normalize_or_zero()).abs()
    }

    /// An `eager` one is thicker, and shows its whole circle.
    pub fn draw(&self, eager: bool, reversed: bool, opacity: f32, painter: &mut Painter) {
        let colour = palette::axis(self.axis).mix(Colour::WHITE, if eager { 0.25 } else { 0.0 });
        for dot in 0..if eager { 48 } else { 0 } {
            painter.add(Shape::circle(self.point(dot as f32 / 12.0), 1.5, colour.faded(0.7)));
        }
        let (path, width) = (self.path(reversed), if eager { 9.0 } else { 6.5 });
        let (tip, way) =
            (path[SEGMENTS], (path[SEGMENTS] - path[SEGMENTS - 2]).normalize_or(Vec2::X));
        for (colour, edge) in [(DEEP, 2.0), (DEEP.mix(colour, opacity), 0.0)] {
            for pair in path[..SEGMENTS].windows(2) {
                painter.add(Shape::line(pair[0], pair[1], width + 2.0 * edge, colour));
            }
            let (base, wing) =
                (tip - way * (width * 1.8 + edge), way.perp() * (width * 1.45 + edge * 1.8));
            painter.add(Shape::facet(
                [tip + way * (width * 0.7 + edge * 2.0), base + wing, base - wing],
                colour,
            ));
        }
    }
}

/// The move to point out: a hint's, or for free the very first in three dimensions.
pub fn advice(dive: &Dive, autopilot: bool) -> Option<Move> {
    let first = !autopilot && dive.mode == Mode::Station(FIRST_SOLID) && dive.tally.moves == 0;
    let solution = dive.puzzle.verdict.solution().filter(|_| first);
    dive.hinted_move().or_else(|| solution?.next_move(&dive.board))
}

/// Whether the piece in a place can be turned just now.
pub fn is_free(place: Place, dive: &Dive) -> bool {
    let cell = dive.board.cells[place];
    let movable = dive.phase == Phase::Playing && cell.mount != Mount::Welded && !cell.locked;
    !cell.is_empty() && (movable || dive.phase == Phase::Drafting)
}

/// The axes about which a quarter turn would change a piece.
pub fn useful_axes(board: &Board, piece: Piece) -> impl Iterator<Item = Axis> {
    board.axes().iter().copied().filter(move |&axis| piece.quarter_turn(axis) != piece)
}
