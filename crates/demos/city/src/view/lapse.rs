//! Shows a newly chosen time of day as a time-lapse. The rules go straight there.

use playback::Tick;

use crate::rules::{City, clock, hours_between};

const HOURS_A_SECOND: f32 = 9.0;
/// The tour's clock is never faster than this many hours a tick, so a faster change is a choice.
const FASTEST_TOUR: f32 = 0.15;
/// More ticks than this between two frames are a script's, whose result is shown at once.
const LONGEST_FRAME: Tick = 20;

#[derive(Debug, Default)]
pub struct Lapse {
    /// The tick and the hour when last seen.
    pub tick: Tick,
    hour: f32,
    /// How many hours the light still has to go.
    behind: f32,
}

impl Lapse {
    pub fn at(city: &City) -> Self {
        Self { tick: city.tick, hour: city.hour, behind: 0.0 }
    }

    /// The hour that the light shows.
    pub fn hour(&self, city: &City) -> f32 {
        clock(city.hour - self.behind)
    }

    /// Lets real time pass, and says whether that moved the light.
    pub fn follow(&mut self, city: &City, seconds: f32) -> bool {
        let (leap, ticks) = (hours_between(self.hour, city.hour), city.tick.abs_diff(self.tick));
        let chosen = ticks < LONGEST_FRAME && leap.abs() > FASTEST_TOUR * ticks as f32;
        let (behind, most) =
            (self.behind + if chosen { leap } else { 0.0 }, HOURS_A_SECOND * seconds);
        *self = Self { behind: behind - behind.clamp(-most, most), ..Self::at(city) };
        behind != 0.0
    }
}
