//! What is drawn in bulk, between runs of shapes.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::Colour;
use crate::camera::Rect;

/// One member of a swarm, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Dart {
    /// Its middle.
    pub at: Vec2,
    /// From its middle to the tip of its tail. With none, it is a disc.
    pub tail: Vec2,
    /// Its colour.
    pub colour: Colour,
}

/// One draw call that is not shapes.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are the arguments of the `Painter` methods")]
pub enum Pass {
    /// See [`Painter::swarm`](super::Painter::swarm).
    Swarm { darts: Range<usize>, radius: f32, origin: Vec2, scale: f32 },
    /// See [`Painter::raster`](super::Painter::raster).
    Raster { pixels: Range<usize>, size: UVec2, area: Rect, smooth: bool },
}
