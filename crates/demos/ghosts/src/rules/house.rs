//! When each ghost may leave the house.

use playback::Tick;
use serde::Serialize;

use super::levels::Level;

/// After a death the ghosts share one count of dots, and leave when it reaches these.
const DOTS_AFTER_DEATH: [u32; 4] = [0, 7, 17, 32];

/// The gatekeeper. Ghosts leave in order, and the first starts outside.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct House {
    /// How many ghosts have been let out in this life.
    released: u8,
    dots: u32,
    ticks_without_dot: Tick,
    after_death: bool,
}

impl House {
    /// At the start of a level, or of a later life on it.
    pub fn new(after_death: bool) -> Self {
        Self { released: 1, dots: 0, ticks_without_dot: 0, after_death }
    }

    /// Whether the ghost with this index may leave.
    pub fn has_released(&self, ghost: usize) -> bool {
        ghost < usize::from(self.released)
    }

    /// Notes that the player ate a dot or a pill.
    pub fn count_dot(&mut self) {
        self.dots += 1;
        self.ticks_without_dot = 0;
    }

    /// Counts one tick, and lets the next ghost out if its dots are eaten or the player stalls.
    pub fn advance(&mut self, level: Level) {
        let limits = if self.after_death { DOTS_AFTER_DEATH } else { level.house_dots() };
        let Some(&limit) = limits.get(usize::from(self.released)) else { return };
        self.ticks_without_dot += 1;
        let stalled = self.ticks_without_dot >= level.house_patience();
        if stalled {
            self.ticks_without_dot = 0;
        }
        if stalled || self.dots >= limit {
            self.released += 1;
            if !self.after_death {
                self.dots = 0;
            }
        }
    }
}
