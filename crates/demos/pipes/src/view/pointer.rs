//! What a press, a drag and a release mean, which depends on what was under the press.

use glam::Vec2;
use stage::input::Stroke;

use super::geometry::rotation;
use super::hand::Hand;
use super::handles::{Handle, is_free, useful_axes};
use super::picking::{pick, socket_near, strike};
use super::rig::Rig;
use crate::rules::board::{Mount, Place};
use crate::rules::moves::Move;
use crate::rules::piece::{Axis, Turn};
use crate::rules::{Command, Dive, Phase};

/// A press that strays fewer CSS pixels than this is a click.
const SLOP: f32 = 7.0;
/// A drag along an arrow commits to the next quarter turn this far into it.
const COMMIT: f32 = 0.3;
/// How near to an arrow a press must be, in CSS pixels, over water and over a piece that turns.
const GRASP: f32 = 17.0;
const NARROW_GRASP: f32 = 4.0;
/// A press on an arrow that slides this many CSS pixels off its side is called off.
const SLIDE_OFF: f32 = 30.0;

/// What a drag moves.
#[derive(Clone, Copy)]
pub enum Grip {
    Camera,
    /// A piece that will turn, once the drag shows which way.
    Piece(Place),
    Arrow(Place, Handle),
    Loose(Place),
}

/// A press that has not been let go.
#[derive(Clone, Copy)]
pub struct Drag {
    pub grip: Grip,
    pub at: Vec2,
    pub moved: bool,
    from: Vec2,
}

impl Drag {
    /// The piece that is following it.
    pub fn holds(self) -> Option<Place> {
        match self.grip {
            Grip::Arrow(place, _) | Grip::Loose(place) if self.moved => Some(place),
            _ => None,
        }
    }

    /// How many quarter turns it has gone along an arrow. It is none if it has slid off the side.
    fn quarters(self, handle: Handle) -> f32 {
        let (gone, sweep) = (self.at - self.from, handle.sweep());
        let [along, aside] = [sweep, sweep.perp()].map(|way| gone.dot(way) / sweep.length());
        let off = aside.abs() > SLIDE_OFF.max(along.abs());
        if off { 0.0 } else { (along / sweep.length()).clamp(-2.2, 2.2) }
    }
}

impl Hand {
    /// Follows the main button or a finger, or else the `other` buttons, and gives any move made.
    pub fn point(
        &mut self,
        other: bool,
        stroke: Stroke,
        at: Vec2,
        dive: &Dive,
        rig: &mut Rig,
    ) -> Option<Command> {
        if stroke == Stroke::Down {
            let grip = if other { Grip::Camera } else { self.grip(at, dive, rig) };
            (self.drag, self.drawer) = (Some(Drag { grip, at, from: at, moved: false }), None);
            return None;
        }
        let mut drag = self.drag.take().filter(|_| stroke != Stroke::Cancel)?;
        let step = at - std::mem::replace(&mut drag.at, at);
        drag.moved |= at.distance(drag.from) > SLOP;
        if drag.moved {
            if let Grip::Piece(place) = drag.grip {
                let handles = Handle::all(Some(place), dive, rig);
                let handle = Handle::along(&handles, drag.from, at - drag.from);
                drag.grip = handle.map_or(Grip::Camera, |handle| Grip::Arrow(place, handle));
                self.selected = Some(place);
            }
            self.chosen_at = None;
            self.follow(drag, step, dive, rig);
        }
        if stroke == Stroke::Move {
            self.drag = Some(drag);
            return None;
        }
        let step = match drag.grip {
            Grip::Arrow(place, handle) => {
                let swept = drag.quarters(handle);
                let whole = (swept + (1.0 - COMMIT) * swept.signum()) as i8;
                let quarters = if drag.moved {
                    whole.rem_euclid(4) as u8
                } else {
                    self.arrow_turn(handle.axis, dive).quarters
                };
                (quarters != 0).then_some(Move::Turn(place, Turn { axis: handle.axis, quarters }))
            }
            Grip::Loose(place) if drag.moved => self.drop_at(place, at, dive, rig),
            _ if drag.moved => None,
            _ if other => pick(at, dive, rig, self).map(Move::Lock),
            _ => self.click(at, dive, rig),
        };
        step.map(Command::Move)
    }

    /// Works out what the mouse is over.
    pub fn feel(&mut self, dive: &Dive, rig: &Rig) {
        let mouse = self.mouse.filter(|_| self.drag.is_none_or(|drag| !drag.moved));
        self.chosen_at.take_if(|chosen| mouse.is_some_and(|at| at.distance(*chosen) > GRASP));
        let arrow = mouse.and_then(|at| self.arrow_at(at, dive, rig));
        self.hovered_arrow = arrow.map(|handle| handle.axis);
        self.hovered = mouse.filter(|_| arrow.is_none()).and_then(|at| pick(at, dive, rig, self));
    }

