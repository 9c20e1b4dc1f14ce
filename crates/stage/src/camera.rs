//! Maps the world onto the screen and back.

use glam::Vec2;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// Its width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Its middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The same with `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }
}

/// The canvas, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// Its whole size.
    pub size: Vec2,
    /// The part of it that no HUD covers.
    pub clear: Rect,
}

/// A 2D camera. In both spaces y points down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// CSS pixels to one unit of the world.
    pub scale: f32,
    /// Where the world's origin is on the screen.
    pub origin: Vec2,
}

impl Camera {
    /// The world is the canvas, in CSS pixels.
    pub const SCREEN: Self = Self { scale: 1.0, origin: Vec2::ZERO };

    /// Shows all of `world`, as large as it will go in the middle of `screen`.
    pub fn fit(world: Rect, screen: Rect) -> Self {
        let scale = (screen.size().max(Vec2::ONE) / world.size()).min_element();
        Self { scale, origin: screen.centre() - world.centre() * scale }
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(self, world: Vec2) -> Vec2 {
        world * self.scale + self.origin
    }

    /// What point of the world is under a point of the screen.
    pub fn to_world(self, screen: Vec2) -> Vec2 {
        (screen - self.origin) / self.scale
    }

    /// The part of the world on a screen of this size.
    pub fn view(self, size: Vec2) -> Rect {
        Rect { min: self.to_world(Vec2::ZERO), max: self.to_world(size) }
    }
}
