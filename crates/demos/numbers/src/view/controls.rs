//! The player's hand: slide a pad, tap two, or steer a cursor.

use glam::{IVec2, Vec2};
use stage::input::Source::{Button, Key, Pad};
use stage::input::{Binding, Direction, Hints, Input, Stroke};

use super::layout;
use crate::rules::Command;
use crate::rules::board::Board;

/// A pad that is slid this share of the way to its neighbour swaps with it.
const TIPPING: f32 = 0.42;

/// What a key or button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Moves the cursor, and the pad if it is lifted.
    Move(IVec2),
    /// Lifts the pad under the cursor, or puts it down.
    Lift,
    /// Gives this command.
    Give(Command),
}

const fn bind(
    control: Control,
    sources: &'static [stage::input::Source<'static>],
) -> Binding<Control> {
    Binding { control, sources }
}

pub const BINDINGS: &[Binding<Control>] = &[
    bind(Control::Move(IVec2::NEG_Y), &[Key("ArrowUp"), Key("KeyW"), Pad(Direction::Up)]),
    bind(Control::Move(IVec2::NEG_X), &[Key("ArrowLeft"), Key("KeyA"), Pad(Direction::Left)]),
    bind(Control::Move(IVec2::Y), &[Key("ArrowDown"), Key("KeyS"), Pad(Direction::Down)]),
    bind(Control::Move(IVec2::X), &[Key("ArrowRight"), Key("KeyD"), Pad(Direction::Right)]),
    bind(Control::Lift, &[Key("Space"), Key("Enter"), Button(0)]),
    bind(Control::Give(Command::Undo), &[Key("KeyZ"), Key("Backspace"), Button(1)]),
    bind(Control::Give(Command::Hint), &[Key("KeyH"), Button(5)]),
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Move up"), ("ArrowLeft", "Move left"), ("ArrowDown", "Move down"),
    ("ArrowRight", "Move right"), ("Space", "Lift a pad"), ("KeyZ", "Undo"), ("KeyH", "Hint"),
];

pub const HINTS: Hints = Hints {
    keys: &[
        ("Drag", "swap"),
        ("Arrows", "move"),
        ("Space", "lift a pad"),
        ("Z", "undo"),
        ("H", "hint"),
    ],
    touch: &[("Slide", "a pad, or tap two")],
    gamepad: &[("A", "lift a pad"), ("B", "undo"), ("RB", "hint")],
};

#[derive(Debug, Default)]
pub struct Hand {
    /// Where the keys are, once they have been used.
    pub cursor: Option<IVec2>,
    /// The pad that is waiting for its partner.
    pub lifted: Option<IVec2>,
    /// Where a pointer went down on the lifted pad, and how far it has slid it along one axis.
    grip: Option<(Vec2, Vec2)>,
    /// Whether that pad was lifted already, so that a tap puts it down.
    again: bool,
}

impl Hand {
    pub fn input(&mut self, input: Input<Control>, board: &Board, commands: &mut Vec<Command>) {
        let cursor = self.cursor.unwrap_or_default().min(layout::size(board) - 1);
        match input {
            Input::Press(Control::Give(command)) => commands.push(command),
            Input::Press(Control::Lift) => {
                (self.cursor, self.lifted) =
                    (Some(cursor), self.lifted.is_none().then_some(cursor));
            }
            Input::Press(Control::Move(step)) => {
                let from = self.lifted.unwrap_or(cursor);
                self.cursor = Some((from + step).clamp(IVec2::ZERO, layout::size(board) - 1));
                self.swap_with(from + step, board, commands);
            }
            Input::Drag(Stroke::Down, at) => {
                let place = at.round().as_ivec2();
                (self.cursor, self.again) = (None, self.lifted == Some(place));
                if self.lifted.is_some_and(|lifted| lifted.manhattan_distance(place) == 1) {
                    self.swap_with(place, board, commands);
                } else {
                    self.lifted = layout::cell(board, place).map(|_| place);
                    self.grip = self.lifted.map(|_| (at, Vec2::ZERO));
                }
            }
            Input::Drag(Stroke::Move, at) => {
                let Some(((began, _), lifted)) = self.grip.zip(self.lifted) else { return };
                let slid = at - began;
                let slid = slid * if slid.x.abs() > slid.y.abs() { Vec2::X } else { Vec2::Y };
                self.grip = Some((began, slid));
                if slid.length() > TIPPING {
                    self.swap_with(lifted + slid.normalize().round().as_ivec2(), board, commands);
                }
            }
            Input::Drag(stroke, _) => {
                let ended = self.grip.take().is_some() && (self.again || stroke == Stroke::Cancel);
                self.lifted.take_if(|_| ended);
            }
            _ => {}
        }
    }

    /// How far a cell's pad is drawn from its place, as the lifted one is slid and its neighbour gives way.
    pub fn pull(&self, board: &Board, cell: u8) -> Vec2 {
        let Some(((_, slid), lifted)) = self.grip.zip(self.lifted) else { return Vec2::ZERO };
        let [held, other] = [lifted, lifted + slid.normalize_or_zero().round().as_ivec2()]
            .map(|at| layout::cell(board, at));
        let allowed =
            held.zip(other).and_then(|(held, other)| board.swap_of(held, other)).is_some();
        match Some(cell) {
            _ if board.pads[usize::from(cell)].stone => Vec2::ZERO,
            this if this == held => slid * if allowed { 1.0 } else { 0.25 },
            this if this == other && allowed => -slid * 0.5,
            _ => Vec2::ZERO,
        }
    }

    fn swap_with(&mut self, other: IVec2, board: &Board, commands: &mut Vec<Command>) {
        self.grip = None;
        let cells = self
            .lifted
            .take()
            .and_then(|lifted| layout::cell(board, lifted).zip(layout::cell(board, other)));
        commands.extend(cells.map(|(a, b)| Command::Swap(a, b)));
    }
}