    /// The turn that an arrow stands for. It is clockwise, unless a hint needs it the other way.
    pub fn arrow_turn(&self, axis: Axis, dive: &Dive) -> Turn {
        match dive.hinted_move() {
            Some(Move::Turn(place, turn)) if Some(place) == self.selected && turn.axis == axis => {
                turn
            }
            _ => Turn { axis, quarters: 1 },
        }
    }

    /// The arrow that a press here would mean. Over another piece that turns, only its line counts.
    fn arrow_at(&self, at: Vec2, dive: &Dive, rig: &Rig) -> Option<Handle> {
        if self.chosen_at.is_some_and(|chosen| chosen.distance(at) < GRASP) {
            return None;
        }
        let other = strike(at, dive, rig, self).filter(|&place| Some(place) != self.selected);
        let on_piece = other.is_some_and(|place| is_free(place, dive));
        let grasp = if on_piece { NARROW_GRASP } else { GRASP };
        Handle::under(&Handle::all(self.selected, dive, rig), at, grasp)
    }

    fn grip(&self, at: Vec2, dive: &Dive, rig: &Rig) -> Grip {
        let is_loose = |&place: &Place| {
            let cell = dive.board.cells[place];
            dive.phase == Phase::Playing
                && cell.mount == Mount::Socket
                && !cell.is_empty()
                && !cell.locked
        };
        match (self.selected.zip(self.arrow_at(at, dive, rig)), pick(at, dive, rig, self)) {
            (Some((place, handle)), _) => Grip::Arrow(place, handle),
            (_, Some(place)) if is_loose(&place) => Grip::Loose(place),
            (_, Some(place)) if is_free(place, dive) => Grip::Piece(place),
            _ => Grip::Camera,
        }
    }

    fn follow(&mut self, drag: Drag, step: Vec2, dive: &Dive, rig: &mut Rig) {
        match drag.grip {
            Grip::Camera | Grip::Piece(_) => rig.circle(step),
            Grip::Arrow(place, handle) => {
                self.sways[place].turn = rotation(handle.axis, drag.quarters(handle))
            }
            Grip::Loose(place) => {
                let socket = socket_near(drag.at, dive, rig, self);
                let (at, size) =
                    socket.map_or(rig.in_hand(drag.at), |socket| rig.locate(&dive.board, socket));
                let (home, usual) = rig.locate(&dive.board, place);
                (self.sways[place].shift, self.sways[place].swell) =
                    (at - home, size / usual - 1.0);
                self.selected = Some(place);
            }
        }
    }

    /// A piece that is let go near no socket goes back to the tray.
    fn drop_at(&self, place: Place, at: Vec2, dive: &Dive, rig: &Rig) -> Option<Move> {
        let board = &dive.board;
        let free =
            rig.tray(board).find(|&free| place < board.volume() && board.cells[free].is_empty());
        socket_near(at, dive, rig, self)
            .or(free)
            .filter(|&to| to != place)
            .map(|to| Move::Carry(place, to))
    }

    fn click(&mut self, at: Vec2, dive: &Dive, rig: &Rig) -> Option<Move> {
        let (board, picked) = (&dive.board, pick(at, dive, rig, self));
        let before = std::mem::replace(&mut self.selected, picked);
        self.chosen_at = Some(at).filter(|_| !board.is_flat());
        let (place, playing) = (picked?, dive.phase == Phase::Playing);
        let is_socket = |place: Place| board.cells[place].mount == Mount::Socket;
        if let Some(before) =
            before.filter(|&it| playing && it != place && is_socket(it) && is_socket(place))
        {
            // A piece and then a socket, or a socket and then a piece from the tray.
            let in_tray = [before, place].map(|place| place >= board.volume());
            match [before, place].map(|place| board.cells[place].is_empty()) {
                [false, empty] if in_tray == [true, false] || (empty && in_tray[1]) => {
                    return Some(Move::Carry(before, place));
                }
                [true, false] if in_tray == [false, true] => {
                    return Some(Move::Carry(place, before));
                }
                _ => {}
            }
        }
        // A flat board has one axis, so there is nothing to choose and the first click turns. On any
        // other a click only chooses, unless it is worth being told why the piece is stuck.
        let turns = before == picked || (playing && board.is_flat() && place < board.volume());
        let axis = useful_axes(board, board.cells[place].piece).next().filter(|_| turns)?;
        if !board.is_flat() && is_free(place, dive) {
            self.say(match board.cells[place].mount {
                Mount::Socket if place >= board.volume() => "The buttons below turn it.",
                Mount::Socket => "To turn it, press an arrow or a button below.",
                _ => "To turn it, drag it or press an arrow.",
            });
            return None;
        }
        Some(Move::Turn(place, self.arrow_turn(axis, dive)))
    }
}
