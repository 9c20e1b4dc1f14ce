//! Immediate-mode drawing into a list, which the GPU then draws in one instanced call.

mod colour;
mod pass;
mod shape;

use glam::{UVec2, Vec2};

use crate::camera::Rect;

pub use self::colour::Colour;
pub use self::pass::{Dart, Pass};
pub use self::shape::Shape;

/// Where a group of shapes stands, and how solid it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where the group's origin goes.
    pub origin: Vec2,
    /// The unit vector that its x axis turns to.
    pub axis: Vec2,
    /// Its size.
    pub scale: f32,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Placement {
    /// Upright and unchanged, at `origin`.
    pub const fn at(origin: Vec2) -> Self {
        Self { origin, axis: Vec2::X, scale: 1.0, opacity: 1.0 }
    }

    fn apply(self, point: Vec2) -> Vec2 {
        self.origin + self.axis.rotate(point) * self.scale
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::at(Vec2::ZERO)
    }
}

/// Text pinned to a point of the world. It is shown as a DOM element over the canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Its middle.
    pub at: Vec2,
    /// What it says.
    pub text: String,
    /// Its colour.
    pub colour: Colour,
    /// Its height in units of the world. It is never shown too small to read.
    pub size: f32,
}

/// Collects one picture, back to front.
#[derive(Debug, Default)]
pub struct Painter {
    shapes: Vec<Shape>,
    darts: Vec<Dart>,
    pixels: Vec<Colour>,
    /// Each pass that is not shapes, after the number of shapes under it.
    passes: Vec<(usize, Pass)>,
    labels: Vec<Label>,
    placement: Placement,
    /// How many shapes and passes lie under the effects, if not all of them.
    under_effects: Option<(usize, usize)>,
}

impl Painter {
    /// Adds a shape over everything so far.
    #[inline(never)]
    pub fn add(&mut self, mut shape: Shape) {
        let placement = self.placement;
        shape.centre = placement.apply(shape.centre);
        shape.axis = placement.axis.rotate(shape.axis);
        shape.half_size *= placement.scale;
        shape.stroke *= placement.scale;
        shape.blur *= placement.scale;
        if placement.opacity < 1.0 {
            shape.colours = shape.colours.map(|colour| colour.faded(placement.opacity));
        }
        self.shapes.push(shape);
    }

    /// Adds a crowd of one `radius` in a single instanced draw, at under half the bytes of shapes.
    /// The group's origin and scale apply to it, but not its turn or opacity.
    pub fn swarm(&mut self, radius: f32, darts: impl IntoIterator<Item = Dart>) {
        let start = self.darts.len();
        self.darts.extend(darts);
        let Placement { origin, scale, .. } = self.placement;
        self.passes.push((
            self.shapes.len(),
            Pass::Swarm { darts: start..self.darts.len(), radius, origin, scale },
        ));
    }

    /// Adds a grid of `size` colours, row by row, stretched over `area`: a map or a field. It is
    /// clear until the caller fills it in. A side may have up to 4,096, and `smooth` blends them.
    pub fn raster(&mut self, area: Rect, size: UVec2, smooth: bool) -> &mut [Colour] {
        let start = self.pixels.len();
        self.pixels.resize(start + size.element_product() as usize, Colour::CLEAR);
        let area =
            Rect { min: self.placement.apply(area.min), max: self.placement.apply(area.max) };
        self.passes.push((
            self.shapes.len(),
            Pass::Raster { pixels: start..self.pixels.len(), size, area, smooth },
        ));
        &mut self.pixels[start..]
    }

    /// Adds text.
    pub fn label(&mut self, at: Vec2, size: f32, text: impl Into<String>, colour: Colour) {
        self.labels.push(Label { at: self.placement.apply(at), text: text.into(), colour, size });
    }

    /// Paints a group in its own coordinates. Groups nest.
    pub fn place(&mut self, placement: Placement, paint: impl FnOnce(&mut Self)) {
        let outer = self.placement;
        self.placement = Placement {
            origin: outer.apply(placement.origin),
            axis: outer.axis.rotate(placement.axis),
            scale: outer.scale * placement.scale,
            opacity: outer.opacity * placement.opacity,
        };
        paint(self);
        self.placement = outer;
    }

    /// Keeps whatever is added from now on above the [effects](crate::effects), which otherwise
    /// cover everything. It is for what the player must never lose sight of.
    pub fn rise_above_effects(&mut self) {
        self.under_effects = Some((self.shapes.len(), self.passes.len()));
    }

    /// Adds shapes at the depth that is kept for effects.
    pub(crate) fn add_effects(&mut self, paint: impl FnOnce(&mut Self)) {
        let (shapes, passes) = self.under_effects.unwrap_or((self.shapes.len(), self.passes.len()));
        let above = self.shapes.split_off(shapes);
        paint(self);
        let added = self.shapes.len() - shapes;
        self.passes[passes..].iter_mut().for_each(|(under, _)| *under += added);
        self.shapes.extend_from_slice(&above);
    }

    /// The shapes so far.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The swarms and rasters so far, each after the number of shapes that lie under it.
    pub fn passes(&self) -> &[(usize, Pass)] {
        &self.passes
    }

    /// What the swarms' ranges refer to.
    pub fn darts(&self) -> &[Dart] {
        &self.darts
    }

    /// What the rasters' ranges refer to.
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// The labels so far.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Starts a new picture, keeping the memory.
    pub fn clear(&mut self) {
        self.shapes.clear();
        self.darts.clear();
        self.pixels.clear();
        self.passes.clear();
        self.labels.clear();
        self.under_effects = None;
    }
}
