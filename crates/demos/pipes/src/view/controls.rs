//! Keys and buttons. Each button works one of the same controls that a key does.

use glam::{Vec2, Vec3};
use stage::input::{Binding, Source};

use super::geometry::{facing, outward};
use super::hand::{Drawer, Hand};
use super::rig::Rig;
use crate::rules::board::{Cell, Goal, Mount, Place, Role};
use crate::rules::moves::Move;
use crate::rules::piece::{Axis, Face, Piece, Turn};
use crate::rules::workshop::Edit;
use crate::rules::{Command, Dive, Phase};

/// What a key or a button does.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// Gives a command as it is.
    Order(Command),
    /// Turns the chosen piece.
    Turn(Axis, u8),
    /// Chooses the next cell, where the face is as the diver sees it.
    Step(Face),
    /// Circles the board for as long as it is held.
    Circle(i8, i8),
    /// Zooms in or out.
    Zoom(bool),
    /// Peels a layer away or puts one back.
    Peel(i8),
    /// Locks or unlocks the chosen piece.
    Lock,
    /// Puts the next piece from the tray in the chosen socket.
    Dip,
    /// Opens or shuts a drawer.
    Open(Drawer),
    /// Switches one of the post-processing effects.
    Effect(u8),
    /// In the editor, opens or shuts a face of the chosen piece.
    Face(Face),
    /// In the editor, says what it is for.
    Role(Role),
    /// In the editor, says how it is held.
    Mount(Mount),
    /// In the editor, lengthens or shortens a side.
    Stretch(u8, i8),
}

use Control::{Circle, Dip, Effect, Lock, Open, Order, Peel, Step, Stretch, Zoom};

macro_rules! keys {
    ($($($code:literal)+ => $control:expr,)*) => {
        &[$(Binding { control: $control, sources: &[$(Source::Key($code)),+] }),*]
    };
}

pub const BINDINGS: &[Binding<Control>] = keys! {
    "ArrowUp" => Step(Face::Up),
    "ArrowRight" => Step(Face::Right),
    "ArrowDown" => Step(Face::Down),
    "ArrowLeft" => Step(Face::Left),
    "KeyF" "PageUp" => Step(Face::Forward),
    "KeyB" "PageDown" => Step(Face::Back),
    "KeyA" => Control::Turn(Axis::Roll, 1),
    "KeyS" => Control::Turn(Axis::Tilt, 1),
    "KeyD" => Control::Turn(Axis::Spin, 1),
    "KeyQ" => Control::Turn(Axis::Roll, 3),
    "KeyW" => Control::Turn(Axis::Tilt, 3),
    "KeyE" => Control::Turn(Axis::Spin, 3),
    "KeyJ" => Circle(1, 0),
    "KeyL" => Circle(-1, 0),
    "KeyI" => Circle(0, 1),
    "KeyK" => Circle(0, -1),
    "Equal" => Zoom(true),
    "Minus" => Zoom(false),
    "BracketRight" => Peel(1),
    "BracketLeft" => Peel(-1),
    "KeyC" => Lock,
    "KeyT" => Dip,
    "KeyZ" => Order(Command::Undo),
    "KeyY" => Order(Command::Redo),
    "KeyH" => Order(Command::Hint),
    "Digit1" => Control::Face(Face::Up),
    "Digit2" => Control::Face(Face::Right),
    "Digit3" => Control::Face(Face::Down),
    "Digit4" => Control::Face(Face::Left),
    "Digit5" => Control::Face(Face::Forward),
    "Digit6" => Control::Face(Face::Back),
};

#[rustfmt::skip]
pub const KEY_NAMES: &[(&str, &str)] = &[
    ("ArrowUp", "Piece above"), ("ArrowLeft", "Piece left"), ("ArrowDown", "Piece below"),
    ("ArrowRight", "Piece right"), ("KeyF", "Piece in front"), ("KeyB", "Piece behind"),
    ("KeyA", "Roll"), ("KeyS", "Tilt"), ("KeyD", "Spin"), ("KeyQ", "Roll back"),
    ("KeyW", "Tilt back"), ("KeyE", "Spin back"), ("KeyJ", "View left"), ("KeyL", "View right"),
    ("KeyI", "View up"), ("KeyK", "View down"), ("Equal", "Zoom in"), ("Minus", "Zoom out"),
    ("BracketRight", "Peel a layer"), ("BracketLeft", "Put a layer back"), ("KeyC", "Lock"),
    ("KeyT", "Take from tray"), ("KeyZ", "Undo"), ("KeyY", "Redo"), ("KeyH", "Hint"),
    ("Digit1", "Top face"), ("Digit2", "Right face"), ("Digit3", "Bottom face"),
    ("Digit4", "Left face"), ("Digit5", "Front face"), ("Digit6", "Back face"),
];

