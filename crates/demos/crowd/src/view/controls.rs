//! The visitor's hand: a pointer, or a cursor moved by keys or a gamepad.

use glam::{IVec2, Vec2};
use stage::input::Source::{Button, Key, Pad};
use stage::input::{Binding, Direction, Hints, Input, Stroke};

use super::layout::Layout;
use crate::rules::{Brush, Command, Crowd};

/// Metres that the cursor moves in a tick, at the default size.
const CURSOR_SPEED: f32 = 0.6;

pub const BRUSHES: [(Brush, &str); 4] = [
    (Brush::Wall, "Wall"),
    (Brush::Water, "Water"),
    (Brush::Clear, "Clear"),
    (Brush::Restore, "Restore"),
];

/// What a key or button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Moves the cursor.
    Move(IVec2),
    /// Held, it is the same as a pointer held at the cursor.
    Hold,
    /// Takes the next brush.
    NextBrush,
}

macro_rules! bind {
    ($way:ident, $step:ident, $arrow:literal) => {
        Binding {
            control: Control::Move(IVec2::$step),
            sources: &[Key($arrow), Pad(Direction::$way)],
        }
    };
}

pub const BINDINGS: &[Binding<Control>] = &[
    bind!(Up, NEG_Y, "ArrowUp"),
    bind!(Left, NEG_X, "ArrowLeft"),
    bind!(Down, Y, "ArrowDown"),
    bind!(Right, X, "ArrowRight"),
    Binding { control: Control::Hold, sources: &[Key("KeyD"), Button(0)] },
    Binding { control: Control::NextBrush, sources: &[Key("KeyB"), Button(1)] },
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Cursor up"), ("ArrowLeft", "Cursor left"), ("ArrowDown", "Cursor down"),
    ("ArrowRight", "Cursor right"), ("KeyD", "Drag"), ("KeyB", "Next brush"),
];

pub const HINTS: Hints = Hints {
    keys: &[("Drag", "paint, or move a goal"), ("D + arrows", "drag"), ("B", "brush")],
    touch: &[("Drag", "paint, or move a goal")],
    gamepad: &[("A + stick", "paint, or move a goal"), ("B", "brush")],
};

#[derive(Clone, Copy, Debug)]
enum Grip {
    /// The brush was last on this cell.
    Brush(IVec2),
    /// The goal with this index.
    Goal(u8),
}

#[derive(Debug, Default)]
pub struct Hand {
    pub brush: Brush,
    /// Where it is on a board, if it is over one.
    pub cursor: Option<Vec2>,
    grip: Option<Grip>,
    /// The sum of the directions that are held.
    held: IVec2,
}

/// The index of the goal that a press here would take hold of.
pub fn goal_at(game: &Crowd, at: Vec2) -> Option<u8> {
    let gaps = game.boards[0].terrain.goals.iter().map(|goal| at.distance(goal.as_vec2() + 0.5));
    let reach = game.plan.goal_radius.max(5.0 * game.plan.scale);
    (0..)
        .zip(gaps)
        .filter(|&(_, gap)| gap < reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|near| near.0)
}

impl Hand {
    pub fn input(
        &mut self,
        input: Input<Control>,
        layout: &Layout,
        game: &Crowd,
        commands: &mut Vec<Command>,
    ) {
        let size = game.plan.grid.size().as_vec2();
        match input {
            Input::Drag(Stroke::Down, at) => {
                let (_, at) = layout.locate(at);
                if at.clamp(Vec2::ZERO, size) == at {
                    self.press(at, game, commands);
                }
            }
            Input::Drag(Stroke::Move, at) => self.carry(layout.locate(at).1, commands),
            Input::Drag(Stroke::Up | Stroke::Cancel, _) | Input::Release(Control::Hold) => {
                self.grip = None
            }
            Input::Press(Control::Hold) => {
                self.press(self.cursor.unwrap_or(size / 2.0), game, commands)
            }
            Input::Press(Control::Move(step)) => self.held += step,
            Input::Release(Control::Move(step)) => self.held -= step,
            Input::Press(Control::NextBrush) => {
                self.brush = BRUSHES[(self.brush as usize + 1) % BRUSHES.len()].0
            }
            Input::Release(Control::NextBrush) | Input::Tap(_) | Input::Gesture(_) => {}
        }
    }

    /// Moves the cursor while a direction is held.
    pub fn steer(&mut self, layout: &Layout, game: &Crowd, commands: &mut Vec<Command>) {
        if self.held != IVec2::ZERO {
            let size = game.plan.grid.size().as_vec2();
            let step = layout.unturn(self.held.as_vec2()) * CURSOR_SPEED * game.plan.scale;
            self.carry(
                (self.cursor.unwrap_or(size / 2.0) + step).clamp(Vec2::ZERO, size),
                commands,
            );
        }
    }

    pub fn let_go(&mut self) {
        (self.grip, self.cursor) = (None, None);
    }

    fn press(&mut self, at: Vec2, game: &Crowd, commands: &mut Vec<Command>) {
        self.grip = Some(goal_at(game, at).map_or(Grip::Brush(at.as_ivec2()), Grip::Goal));
        self.carry(at, commands);
    }

    fn carry(&mut self, to: Vec2, commands: &mut Vec<Command>) {
        self.cursor = Some(to);
        let cell = to.as_ivec2();
        commands.extend(self.grip.as_mut().map(|grip| match grip {
            Grip::Brush(last) => Command::Paint(self.brush, std::mem::replace(last, cell), cell),
            Grip::Goal(goal) => Command::MoveGoal(*goal, cell),
        }));
    }
}
