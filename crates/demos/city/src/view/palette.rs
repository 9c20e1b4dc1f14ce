//! The paints that the city is built from.

use stage::paint::Colour;

pub const CORAL: Colour = Colour::hex(0xff_8a7a);
pub const RED: Colour = Colour::hex(0xe8_5450);
pub const CREAM: Colour = Colour::hex(0xfa_f0dc);
pub const GOLD: Colour = Colour::hex(0xff_c857);
pub const TEAL: Colour = Colour::hex(0x2f_b0a8);
pub const MINT: Colour = Colour::hex(0x8f_e8cf);
pub const SKY: Colour = Colour::hex(0x7c_c8ff);
pub const LILAC: Colour = Colour::hex(0xc0_a4ff);
pub const NAVY: Colour = Colour::hex(0x33_4470);
pub const INK: Colour = Colour::hex(0x1c_1830);

pub const STONE: Colour = Colour::hex(0xd6_c3ac);
pub const SLATE: Colour = Colour::hex(0x6c_7088);
pub const SAND: Colour = Colour::hex(0xf6_dfa8);
pub const WOOD: Colour = Colour::hex(0x96_6448);
pub const LAMPLIGHT: Colour = Colour::hex(0xff_be68);

pub const ROOFS: [Colour; 4] = hexes([0xd9_6a4c, 0xc4_5a48, 0xe4_8458, 0x4e_8c96]);
pub const PLASTER: [Colour; 7] =
    hexes([0xff_d9a0, 0xff_a898, 0xfa_f0dc, 0x9e_d8cc, 0xff_c870, 0xb4_c4f0, 0xf4_b8c4]);
pub const CLADDING: [Colour; 6] =
    hexes([0xe8_e0d4, 0x44_78a0, 0xfa_f4e4, 0x3c_a8a8, 0x58_90a8, 0xc8_e4dc]);
pub const LEAVES: [Colour; 5] = hexes([0x5c_b060, 0x3e_9868, 0x8c_c458, 0x4c_a870, 0xff_a8bc]);
/// For containers, cars, sails and parasols.
pub const BRIGHTS: [Colour; 6] = [RED, GOLD, TEAL, CREAM, Colour::hex(0x4c_80d8), CORAL];
/// For neon and fireworks.
pub const FIRES: [Colour; 6] =
    hexes([0xff_3848, 0xff_a428, 0x20_f0a0, 0x38_88ff, 0xff_40b8, 0xa0_58ff]);

const fn hexes<const N: usize>(codes: [u32; N]) -> [Colour; N] {
    let (mut colours, mut index) = ([Colour::BLACK; N], 0);
    while index < N {
        colours[index] = Colour::hex(codes[index]);
        index += 1;
    }
    colours
}
