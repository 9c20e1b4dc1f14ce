//! Curves and offsets for animation and scenery.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use playback::Rng;

/// The unit vector a given number of whole turns clockwise from the x axis.
pub fn turn(turns: f32) -> Vec2 {
    // Within an eighth of a turn, four terms of each series are as good as an f32. A general sine
    // would add 3 KB to every download.
    let quarters = (turns.fract() * 4.0).round();
    let angle = (turns.fract() - quarters / 4.0) * TAU;
    let series = |divisors: [f32; 4]| {
        divisors.iter().fold(1.0, |rest, divisor| 1.0 - angle * angle / divisor * rest)
    };
    let near = vec2(series([56.0, 30.0, 12.0, 2.0]), angle * series([72.0, 42.0, 20.0, 6.0]));
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][(quarters as i32 & 3) as usize].rotate(near)
}

/// A sine wave from -1 to 1 with a period of 1.
pub fn wave(cycles: f32) -> f32 {
    turn(cycles).y
}

/// From 0 to 1, fast at first and then settling. `t` is clamped.
pub fn ease_out(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// A random offset of up to `reach` along each axis.
pub fn scatter(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.between(-reach, reach), rng.between(-reach, reach))
}
