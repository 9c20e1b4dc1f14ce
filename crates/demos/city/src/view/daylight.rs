//! The light at each hour.

use glam::{Vec3, vec2, vec3};
use stage::film::Film;
use stage::motion::turn;
use stage::paint::Colour;

use crate::rules::coast::smooth;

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
/// Colours are blended between these hours. The sun and the moon change places where neither shines.
#[rustfmt::skip]
const KEYS: [(f32, [u32; 9]); 10] = [
    (0.0, NIGHT),
    (4.6, NIGHT),
    (SUNRISE, DUSK),
    (6.8, [0x4c84d8, 0xffb8b0, 0xffe0a0, 0xa87848, 0x8888bc, 0x2468b0, 0x50d0d0, 0xfff0d8, 0xc0a4cc]),
    (9.0, DAY),
    (15.0, DAY),
    (17.55, [0x4058c4, 0xff98a0, 0xffd080, 0xc8843c, 0x7070b0, 0x1850a8, 0x30b8d0, 0xffe0b0, 0xf090a8]),
    (SUNSET, DUSK),
    (19.8, NIGHT),
    (24.0, NIGHT),
];
const SUNRISE: f32 = 5.7;
const SUNSET: f32 = 18.7;
const MOON: Vec3 = vec3(0.52, -0.77, 0.37);

/// From 0 by day to 1 when every lamp is lit.
pub fn night(hour: f32) -> f32 {
    smooth((hour - 16.9) / 1.9).max(smooth((6.9 - hour) / 1.6))
}

/// Towards the sun or the moon, turned by a `bearing` in degrees.
pub fn sunward(hour: f32, bearing: f32) -> Vec3 {
    let day = (hour - SUNRISE) / (SUNSET - SUNRISE);
    let height = 0.14 + 3.4 * day * (1.0 - day);
    let sun = turn(0.07 + 0.36 * day).extend(height);
    let source = if (0.0..1.0).contains(&day) { sun } else { MOON };
    turn(bearing / 360.0).rotate(vec2(source.x, source.y)).extend(source.z).normalize()
}

/// Sets the hour's colours.
pub fn set(film: &mut Film, hour: f32) {
    let next = KEYS.iter().position(|key| key.0 > hour).unwrap_or(KEYS.len() - 1).max(1);
    let ((start, from), (end, to)) = (KEYS[next - 1], KEYS[next]);
    for (index, name) in NAMES.into_iter().enumerate() {
        let [from, to] = [from[index], to[index]].map(|code| Colour::hex(code).channels());
        film.set(name, from.lerp(to, (hour - start) / (end - start)));
    }
    film.set("night", night(hour));
}
