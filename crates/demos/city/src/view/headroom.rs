//! Decides whether the GPU has time to draw the city larger than the screen, for smoother edges.

use playback::Params;
use stage::film::Canvas;

use crate::rules::tuning::SUPERSAMPLE;

/// A frame is quick if it takes less than this many seconds.
const QUICK: f32 = 1.0 / 48.0;
/// It is tried after this many more quick frames than slow ones, and given up after this many
/// more slow ones. A slow frame counts for this many quick ones.
const TRY_AFTER: i32 = 60;
const GIVE_UP_AFTER: i32 = 40;
const SLOW_WEIGHT: i32 = 4;
/// The most pixels that it draws unasked, and when asked.
const MOST_PIXELS: [f32; 2] = [4.5e6, 9e6];

#[derive(Debug, Default)]
pub struct Headroom {
    credit: i32,
    trying: bool,
    /// Once it has slowed the picture it is not tried again, so that the two never alternate.
    given_up: bool,
}

impl Headroom {
    /// Takes the length of a frame. Only one in which the city moved says anything.
    pub fn observe(&mut self, seconds: f32, moved: bool) {
        if moved {
            let change = if seconds < QUICK { 1 } else { -SLOW_WEIGHT };
            self.credit = (self.credit + change).clamp(0, TRY_AFTER);
            self.trying |= self.credit == TRY_AFTER;
            self.given_up |= self.trying && self.credit < TRY_AFTER - GIVE_UP_AFTER;
        }
    }

    /// How many times the canvas's width to draw at.
    pub fn oversize(&self, params: &Params, canvas: Canvas) -> f32 {
        let most = match params.get(&SUPERSAMPLE) as u8 {
            0 if self.trying && !self.given_up && canvas.pixels == canvas.full => MOST_PIXELS[0],
            2 => MOST_PIXELS[1],
            _ => return 1.0,
        };
        let room = (most / canvas.pixels.element_product() as f32).sqrt();
        ((room * 2.0).floor() / 2.0).clamp(1.0, 2.0)
    }
}
