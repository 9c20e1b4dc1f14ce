//! Aims the rays of one pass, and covers its pixels with blocks.

use std::rc::Rc;

use glam::{UVec2, Vec2, Vec3, vec2, vec3};
use stage::film::{Film, Plate, Program};
use stage::paint::Colour;
use stage::space::{Instance, Lens, Mesh, Role};

use super::programs::BLOCK;

/// A ray has arrived when the field is less than this share of a pixel, or of its way if that is less.
const GRAIN: [f32; 2] = [0.5, 0.0016];
/// The dots in one copy of their mesh.
const BATCH: u32 = 1024;

/// A grid of rays, and the part of it to trace.
#[derive(Clone, Copy)]
pub struct Exposure {
    /// The ray through the bottom left corner, and what a pixel across and a pixel up add to it.
    corner: Vec3,
    across: Vec3,
    upward: Vec3,
    grain: f32,
    /// How many of its pixels lie along the side of a block.
    coned: f32,
    /// The X-ray's panes, and the picture's width.
    panes: Vec3,
    /// From one pixel up to another.
    pub area: [UVec2; 2],
}

impl Exposure {
    /// A ray for each pixel of a picture of this size, moved within its pixel by `jitter`.
    pub fn new(lens: &Lens, size: UVec2, area: [UVec2; 2], jitter: Vec2, panes: Vec2) -> Self {
        let pixel = lens.size / size.as_vec2() / lens.focal;
        let (across, upward) = (lens.right * pixel.x, -lens.down * pixel.y);
        Self {
            corner: lens.ray(vec2(0.0, lens.size.y)) + across * jitter.x + upward * jitter.y,
            across,
            upward,
            grain: (pixel.x * GRAIN[0]).min(GRAIN[1]),
            coned: BLOCK as f32,
            panes: panes.extend(size.x as f32),
            area,
        }
    }

    /// A ray for each block, and one more each way: through its middle, moved by a `shift` in blocks.
    pub fn coarse(&self, shift: f32) -> Self {
        let (side, [from, to]) = (BLOCK as f32, self.area);
        let (across, upward) = (self.across * side, self.upward * side);
        Self {
            corner: self.corner + (across + upward) * shift,
            across,
            upward,
            coned: 1.0,
            panes: self.panes / vec3(1.0, 1.0, side),
            area: [from / BLOCK, (to + BLOCK - 1) / BLOCK + 1],
            ..*self
        }
    }

    /// Clears its part of a plate, ready to be traced.
    pub fn begin(&self, plate: Plate, film: &mut Film) {
        film.set("corner", self.corner);
        film.set("across", self.across);
        film.set("upward", self.upward);
        film.set("grain", self.grain);
        film.set("coned", self.coned);
        film.set("panes", self.panes);
        film.onto(plate, None);
        film.within(self.area[0], self.area[1], Some(Colour::CLEAR));
    }
}

/// A block is drawn as a dot, because a dot that is not wanted costs no pixel anything. A branch in
/// the pixel's own shader would not do: a software renderer runs both sides of every branch.
pub struct Dots(Rc<Mesh>);

impl Default for Dots {
    fn default() -> Self {
        let row = |mesh: &mut Mesh| {
            (0..BATCH).for_each(|dot| mesh.dot(Vec3::X * dot as f32, Colour::WHITE))
        };
        Self(Rc::new(Mesh::new(Role::Solid, row)))
    }
}

impl Dots {
    /// Draws the blocks of an area that are `wanted`, as `blocks.vert` reads that.
    pub fn cover(
        &self,
        [from, to]: [UVec2; 2],
        wanted: f32,
        program: &Rc<Program>,
        film: &mut Film,
    ) {
        let (first, across) = (from.y / BLOCK, to.x.div_ceil(BLOCK));
        let count = across * (to.y.div_ceil(BLOCK) - first);
        film.set("blocks", vec3(across as f32, first as f32, count as f32));
        film.set("wanted", wanted);
        let batches =
            (0..count.div_ceil(BATCH)).map(|batch| Instance::at(Vec3::X * (batch * BATCH) as f32));
        film.meshes(program, &self.0, &batches.collect::<Vec<_>>());
    }
}
