//! One path for keys, pointers, touches, wheels and gamepads.
//!
//! The browser layer reports [`Signal`]s. A [`Tracker`] turns them into the [`Input`]s that a demo
//! reads, and can let go of everything at once, so nothing ever sticks.

mod gestures;
mod keymap;
mod tracker;

use glam::Vec2;

pub use self::gestures::{Gesture, Gestures};
pub use self::keymap::{Keymap, label as key_label};
pub use self::tracker::Tracker;

/// A swipe, or a push of a d-pad or the left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    /// The nearest direction to `vector`, if it is at least `threshold` along either axis.
    pub fn of(vector: Vec2, threshold: f32) -> Option<Self> {
        let direction = match vector.x.abs() > vector.y.abs() {
            true if vector.x < 0.0 => Self::Left,
            true => Self::Right,
            false if vector.y < 0.0 => Self::Up,
            false => Self::Down,
        };
        (vector.abs().max_element() >= threshold).then_some(direction)
    }

    /// The same to the nearest eighth of a turn: a diagonal gives two directions.
    pub fn all_of(vector: Vec2, threshold: f32) -> impl Iterator<Item = Self> {
        /// The tangent of a sixteenth of a turn.
        const DIAGONAL: f32 = 0.414;
        let lesser = vector * if vector.x.abs() > vector.y.abs() { Vec2::Y } else { Vec2::X };
        let main = Self::of(vector, threshold);
        let other = main.and(Self::of(lesser, vector.abs().max_element() * DIAGONAL));
        other.into_iter().chain(main)
    }
}

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    /// A key, by its `KeyboardEvent.code`, which is its place rather than its letter.
    Key(&'a str),
    /// A gamepad button, by its index in the standard mapping.
    Button(u8),
    /// A gamepad's d-pad or left stick.
    Pad(Direction),
    /// The left stick again, in eight directions: a diagonal holds two of these.
    Lean(Direction),
    /// A swipe of a finger or a trackpad. It is pressed and released at once.
    Swipe(Direction),
    /// A finger put down while another is dragging. If it is bound, that finger does not drag.
    SecondFinger,
}

/// What works one of a demo's controls.
#[derive(Clone, Copy, Debug)]
pub struct Binding<C> {
    /// The control.
    pub control: C,
    /// Any of these presses it.
    pub sources: &'static [Source<'static>],
}

/// What the visitor last used, which decides the hints that they see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Device {
    KeysAndMouse,
    Touch,
    Gamepad,
}

/// The controls in words: pairs of what to press and what it does.
#[derive(Clone, Copy, Debug)]
pub struct Hints {
    /// For a keyboard and mouse.
    pub keys: &'static [(&'static str, &'static str)],
    /// For a touch screen.
    pub touch: &'static [(&'static str, &'static str)],
    /// For a gamepad.
    pub gamepad: &'static [(&'static str, &'static str)],
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It was pressed.
    Down,
    /// It moved.
    Move,
    /// It was released.
    Up,
    /// The browser took it away.
    Cancel,
}

/// What is pointing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A pen, or the mouse's main button.
    Primary,
    /// The mouse's right button.
    Secondary,
    /// Its middle button.
    Middle,
    /// A finger.
    Finger,
}

/// A raw report from a device.
#[derive(Clone, Copy, Debug)]
pub enum Signal<'a> {
    /// A key or button went down.
    Down(Source<'a>),
    /// It came up.
    Up(Source<'a>),
    /// A mouse, pen or finger acted.
    Pointer {
        /// Which one.
        id: i32,
        /// What it is. A mouse keeps the button of its `Down` until its `Up`, whatever this says.
        tool: Tool,
        /// What it did.
        stroke: Stroke,
        /// Where, in CSS pixels from the canvas's corner.
        at: Vec2,
    },
    /// A wheel or trackpad scrolled.
    Wheel {
        /// Where the mouse is.
        at: Vec2,
        /// By how many pixels.
        by: Vec2,
    },
}

/// What a demo reads. Points are in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<C> {
    /// A control was pressed.
    Press(C),
    /// Nothing holds it any longer.
    Release(C),
    /// A held mouse or pen acted here, or a finger if the demo binds no swipe. Every `Down` is
    /// followed by an `Up` or a `Cancel`.
    Drag(Stroke, Vec2),
    /// A finger touched here and lifted without swiping.
    Tap(Vec2),
    /// Only for a demo that asks for [`GESTURES`](crate::Demo::GESTURES).
    Gesture(Gesture),
}
