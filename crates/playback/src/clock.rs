//! Turns frames of any length into whole ticks.

/// The rate of every game.
pub const TICKS_PER_SECOND: u32 = 60;

/// A frame longer than this counts as this long, so a stall slows the game instead of jumping it.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// Accumulates real time and pays it out in ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    owed: f64,
}

impl Clock {
    /// The ticks to run for a frame that lasted `seconds`, played at `speed` times real time.
    pub fn ticks_for(&mut self, seconds: f64, speed: f64) -> u32 {
        self.owed +=
            seconds.clamp(0.0, LONGEST_FRAME_SECONDS) * speed * f64::from(TICKS_PER_SECOND);
        let whole = self.owed.floor();
        self.owed -= whole;
        whole as u32
    }

    /// How far real time has run into the next tick, from 0 to 1, for interpolation.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}
