//! A pond at dusk.

use stage::paint::Colour;

pub const SHALLOWS: Colour = Colour::hex(0x14_5a5c);
pub const DEPTHS: Colour = Colour::hex(0x08_2434);
pub const FOAM: Colour = Colour::hex(0xc8_f4e8);
pub const LIME: Colour = Colour::hex(0xc9_e86a);
/// The smallest pad, and the largest.
pub const PADS: [Colour; 2] = [Colour::hex(0xd8_ee94), Colour::hex(0x48_b078)];
pub const RUST: Colour = Colour::hex(0xe8_8c74);
pub const STONE: Colour = Colour::hex(0x5c_6878);
pub const INK: Colour = Colour::hex(0x0c_2c28);
pub const PETAL: Colour = Colour::hex(0xff_a8c8);
pub const SEPAL: Colour = Colour::hex(0xa0_5884);
pub const GOLD: Colour = Colour::hex(0xff_dc78);
pub const OVER: Colour = Colour::hex(0xff_b088);
pub const SHORT: Colour = Colour::hex(0x98_d8ff);
pub const KOI: Colour = Colour::hex(0xf0_7838);
