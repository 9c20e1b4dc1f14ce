//! The X-ray's layers. Most are terms of a shader, which it adds one at a time across the screen.

use stage::paint::Colour;
use stage::{Frame, Layer};

use super::palette::{CORAL, CREAM, GOLD, LILAC, MINT, SKY};
use crate::rules::City;
use crate::rules::sights::SIGHTS;
use crate::rules::tuning::{PARAMS, Topic};

const fn layer(name: &'static str, colour: Colour, legend: &'static str) -> Layer {
    Layer { name, legend, colour }
}

pub const STEPS: Layer =
    layer("Steps", CREAM, "Each strip of the picture adds one term to the last.");
pub const RAY: Layer =
    layer("Ray", CORAL, "The chosen room, its furniture and one ray, worked out again on the CPU.");
pub const PROBES: Layer = layer(
    "Probes",
    CORAL,
    "The CPU’s own sea: where it floats each hull, and the orbit of each wave.",
);
pub const PATHS: Layer =
    layer("Paths", CORAL, "Each rocket’s climb, and how far its shock wave has come.");
pub const AXES: Layer = layer("Frames", MINT, "Up (green) and sideways (blue) along the curve.");
pub const DISTANCE: Layer =
    layer("Distance", GOLD, "The metres of curve from each lamp to the next.");
pub const DECK: Layer = layer("Deck", CORAL, "One cross-section, stood in every frame.");
pub const LAMPS: Layer = layer("Lamps", GOLD, "Placed by distance along the curve.");
pub const TRAFFIC: Layer =
    layer("Traffic", SKY, "Each vehicle rides the frame at its own distance.");

/// After `STEPS` come the shaders' terms, in the order of the constants in `terms.glsl`.
pub const LAYERS: &[Layer] = &[
    STEPS,
    layer("Walls", SKY, "The ray stops at the nearest of three planes."),
    layer("Furniture", MINT, "Boxes and balls, tried against the same ray."),
    layer("Lights", GOLD, "Daylight, a patch of sun, and the room’s lamp."),
    layer("Blinds", LILAC, "Slats or curtains, just behind the pane."),
    layer("Glass", SKY, "The sky’s reflection, stronger at a slant."),
    layer("Depth", MINT, "Colour from how much water lies over the bed."),
    layer("Reflection", SKY, "The city drawn upside down, and bent by the slope."),
    layer("Glints", GOLD, "Where a wave or a ripple mirrors the sun."),
    layer("Foam", CREAM, "On shores, hulls, wakes and squeezed crests."),
    layer("Bands", GOLD, "The sun’s cosine, rounded up to a step."),
    layer("Shadows", LILAC, "What the sun’s own depth map cannot see."),
    layer("Rim", CORAL, "Light on the edges that turn away."),
    layer("Outlines", SKY, "Ink where depth or direction breaks."),
    layer("Trails", GOLD, "Each star’s formula, at earlier times."),
    layer("Flash", CORAL, "The bursts light the city, as one lamp."),
    layer("Shock waves", SKY, "A shell that bends the sky and ruffles the sea."),
    layer("Bloom", LILAC, "Whatever is bright, blurred and added back."),
    RAY,
    PROBES,
    PATHS,
    AXES,
    DISTANCE,
    DECK,
    LAMPS,
    TRAFFIC,
];
/// From this index, parameters belong to every technique.
const SHARED_SLIDERS: usize = 20;
/// How many terms the shaders have.
pub const TERMS: usize = 17;

/// One technique's share of the layers and the sliders.
pub struct Technique {
    /// What the picture is before its first term.
    pub base: &'static str,
    terms: std::ops::Range<usize>,
    overlays: &'static [Layer],
    /// Its first among the parameters. It has four.
    pub sliders: usize,
}

/// The technique that the X-ray takes apart: the scene's, or the one that the tour has come to.
pub fn topic(city: &City) -> Topic {
    match SIGHTS[usize::from(city.journey.to)].topic {
        Topic::Harbour => Topic::Toon,
        topic => topic,
    }
}

pub fn technique(topic: Topic) -> Technique {
    let (base, terms, overlays, sliders): (_, _, &[Layer], _) = match topic {
        Topic::Rooms => ("Flat wall", 0..5, &[RAY], 0),
        Topic::Ocean => ("Waves", 5..9, &[PROBES], 4),
        Topic::Harbour | Topic::Toon => ("Paint", 9..13, &[], 8),
        Topic::Fireworks => ("Stars", 13..17, &[PATHS], 12),
        Topic::Spline => ("", 0..0, &[AXES, DISTANCE, DECK, LAMPS, TRAFFIC], 16),
    };
    Technique { base, terms, overlays, sliders }
}

/// Whether the layer or parameter with this name belongs to what is on show.
pub fn in_use(city: &City, name: &str) -> bool {
    let Technique { terms, overlays, sliders, .. } = technique(topic(city));
    match PARAMS.iter().position(|param| param.name == name) {
        Some(index) => {
            city.topic == Topic::Harbour
                || index >= SHARED_SLIDERS
                || (sliders..sliders + 4).contains(&index)
        }
        None if name == STEPS.name => !terms.is_empty(),
        None => LAYERS[1..][terms].iter().chain(overlays).any(|layer| layer.name == name),
    }
}

/// Whether to draw an overlay.
pub fn overlays(frame: &Frame<City>, layer: &Layer) -> bool {
    frame.shows(layer) && in_use(frame.game, layer.name)
}

/// Whether the X-ray has taken away a part of the picture.
pub fn removes(frame: &Frame<City>, layer: &Layer) -> bool {
    frame.xray && !frame.shows(layer) && in_use(frame.game, layer.name)
}

/// Where each term starts, as a share of the way across the screen. `split` is where the rooms do.
pub fn cuts(frame: &Frame<City>, split: Option<f32>) -> [f32; TERMS] {
    let mut cuts = [0.0; TERMS];
    cuts[technique(Topic::Rooms).terms].fill(split.unwrap_or(0.0));
    if frame.xray {
        let terms = technique(topic(frame.game)).terms;
        let shown = |&term: &usize| frame.shows(&LAYERS[term + 1]);
        let strips = terms.clone().filter(shown).count() as f32 + 1.0;
        let width = if frame.shows(&STEPS) { 1.0 / strips } else { 0.0 };
        cuts[terms.clone()].fill(2.0);
        (1..).zip(terms.filter(shown)).for_each(|(strip, term)| cuts[term] = strip as f32 * width);
    }
    cuts
}
