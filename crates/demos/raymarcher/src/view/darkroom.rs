//! Decides how much of the picture each frame can afford to trace.
//!
//! While anything changes, a frame traces a whole draft at whatever size keeps the frame rate. Once
//! it stops, each frame spends the same number of rays on a strip of the sharp picture. A finished
//! picture is kept, and costs no rays at all.

use glam::{UVec2, Vec2};

use super::programs::BLOCK;

/// Rays in the first frame: few enough for a GPU that is emulated in software.
const FIRST_BUDGET: f32 = 16_000.0;
const LEAST_BUDGET: f32 = 2_500.0;
/// Seconds a frame that are tolerated: little while the draft is fine, and more once it is coarse.
const BRISK: f32 = 1.0 / 50.0;
const SLUGGISH: f32 = 1.0 / 27.0;
/// A draft is coarse with fewer than this share of the rays.
const COARSE: f32 = 0.25;
/// Until this many frames have been slow, the budget leaps, so that a fast GPU is soon at full size.
const WARNINGS: u32 = 4;
const LEAP: f32 = 1.3;
/// Frames without a change before sharpening starts, so that a slow drag is not taken for a rest.
const PATIENCE: u32 = 2;
/// Samples of each pixel, where they can be afforded.
pub const SAMPLES: u32 = 4;

/// What one frame traces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// The whole view, at this size.
    Draft(UVec2),
    /// Some rows at full size, for the sample with this number.
    #[expect(missing_docs, reason = "the names say it all")]
    Strip { from: u32, to: u32, sample: u32 },
}

/// The state of the picture on the GPU.
#[derive(Debug)]
pub struct Darkroom {
    /// Rays that a frame can afford.
    budget: f32,
    /// The recent time of a frame that traced, in seconds.
    pace: f32,
    slow_frames: u32,
    /// The size of the sharp picture.
    pub full: UVec2,
    /// The size of the last draft.
    pub draft: UVec2,
    /// The rows that the current sample has covered. They grow from the middle, where the eye is.
    band: [u32; 2],
    /// The sample in hand, and how many are wanted.
    sample: u32,
    samples: u32,
    /// Seconds spent on the first.
    pub spent: f32,
    still_for: u32,
    traced: bool,
}

impl Default for Darkroom {
    fn default() -> Self {
        let (full, draft) = (UVec2::ONE, UVec2::ONE);
        Self {
            budget: FIRST_BUDGET,
            pace: BRISK,
            slow_frames: 0,
            full,
            draft,
            band: [0; 2],
            sample: 0,
            spent: 0.0,
            samples: 1,
            still_for: 0,
            traced: false,
        }
    }
}

impl Darkroom {
    /// Takes the time that the last frame took, in seconds.
    pub fn observe(&mut self, seconds: f32) {
        if !std::mem::take(&mut self.traced) || seconds <= 0.0 {
            return;
        }
        self.spent += if self.sample == 0 && self.band != self.middle() { seconds } else { 0.0 };
        // One hitch, such as compiling a shader, should not cost the whole budget.
        self.pace += (seconds.min(3.0 * SLUGGISH) - self.pace) * 0.3;
        let tolerated = if self.afforded() > COARSE { BRISK } else { SLUGGISH };
        self.slow_frames = self.slow_frames.saturating_add((seconds > tolerated).into());
        let change = if self.slow_frames < WARNINGS && seconds < BRISK {
            LEAP
        } else {
            1.0 + 0.3 * (1.0 - self.pace / tolerated).max(-0.5)
        };
        self.budget =
            (self.budget * change).min(self.full.element_product() as f32).max(LEAST_BUDGET);
    }

    /// This frame's work, on a picture of `full` size that has or has not `changed`. With a fixed
    /// number of `samples`, each is traced whole however long that takes.
    pub fn plan(&mut self, full: UVec2, changed: bool, samples: Option<u32>) -> Option<Job> {
        if changed {
            (self.full, self.sample, self.still_for, self.spent) = (full, 0, 0, 0.0);
            self.band = self.middle();
            self.samples = samples.unwrap_or(if self.afforded() > COARSE { SAMPLES } else { 1 });
        } else {
            self.still_for += 1;
        }
        let whole = samples.is_some() || self.afforded() >= 1.0 && self.band == self.middle();
        let job = if changed && !whole {
            self.draft = (full.as_vec2() * self.afforded().sqrt()).max(Vec2::ONE).as_uvec2();
            Some(Job::Draft(self.draft))
        } else if self.is_busy() && (whole || self.still_for >= PATIENCE) {
            Some(self.strip(whole))
        } else {
            None
        };
        self.traced = job.is_some() && samples.is_none();
        job
    }

    /// The next rows of the sample in hand, on whichever side has more to do.
    fn strip(&mut self, whole: bool) -> Job {
        let ([low, high], top, sample) = (self.band, self.full.y, self.sample);
        let rows = (self.budget as u32).div_ceil(self.full.x * BLOCK) * BLOCK;
        let (from, to) = match low > top - high {
            _ if whole => (0, top),
            true => (low.saturating_sub(rows), low),
            false => (high, top.min(high + rows)),
        };
        self.band = [low.min(from), high.max(to)];
        if self.band == [0, top] {
            (self.sample, self.band) = (sample + 1, self.middle());
        }
        Job::Strip { from, to, sample }
    }

    fn middle(&self) -> [u32; 2] {
        [self.full.y / 2 / BLOCK * BLOCK; 2]
    }

    /// Whether there is more to trace.
    pub fn is_busy(&self) -> bool {
        self.sample < self.samples
    }

    /// Where the sharp part of the picture begins and ends, as shares of its height.
    pub fn sharpened(&self) -> Vec2 {
        if self.sample > 0 {
            Vec2::Y
        } else {
            UVec2::from(self.band).as_vec2() / self.full.y as f32
        }
    }

    /// The share of all the pixels that a frame can trace.
    pub fn afforded(&self) -> f32 {
        self.budget / self.full.element_product() as f32
    }
}
