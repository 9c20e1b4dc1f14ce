//! The scenes, and every number that a visitor can change.

use playback::{Effect, Param, Scene};

/// The four worlds, and then the studio.
pub const SCENES: &[Scene] = &[
    Scene {
        name: "arcades",
        title: "Arcades",
        goal: "An endless city with no polygons: it is one function. Fly anywhere, and point to call the birds.",
    },
    Scene {
        name: "uplands",
        title: "Uplands",
        goal: "Mountains from one noise and four grids of crags. Fly anywhere, and stop to let it sharpen.",
    },
    Scene {
        name: "sponges",
        title: "Fractal",
        goal: "The same cut, made four times at a third of the size. Fly into any hole that you fit.",
    },
    Scene {
        name: "orchard",
        title: "Orchard",
        goal: "Boxes, balls and rings, twisted and melted together. The sliders reshape every tree at once.",
    },
    Scene {
        name: "studio",
        title: "Studio",
        goal: "Add shapes, drag them together and carve them away. Your sculpture becomes the shader.",
    },
];

/// How much longer than the field a step may be.
pub const STRIDE: Param = Param::percent("stride", "Longest step", [100.0, 200.0, 400.0]);
/// How far apart in colour the corners of a block may be, for it to be filled without rays.
pub const TOLERANCE: Param =
    Param::slider("tolerance", "Blend blocks that differ by", "%", [0.0, 8.0, 40.0]);
/// Whether to use bounds, long steps and the coarse pass.
pub const TRACER: Param = Param::choice("tracer", "Tracer", &["Fast", "Plain"], 0);
/// How many pixels are traced.
pub const DETAIL: Param =
    Param::choice("detail", "Resolution", &["Adaptive", "Full", "Full × 4"], 0);
/// How high the sun is, as a share of the scene's own height.
pub const SUN: Param = Param::percent("sun", "Sun", [20.0, 100.0, 300.0]);
/// How wide the edges of shadows are.
pub const PENUMBRA: Param = Param::percent("penumbra", "Softness of shadows", [10.0, 100.0, 300.0]);
/// How dark crevices are.
pub const OCCLUSION: Param = Param::percent("occlusion", "Ambient occlusion", [0.0, 100.0, 150.0]);
/// How much polished things mirror.
pub const MIRROR: Param = Param::percent("mirror", "Reflections", [0.0, 100.0, 200.0]);
/// How thick the air is.
pub const FOG: Param = Param::percent("fog", "Fog", [0.0, 100.0, 400.0]);
/// The orchard's fillets.
pub const BLEND: Param = Param::percent("blend", "Blend", [5.0, 100.0, 200.0]);
/// The orchard's trunks.
pub const TWIST: Param = Param::percent("twist", "Twist", [0.0, 100.0, 150.0]);
/// The height of the X-ray's slice, as a share of the camera's.
pub const SLICE: Param = Param::percent("slice", "Height of the slice", [10.0, 40.0, 300.0]);
/// How near a surface a bird starts to turn.
pub const WARINESS: Param =
    Param { step: 0.5, ..Param::slider("wariness", "Birds turn from", " m", [0.5, 3.0, 6.0]) };
/// Where the flight starts. [`FAR_TILES`] has the distances.
pub const FAR: Param = Param {
    effect: Effect::Restart,
    ..Param::choice("far", "Start from", &["Here", "1,000 km", "1,000,000 km"], 0)
};
/// Whether the shader measures from the nearest tile, or from the origin as a naive one would.
pub const ORIGIN: Param = Param::choice("origin", "Origin", &["Floating", "Fixed"], 0);

/// How many tiles east each choice of [`FAR`] is.
pub const FAR_TILES: [i32; 3] = [0, 3_907, 3_906_250];

/// All of them.
pub const PARAMS: &[Param] = &[
    STRIDE, TOLERANCE, TRACER, DETAIL, SUN, PENUMBRA, OCCLUSION, MIRROR, FOG, BLEND, TWIST, SLICE,
    WARINESS, FAR, ORIGIN,
];
