//! A casino on a wet night: plum, emerald, brass and ivory, with the House in scarlet.

use stage::paint::Colour;

use crate::rules::missions::MISSIONS;
use crate::rules::site::Site;
use crate::rules::unit::{Side, Unit};

pub const NIGHT: Colour = Colour::hex(0x0d_0b18);

pub const LACQUER: Colour = Colour::hex(0x17_5c55);
pub const FELT: Colour = Colour::hex(0x1a_8858);
pub const BRASS: Colour = Colour::hex(0xe8_b04c);
pub const IVORY: Colour = Colour::hex(0xf6_ead2);
pub const WALNUT: Colour = Colour::hex(0x86_5030);
pub const SLATE: Colour = Colour::hex(0x3a_4470);
pub const INK: Colour = Colour::hex(0x1a_1622);
pub const LAMP: Colour = Colour::hex(0xff_d48a);

pub const SCARLET: Colour = Colour::hex(0xff_4338);
pub const ICE: Colour = Colour::hex(0x8c_dcff);
pub const GOLD: Colour = Colour::hex(0xff_d45e);
pub const MINT: Colour = Colour::hex(0x7d_f5b8);

/// One for each of the AI's inputs.
pub const INPUTS: [Colour; 6] =
    [Colour::hex(0xff_8a5c), GOLD, Colour::hex(0xff_6fae), Colour::hex(0xb7_9bff), MINT, ICE];

/// What one place is done up in.
#[derive(Clone, Copy)]
pub struct Decor {
    pub wall: Colour,
    pub carpet: Colour,
    pub boards: Colour,
}

/// Each job has its own, and the even fight has the first's.
pub fn decor(site: &Site) -> Decor {
    const DECORS: [[u32; 3]; 5] = [
        [0x17_5c55, 0x4e_2854, 0x86_5030],
        [0x2c_4a6c, 0x4e_2854, 0x5c_6468],
        [0x58_3a78, 0x1c_4c50, 0x74_4838],
        [0x5c_5c50, 0x20_4a34, 0x78_5838],
        [0x30_2c3c, 0x20_3470, 0x64_4030],
    ];
    let index = MISSIONS.iter().position(|mission| mission.name == site.mission.name);
    let [wall, carpet, boards] = DECORS[index.unwrap_or(0)].map(Colour::hex);
    Decor { wall, carpet, boards }
}

/// The colour of a side's marks.
pub fn team(side: Side) -> Colour {
    if side == Side::Crew { ICE } else { SCARLET }
}

/// The colour of a unit's coat. The crew each have their own, and all are cool.
pub fn coat(unit: &Unit) -> Colour {
    const CREW: [u32; 4] = [0x4f_e0e8, 0x4f_8cff, 0xc9_b0ff, 0xf2_f6ff];
    const HOUSE: [u32; 4] = [0xff_4338, 0xd8_2430, 0xff_6a3c, 0xff_2d55];
    Colour::hex(if unit.side == Side::Crew { CREW } else { HOUSE }[unit.role as usize % 4])
}

/// From the worst tile (0) to the best (1).
pub fn heat(share: f32) -> Colour {
    const STOPS: [u32; 5] = [0x2c_3890, 0x88_34a0, 0xe8_4858, 0xff_a436, 0xff_f6c0];
    let along = share.clamp(0.0, 0.999) * 4.0;
    let stop = |index: usize| Colour::hex(STOPS[along as usize + index]);
    stop(0).mix(stop(1), along.fract())
}
