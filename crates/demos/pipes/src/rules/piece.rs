//! A piece is six bits, one for each face of its cell that it opens on to.

use serde::Serialize;

/// A side of a cell. Its bit is 1 shifted by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Face {
    Up,
    Right,
    Down,
    Left,
    Forward,
    Back,
}

const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;
const FORWARD: u8 = 16;
const BACK: u8 = 32;
const PLANE: u8 = UP | RIGHT | DOWN | LEFT;

impl Face {
    /// All six, from the lowest bit to the highest.
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Right, Self::Down, Self::Left, Self::Forward, Self::Back];

    /// Its bit.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The face that it touches on the next cell.
    pub const fn opposite(self) -> Self {
        [Self::Down, Self::Left, Self::Up, Self::Right, Self::Back, Self::Forward][self as usize]
    }
}

/// What a piece turns about. Clockwise is as seen from the front, the right and above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Axis {
    /// The line from back to forward: up goes to right.
    Roll,
    /// The line from right to left: up goes to forward.
    Tilt,
    /// The line from up to down: forward goes to right.
    Spin,
}

impl Axis {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Roll, Self::Tilt, Self::Spin];
}

/// Some quarter turns clockwise. Three are one anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    /// About what.
    pub axis: Axis,
    /// How many.
    pub quarters: u8,
}

impl Turn {
    /// The turn that undoes it.
    pub const fn reversed(self) -> Self {
        Self { quarters: self.quarters.wrapping_neg() % 4, ..self }
    }
}

/// The faces that a piece opens on to. No piece at all is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Piece(u8);

/// Turns the four bits of the plane: doubling moves each to the next face, and taking away 15
/// wraps bit 8, which has doubled to 16, round to bit 1.
const fn turn_in_plane(bits: u8) -> u8 {
    let doubled = bits * 2;
    if doubled > 15 { doubled - 15 } else { doubled }
}

/// Exchanges forward and back with two faces of the plane. Doing it twice changes nothing.
const fn fold(bits: u8, [for_forward, for_back]: [u8; 2]) -> u8 {
    const fn carry(bits: u8, from: u8, to: u8) -> u8 {
        (if bits & from != 0 { to } else { 0 }) | (if bits & to != 0 { from } else { 0 })
    }
    let untouched = bits & !(FORWARD | BACK | for_forward | for_back);
    untouched | carry(bits, FORWARD, for_forward) | carry(bits, BACK, for_back)
}

impl Piece {
    /// No piece.
    pub const NONE: Self = Self(0);

    /// The piece with the low six of these bits.
    pub const fn new(bits: u8) -> Self {
        Self(bits & (PLANE | FORWARD | BACK))
    }

    /// Its number, from 0 to 63.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether it opens on to a face.
    pub const fn opens(self, face: Face) -> bool {
        self.0 & face.bit() != 0
    }

    /// How many faces it opens on to.
    pub const fn arms(self) -> u32 {
        self.0.count_ones()
    }

    /// Each of them.
    pub fn faces(self) -> impl Iterator<Item = Face> + Clone {
        Face::ALL.into_iter().filter(move |&face| self.opens(face))
    }

    /// The same with one more face open.
    pub const fn with(self, face: Face) -> Self {
        Self(self.0 | face.bit())
    }

    /// The same with a face opened if it was shut, and shut if it was open.
    pub const fn toggled(self, face: Face) -> Self {
        Self(self.0 ^ face.bit())
    }

    /// Whether it opens on to every face that `other` does.
    pub const fn covers(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// A quarter turn clockwise about any axis, by way of the one turn that is easy.
    pub const fn quarter_turn(self, axis: Axis) -> Self {
        let on_axis = match axis {
            Axis::Roll => [FORWARD, BACK],
            Axis::Tilt => [RIGHT, LEFT],
            Axis::Spin => [UP, DOWN],
        };
        // Mask off the two faces that stay put. That frees their bits, so forward and back can
        // borrow them to lie in the plane.
        let staying = self.0 & (on_axis[0] | on_axis[1]);
        let collapsed = fold(self.0 & !staying, on_axis);
        let turned = turn_in_plane(collapsed);
        Self(fold(turned, on_axis) | staying)
    }

    /// After a turn.
    pub fn turned(self, turn: Turn) -> Self {
        (0..turn.quarters % 4).fold(self, |piece, _| piece.quarter_turn(turn.axis))
    }
}
