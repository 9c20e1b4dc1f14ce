//! Turns the pilot or the studio's orbit into a lens.

use glam::{Vec2, vec3};
use stage::camera::Viewport;
use stage::space::{Lens, Orbit};

use crate::field::TILE;
use crate::rules::pilot::Pilot;

/// How the studio is first seen.
pub const STUDIO: Orbit = Orbit {
    focus: vec3(0.0, 0.0, 2.0),
    yaw: 0.03,
    pitch: 0.055,
    distance: 10.0,
    range: [4.0, 30.0],
};
/// The focal length in flight, as a share of the mean of the picture's sides.
const WIDE: f32 = 0.8;
/// A lens clips by its distance from a focus. This one suits the horizon and the camera's radius.
const FOCUS: f32 = 10.0;

/// The view in flight, a `share` of the way from the tick `before`.
pub fn flying(before: &Pilot, now: &Pilot, share: f32, viewport: Viewport) -> Lens {
    // The origin may have moved by a tile between the two, and the gaze wrapped by a turn.
    let (moved, turned) = (now.position - before.position, now.gaze - before.gaze);
    let eye = now.position - (moved - (moved / TILE).round() * TILE) * (1.0 - share);
    let gaze = now.gaze - (turned - turned.round()) * (1.0 - share);
    let orbit = Orbit { yaw: gaze.x + 0.25, pitch: gaze.y, distance: FOCUS, ..STUDIO };
    let size = viewport.size.max(Vec2::ONE);
    Lens { eye, focal: WIDE * size.element_sum() / 2.0, centre: size / 2.0, ..orbit.lens(viewport) }
}
