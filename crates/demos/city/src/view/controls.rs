//! The keys and buttons.

use glam::Vec3;
use stage::input::Source::{Button, Key, Pad};
use stage::input::{Binding, Direction, Hints, Source};

/// What a key or button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// Turns the camera and, by the third part, zooms it.
    Look(Vec3),
    /// Moves the chosen point: rightwards, towards the camera, and up.
    Nudge(Vec3),
    /// Fires a rocket, or adds a point after the chosen one.
    Act,
    /// Chooses the next point.
    Next,
    /// Deletes the chosen point.
    Delete,
}

const fn bind(control: Control, sources: &'static [Source<'static>]) -> Binding<Control> {
    Binding { control, sources }
}

pub const BINDINGS: &[Binding<Control>] = &[
    bind(Control::Look(Vec3::X), &[Key("ArrowLeft"), Pad(Direction::Left)]),
    bind(Control::Look(Vec3::NEG_X), &[Key("ArrowRight"), Pad(Direction::Right)]),
    bind(Control::Look(Vec3::Y), &[Key("ArrowUp"), Pad(Direction::Up)]),
    bind(Control::Look(Vec3::NEG_Y), &[Key("ArrowDown"), Pad(Direction::Down)]),
    bind(Control::Look(Vec3::Z), &[Key("Equal"), Button(5)]),
    bind(Control::Look(Vec3::NEG_Z), &[Key("Minus"), Button(4)]),
    bind(Control::Nudge(Vec3::NEG_X), &[Key("KeyA")]),
    bind(Control::Nudge(Vec3::X), &[Key("KeyD")]),
    bind(Control::Nudge(Vec3::NEG_Y), &[Key("KeyW")]),
    bind(Control::Nudge(Vec3::Y), &[Key("KeyS")]),
    bind(Control::Nudge(Vec3::Z), &[Key("KeyE")]),
    bind(Control::Nudge(Vec3::NEG_Z), &[Key("KeyQ")]),
    bind(Control::Act, &[Key("KeyF"), Button(0)]),
    bind(Control::Next, &[Key("KeyN")]),
    bind(Control::Delete, &[Key("Delete"), Key("Backspace")]),
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Look up"), ("ArrowLeft", "Look left"), ("ArrowDown", "Look down"),
    ("ArrowRight", "Look right"), ("Equal", "Zoom in"), ("Minus", "Zoom out"),
    ("KeyA", "Point left"), ("KeyD", "Point right"), ("KeyW", "Point away"),
    ("KeyS", "Point nearer"), ("KeyE", "Raise point"), ("KeyQ", "Lower point"), ("KeyF", "Act"),
    ("KeyN", "Next point"), ("Delete", "Remove point"),
];

pub const HINTS: Hints = Hints {
    keys: &[
        ("Drag", "turn"),
        ("Right-drag", "slide"),
        ("Wheel", "zoom"),
        ("Click", "launch a rocket"),
    ],
    touch: &[("Drag", "turn"), ("Pinch", "zoom"), ("Tap", "launch a rocket")],
    gamepad: &[("Stick", "turn"), ("LB, RB", "zoom"), ("A", "launch a rocket")],
};
