//! The dots and pills that are left.

use serde::Serialize;

use super::maze::{Tile, mark};

/// Something to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Morsel {
    /// Ten points.
    Dot,
    /// Fifty points, and the ghosts are frightened.
    Pill,
}

/// One bit a tile, set while its morsel is uneaten.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Food {
    bits: [u64; 5],
    eaten: u32,
}

impl Food {
    /// Every dot and pill of the plan.
    pub fn full() -> Self {
        let mut bits = [0; 5];
        for tile in Tile::all().filter(|tile| b".o".contains(&mark(tile.cell()))) {
            bits[tile.index() / 64] |= 1 << (tile.index() % 64);
        }
        Self { bits, eaten: 0 }
    }

    /// What lies on `tile`.
    pub fn at(&self, tile: Tile) -> Option<Morsel> {
        let there = self.bits[tile.index() / 64] >> (tile.index() % 64) & 1 == 1;
        there.then(|| if mark(tile.cell()) == b'o' { Morsel::Pill } else { Morsel::Dot })
    }

    /// Takes what lies on `tile`.
    pub fn eat(&mut self, tile: Tile) -> Option<Morsel> {
        let morsel = self.at(tile)?;
        self.bits[tile.index() / 64] &= !(1 << (tile.index() % 64));
        self.eaten += 1;
        Some(morsel)
    }

    /// Dots and pills eaten on this level.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// Dots and pills still to eat.
    pub fn left(&self) -> u32 {
        self.bits.iter().map(|word| word.count_ones()).sum()
    }
}
