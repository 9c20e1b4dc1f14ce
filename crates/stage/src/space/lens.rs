//! Maps space onto the screen and back.

use glam::{Mat4, Vec2, Vec3, Vec4, vec2};

/// Depths nearer and farther than these, as multiples of the distance to the focus, are cut off.
const NEAR: f32 = 0.05;
const FAR: f32 = 40.0;

/// A perspective camera on one canvas. An [`Orbit`](super::Orbit) makes it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    /// Where it is.
    pub eye: Vec3,
    /// The unit vector that runs rightwards on the screen.
    pub right: Vec3,
    /// The one that runs down it.
    pub down: Vec3,
    /// The one that runs into it.
    pub forward: Vec3,
    /// The size in CSS pixels of one unit of space at a depth of one unit.
    pub focal: f32,
    /// How far it is from what it looks at.
    pub distance: f32,
    /// The point of the canvas that it looks through.
    pub centre: Vec2,
    /// The canvas's size.
    pub size: Vec2,
}

impl Lens {
    /// Where a point is on the screen, and how many CSS pixels a unit is there. `None` if it is
    /// behind the camera.
    #[inline]
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let offset = point - self.eye;
        let depth = offset.dot(self.forward);
        let (scale, across) =
            (self.focal / depth, vec2(offset.dot(self.right), offset.dot(self.down)));
        (depth > NEAR * self.distance).then_some((self.centre + across * scale, scale))
    }

    /// The same, but only if something of this radius would show.
    #[inline]
    pub fn see(&self, point: Vec3, radius: f32) -> Option<(Vec2, f32)> {
        let half = self.size / 2.0;
        self.project(point)
            .filter(|&(at, scale)| ((at - half).abs() - half).max_element() < radius * scale)
    }

    /// The direction from the eye through a point of the screen. It advances one unit of depth.
    pub fn ray(&self, screen: Vec2) -> Vec3 {
        let across = (screen - self.centre) / self.focal;
        self.forward + self.right * across.x + self.down * across.y
    }

    /// The point of the ground under a point of the screen. For the sky, it is far off that way.
    pub fn ground(&self, screen: Vec2) -> Vec2 {
        let ray = self.ray(screen);
        let least_fall = self.eye.z / (FAR * self.distance);
        (self.eye + ray * (self.eye.z / (-ray.z).max(least_fall))).truncate()
    }

    /// The two numbers with which a depth buffer holds a depth `d` as `x - y / d`.
    pub fn depth_range(&self) -> Vec2 {
        vec2(1.0, NEAR * self.distance) * FAR / (FAR - NEAR)
    }

    /// From space to clip space, in which w is the depth.
    pub fn to_clip(&self) -> Mat4 {
        let along = |axis: Vec3| axis.extend(-axis.dot(self.eye));
        let (depth, near, far) = (along(self.forward), NEAR * self.distance, FAR * self.distance);
        let (scale, shift) = (2.0 * self.focal / self.size, 2.0 * self.centre / self.size - 1.0);
        Mat4::from_cols(
            along(self.right) * scale.x + depth * shift.x,
            -(along(self.down) * scale.y + depth * shift.y),
            (depth * (far + near) - Vec4::W * 2.0 * far * near) / (far - near),
            depth,
        )
        .transpose()
    }
}
