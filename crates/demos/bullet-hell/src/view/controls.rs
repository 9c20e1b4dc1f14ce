//! Keys, pads and drags, which all end up as the one stick that the rules know.

use glam::{Vec2, vec2};
use stage::input::Source::{Button, Key, Lean, Pad, SecondFinger};
use stage::input::{Binding, Direction, Hints, Input, Stroke};

use crate::bot::tour;
use crate::rules::ship::{Stick, confine};
use crate::rules::tuning::TICK;
use crate::rules::{Command, Sortie};

/// The ship goes this much further than the finger, so that a thumb can reach the whole field.
const DRAG_GAIN: f32 = 1.25;
/// A press this close to a knot takes hold of it.
const KNOT_REACH: f32 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Fly(Direction),
    Focus,
    Loose,
    Bomb,
}

macro_rules! fly {
    ($way:ident, $arrow:literal, $letter:literal) => {
        Binding {
            control: Control::Fly(Direction::$way),
            sources: &[Key($arrow), Key($letter), Pad(Direction::$way), Lean(Direction::$way)],
        }
    };
}

pub const BINDINGS: &[Binding<Control>] = &[
    fly!(Up, "ArrowUp", "KeyW"),
    fly!(Left, "ArrowLeft", "KeyA"),
    fly!(Down, "ArrowDown", "KeyS"),
    fly!(Right, "ArrowRight", "KeyD"),
    Binding {
        control: Control::Focus,
        sources: &[Key("ShiftLeft"), Key("ShiftRight"), Button(4), Button(5), Button(6), Button(7)],
    },
    Binding { control: Control::Loose, sources: &[Key("KeyZ"), Key("KeyJ"), Button(0)] },
    Binding {
        control: Control::Bomb,
        sources: &[Key("KeyX"), Key("KeyC"), Key("KeyK"), Button(1), SecondFinger],
    },
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Fly up"), ("ArrowLeft", "Fly left"), ("ArrowDown", "Fly down"),
    ("ArrowRight", "Fly right"), ("ShiftLeft", "Fly slowly"), ("KeyZ", "Lasers"), ("KeyX", "Bomb"),
];

const FOCUS: &str = "fly slow, fire narrow";
pub const HINTS: Hints = Hints {
    keys: &[("Arrows or drag", "fly"), ("Shift", FOCUS), ("Z", "lasers now"), ("X", "bomb")],
    touch: &[("Drag anywhere", "fly"), ("Second finger", "bomb")],
    gamepad: &[("Stick", "fly"), ("Trigger", FOCUS), ("A", "lasers now"), ("B", "bomb")],
};

/// What a pointer has hold of.
#[derive(Clone, Copy, Debug)]
enum Grip {
    /// The ship, from wherever the pointer last was.
    Ship(Vec2),
    Knot(u8),
}

#[derive(Debug, Default)]
pub struct Controls {
    held: Vec<Control>,
    grip: Option<Grip>,
    /// How far the ship has been dragged and has yet to fly.
    owed: Vec2,
    /// Whether the visitor is flying the ship. Until then the steering scene's target tours.
    steered: bool,
}

/// The knot of the steering scene's path that is under a point.
pub fn knot_at(game: &Sortie, at: Vec2) -> Option<u8> {
    let range = game.range().filter(|_| super::tools::shows_path(game))?;
    let gaps = (0..).zip(range.knots).map(|(index, knot)| (index, knot.distance(at)));
    gaps.filter(|&(_, gap)| gap < KNOT_REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
}

impl Controls {
    pub fn input(&mut self, input: Input<Control>, game: &Sortie, commands: &mut Vec<Command>) {
        match input {
            Input::Press(Control::Bomb) => commands.push(Command::Bomb),
            Input::Press(Control::Loose) => commands.push(Command::Loose),
            Input::Press(control) => {
                self.held.push(control);
                // Said at once, because it is a command that ends a replay.
                commands.push(Command::Steer(self.stick()));
            }
            Input::Release(control) => self.held.retain(|&held| held != control),
            Input::Drag(Stroke::Down, at) => {
                self.grip = Some(knot_at(game, at).map_or(Grip::Ship(at), Grip::Knot));
                self.steered &= matches!(self.grip, Some(Grip::Ship(_)));
                commands.push(Command::Steer(self.stick()));
            }
            Input::Drag(Stroke::Move, at) => match &mut self.grip {
                Some(Grip::Ship(last)) => {
                    self.owed += (at - std::mem::replace(last, at)) * DRAG_GAIN
                }
                Some(Grip::Knot(knot)) => commands.push(Command::MoveKnot(*knot, at)),
                None => {}
            },
            Input::Drag(Stroke::Up, _) => self.grip = None,
            Input::Drag(Stroke::Cancel, _) => (self.grip, self.owed) = (None, Vec2::ZERO),
            Input::Tap(_) | Input::Gesture(_) => {}
        }
    }

    /// A drag is relative, so the finger never hides the ship, and it is flown at no more than the
    /// ship's own speed.
    pub fn steer(&mut self, game: &Sortie, commands: &mut Vec<Command>) {
        let (mut stick, at) = (self.stick(), game.ship.motion.at);
        self.steered |= stick.lean != [0, 0] || self.owed != Vec2::ZERO;
        self.owed = confine(at + self.owed) - at;
        if !self.steered && game.range().is_some() {
            stick = tour(game);
        } else if stick.lean == [0, 0] {
            let stride = Stick::new(Vec2::X, stick.focus).velocity().x * TICK;
            stick = Stick::new(self.owed / stride, stick.focus);
            self.owed -= stick.velocity() * TICK;
        } else {
            self.owed = Vec2::ZERO;
        }
        commands.extend((stick != game.ship.stick).then_some(Command::Steer(stick)));
    }

    pub fn forget_journey(&mut self) {
        (self.owed, self.steered) = (Vec2::ZERO, false);
    }

    fn stick(&self) -> Stick {
        let held = |way| f32::from(self.held.contains(&Control::Fly(way)));
        let across = held(Direction::Right) - held(Direction::Left);
        let down = held(Direction::Down) - held(Direction::Up);
        Stick::new(vec2(across, down), self.held.contains(&Control::Focus))
    }
}
