//! An island after sunset, which a search brings back to daylight.

use stage::paint::Colour;

use crate::rules::map::Terrain;
use crate::rules::tuning::Method;

pub const DEEP: Colour = Colour::hex(0x0a1530);
pub const SEA: Colour = Colour::hex(0x0e2c49);
pub const SHALLOWS: Colour = Colour::hex(0x1f8295);
pub const DUSK: Colour = Colour::hex(0x061c5a);
pub const INK: Colour = Colour::hex(0x142136);
pub const SAND: Colour = Colour::hex(0xf0dfae);
pub const GRASS: Colour = Colour::hex(0x9cc672);
pub const MEADOW: Colour = Colour::hex(0xc3d885);
pub const WOOD: Colour = Colour::hex(0x4f9a62);
pub const PINE: Colour = Colour::hex(0x23634d);
pub const WATER: Colour = Colour::hex(0x56c2d6);
pub const CHANNEL: Colour = Colour::hex(0x2f93c2);
pub const STONE: Colour = Colour::hex(0xf1e9dc);
pub const STONE_SHADE: Colour = Colour::hex(0x857c94);
pub const CANVAS: Colour = Colour::hex(0xff6b57);
pub const LAMP: Colour = Colour::hex(0xfff6d6);

/// The cost so far has Dijkstra's colour, the estimate greedy search's, and their sum A*'s.
pub const G: Colour = Colour::hex(0xc9a6ff);
pub const H: Colour = Colour::hex(0xff9d8a);
pub const F: Colour = Colour::hex(0x6fe7d2);

/// The cost so far in the X-ray, from low to high.
pub const CLIMB: [Colour; 3] =
    [Colour::hex(0x24127a), Colour::hex(0x8a3fe0), Colour::hex(0xf7b5ff)];

pub fn method(method: Method) -> Colour {
    [Colour::hex(0x8fc1ff), G, H, F, Colour::hex(0xfff0a8)][method.index()]
}

pub fn terrain(terrain: Terrain) -> Colour {
    match terrain {
        Terrain::Wall => STONE,
        Terrain::Grass => MEADOW,
        Terrain::Wood => Colour::hex(0x6cc487),
        Terrain::Water => WATER,
    }
}
