//! Cold water, old brass, and two kinds of light.

use stage::paint::Colour;

use crate::rules::piece::Axis;

pub const DEEP: Colour = Colour::hex(0x03_0d14);
pub const PALE: Colour = Colour::hex(0xe6_f4ff);
pub const FLOW: Colour = Colour::hex(0x3f_9dff);
pub const LAMP: Colour = Colour::hex(0xff_ad4a);
pub const ALARM: Colour = Colour::hex(0xff_5a4e);
pub const GOOD: Colour = Colour::hex(0x7d_f2b8);
pub const BRASS: Colour = Colour::hex(0xd9_9748);
pub const IRON: Colour = Colour::hex(0x66_707a);
pub const WELD: Colour = Colour::hex(0x7a_3524);
pub const SILVER: Colour = Colour::hex(0xd8_e8e6);
pub const RUST: Colour = Colour::hex(0x8a_5a40);
pub const HULL: Colour = Colour::hex(0x6b_8489);
pub const KELP: Colour = Colour::hex(0x4f_8a5e);
pub const CURRENT: Colour = Colour::hex(0xb9_9cff);

/// The colour of an axis's arrow and of its buttons.
pub const fn axis(axis: Axis) -> Colour {
    Colour::hex([0xff_d84d, 0xff_6f9c, 0x5f_f0b0][axis as usize])
}
