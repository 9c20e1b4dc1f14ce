//! Draws a model as flat facets lit by the one sun, so that a bank shows as a change of light.

use glam::{Vec2, Vec3, vec3};
use stage::motion::turn;
use stage::paint::{Colour, Painter, Shape};

use super::models::{Paint, Part};
use super::palette::{CHALK, SUN, VOID};

/// The roll at full bank, in turns.
const STEEPEST: f32 = 0.14;
/// How much larger a point looks for each unit that it rises.
const PERSPECTIVE: f32 = 0.035;

/// Where a model is, and how it sits.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub heading: Vec2,
    pub bank: f32,
    pub scale: f32,
}

impl Pose {
    /// A point of a model, in tenths forward, across and up, as an offset on the screen and a height.
    pub fn project(&self, [forward, across, up]: [i8; 3], side: f32) -> Vec3 {
        let point = vec3(forward.into(), f32::from(across) * side, up.into()) * 0.1 * self.scale;
        let rolled = turn(-self.bank * STEEPEST).rotate(Vec2::new(point.y, point.z));
        let flat = self.heading.rotate(Vec2::new(point.x, rolled.x));
        (flat * (1.0 + PERSPECTIVE * rolled.y)).extend(rolled.y)
    }
}

/// The colour of each [`Paint`].
pub type Livery = [Colour; 4];

pub fn draw(parts: &[Part], pose: &Pose, livery: Livery, painter: &mut Painter) {
    for &Part(paint, apex, rim) in parts {
        for side in [-1.0, 1.0] {
            let apex = pose.project(apex, side);
            let mut corners =
                rim.iter().map(|&[forward, across]| pose.project([forward, across, 0], side));
            let Some(mut last) = corners.next() else { continue };
            for corner in corners {
                let colour = livery[paint as usize];
                painter.add(match paint {
                    Paint::Lamp => {
                        Shape::facet([apex, last, corner].map(|it| pose.at + it.truncate()), colour)
                    }
                    _ => facet(pose.at, [apex, last, corner], colour),
                });
                last = corner;
            }
        }
    }
}

/// A line along the base of every part. The model, drawn over it, leaves only its silhouette.
pub fn outline(parts: &[Part], pose: &Pose, width: f32, colour: Colour, painter: &mut Painter) {
    for side in [-1.0, 1.0] {
        let place = |[forward, across]: [i8; 2]| {
            pose.at + pose.project([forward, across, 0], side).truncate()
        };
        for edge in parts.iter().flat_map(|Part(.., rim)| rim.windows(2)) {
            painter.add(Shape::line(place(edge[0]), place(edge[1]), 2.0 * width, colour));
        }
    }
}

/// One lit triangle, whose corners are offsets from `at` with a height.
pub fn facet(at: Vec2, corners: [Vec3; 3], colour: Colour) -> Shape {
    let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or(Vec3::Z);
    let light = (normal * normal.z.signum()).dot(SUN.extend(0.52));
    let lit = VOID.mix(colour, 0.55 + 0.6 * light.max(-0.2));
    let glint = (light - 0.72).max(0.0) * colour.channels().x;
    Shape::facet(corners.map(|corner| at + corner.truncate()), lit.mix(CHALK, glint))
}
