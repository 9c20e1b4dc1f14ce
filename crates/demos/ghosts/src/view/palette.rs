//! A hedge maze under the moon.

use stage::paint::Colour;

use crate::rules::ghost::Spirit;
use crate::rules::levels::Level;

pub const NIGHT: Colour = Colour::hex(0x070c18);
pub const LAWN: Colour = Colour::hex(0x0d1b26);
pub const PATH: Colour = Colour::hex(0x161d36);
pub const STONE: Colour = Colour::hex(0x59658c);
pub const WATER: Colour = Colour::hex(0x1b3f6b);
pub const MOON: Colour = Colour::hex(0xe4edff);
pub const SPARK: Colour = Colour::hex(0xffcf6b);
pub const FRIGHT: Colour = Colour::hex(0x4a5fe0);
pub const SAFE: Colour = Colour::hex(0x6ff0b8);
pub const DOOMED: Colour = Colour::hex(0xff5470);

pub fn spirit(spirit: Spirit) -> Colour {
    Colour::hex([0xff7a55, 0xff9fd6, 0x62dcf5, 0xc2e86b][spirit as usize])
}

/// A hedge's leaves in shade and in moonlight, and its blossom.
#[derive(Clone, Copy)]
pub struct Season {
    pub shade: Colour,
    pub lit: Colour,
    pub blossom: Colour,
}

/// Each level is the next season.
pub fn season(level: Level) -> Season {
    const SEASONS: [[u32; 3]; 4] = [
        [0x123f42, 0x3c9479, 0xbfd8f5],
        [0x1d4028, 0x6a9c45, 0xf2b9c9],
        [0x35203f, 0x7d4a78, 0xe8c27a],
        [0x243a5c, 0x86a6cc, 0xe06a78],
    ];
    let [shade, lit, blossom] = SEASONS[(level.0 as usize - 1) % SEASONS.len()].map(Colour::hex);
    Season { shade, lit, blossom }
}
