//! Where everything dangerous will be, a few ticks at a time.

use ai::sweep::Mover;

use crate::rules::Sortie;
use crate::rules::components::Craft;
use crate::rules::tuning::TICK;

/// Ticks in one slice of the future. Within it, everything moves in a straight line.
pub const SLICE: u32 = 4;
/// A craft can turn, so it counts as this much wider with each slice.
const DOUBT: f32 = 0.18;

/// What is in the air now, flown on. It knows nothing of bullets that have yet to be fired.
pub struct Forecast {
    /// For each slice, the ground that each threat covers in it.
    pub slices: Vec<Vec<Mover>>,
}

impl Forecast {
    /// Looks this many `ticks` ahead.
    pub fn of(game: &Sortie, crafts: &[Craft], ticks: u32) -> Self {
        let mut bullets = game.bullets.clone();
        let slice = |slice: u32| {
            let mut threats = Vec::with_capacity(bullets.len() + crafts.len());
            for bullet in &mut bullets {
                let from = bullet.at;
                (0..SLICE).for_each(|_| _ = bullet.advance());
                threats.push(Mover {
                    from,
                    travel: bullet.at - from,
                    radius: bullet.look.radius(),
                });
            }
            for craft in crafts.iter().filter(|craft| !craft.hull.is_deep() || !craft.pilot.diving)
            {
                let travel = craft.motion.velocity * TICK * SLICE as f32;
                let radius = craft.hull.class.design().radius + DOUBT * (slice + 1) as f32;
                threats.push(Mover {
                    from: craft.motion.at + travel * slice as f32,
                    travel,
                    radius,
                });
            }
            threats
        };
        Self { slices: (0..ticks.div_ceil(SLICE)).map(slice).collect() }
    }
}
