//! The shapes that everything is drawn from.

use glam::{Vec2, vec2};

use super::Colour;

/// Which distance function `shape.frag` uses.
#[derive(Clone, Copy)]
enum Kind {
    Box,
    Ellipse,
    Taper,
    Glow,
    Arc,
    Facet,
}

/// One anti-aliased shape, laid out as the GPU reads it. Sizes are in units of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Shape {
    pub(super) centre: Vec2,
    /// The unit vector of its own x axis.
    pub(super) axis: Vec2,
    pub(super) half_size: Vec2,
    /// The width of its outline; 0 to fill it.
    pub(super) stroke: f32,
    /// The width of its blurred edge.
    pub(super) blur: f32,
    kind: f32,
    /// A box's rounding or a taper's tip, as a share of its width; an arc's share of a circle;
    /// how far a facet's apex is along its base, from -1 to 1.
    share: f32,
    /// At its top and at its bottom.
    pub(super) colours: [Colour; 2],
}

impl Shape {
    fn new(kind: Kind, centre: Vec2, half_size: Vec2, share: f32, colour: Colour) -> Self {
        let (kind, colours) = (f32::from(kind as u8), [colour; 2]);
        Self { centre, axis: Vec2::X, half_size, stroke: 0.0, blur: 0.0, kind, share, colours }
    }

    /// A rectangle whose corners have the radius `corner`.
    pub fn rect(centre: Vec2, size: Vec2, corner: f32, colour: Colour) -> Self {
        let share = (2.0 * corner / size.min_element().max(f32::EPSILON)).min(1.0);
        Self::new(Kind::Box, centre, size / 2.0, share, colour)
    }

    /// A disc.
    pub fn circle(centre: Vec2, radius: f32, colour: Colour) -> Self {
        Self::new(Kind::Box, centre, Vec2::splat(radius), 1.0, colour)
    }

    /// An ellipse.
    pub fn ellipse(centre: Vec2, radii: Vec2, colour: Colour) -> Self {
        Self::new(Kind::Ellipse, centre, radii, 0.0, colour)
    }

    /// A line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, colour: Colour) -> Self {
        let half_size = vec2(from.distance(to) + width, width) / 2.0;
        Self::new(Kind::Box, from.midpoint(to), half_size, 1.0, colour).along(to - from)
    }

    /// A line that narrows from the radius `base` to the radius `tip`: an ear, a leaf, a flame.
    pub fn taper(from: Vec2, to: Vec2, base: f32, tip: f32, colour: Colour) -> Self {
        let half_size = vec2(from.distance(to) / 2.0 + base, base);
        let share = (tip / base.max(f32::EPSILON)).min(1.0);
        Self::new(Kind::Taper, from.midpoint(to), half_size, share, colour).along(to - from)
    }

    /// A pool of colour that fades to nothing at `radius`: a light or a soft shadow.
    pub fn glow(centre: Vec2, radius: f32, colour: Colour) -> Self {
        Self::new(Kind::Glow, centre, Vec2::splat(radius), 0.0, colour)
    }

    /// A `share` of a ring, clockwise from the top.
    pub fn arc(centre: Vec2, radius: f32, width: f32, share: f32, colour: Colour) -> Self {
        Self::new(Kind::Arc, centre, Vec2::splat(radius), share, colour).outline(width)
    }

    /// A triangle. It is half a pixel too large, so that a mesh of them shows no seams.
    pub fn facet(mut corners: [Vec2; 3], colour: Colour) -> Self {
        // With the longest side as its base, the apex is over the base and the quad fits tightly.
        for _ in 0..2 {
            let [a, b, c] = corners;
            if a.distance_squared(b) < c.distance_squared(a).max(c.distance_squared(b)) {
                corners = [b, c, a];
            }
        }
        let [a, b, apex] = corners;
        let base = if (b - a).perp_dot(apex - a) < 0.0 { a - b } else { b - a };
        let (axis, half) = base.normalize_and_length();
        let (half, rise) = ((half / 2.0).max(f32::EPSILON), apex - a.midpoint(b));
        let half_size = vec2(half, axis.perp_dot(rise).abs() / 2.0);
        let centre = a.midpoint(b) + axis.perp() * half_size.y;
        Self { axis, ..Self::new(Kind::Facet, centre, half_size, axis.dot(rise) / half, colour) }
    }

    /// Turns it so that its x axis points along `direction`.
    pub fn along(self, direction: Vec2) -> Self {
        Self { axis: direction.normalize_or(Vec2::X), ..self }
    }

    /// Draws only its outline.
    pub fn outline(self, width: f32) -> Self {
        Self { stroke: width, ..self }
    }

    /// Softens its edge.
    pub fn blurred(self, width: f32) -> Self {
        Self { blur: width, ..self }
    }

    /// Shades it down the screen, from its own colour to `bottom`.
    pub fn shaded(self, bottom: Colour) -> Self {
        Self { colours: [self.colours[0], bottom], ..self }
    }
}
