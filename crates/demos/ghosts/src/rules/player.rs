//! How the player moves.

use glam::IVec2;
use serde::Serialize;

use super::geometry::{Heading, centre, wrap};
use super::maze::{START, Tile};

/// The firefly.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Player {
    /// Where it is, in units.
    pub position: IVec2,
    /// The way that it faces.
    pub heading: Heading,
    /// The way last asked for. It is kept until there is an opening, so a turn can be made early.
    pub wish: Heading,
    /// Ticks still to be spent eating.
    pub chewing: u32,
    /// Whether its last move took it onto a new tile, or nowhere.
    pub at_threshold: bool,
}

impl Player {
    /// At the start of a life.
    pub const START: Self = Self {
        position: START,
        heading: Heading::Left,
        wish: Heading::Left,
        chewing: 0,
        at_threshold: true,
    };

    /// The tile that it is on.
    pub fn tile(&self) -> Tile {
        Tile::under(self.position)
    }

    /// Moves for one tick.
    ///
    /// A turn can start anywhere on a tile. The player then drifts to the middle of the new lane
    /// while already moving along it, which cuts the corner and gains ground on the ghosts.
    pub fn advance(&mut self, speed: i32) {
        if self.chewing > 0 {
            self.chewing -= 1;
            return;
        }
        let (tile, before) = (self.tile(), self.position);
        if tile.neighbour(self.wish).is_some() {
            self.heading = self.wish;
        }
        let forward = self.heading.step();
        let to_middle = centre(tile.cell()) - self.position;
        let room = to_middle.dot(forward);
        let run = if tile.neighbour(self.heading).is_some() { speed } else { room.clamp(0, speed) };
        let drift = (to_middle - forward * room).clamp(IVec2::splat(-speed), IVec2::splat(speed));
        self.position = wrap(self.position + forward * run + drift);
        self.at_threshold = self.tile() != tile || self.position == before;
    }
}
