//! Seeded randomness that is the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use serde::Serialize;

/// A small generator to keep inside a game's state. It never samples a `usize`, whose width
/// differs between wasm and native code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rng(Pcg32);

impl Rng {
    /// A generator whose whole sequence follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number spread evenly between `low` and `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        low + (high - low) * (self.below(STEPS) as f32 / STEPS as f32)
    }

    /// One of `choices`, or `None` if there are none.
    pub fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.below(count) as usize)
    }
}
