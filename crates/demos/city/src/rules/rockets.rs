//! Fireworks. A rocket is a few numbers, and its sparks are a formula that the GPU works out.

use glam::{Vec3, vec3};
use playback::{Rng, Tick};
use serde::Serialize;

/// Ticks from launch to burst.
pub const CLIMB: Tick = 66;
/// Ticks from burst to the last ember.
pub const BURN: Tick = 228;
/// The most in the air at once. The oldest makes way.
pub const MOST: usize = 16;
/// The corners of the sky that they may burst in.
pub const SKY: [Vec3; 2] = [vec3(-260.0, -220.0, 14.0), vec3(260.0, 260.0, 170.0)];
/// The corners of the part that the barges aim at.
const DISPLAY: [Vec3; 2] = [vec3(-75.0, -30.0, 48.0), vec3(90.0, 30.0, 68.0)];
/// How many colours there are.
pub const COLOURS: u32 = 6;

/// The pattern of a burst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Shell {
    /// A ball, with a smaller one of another colour inside.
    #[default]
    Peony,
    /// Long golden trails that droop.
    Willow,
    /// A tilted hoop.
    Ring,
    /// Stars that glitter as they die.
    Crackle,
}

impl Shell {
    /// Each one, with its name.
    pub const ALL: [(Self, &str); 4] = [
        (Self::Peony, "Peony"),
        (Self::Willow, "Willow"),
        (Self::Ring, "Ring"),
        (Self::Crackle, "Crackle"),
    ];

    /// Any of them.
    pub fn any(rng: &mut Rng) -> Self {
        Self::ALL[rng.below(Self::ALL.len() as u32) as usize].0
    }
}

/// One firework.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rocket {
    /// Where it bursts.
    pub burst: Vec3,
    /// When it was launched.
    pub launched: Tick,
    /// Its pattern.
    pub shell: Shell,
    /// Its colour, below [`COLOURS`].
    pub colour: u8,
}

/// Somewhere over the bay.
pub fn aim(rng: &mut Rng) -> Vec3 {
    let [low, high] = DISPLAY;
    vec3(rng.between(low.x, high.x), rng.between(low.y, high.y), rng.between(low.z, high.z))
}
