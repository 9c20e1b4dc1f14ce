//! The scenes, and the numbers that a visitor can change.

use playback::{Param, Scene};

/// Each scene is the same city, opened at one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub enum Topic {
    /// Everything at once.
    #[default]
    Harbour,
    /// Interior mapping.
    Rooms,
    /// Gerstner waves.
    Ocean,
    /// Bands, rim light and outlines.
    Toon,
    /// Particles.
    Fireworks,
    /// The spline tool.
    Spline,
}

impl Topic {
    /// In the order of [`SCENES`].
    pub const ALL: [Self; 6] =
        [Self::Harbour, Self::Rooms, Self::Ocean, Self::Toon, Self::Fireworks, Self::Spline];
}

/// The ways to start.
pub const SCENES: &[Scene] = &[
    Scene { name: "harbour", title: "City", goal: "Five techniques draw this city. Open one up." },
    Scene {
        name: "rooms",
        title: "Rooms",
        goal: "This hotel is one box. Turn it, and drag the divider to see the flat wall.",
    },
    Scene {
        name: "ocean",
        title: "Ocean",
        goal: "The GPU draws the waves and the CPU floats the boats. Raise a storm.",
    },
    Scene {
        name: "toon",
        title: "Toon",
        goal: "Light in bands, a bright rim and an inked edge. Move the sun.",
    },
    Scene {
        name: "fireworks",
        title: "Fireworks",
        goal: "Every spark is a formula of time. Pick a spot in the sky, then rewind.",
    },
    Scene {
        name: "spline",
        title: "Spline",
        goal: "Drag a point to reshape the road, or pick an empty spot to add one.",
    },
];

/// The time of day. The first choice leaves it to the scene or the tour.
pub const TIME: Param =
    Param::choice("time", "Time", &["Auto", "Dawn", "Noon", "Sunset", "Night"], 0);
/// The hour for each of the other choices.
pub const HOURS: [f32; 4] = [6.7, 13.0, 17.55, 22.0];

/// How far a room runs back from its window.
pub const DEPTH: Param = Param::percent("depth", "Room size", [60.0, 100.0, 200.0]);
/// The share of rooms that are lit at night.
pub const LIT: Param = Param::percent("lit", "Lights on", [0.0, 70.0, 100.0]);
/// How far down blinds are drawn.
pub const BLINDS: Param = Param::percent("blinds", "Blinds", [0.0, 35.0, 100.0]);
/// How much of the sky a pane reflects.
pub const GLASS: Param = Param::percent("glass", "Glass", [0.0, 30.0, 100.0]);

/// The height of every wave.
pub const SWELL: Param = Param::percent("swell", "Wave height", [0.0, 100.0, 250.0]);
/// The longest wave's length.
pub const WAVELENGTH: Param = Param::slider("wavelength", "Wavelength", " m", [24.0, 40.0, 80.0]);
/// How far the water moves sideways, which sharpens the crests.
pub const CHOP: Param = Param::percent("chop", "Sharpness", [0.0, 70.0, 100.0]);
/// How many waves are summed.
pub const WAVES: Param = Param::slider("waves", "Waves summed", "", [1.0, 5.0, 5.0]);

/// How many steps of light there are between shade and full sun.
pub const BANDS: Param = Param::slider("bands", "Bands", "", [1.0, 3.0, 8.0]);
/// The width of the rim light.
pub const RIM: Param = Param::percent("rim", "Rim light", [0.0, 35.0, 100.0]);
/// The width of outlines.
pub const INK: Param = Param::percent("ink", "Outline", [0.0, 100.0, 300.0]);
/// Turns the sun and moon about the vertical.
pub const SUN: Param =
    Param { step: 5.0, ..Param::slider("sun", "Sun bearing", "°", [-180.0, 0.0, 180.0]) };

/// How often the barges fire by themselves at night.
pub const ROCKETS: Param = Param::slider("rockets", "Rockets a minute", "", [0.0, 80.0, 150.0]);
/// How far back in time a trail reaches.
pub const TRAIL: Param = Param::percent("trail", "Trail length", [0.0, 100.0, 250.0]);
/// How hard the stars fall.
pub const GRAVITY: Param = Param::percent("gravity", "Gravity", [0.0, 100.0, 300.0]);
/// How much a shock wave bends the picture.
pub const SHOCK: Param = Param::percent("shock", "Shock wave", [0.0, 100.0, 300.0]);

/// What decides which way is up along the track.
pub const FRAMES: Param = Param::choice("frames", "Frames", &["Levelled", "No roll", "Frenet"], 0);
/// What lamps are spaced by.
pub const SPACING: Param = Param::choice("spacing", "Lamps by", &["Arc length", "Span"], 0);
/// The distance from one lamp to the next.
pub const GAP: Param = Param::slider("gap", "Lamp spacing", " m", [6.0, 16.0, 40.0]);
/// How fast traffic goes.
pub const SPEED: Param = Param::slider("speed", "Traffic", " m/s", [0.0, 12.0, 40.0]);

/// Whether the city is drawn larger than the screen and shrunk. The first choice does so while the
/// frame rate allows.
pub const SUPERSAMPLE: Param =
    Param::choice("supersample", "Supersampling", &["Auto", "Off", "On"], 0);

/// Every parameter. The first twenty are four for each technique.
pub const PARAMS: &[Param] = &[
    DEPTH,
    LIT,
    BLINDS,
    GLASS,
    SWELL,
    WAVELENGTH,
    CHOP,
    WAVES,
    BANDS,
    RIM,
    INK,
    SUN,
    ROCKETS,
    TRAIL,
    GRAVITY,
    SHOCK,
    GAP,
    SPEED,
    FRAMES,
    SPACING,
    TIME,
    SUPERSAMPLE,
];
