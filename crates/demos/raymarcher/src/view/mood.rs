//! The light and the weather of each scene.

use glam::{Vec2, Vec3};
use playback::Params;
use stage::film::Film;
use stage::motion::turn;
use stage::paint::Colour;

use crate::rules::HORIZON;
use crate::rules::tuning::{FOG, MIRROR, OCCLUSION, PENUMBRA, SUN};

pub struct Mood {
    /// Where the sun is, in turns: clockwise from east, and above the horizon.
    sun: [f32; 2],
    /// The sun's light and its strength.
    sunlight: (u32, f32),
    /// The sky overhead and at the horizon, and the light from the ground.
    air: [u32; 3],
    /// The share of light that is lost in a metre.
    fog: f32,
    /// By this many metres, everything has faded away.
    horizon: f32,
    clouds: f32,
    stars: f32,
    /// The slope of the waves, if the ground is water.
    ripples: f32,
    /// How dark crevices are. A field that understates everywhere needs less.
    occlusion: f32,
    /// The colour of the birds.
    pub plumage: Colour,
}

const GOLDEN_HOUR: Mood = Mood {
    sun: [0.395, 0.085],
    sunlight: (0xff_d4a0, 2.1),
    air: [0x2c_74c0, 0xf0_ccb4, 0x70_5850],
    fog: 0.0018,
    horizon: 260.0,
    clouds: 0.7,
    stars: 0.0,
    ripples: 0.016,
    occlusion: 1.0,
    plumage: Colour::WHITE,
};

/// In the order of the scenes.
pub const MOODS: [Mood; 5] = [
    GOLDEN_HOUR,
    Mood {
        sun: [-0.43, 0.06],
        sunlight: (0xff_d4b0, 2.2),
        air: [0x24_5cb0, 0xc8_c0d4, 0x38_4050],
        fog: 0.0012,
        horizon: HORIZON,
        ripples: 0.008,
        occlusion: 0.3,
        plumage: Colour::hex(0xff_5040),
        ..GOLDEN_HOUR
    },
    Mood {
        sun: [0.38, 0.085],
        sunlight: (0xb8_ccff, 1.1),
        air: [0x14_1840, 0x58_3870, 0x48_2c38],
        fog: 0.005,
        clouds: 0.25,
        stars: 2.5,
        ripples: 0.0,
        plumage: Colour::hex(0x90_ffe8),
        ..GOLDEN_HOUR
    },
    Mood {
        sun: [-0.29, 0.05],
        sunlight: (0xff_ccb0, 2.0),
        air: [0x30_3498, 0xe8_90a8, 0x58_4870],
        fog: 0.004,
        clouds: 0.5,
        stars: 0.5,
        ripples: 0.0,
        ..GOLDEN_HOUR
    },
    Mood {
        sun: [0.4, 0.1],
        sunlight: (0xff_ecd8, 2.4),
        air: [0x50_64b8, 0x68_58a0, 0x78_6068],
        fog: 0.014,
        clouds: 0.8,
        ripples: 0.0,
        ..GOLDEN_HOUR
    },
];

/// Near enough to sRGB's curve.
fn linear(hex: u32) -> Vec3 {
    let colour = Colour::hex(hex).channels().truncate();
    colour * colour
}

impl Mood {
    pub fn apply(&self, params: &Params, film: &mut Film) {
        let share = |param| params.get(param) / 100.0;
        let (bearing, height): (Vec2, Vec2) =
            (turn(self.sun[0]), turn((self.sun[1] * share(&SUN)).min(0.24)));
        film.set("sun", (bearing * height.x).extend(height.y));
        film.set("sunlight", linear(self.sunlight.0) * self.sunlight.1);
        for (name, colour) in ["zenith", "skyline", "bounce"].into_iter().zip(self.air) {
            film.set(name, linear(colour));
        }
        for (name, value) in [
            ("fog", self.fog * share(&FOG)),
            ("horizon", self.horizon),
            ("clouds", self.clouds),
            ("stars", self.stars),
            ("ripples", self.ripples),
            ("mirror", share(&MIRROR)),
            ("penumbra", 0.035 * share(&PENUMBRA)),
            ("occlusion", self.occlusion * share(&OCCLUSION)),
        ] {
            film.set(name, value);
        }
    }
}