/// The controls that have a button and no key.
#[rustfmt::skip]
const UNBOUND: &[Control] = &[
    Order(Command::Restart), Order(Command::Draft), Open(Drawer::Boards), Open(Drawer::Effects),
    Effect(0), Effect(1), Effect(2), Effect(3), Effect(4),
    Control::Role(Role::Pipe), Control::Role(Role::Pump), Control::Role(Role::Lamp),
    Control::Mount(Mount::Swivel), Control::Mount(Mount::Welded), Control::Mount(Mount::Socket),
    Stretch(0, -1), Stretch(0, 1), Stretch(1, -1), Stretch(1, 1), Stretch(2, -1), Stretch(2, 1),
    edit(Edit::Aim(Goal::Lamps)), edit(Edit::Aim(Goal::Fill)),
    edit(Edit::Scramble), edit(Edit::Generate), edit(Edit::Clear),
];

pub const fn edit(edit: Edit) -> Control {
    Order(Command::Edit(edit))
}

impl Control {
    fn all() -> impl Iterator<Item = Self> {
        BINDINGS.iter().map(|binding| binding.control).chain(UNBOUND.iter().copied())
    }

    /// The number that its button presses.
    pub(super) fn button(self) -> u32 {
        Self::all().position(|control| control == self).expect("every control is listed") as u32
    }

    pub(super) fn of_button(button: u32) -> Option<Self> {
        Self::all().nth(button as usize)
    }
}

impl Hand {
    /// Works a control, and gives any command that it amounts to.
    pub fn press(&mut self, control: Control, dive: &Dive, rig: &mut Rig) -> Option<Command> {
        let board = &dive.board;
        match control {
            Order(command) => return Some(command),
            Step(way) => self.step(way, dive, rig),
            Circle(x, y) => rig.steering = Vec2::new(x.into(), y.into()),
            Zoom(closer) => rig.magnify(if closer { 1.2 } else { 1.0 / 1.2 }),
            Peel(more) => self.peel_by(more, board, rig),
            Open(drawer) => self.drawer = Some(drawer).filter(|_| self.drawer != Some(drawer)),
            Effect(_) => {}
            Stretch(side, by) => {
                let mut size = board.size();
                size[usize::from(side)] = size[usize::from(side)].saturating_add_signed(by);
                return Some(Command::Edit(Edit::Resize(size)));
            }
            _ => match self.selected {
                Some(place) => return self.work_on(place, control, dive, rig),
                None => self.say("Choose a piece first."),
            },
        }
        None
    }

    /// The chosen cell as the editor shows it: open water takes the role and mount last used.
    pub fn drafted(&self, cell: Cell) -> Cell {
        let brush = self.brush.unwrap_or(Cell::new(Piece::NONE, Role::Pipe, Mount::Swivel));
        if cell.is_water() { Cell { piece: Piece::NONE, ..brush } } else { cell }
    }

    fn work_on(
        &mut self,
        place: Place,
        control: Control,
        dive: &Dive,
        rig: &Rig,
    ) -> Option<Command> {
        let (board, drafting) = (&dive.board, dive.phase == Phase::Drafting);
        let mut cell = self.drafted(board.cells[place]);
        // Anything but a socket's own button turns a socket on the board back into a piece.
        let mount = if cell.mount == Mount::Socket { Mount::Swivel } else { cell.mount };
        match control {
            Control::Turn(axis, quarters) => {
                return Some(Command::Move(Move::Turn(place, Turn { axis, quarters })));
            }
            Lock => return Some(Command::Move(Move::Lock(place))),
            Dip if let Some(step @ Move::Carry(..)) = dive.hinted_move() => {
                return Some(Command::Move(step));
            }
            Dip => {
                self.dips += 1;
                let tray =
                    rig.tray(board).filter(|&from| drafting || !board.cells[from].is_empty());
                let from = tray.clone().nth((self.dips - 1) % tray.count().max(1));
                if drafting {
                    self.selected = from;
                    return None;
                }
                let step = from.map(|from| Move::Carry(from, place));
                return Some(Command::Move(step.unwrap_or(Move::Carry(place, board.volume()))));
            }
            Control::Face(face) if drafting => {
                (cell.piece, cell.mount) = (cell.piece.toggled(face), mount)
            }
            Control::Role(role) => (cell.role, cell.mount) = (role, mount),
            Control::Mount(mount) => cell.mount = mount,
            _ => return None,
        }
        self.brush = Some(cell).filter(|cell| {
            cell.mount != Mount::Socket && board.cells[place].is_water() && cell.is_empty()
        });
        self.brush.is_none().then_some(Command::Edit(Edit::Put(place, cell)))
    }

    /// Moves the choice one cell, or starts it at a pump.
    fn step(&mut self, way: Face, dive: &Dive, rig: &Rig) {
        let (board, right) = (&dive.board, outward(facing(rig.lens.right)));
        let seen = outward(way);
        let face = facing(right * seen.x + Vec3::Z.cross(right) * seen.y + Vec3::Z * seen.z);
        let next = match self.selected.filter(|&place| place < board.volume()) {
            Some(place) => board.beyond(place, face).unwrap_or(place),
            None => board.all(Role::Pump).next().unwrap_or(0),
        };
        self.reveal(next, board, rig);
    }
}
