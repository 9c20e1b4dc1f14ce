//! Models, built in code from a few solids.
//!
//! Faces are shaded flat, by normals that the GPU works out, so they share their corners.

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3};

use crate::motion::turn;
use crate::paint::Colour;

/// How a mesh is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Lit, and casting a shadow on the ground.
    #[default]
    Solid,
    /// Lit, but casting none.
    Shadowless,
    /// Flat, in exactly its own colours, under everything else.
    Ground,
}

/// A corner, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// Where it is at rest.
    pub point: Vec3,
    /// The x and z of its hinge, then how much each joint turns it.
    joint: Vec4,
    /// Its colour, with whether it takes the tint in place of opacity.
    paint: Colour,
}

/// Triangles that face along x and stand on z = 0. It may have up to 65,535 corners.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// How it is drawn.
    pub role: Role,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    placement: Affine3A,
    joint: Vec4,
    tinted: bool,
}

impl Mesh {
    /// Builds a mesh.
    pub fn new(role: Role, build: impl FnOnce(&mut Self)) -> Self {
        let mut mesh = Self { role, ..Self::default() };
        build(&mut mesh);
        mesh
    }

    /// Builds a part in its own coordinates. Parts nest.
    pub fn place(&mut self, placement: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.placement;
        self.placement = outer * placement;
        build(self);
        self.placement = outer;
    }

    /// Builds a part whose colours are multiplied by each copy's tint.
    pub fn tinted(&mut self, build: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.tinted, true);
        build(self);
        self.tinted = outer;
    }

    /// Builds a limb that swings about the sideways axis through `hinge`. Its angle is each copy's
    /// pose times `gears`, and a positive one tips its top forwards.
    pub fn hinged(&mut self, hinge: Vec3, gears: Vec2, build: impl FnOnce(&mut Self)) {
        let hinge = self.placement.transform_point3(hinge);
        self.marked(Vec4::new(hinge.x, hinge.z, gears.x, gears.y), build);
    }

    /// Builds a part whose corners carry four numbers for a demo's own shader, as its `joint`.
    pub fn marked(&mut self, marks: Vec4, build: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.joint, marks);
        build(self);
        self.joint = outer;
    }

    /// A grid of `columns` by `rows` quads. `corner` gives the place of each crossing, its
    /// [marks](Self::marked) and its colour. The side that shows is columns cross rows.
    pub fn surface(
        &mut self,
        [columns, rows]: [usize; 2],
        mut corner: impl FnMut(usize, usize) -> (Vec3, Vec4, Colour),
    ) {
        let (first, stride) = (self.vertices.len(), columns + 1);
        for index in 0..stride * (rows + 1) {
            let (column, row) = (index % stride, index / stride);
            let (point, marks, colour) = corner(column, row);
            self.marked(marks, |mesh| mesh.corner(point, colour));
            if column < columns && row < rows {
                self.triangle(first + index, [0, 1, stride + 1]);
                self.triangle(first + index, [0, stride + 1, stride]);
            }
        }
    }

    /// A lone corner, in a mesh that has nothing else and is drawn as [dots](crate::film::Subject::Dots).
    pub fn dot(&mut self, point: Vec3, colour: Colour) {
        self.indices.push(self.vertices.len() as u16);
        self.corner(point, colour);
    }

    /// A flat convex polygon, seen from both sides unless it is ground.
    pub fn sheet(&mut self, corners: &[Vec3], colour: Colour) {
        let first = self.vertices.len();
        corners.iter().for_each(|&corner| self.corner(corner, colour));
        self.fan(first, corners.len(), false);
        if self.role != Role::Ground {
            self.fan(first, corners.len(), true);
        }
    }

    /// A box that stands on `foot`, with its top scaled by `taper`: a roof if one part of it is 0.
    pub fn block(&mut self, foot: Vec3, size: Vec3, taper: Vec2, colour: Colour) {
        let first = self.vertices.len();
        for (spread, height) in [(Vec2::ONE, 0.0), (taper, 1.0)] {
            for corner in [vec2(0.5, 0.5), vec2(-0.5, 0.5), vec2(-0.5, -0.5), vec2(0.5, -0.5)] {
                self.corner(foot + (corner * spread).extend(height) * size, colour);
            }
        }
        self.skin(first, 4);
    }

    /// A prism with some `sides` between two points, with a radius at each: a cone if the second
    /// is 0.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radii: [f32; 2], sides: usize, colour: Colour) {
        let (first, axis) = (self.vertices.len(), (to - from).normalize_or(Vec3::Z));
        let u = vec3(0.0, 1.0, 0.0).cross(axis).normalize_or(Vec3::X);
        let spoke = |side: usize| {
            let round = turn((side as f32 + 0.5) / sides as f32);
            u * round.x + axis.cross(u) * round.y
        };
        (0..sides).for_each(|side| self.corner(from + spoke(side) * radii[0], colour));
        if radii[1] > 0.0 {
            (0..sides).for_each(|side| self.corner(to + spoke(side) * radii[1], colour));
            self.skin(first, sides);
        } else {
            self.corner(to, colour);
            (0..sides).for_each(|side| self.triangle(first, [side, (side + 1) % sides, sides]));
            self.fan(first, sides, true);
        }
    }

    /// The corners so far.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// The corners of each triangle. Its normal, by the cross product of its edges, points out.
    pub fn indices(&self) -> &[u16] {
        &self.indices
    }

    fn corner(&mut self, point: Vec3, colour: Colour) {
        assert!(self.vertices.len() < usize::from(u16::MAX), "a mesh has up to 65,535 corners");
        let paint = colour.with_fourth(if self.tinted { u8::MAX } else { 0 });
        self.vertices.push(Vertex {
            point: self.placement.transform_point3(point),
            joint: self.joint,
            paint,
        });
    }

    /// Joins two rings, and closes both ends.
    fn skin(&mut self, first: usize, sides: usize) {
        for side in 0..sides {
            let next = (side + 1) % sides;
            self.triangle(first, [side, next, sides + next]);
            self.triangle(first, [side, sides + next, sides + side]);
        }
        self.fan(first, sides, true);
        self.fan(first + sides, sides, false);
    }

    fn fan(&mut self, first: usize, corners: usize, reversed: bool) {
        for last in 2..corners {
            self.triangle(first, if reversed { [0, last, last - 1] } else { [0, last - 1, last] });
        }
    }

    fn triangle(&mut self, first: usize, corners: [usize; 3]) {
        self.indices.extend(corners.map(|corner| (first + corner) as u16));
    }
}
