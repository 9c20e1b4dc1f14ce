//! The words that bullet patterns are written in.

use crate::rules::bullets::Look;
use crate::rules::guns::{Aim, Gun};

/// One bullet at where the player is, every two seconds.
pub const fn aimed(speed: f32) -> Gun {
    Gun {
        look: Look::Ember,
        aim: Aim::Direct,
        count: 1,
        spread: 0.0,
        speed,
        curl: 0.0,
        volleys: 1,
        gap: 1,
        quickening: 0.0,
        rest: 120,
        delay: 36,
        twin: None,
    }
}

/// The same at where the player will be.
pub const fn leading(speed: f32) -> Gun {
    Gun { look: Look::Needle, aim: Aim::Leading, ..aimed(speed) }
}

/// A ring of `count`, which goes round by `spin` turns with each volley.
pub const fn ring(count: u32, speed: f32, spin: f32) -> Gun {
    Gun { look: Look::Pearl, aim: Aim::Spin(spin), ..aimed(speed).fan(count, 1.0) }
}

/// A jet that swings `sway` turns to each side of straight down.
pub const fn whip(speed: f32, sway: f32) -> Gun {
    Gun { look: Look::Pearl, aim: Aim::Sway(sway), ..aimed(speed) }
}

impl Gun {
    /// `count` bullets over `spread` turns.
    pub const fn fan(self, count: u32, spread: f32) -> Self {
        Self { count, spread, ..self }
    }

    /// `volleys` that are `gap` ticks apart, and then a `rest`.
    pub const fn salvo(self, volleys: u32, gap: u32, rest: u32) -> Self {
        Self { volleys, gap, rest, ..self }
    }

    /// Starting after `delay` ticks.
    pub const fn after(self, delay: u32) -> Self {
        Self { delay, ..self }
    }

    /// With bullets that bend.
    pub const fn curling(self, curl: f32) -> Self {
        Self { curl, ..self }
    }

    /// With each volley faster than the last.
    pub const fn quickening(self, quickening: f32) -> Self {
        Self { quickening, ..self }
    }

    /// From both sides, `reach` from the middle.
    pub const fn twin(self, reach: f32) -> Self {
        Self { twin: Some(reach), ..self }
    }

    /// With the Orrery's violet bullets.
    pub const fn beads(self) -> Self {
        Self { look: Look::Bead, ..self }
    }

    /// With the Regent's silver ones.
    pub const fn sleet(self) -> Self {
        Self { look: Look::Sleet, ..self }
    }

    /// With large bullets.
    pub const fn heavy(self) -> Self {
        Self { look: Look::Orb, ..self }
    }
}
