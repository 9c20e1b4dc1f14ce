//! The colours. The player's ship and shots are green, and the lock-on is yellow. The sky stays
//! dim, and the brightest, fullest colours are kept for bullets.

use glam::{Vec2, vec2};
use stage::Frame;
use stage::paint::Colour;

use crate::rules::Sortie;
use crate::rules::bullets::Look;

pub const VOID: Colour = Colour::hex(0x07_0514);
pub const MINT: Colour = Colour::hex(0x7d_f5b8);
/// The same as a light. It has less blue, since the sky adds that.
pub const GLEAM: Colour = Colour::hex(0x38_ff60);
pub const CHALK: Colour = Colour::hex(0xe9_e6ff);
pub const ROSE: Colour = Colour::hex(0xff_4d9d);
pub const VIOLET: Colour = Colour::hex(0xc4_6bff);
pub const AMBER: Colour = Colour::hex(0xff_b13b);
pub const ICE: Colour = Colour::hex(0x55_ccff);
pub const SILVER: Colour = Colour::hex(0xc9_d2e8);
/// The sight, its locks and the rims of the ships that it can lock.
pub const LEMON: Colour = Colour::hex(0xff_f23d);
pub const FIRE: Colour = Colour::hex(0xff_7a45);
pub const BONE: Colour = Colour::hex(0xcf_bfc4);
pub const RUST: Colour = Colour::hex(0xd9_4a4f);
pub const IRON: Colour = Colour::hex(0x5a_4c72);

/// Towards the sun, across the screen.
pub const SUN: Vec2 = vec2(0.74, -0.42);

pub fn bullet(look: Look) -> Colour {
    [ROSE, VIOLET, AMBER, ICE, VIOLET, SILVER, ROSE][look as usize]
}

/// The backdrop of one stage.
#[derive(Clone, Copy)]
pub struct Sky {
    pub nebula: Colour,
    /// The planet's light and dark bands.
    pub bands: [Colour; 2],
    pub ring: Colour,
    /// Where the planet is, and its radius.
    pub planet: (Vec2, f32),
    /// The long axis of its rings.
    pub tilt: Vec2,
    /// From 0 to 1.
    pub brightness: f32,
}

const SKIES: [Sky; 3] = [
    Sky {
        nebula: Colour::hex(0x35_1f70),
        bands: [Colour::hex(0x9b_74d9), Colour::hex(0x4b_2f94)],
        ring: Colour::hex(0x6f_5cae),
        planet: (vec2(-5.0, 21.0), 25.0),
        tilt: vec2(0.906, 0.423),
        brightness: 1.0,
    },
    Sky {
        nebula: Colour::hex(0x10_3868),
        bands: [Colour::hex(0x62_9fd6), Colour::hex(0x27_3f8f)],
        ring: Colour::hex(0x46_74ab),
        planet: (vec2(58.0, 14.0), 31.0),
        tilt: vec2(0.819, -0.574),
        brightness: 1.0,
    },
    Sky {
        nebula: Colour::hex(0x4d_1642),
        bands: [Colour::hex(0xb8_5a58), Colour::hex(0x58_1d4c)],
        ring: Colour::hex(0x87_4660),
        planet: (vec2(-12.0, 68.0), 50.0),
        tilt: vec2(0.643, -0.766),
        brightness: 0.9,
    },
];

/// The sky recedes behind the X-ray, and in the scenes that are not the game.
pub fn sky(frame: &Frame<Sortie>) -> Sky {
    let stage = frame.game.director().map(|director| director.stage as usize - 1);
    let sky = SKIES[stage.unwrap_or(0)];
    if frame.xray || stage.is_none() { Sky { brightness: 0.45, ..sky } } else { sky }
}
