//! The timetable of scatter and chase, and the fright that interrupts it.

use playback::Tick;
use serde::Serialize;

use super::levels::Level;

/// Where the ghosts are in their timetable. It starts again with each life.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Waves {
    /// Even waves scatter and odd ones chase.
    wave: u8,
    elapsed: Tick,
    /// Ticks of fright left. The timetable stands still meanwhile.
    pub fright: Tick,
}

impl Waves {
    /// Whether this is a chase wave.
    pub fn chasing(&self) -> bool {
        self.wave % 2 == 1
    }

    /// Ticks until the next wave, unless this is the chase that never ends.
    pub fn remaining(&self, level: Level) -> Option<Tick> {
        level.waves().get(usize::from(self.wave)).map(|length| length - self.elapsed)
    }

    /// Counts one tick, and says whether a new wave began.
    pub fn advance(&mut self, level: Level) -> bool {
        if self.fright > 0 {
            self.fright -= 1;
            return false;
        }
        let Some(remaining) = self.remaining(level) else { return false };
        self.elapsed += 1;
        if remaining == 1 {
            (self.wave, self.elapsed) = (self.wave + 1, 0);
        }
        remaining == 1
    }
}
