//! A steppe from late afternoon to nightfall.

use glam::vec3;
use stage::paint::Colour;
use stage::space::Light;

use crate::rules::troops::Side;
use crate::rules::{SECONDS, War};

pub const BLUE: Colour = Colour::hex(0x4f_9cff);
pub const RED: Colour = Colour::hex(0xf2_4a30);
pub const GOLD: Colour = Colour::hex(0xff_d479);
pub const GOOD: Colour = Colour::hex(0x9d_ffb0);
pub const INK: Colour = Colour::hex(0x16_1220);
pub const CHALK: Colour = Colour::hex(0xff_f6e4);

pub const GRASS: [Colour; 3] =
    [Colour::hex(0x62_8850), Colour::hex(0x88_9c58), Colour::hex(0xb8_b06c)];
pub const EARTH: Colour = Colour::hex(0xb9_9a68);
pub const WATER: Colour = Colour::hex(0x5a_93a6);
pub const PINE: [Colour; 2] = [Colour::hex(0x2f_5f48), Colour::hex(0x5a_8248)];
pub const BIRCH: Colour = Colour::hex(0xdd_a23e);
pub const ROCK: Colour = Colour::hex(0x94_8f96);
pub const STONE: Colour = Colour::hex(0xe2_d8c4);
pub const TIMBER: Colour = Colour::hex(0x7c_5636);
pub const WHEAT: Colour = Colour::hex(0xee_c85a);
pub const STEEL: Colour = Colour::hex(0xb4_c0d4);
pub const SKIN: Colour = Colour::hex(0xf0_c49c);
pub const DUST: Colour = Colour::hex(0xf0_d8ac);

/// A side's colour.
pub fn livery(side: Side) -> Colour {
    if side == Side::Keep { BLUE } else { RED }
}

/// How much of the day has gone, from 0 to 1. A battle is fought in one light.
pub fn dusk(war: &War) -> f32 {
    war.mission.level().map_or(0.45, |level| war.tick as f32 * SECONDS / level.nightfall as f32)
}

/// The light, for a camera at some distance, and the colour that it gives to level ground.
pub fn daylight(dusk: f32, distance: f32) -> (Light, Colour) {
    let hour = |colours: [u32; 3]| {
        let [day, evening, night] = colours.map(Colour::hex);
        day.mix(evening, dusk / 0.65).mix(night, (dusk - 0.65) / 0.35)
    };
    let light = Light {
        towards: vec3(-0.78, 0.42, 0.72 - 0.34 * dusk).normalize(),
        sun: hour([0xa4_8c5c, 0xc0_8040, 0xa8_5838]),
        sky: hour([0xa8_b0cc, 0x9c_9cc8, 0x84_84bc]),
        shade: hour([0x24_3050, 0x30_2450, 0x1c_1840]).faded(0.42),
        haze: hour([0xe8_cf9c, 0xe0_9c74, 0x6c_4c70]),
        haze_between: [distance * 0.95, distance * 2.4 + 45.0],
    };
    (light, hour([0xff_f8e8, 0xec_ccbc, 0xb0_8ca0]))
}
