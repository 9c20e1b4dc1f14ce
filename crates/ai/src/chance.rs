//! Looking ahead through rules that roll dice, without seeing the dice.
//!
//! Rules that take their luck from [`Dice`] can be played for real with a random source, or by
//! [`each_future`] once for every way that the rolls could fall.
//!
//! ```
//! use ai::chance::{Dice, each_future};
//!
//! /// Two shots at 60%. The second is fired only if the first misses.
//! fn volley(dice: &mut dyn Dice) -> bool {
//!     dice.roll(0.6) || dice.roll(0.6)
//! }
//!
//! let (mut futures, mut hit) = (0, 0.0);
//! each_future(|future| {
//!     futures += 1;
//!     if volley(future) {
//!         hit += future.probability();
//!     }
//! });
//! assert_eq!(futures, 3);
//! assert!((hit - 0.84).abs() < 1e-6);
//! ```

/// After this many uncertain rolls in one future, each goes the likelier way. That bounds a search
/// at 256 futures.
pub const DEEPEST: u32 = 8;

/// Where rules get their luck.
pub trait Dice {
    /// Whether something with this `chance`, from 0 to 1, happens.
    fn roll(&mut self, chance: f32) -> bool;
}

/// Dice that fall one chosen way, and keep count of how likely that is.
#[derive(Clone, Copy, Debug)]
pub struct Future {
    /// A bit for each roll in turn, set if it fails.
    failures: u32,
    rolls: u32,
    probability: f32,
}

impl Future {
    /// How likely the rolls so far are.
    pub fn probability(&self) -> f32 {
        self.probability
    }
}

impl Dice for Future {
    fn roll(&mut self, chance: f32) -> bool {
        if chance <= 0.0 || chance >= 1.0 || self.rolls == DEEPEST {
            return chance >= 0.5;
        }
        let happens = self.failures >> self.rolls & 1 == 0;
        self.rolls += 1;
        self.probability *= if happens { chance } else { 1.0 - chance };
        happens
    }
}

/// Calls `play` once for every way that its rolls can fall. Their probabilities add up to 1.
///
/// `play` must start from the same state each time. Later rolls may depend on earlier ones.
pub fn each_future(mut play: impl FnMut(&mut Future)) {
    let mut failures = 0;
    loop {
        let mut future = Future { failures, rolls: 0, probability: 1.0 };
        play(&mut future);
        // Next, the last roll that succeeded fails instead, and those after it start afresh.
        let successes = !failures & ((1 << future.rolls) - 1);
        let Some(last) = successes.checked_ilog2() else { return };
        failures = failures & ((1 << last) - 1) | 1 << last;
    }
}
