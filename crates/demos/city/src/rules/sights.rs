//! The places that the tour stops at, and the hour that suits each.

use glam::{Vec3, vec3};
use playback::Tick;

use super::tuning::Topic;

/// Ticks from one sight to the next, and from setting out to setting out again.
pub const FLIGHT: Tick = 210;
/// See [`FLIGHT`].
pub const VISIT: Tick = 600;

/// A view of the city.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// What is on show. One that has a scene shares its title.
    pub name: &'static str,
    /// What to notice.
    pub caption: &'static str,
    /// The technique on show.
    pub topic: Topic,
    /// What the camera looks at.
    pub focus: Vec3,
    /// Which way it looks and how far down, in turns, and from how many metres.
    pub view: [f32; 3],
    /// The time of day.
    pub hour: f32,
}

/// In the order of the tour.
pub const SIGHTS: [Sight; 7] = [
    Sight {
        name: "City",
        caption: "No textures and no model files: all of this is arithmetic.",
        topic: Topic::Harbour,
        focus: vec3(4.0, -30.0, 33.0),
        view: [0.016, 0.005, 250.0],
        hour: 17.55,
    },
    Sight {
        name: "Rooms",
        caption: "These walls are flat. Each pixel traces a ray into a room that is not there.",
        topic: Topic::Rooms,
        focus: vec3(21.5, -62.0, 18.0),
        view: [-0.095, 0.028, 21.5],
        hour: 18.2,
    },
    Sight {
        name: "Spline",
        caption: "One spline carries the deck, spaces the lamps and steers the traffic.",
        topic: Topic::Spline,
        focus: vec3(12.0, 8.0, 10.0),
        view: [-0.01, 0.066, 146.0],
        hour: 18.75,
    },
    Sight {
        name: "Fireworks",
        caption: "Each spark’s place is a formula of time, so its trail is its own past.",
        topic: Topic::Fireworks,
        focus: vec3(4.0, -20.0, 26.0),
        view: [-0.004, -0.01, 250.0],
        hour: 22.0,
    },
    Sight {
        name: "Shadows",
        caption: "One sun, one shadow map, and light that falls in steps.",
        topic: Topic::Harbour,
        focus: vec3(112.0, -22.0, 20.0),
        view: [0.1, 0.026, 112.0],
        hour: 6.9,
    },
    Sight {
        name: "Ocean",
        caption: "Five Gerstner waves. The boats ride the same sum, worked out on the CPU.",
        topic: Topic::Ocean,
        focus: vec3(34.0, 118.0, 6.5),
        view: [0.1, 0.012, 58.0],
        hour: 8.4,
    },
    Sight {
        name: "Toon",
        caption: "Banded light, a bright rim, and ink wherever depth or direction breaks.",
        topic: Topic::Toon,
        focus: vec3(-76.0, 32.0, 21.0),
        view: [-0.125, -0.03, 62.0],
        hour: 15.6,
    },
];

/// The index of the sight that a scene opens at.
pub fn opening(topic: Topic) -> u8 {
    SIGHTS.iter().position(|sight| sight.topic == topic).unwrap_or_default() as u8
}
