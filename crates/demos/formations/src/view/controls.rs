//! The keys and buttons, and what each stands for.

use glam::{Vec2, vec2};
use stage::input::Source::Key;
use stage::input::{Binding, Hints};

use crate::rules::buildings::Work;
use crate::rules::formation::Shape;
use crate::rules::troops::Troop;

/// What a click or a drag on the ground does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Selects and orders.
    #[default]
    Hand,
    /// For a finger, which otherwise pans: drags a box round formations.
    Box,
    /// For a finger: draws the line that the selection is to stand on.
    Face,
    Build(Work),
    PullDown,
}

/// The parts of the panel, of which a narrow screen shows one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Army,
    Build,
    Train,
}

/// What a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Pan(Vec2),
    Turn(f32),
    Zoom(f32),
    /// Held: adds to the selection, queues an order, or saves a group.
    Add,
    /// The same as a switch, for a finger.
    Latch,
    All,
    Next,
    /// Orders or builds at the middle of the picture.
    Here,
    Hold,
    /// Goes to where the alarm is.
    Attend,
    Group(u8),
    Form(Shape),
    NextShape,
    Take(Tool),
    NextWork,
    Train(Troop),
    Show(Tab),
}

/// Every control that has a button. A button's number is its place here.
#[rustfmt::skip]
pub const BUTTONS: [Control; 26] = {
    use Control::{All, Form, Group, Hold, Latch, Show, Take, Train};
    [
        Show(Tab::Army), Show(Tab::Build), Show(Tab::Train),
        All, Take(Tool::Box), Take(Tool::Face), Latch, Hold,
        Form(Shape::Line), Form(Shape::Column), Form(Shape::Wedge), Form(Shape::Square),
        Group(0), Group(1), Group(2),
        Take(Tool::Build(Work::Farm)), Take(Tool::Build(Work::Camp)), Take(Tool::Build(Work::Barracks)),
        Take(Tool::Build(Work::Wall)), Take(Tool::Build(Work::Gate)), Take(Tool::Build(Work::Tower)), Take(Tool::PullDown),
        Train(Troop::Spearmen), Train(Troop::Swordsmen), Train(Troop::Archers), Train(Troop::Riders),
    ]
};

/// The number of the alarm’s button.
pub const ATTEND: u32 = BUTTONS.len() as u32;

macro_rules! bindings {
    ($($control:expr => $($key:literal)|+,)*) => { &[$(Binding { control: $control, sources: &[$(Key($key)),+] }),*] };
}

pub const BINDINGS: &[Binding<Control>] = bindings![
    Control::Pan(vec2(0.0, -1.0)) => "KeyW" | "ArrowUp",
    Control::Pan(vec2(-1.0, 0.0)) => "KeyA" | "ArrowLeft",
    Control::Pan(vec2(0.0, 1.0)) => "KeyS" | "ArrowDown",
    Control::Pan(vec2(1.0, 0.0)) => "KeyD" | "ArrowRight",
    Control::Turn(-1.0) => "KeyQ",
    Control::Turn(1.0) => "KeyE",
    Control::Zoom(1.25) => "Equal" | "NumpadAdd",
    Control::Zoom(0.8) => "Minus" | "NumpadSubtract",
    Control::Add => "ShiftLeft" | "ShiftRight" | "ControlLeft" | "ControlRight",
    Control::All => "KeyV",
    Control::Next => "KeyC",
    Control::Here => "KeyG",
    Control::Hold => "KeyH",
    Control::NextShape => "KeyF",
    Control::NextWork => "KeyB",
    Control::Group(0) => "Digit1",
    Control::Group(1) => "Digit2",
    Control::Group(2) => "Digit3",
    Control::Group(3) => "Digit4",
    Control::Group(4) => "Digit5",
    Control::Train(Troop::Spearmen) => "Digit7",
    Control::Train(Troop::Swordsmen) => "Digit8",
    Control::Train(Troop::Archers) => "Digit9",
    Control::Train(Troop::Riders) => "Digit0",
];

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Pan up"), ("ArrowLeft", "Pan left"), ("ArrowDown", "Pan down"),
    ("ArrowRight", "Pan right"), ("KeyQ", "Turn left"), ("KeyE", "Turn right"),
    ("Equal", "Zoom in"), ("Minus", "Zoom out"), ("ShiftLeft", "Add"), ("KeyV", "Select all"),
    ("KeyC", "Select next"), ("KeyG", "Order here"), ("KeyH", "Hold"), ("KeyF", "Next shape"),
    ("KeyB", "Next building"), ("Digit1", "Group 1"), ("Digit2", "Group 2"), ("Digit3", "Group 3"),
    ("Digit4", "Group 4"), ("Digit5", "Group 5"), ("Digit7", "Spearmen"), ("Digit8", "Swordsmen"),
    ("Digit9", "Archers"), ("Digit0", "Riders"),
];

const KEYS: &[(&str, &str)] = &[
    ("Click, drag", "select"),
    ("Right-click", "move, attack"),
    ("Right-drag", "face"),
    ("Shift", "queue"),
    ("WASD, wheel, Q, E", "camera"),
];

pub const HINTS: Hints = Hints {
    keys: KEYS,
    touch: &[("Tap", "select, move, attack"), ("Drag", "pan"), ("Pinch", "zoom")],
    gamepad: KEYS,
};
