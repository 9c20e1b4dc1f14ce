//! The pools of light in a room.

use glam::{Vec2, Vec3, vec3};
use stage::paint::Colour;

use crate::rules::cell::Cell;
use crate::rules::site::Site;
use crate::view::palette::{GOLD, ICE, LAMP, SCARLET};

const AMBIENT: Vec3 = vec3(0.44, 0.44, 0.6);
/// At this many tiles, a lamp is half as bright.
const SPREAD: f32 = 1.5;

/// The light that the thing on a tile gives: its colour, its strength and its height.
pub fn lamp(site: &Site, cell: Cell) -> Option<(Colour, f32, f32)> {
    Some(match site.tile(cell) {
        b't' | b'r' | b'b' => (LAMP, 0.42, 0.5),
        b's' => (Colour::hex(0xff_6fae), 0.5, 0.8),
        b'p' => (LAMP, 0.6, 1.3),
        b'A' | b'B' => (GOLD, 0.8, 0.6),
        b'C' => (ICE, 0.7, 0.6),
        b'c' | b'k' => (LAMP, 0.3, 0.0),
        b'+' => (LAMP, 0.42, 0.0),
        b'x' | b'1'..=b'4' => (ICE, 0.16, 0.0),
        b'e' => (SCARLET, 0.4, 0.0),
        b'#' if has_sconce(cell) => (LAMP, 0.6, 1.5),
        _ => return None,
    })
}

/// Whether this part of a back wall has a lamp on it. The parts between have windows.
pub fn has_sconce(cell: Cell) -> bool {
    (cell.0 == 0 || cell.1 == 0) && (cell.0 + cell.1) % 3 == 2
}

pub struct Lamps(Vec<(Cell, Vec3)>);

impl Lamps {
    pub fn new(site: &Site) -> Self {
        let shine = |cell| {
            lamp(site, cell)
                .map(|(colour, strength, _)| (cell, colour.channels().truncate() * strength))
        };
        Self(Cell::all().filter_map(shine).collect())
    }

    /// The light at a point of a tile, from the lamps that the tile can see.
    pub fn at(&self, site: &Site, point: Vec2, cell: Cell) -> Vec3 {
        let seen = self.0.iter().filter(|(lamp, _)| site.is_clear(*lamp, cell, 0));
        let fall = |lamp: &Cell| 1.0 + lamp.point().distance_squared(point) / (SPREAD * SPREAD);
        seen.fold(AMBIENT, |light, (lamp, colour)| light + *colour / fall(lamp))
            .min(Vec3::splat(1.15))
    }
}
