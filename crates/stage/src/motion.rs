//! Curves and offsets for animation and scenery.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use playback::Rng;

/// The unit vector a given number of whole turns clockwise from the x axis.
pub fn turn(turns: f32) -> Vec2 {
    Vec2::from_angle(turns.fract() * TAU)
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
