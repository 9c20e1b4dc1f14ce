//! Places on the board.

use std::fmt;
use std::ops::{Add, Sub};

use glam::{Vec2, vec2};
use serde::Serialize;

/// Columns on every board.
pub const WIDTH: i8 = 19;
/// Rows on every board.
pub const HEIGHT: i8 = 13;
/// Tiles on every board.
pub const CELLS: usize = WIDTH as usize * HEIGHT as usize;
/// East, south, west and north.
pub const SIDES: [Cell; 4] = [Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)];

/// A tile by its column and row, or the offset from one tile to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cell(pub i8, pub i8);

impl Cell {
    /// Every tile, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS).map(Self::nth)
    }

    /// The tile with this [`index`](Self::index).
    pub fn nth(index: usize) -> Self {
        Self((index % WIDTH as usize) as i8, (index / WIDTH as usize) as i8)
    }

    /// The tile that a name such as `f7` stands for.
    pub fn named(name: &str) -> Option<Self> {
        let column = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
        let row = name[1..].parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self(column as i8, row as i8)).filter(|cell| cell.is_on_board())
    }

    /// Whether it is a tile at all.
    pub fn is_on_board(self) -> bool {
        (0..WIDTH).contains(&self.0) && (0..HEIGHT).contains(&self.1)
    }

    /// Its place in reading order.
    pub fn index(self) -> usize {
        self.1 as usize * WIDTH as usize + self.0 as usize
    }

    /// The dot product of two offsets.
    pub fn dot(self, other: Self) -> i32 {
        i32::from(self.0) * i32::from(other.0) + i32::from(self.1) * i32::from(other.1)
    }

    /// The offset a quarter turn clockwise.
    pub fn perp(self) -> Self {
        Self(-self.1, self.0)
    }

    /// Tiles as the crow flies, nearly: a diagonal is one and a half, rounded down.
    pub fn distance(self, other: Self) -> i32 {
        let (x, y) = (i32::from(self.0 - other.0).abs(), i32::from(self.1 - other.1).abs());
        x.max(y) + x.min(y) / 2
    }

    /// The one of the four [`SIDES`] that is nearest to this offset.
    pub fn heading(self) -> Self {
        if self.0.abs() > self.1.abs() {
            Self(self.0.signum(), 0)
        } else {
            Self(0, self.1.signum())
        }
    }

    /// Its middle, in a space where a tile is one unit wide.
    pub fn point(self) -> Vec2 {
        vec2(self.0.into(), self.1.into())
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.0 as u8), self.1 as u32 + 1)
    }
}
