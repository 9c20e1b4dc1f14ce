//! Gerstner waves. The ocean's vertex shader is given these same numbers and does the same sum.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4, vec2};
use playback::Params;
use serde::Serialize;

use super::tuning::{CHOP, SWELL, WAVELENGTH, WAVES};
use super::{TICK, coast};

/// Each wave's heading, its length as a share of the longest, and its slope at full swell.
const SPECTRUM: [(Vec2, f32, f32); 5] = [
    (vec2(0.28, -0.96), 1.0, 0.125),
    (vec2(-0.6, -0.8), 0.63, 0.1),
    (vec2(0.8, -0.6), 0.41, 0.08),
    (vec2(-0.28, -0.96), 0.29, 0.07),
    (vec2(0.96, 0.28), 0.22, 0.05),
];
/// Less than the Earth's, so that a small harbour's waves look large.
const GRAVITY: f32 = 5.0;
/// At full sharpness, water swings this much farther sideways than up.
const WIDEST_SWING: f32 = 2.2;
/// The surface would fold over itself if all its waves together squeezed it by 1.
const TIGHTEST_SQUEEZE: f32 = 0.85;
/// The search for the water under a point stops this near, or after this many tries.
const NEAR_ENOUGH: f32 = 0.002;
const MOST_TRIES: usize = 48;

/// The surface at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Sea {
    /// Each wave's vector in radians a metre, its phase at the origin, and its amplitude.
    pub waves: [Vec4; SPECTRUM.len()],
    /// How far water swings sideways for each metre that it rises.
    pub swing: f32,
}

impl Sea {
    /// Takes its shape from the sliders. The phases carry on, so nothing jumps.
    pub fn tune(&mut self, params: &Params) {
        let (swell, longest) = (params.get(&SWELL) / 100.0, params.get(&WAVELENGTH));
        let (count, mut squeeze) = (params.get(&WAVES) as usize, f32::EPSILON);
        for (index, (heading, share, slope)) in SPECTRUM.into_iter().enumerate() {
            let number = TAU / (longest * share);
            let slope = if index < count { slope * swell } else { 0.0 };
            let wave = &mut self.waves[index];
            *wave = (heading * number).extend(wave.z).extend(slope / number);
            squeeze += slope;
        }
        self.swing = WIDEST_SWING.min(TIGHTEST_SQUEEZE / squeeze) * params.get(&CHOP) / 100.0;
    }

    /// The sea some ticks later. As in deep water, longer waves travel faster.
    pub fn after(mut self, ticks: f32) -> Self {
        for wave in &mut self.waves {
            wave.z -= (GRAVITY * vec2(wave.x, wave.y).length()).sqrt() * ticks * TICK;
            wave.z -= (wave.z / TAU).floor() * TAU;
        }
        self
    }

    /// How one wave moves the water that would rest at `rest` in the open sea: round an ellipse.
    pub fn orbit(&self, wave: Vec4, rest: Vec2) -> Vec3 {
        let vector = vec2(wave.x, wave.y);
        let turn = Vec2::from_angle(vector.dot(rest) + wave.z) * wave.w;
        (vector.normalize() * self.swing * turn.x).extend(turn.y)
    }

    /// Where the water that would rest at `rest` is now.
    pub fn carry(&self, rest: Vec2) -> Vec3 {
        let moved: Vec3 = self.waves.iter().map(|&wave| self.orbit(wave, rest)).sum();
        rest.extend(0.0) + moved * coast::exposure(rest)
    }

    /// Where the water that is now over `at` would rest. Waves move water sideways, so it is not
    /// `at`. Each try steps back by its miss, which shrinks because the surface never folds.
    pub fn source(&self, at: Vec2) -> Vec2 {
        let mut rest = at;
        for _ in 0..MOST_TRIES {
            let miss = self.carry(rest).truncate() - at;
            if miss.length() < NEAR_ENOUGH {
                break;
            }
            rest -= miss;
        }
        rest
    }

    /// The point of the surface over `at`.
    pub fn surface(&self, at: Vec2) -> Vec3 {
        self.carry(self.source(at))
    }
}
