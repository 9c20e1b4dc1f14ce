//! Shapes that the town's models share.

use glam::{Vec2, Vec3, Vec4, vec2, vec3};
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::Mesh;

/// Shapes in the terms that `solid.vert` reads: a smooth one marks each corner with its normal.
pub trait Kit {
    /// A box on the middle of its base.
    fn slab(&mut self, foot: [f32; 3], size: [f32; 3], colour: Colour);
    /// A square strut.
    fn strut(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Colour);
    /// Turns radii and heights, from the bottom up, about the vertical. Its gores take turns at
    /// the colours.
    fn lathe(&mut self, foot: Vec3, profile: &[[f32; 2]], gores: usize, colours: &[Colour]);
    /// A ball with a radius and half a height. `rings` decides how round it is.
    fn ball(&mut self, centre: Vec3, radii: [f32; 2], rings: usize, colour: Colour);
    /// Flat parts that give off their own colour at night.
    fn glowing(&mut self, build: impl FnOnce(&mut Self));
}

impl Kit for Mesh {
    fn slab(&mut self, foot: [f32; 3], size: [f32; 3], colour: Colour) {
        self.block(foot.into(), size.into(), Vec2::ONE, colour);
    }

    fn strut(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Colour) {
        self.rod(from, to, [radius; 2], 4, colour);
    }

    fn lathe(&mut self, foot: Vec3, profile: &[[f32; 2]], gores: usize, colours: &[Colour]) {
        let last = profile.len() - 1;
        // One colour needs no seams, and so half the corners.
        let (strips, columns) = if colours.len() == 1 { (1, gores) } else { (gores, 1) };
        for strip in 0..strips {
            self.surface([columns, last], |column, row| {
                let round = turn((strip + column) as f32 / gores as f32);
                let [below, here, above] =
                    [row.max(1) - 1, row, last.min(row + 1)].map(|row| Vec2::from(profile[row]));
                let out = -(above - below).perp().normalize();
                let normal = (round * out.x).extend(out.y).extend(0.0);
                (foot + (round * here.x).extend(here.y), normal, colours[strip % colours.len()])
            });
        }
    }

    fn ball(&mut self, centre: Vec3, radii: [f32; 2], rings: usize, colour: Colour) {
        let ring = |ring| turn(ring as f32 / rings as f32 / 2.0 - 0.25) * Vec2::from(radii);
        let profile: Vec<_> = (0..=rings).map(|index| ring(index).to_array()).collect();
        self.lathe(centre, &profile, 2 * rings, &[colour]);
    }

    fn glowing(&mut self, build: impl FnOnce(&mut Self)) {
        self.marked(Vec4::W, build);
    }
}

/// A square from -1 to 1, for the shaders that turn it to face the camera.
pub fn card(mesh: &mut Mesh) {
    mesh.surface([1, 1], |x, y| {
        ((vec2(x as f32, y as f32) * 2.0 - 1.0).extend(0.0), Vec4::ZERO, Colour::WHITE)
    });
}

/// The four walls of a building of side 1, each marked with the way that it faces.
pub fn walls(mesh: &mut Mesh) {
    for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        mesh.surface([1, 1], |along, up| {
            let foot = out / 2.0 + out.perp() * (along as f32 - 0.5);
            (vec3(foot.x, foot.y, up as f32), out.extend(0.0).extend(0.0), Colour::WHITE)
        });
    }
}
