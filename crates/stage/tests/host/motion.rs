//! The curves that animation is built from.

use std::f32::consts::TAU;

use glam::Vec2;
use stage::motion::turn;

#[test]
fn a_turn_matches_the_sine_and_cosine() {
    for turns in (-3000..=3000_i16).map(|step| f32::from(step) / 997.0) {
        assert!(turn(turns).distance(Vec2::from_angle(turns.fract() * TAU)) < 1e-6, "{turns}");
    }
}
