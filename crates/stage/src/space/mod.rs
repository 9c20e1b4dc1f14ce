//! Lit low-poly 3D. Every copy of a mesh is drawn in one instanced call.
//!
//! The ground is the plane where z is 0, with x and y as on a map (y runs south) and z up. A frame
//! is drawn in layers: the ground's meshes, whatever is painted on the ground, the shadows of the
//! solid meshes, and those meshes themselves.

mod lens;
mod mesh;
mod orbit;

use glam::{Quat, Vec2, Vec3};

pub use self::lens::Lens;
pub use self::mesh::{Mesh, Role, Vertex};
pub use self::orbit::Orbit;
use crate::paint::{Colour, Painter};

/// One copy of a mesh, laid out as the GPU reads it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Instance {
    /// Where its origin goes.
    pub at: Vec3,
    /// Its size along its own axes.
    pub scale: Vec3,
    /// How it is turned.
    pub turn: Quat,
    /// The angles of its two [joints](Mesh::hinged), in radians.
    pub pose: Vec2,
    /// The colour of its [tinted](Mesh::tinted) parts. Fading it washes the whole mesh in white.
    pub tint: Colour,
}

impl Instance {
    /// Upright at its own size, facing along x.
    pub const fn at(at: Vec3) -> Self {
        Self { at, scale: Vec3::ONE, turn: Quat::IDENTITY, pose: Vec2::ZERO, tint: Colour::WHITE }
    }

    /// Turns it about the vertical so that its x axis lies along the unit vector `heading`.
    #[inline]
    pub fn facing(self, heading: Vec2) -> Self {
        // Halfway between x and the heading, which needs no angle.
        let half = (heading + Vec2::X).normalize_or(Vec2::Y);
        Self { turn: Quat::from_xyzw(0.0, 0.0, half.y, half.x), ..self }
    }
}

/// One sun, the light of the sky, and haze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The unit vector towards the sun, which must be above the horizon.
    pub towards: Vec3,
    /// What the sun adds to a face that looks straight at it.
    pub sun: Colour,
    /// What lights a face that looks up. One that looks sideways gets less.
    pub sky: Colour,
    /// What a shadow lays over the ground.
    pub shade: Colour,
    /// What everything fades into.
    pub haze: Colour,
    /// How far from the camera the haze starts, and where nothing else is left.
    pub haze_between: [f32; 2],
}

impl Default for Light {
    fn default() -> Self {
        let grey = Colour::hex(0x80_8080);
        let (shade, haze_between) = (Colour::BLACK.faded(0.4), [1e4, 2e4]);
        Self { towards: Vec3::Z, sun: grey, sky: grey, shade, haze: grey, haze_between }
    }
}

/// Collects one picture in 3D.
#[derive(Debug, Default)]
pub struct Space {
    /// The camera.
    pub lens: Lens,
    /// The light.
    pub light: Light,
    /// What is painted on the ground, in the ground's own units. Labels are not shown.
    pub ground: Painter,
    copies: Vec<Vec<Instance>>,
}

impl Space {
    /// Adds a copy of the mesh with this index in [`Demo::meshes`](crate::Demo::meshes).
    #[inline]
    pub fn put(&mut self, mesh: usize, instance: Instance) {
        if mesh >= self.copies.len() {
            self.copies.resize_with(mesh + 1, Vec::new);
        }
        self.copies[mesh].push(instance);
    }

    /// The copies of each mesh so far.
    pub fn copies(&self) -> &[Vec<Instance>] {
        &self.copies
    }

    /// Starts a new picture, keeping the memory.
    pub fn clear(&mut self) {
        self.ground.clear();
        self.copies.iter_mut().for_each(Vec::clear);
    }
}
