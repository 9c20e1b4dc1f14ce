//! The light at each hour.

use glam::{Vec3, vec2, vec3};
use playback::Params;
use stage::film::Film;
use stage::motion::turn;
use stage::paint::Colour;

use crate::rules::coast::smooth;
use crate::rules::tuning::SWELL;

/// The uniform that each colour of a key sets.
const NAMES: [&str; 9] = [
    "zenith",
    "horizon",
    "glow",
    "sunlight",
    "shade",
    "deep",
    "shallow",
    "cloudLight",
    "cloudShade",
];
const NIGHT: [u32; 9] =
    [0x080c2a, 0x24285c, 0x54407c, 0x222c48, 0x30386c, 0x2050a0, 0x3890b0, 0x383c74, 0x1c2048];
const DUSK: [u32; 9] =
    [0x182878, 0x9058b0, 0xff8870, 0x000000, 0x4c549c, 0x2058b0, 0x40a8c8, 0xf08c88, 0x504484];
const DAY: [u32; 9] =
    [0x2c80dc, 0xa4dcf4, 0xf0f8ec, 0x70603c, 0x94a0c8, 0x0c68b4, 0x30dcd0, 0xffffff, 0xb4ccf0];
const STORM: [u32; 9] =
    [0x303c50, 0x74848c, 0x98a4a0, 0x383830, 0x68788c, 0x184858, 0x489890, 0x6c7888, 0x384254];
/// The wave heights, in per cent, at which a storm starts to gather and has closed in.
const GATHERING: [f32; 2] = [130.0, 240.0];
/// Colours are blended between these hours. The sun and the moon change places where neither shines.
#[rustfmt::skip]
const KEYS: [(f32, [u32; 9]); 10] = [
    (0.0, NIGHT),
    (4.6, NIGHT),
    (SUNRISE, DUSK),
    (6.8, [0x4c84d8, 0xffb8b0, 0xffe0a0, 0xa87848, 0x8888bc, 0x2468b0, 0x50d0d0, 0xfff0d8, 0xc0a4cc]),
    (9.0, DAY),
    (15.0, DAY),
    (17.55, [0x2850c8, 0xffa488, 0xffd880, 0xf0b060, 0x445c98, 0x1060b0, 0x30c8d8, 0xffe8c0, 0xd890a0]),
    (SUNSET, DUSK),
    (19.8, NIGHT),
    (24.0, NIGHT),
];
const SUNRISE: f32 = 5.7;
const SUNSET: f32 = 18.7;
const MOON: Vec3 = vec3(0.44, -0.87, 0.19);

/// From 0 by day to 1 when every lamp is lit.
pub fn night(hour: f32) -> f32 {
    smooth((hour - 16.9) / 1.9).max(smooth((6.9 - hour) / 1.6))
}

/// From 0 in fair weather to 1 under the highest waves.
pub fn storm(params: &Params) -> f32 {
    smooth((params.get(&SWELL) - GATHERING[0]) / (GATHERING[1] - GATHERING[0]))
}

/// Towards the sun or the moon, turned by a `bearing` in degrees.
pub fn sunward(hour: f32, bearing: f32) -> Vec3 {
    let day = (hour - SUNRISE) / (SUNSET - SUNRISE);
    let height = 0.14 + 3.4 * day * (1.0 - day);
    let sun = turn(0.06 + 0.39 * day).extend(height);
    let source = if (0.0..1.0).contains(&day) { sun } else { MOON };
    turn(bearing / 360.0).rotate(vec2(source.x, source.y)).extend(source.z).normalize()
}

/// Sets the hour's colours, which a `storm` can only darken.
pub fn set(film: &mut Film, hour: f32, storm: f32) {
    let next = KEYS.iter().position(|key| key.0 > hour).unwrap_or(KEYS.len() - 1).max(1);
    let ((start, from), (end, to)) = (KEYS[next - 1], KEYS[next]);
    for (index, name) in NAMES.into_iter().enumerate() {
        let [from, to] = [from[index], to[index]].map(|code| Colour::hex(code).channels());
        let fair = from.lerp(to, (hour - start) / (end - start));
        film.set(name, fair.lerp(fair.min(Colour::hex(STORM[index]).channels()), storm));
    }
    film.set("storm", storm);
    film.set("night", night(hour));
}
