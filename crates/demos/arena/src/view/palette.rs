//! Cold stone and moonlight. The city's own light is magenta, and whatever can hurt is orange.

use stage::paint::Colour;

use crate::rules::items::Item;

pub const NEON: Colour = Colour::hex(0xff_48e8);
pub const ICE: Colour = Colour::hex(0x7f_d8ff);
pub const EMBER: Colour = Colour::hex(0xff_6a2b);
pub const GOLD: Colour = Colour::hex(0xff_cf5e);
pub const MINT: Colour = Colour::hex(0x6f_f2b0);
pub const BONE: Colour = Colour::hex(0xe6_ecf7);
pub const INK: Colour = Colour::hex(0x1c_2030);
pub const STEEL: Colour = Colour::hex(0x4a_5268);
pub const CONCRETE: Colour = Colour::hex(0x8b_93a8);
pub const PAVING: Colour = Colour::hex(0x50_5a72);

/// Each district's fog, the glow in its depths, and its moon or sun.
pub const WEATHER: [[Colour; 3]; 3] = [
    [Colour::hex(0x2c_4468), Colour::hex(0x86_4a9c), Colour::hex(0xd9_e8ff)],
    [Colour::hex(0x45_3450), Colour::hex(0xa8_5058), Colour::hex(0xff_dcc4)],
    [Colour::hex(0x1f_1f4a), Colour::hex(0x35_7ea0), Colour::hex(0xd8_ccff)],
];

pub fn of_item(item: Item) -> Colour {
    match item {
        Item::Scrap | Item::Plating => BONE,
        Item::Wire | Item::Overdrive => GOLD,
        Item::Gel | Item::Patch => MINT,
        Item::Cell | Item::Pulse => ICE,
        Item::Prism | Item::Hone => NEON,
    }
}
