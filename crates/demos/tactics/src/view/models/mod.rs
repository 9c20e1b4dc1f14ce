//! Every mesh. The set is built once for each mission, with its lamplight baked in.

mod figures;
mod floor;
mod furniture;
pub mod lamps;
mod walls;

use glam::{Vec2, Vec3, vec3};
use stage::paint::Colour;
use stage::space::{Mesh, Role as Drawn};

use self::lamps::Lamps;
use super::palette::{BRASS, GOLD, WALNUT};
use crate::rules::cell::Cell;
use crate::rules::site::Site;
use crate::rules::unit::Role;

pub const FLOOR: usize = 0;
pub const SET: usize = 1;
pub const SKYLINE: usize = 2;
pub const DOOR: usize = 3;
pub const GATE: usize = 4;
pub const BAG: usize = 5;

/// The mesh of a role's figure.
pub fn figure(role: Role) -> usize {
    BAG + 1 + role as usize
}

/// The meshes, in the order of the constants above.
pub fn meshes(site: &Site) -> Vec<Mesh> {
    let lamps = Lamps::new(site);
    let set = Mesh::new(Drawn::Solid, |mesh| {
        for cell in Cell::all() {
            mesh.tinted(|mesh| {
                let mut bench =
                    Bench { mesh, at: cell.point(), light: lamps.at(site, cell.point(), cell) };
                walls::build(&mut bench, site, cell);
                furniture::build(&mut bench, site, cell);
            });
        }
    });
    let mut meshes = vec![
        Mesh::new(Drawn::Ground, |mesh| mesh.tinted(|mesh| floor::build(mesh, site, &lamps))),
        set,
        prop(Drawn::Shadowless, walls::skyline),
        prop(Drawn::Solid, |bench| {
            bench.slab([0.5, 0.0, 0.0], [0.96, 0.1, 0.8], WALNUT);
            bench.slab([0.5, 0.0, 0.8], [0.96, 0.13, 0.05], BRASS);
            bench.slab([0.5, 0.0, 0.35], [0.4, 0.13, 0.32], GOLD);
        }),
        prop(Drawn::Solid, |bench| {
            (1..7)
                .for_each(|bar| bench.slab([bar as f32 / 7.0, 0.0, 0.0], [0.06, 0.08, 1.0], GOLD));
            [0.15, 0.95]
                .into_iter()
                .for_each(|z| bench.slab([0.5, 0.0, z], [1.0, 0.14, 0.1], BRASS));
        }),
        prop(Drawn::Solid, |bench| {
            for (z, height, radii) in
                [(0.0, 0.14, [0.17, 0.25]), (0.14, 0.22, [0.25, 0.06]), (0.36, 0.12, [0.05, 0.14])]
            {
                bench.drum([0.0, 0.0, z], height, radii, GOLD);
            }
        }),
    ];
    let roles = Role::CREW.iter().chain(&Role::STAFF);
    meshes.extend(roles.map(|&role| Mesh::new(Drawn::Solid, |mesh| figures::build(mesh, role))));
    meshes
}

fn prop(drawn: Drawn, build: fn(&mut Bench)) -> Mesh {
    Mesh::new(drawn, |mesh| build(&mut Bench { mesh, at: Vec2::ZERO, light: Vec3::ONE }))
}

/// A colour under a light.
fn lit(colour: Colour, light: Vec3) -> Colour {
    let [red, green, blue] =
        (colour.channels().truncate() * light * 255.0).to_array().map(|it| it as u8);
    Colour::hex(u32::from_be_bytes([0, red, green, blue]))
}

/// Builds in one place, under one light.
struct Bench<'a> {
    mesh: &'a mut Mesh,
    at: Vec2,
    light: Vec3,
}

impl Bench<'_> {
    /// A box, by the middle of its foot and its size.
    fn slab(&mut self, foot: [f32; 3], size: [f32; 3], colour: Colour) {
        self.wedge(foot, size, 1.0, colour);
    }

    /// The same with a smaller or larger top.
    #[inline(never)]
    fn wedge(&mut self, foot: [f32; 3], size: [f32; 3], taper: f32, colour: Colour) {
        let foot = self.at.extend(0.0) + Vec3::from(foot);
        self.mesh.block(foot, size.into(), Vec2::splat(taper), lit(colour, self.light));
    }

    /// An upright prism, with a radius at its foot and another at its top.
    #[inline(never)]
    fn drum(&mut self, foot: [f32; 3], height: f32, radii: [f32; 2], colour: Colour) {
        let foot = self.at.extend(0.0) + Vec3::from(foot);
        self.mesh.rod(foot, foot + vec3(0.0, 0.0, height), radii, 8, lit(colour, self.light));
    }

    /// A box that gives its own light.
    fn neon(&mut self, foot: [f32; 3], size: [f32; 3], colour: Colour) {
        let light = std::mem::replace(&mut self.light, Vec3::ONE);
        self.slab(foot, size, colour);
        self.light = light;
    }
}
