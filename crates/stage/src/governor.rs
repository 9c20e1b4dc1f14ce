//! Trades resolution for frame rate on a slow GPU.
//!
//! Slow frames alone do not show that the GPU is slow: the display may run at 30 Hz. So before it
//! lowers anything, the governor skips a few draws and sees whether frames then come faster.

/// Frames that take longer than this, in seconds, are slow on any display.
const SLOW: f64 = 1.0 / 40.0;
/// Seconds of frames behind each decision.
const WINDOW: f64 = 0.6;
/// Draws to skip when timing the display.
const REST_FRAMES: u32 = 5;
/// Each step down halves the number of pixels.
const SCALES: [f32; 5] = [1.0, 0.71, 0.5, 0.35, 0.25];
/// Good windows to wait before trying a step up. It doubles whenever a step down is needed.
const FIRST_PATIENCE: u32 = 4;

/// Chooses the canvas's resolution from the time between frames.
#[derive(Debug)]
pub struct Governor {
    step: usize,
    intervals: Vec<f64>,
    resting: bool,
    /// The typical frame, in seconds, that led to the rest in progress.
    suspect: f64,
    /// Frames up to this long are the display's own pace.
    tolerated: f64,
    good_windows: u32,
    patience: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            step: 0,
            intervals: Vec::new(),
            resting: false,
            suspect: 0.0,
            tolerated: SLOW,
            good_windows: 0,
            patience: FIRST_PATIENCE,
        }
    }
}

impl Governor {
    /// The share of full resolution to draw at, or `None` to skip drawing this frame.
    pub fn scale(&self) -> Option<f32> {
        (!self.resting).then_some(SCALES[self.step])
    }

    /// Takes the time since the last frame, while the picture is moving. `lowest` is the share of
    /// full resolution below which the picture would be unreadable.
    pub fn observe(&mut self, seconds: f64, lowest: f32) {
        self.intervals.push(seconds);
        if self.resting && self.intervals.len() >= REST_FRAMES as usize {
            let display = self.typical();
            self.resting = false;
            if self.suspect > display * 1.3 {
                self.step += 1;
                self.patience = self.patience.saturating_mul(2);
            } else {
                self.tolerated = self.suspect * 1.3;
            }
        } else if !self.resting
            && self.intervals.len() >= 3
            && self.intervals.iter().sum::<f64>() >= WINDOW
        {
            let typical = self.typical();
            if typical > self.tolerated {
                (self.suspect, self.good_windows) = (typical, 0);
                self.resting = SCALES.get(self.step + 1).is_some_and(|&next| next >= lowest);
                return;
            }
            if typical <= SLOW {
                self.tolerated = SLOW;
            }
            self.good_windows = self.good_windows.saturating_add(1);
            if self.step > 0 && self.good_windows >= self.patience {
                (self.step, self.good_windows) = (self.step - 1, 0);
            }
        }
    }

    /// The median interval, which one hitch cannot move. Starts a new window.
    fn typical(&mut self) -> f64 {
        self.intervals.sort_unstable_by(f64::total_cmp);
        let median = self.intervals[self.intervals.len() / 2];
        self.intervals.clear();
        median
    }
}
