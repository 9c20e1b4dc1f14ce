//! The parts that pieces are put together from.

use glam::{Affine3A, Vec2, Vec3, vec3};
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::Mesh;

use super::lathe::{GLASS, METAL, SIDES, lathe, revolve};
use crate::view::geometry::{aim, box_corners};

/// The radius of the glass.
const BORE: f32 = 0.105;

pub fn tube(mesh: &mut Mesh) {
    lathe(mesh, &[[0.0, BORE], [0.485, BORE], [0.485, 0.0]], GLASS, Colour::WHITE);
}

/// One of the three round a lamp.
pub fn hoop(mesh: &mut Mesh) {
    revolve(mesh, [20, 4], Colour::WHITE, &|row| {
        let normal = turn(0.5 - row as f32 / 4.0);
        (Vec2::Y * 0.245 + normal * 0.016, normal, METAL[0])
    });
}

pub fn bend(mesh: &mut Mesh) {
    const RADIUS: f32 = 0.27;
    const ROWS: usize = 12;
    mesh.surface([SIDES, ROWS], |side, row| {
        // The first and last two rows are straight, and the outermost close the ends.
        let swept = turn((row.clamp(2, ROWS - 2) - 2) as f32 / (ROWS - 4) as f32 / 4.0);
        let (out, along) = (vec3(-swept.y, -swept.x, 0.0), vec3(-swept.x, swept.y, 0.0));
        let straight = f32::from(row > ROWS - 2) - f32::from(row < 2);
        let middle = vec3(RADIUS, RADIUS, 0.0) + out * RADIUS + along * straight * (0.485 - RADIUS);
        let round = turn(side as f32 / SIDES as f32);
        let normal = out * round.x + along.cross(out) * round.y;
        let stuff = 1.5 + 0.25 * straight + 0.25 * (row.clamp(2, ROWS - 2) as f32 - 6.0) / 4.0;
        match row % ROWS {
            0 => (middle, (along * straight).extend(stuff), Colour::WHITE),
            _ => (middle + normal * BORE, normal.extend(stuff), Colour::WHITE),
        }
    });
}

pub fn collar(mesh: &mut Mesh) {
    let outline =
        [[0.36, BORE], [0.375, 0.13], [0.44, 0.13], [0.45, 0.172], [0.5, 0.172], [0.5, 0.095]];
    lathe(mesh, &outline, METAL, Colour::WHITE);
}

/// The sleeve and nut that mark a welded arm.
pub fn bands(mesh: &mut Mesh) {
    lathe(mesh, &[[0.27, BORE], [0.28, 0.145], [0.44, 0.145]], METAL, Colour::WHITE);
    mesh.rod(Vec3::X * 0.37, Vec3::X * 0.47, [0.215; 2], 6, Colour::WHITE);
}

/// One of the three round a pump.
pub fn strap(mesh: &mut Mesh) {
    let outline =
        [[-0.04, 0.27], [-0.04, 0.32], [-0.025, 0.335], [0.025, 0.335], [0.04, 0.32], [0.04, 0.27]];
    lathe(mesh, &outline, METAL, Colour::WHITE);
}

/// An open frame, to drop a piece into.
pub fn socket(mesh: &mut Mesh) {
    for corner in box_corners().map(|corner| corner * 0.24) {
        for axis in Vec3::AXES.into_iter().filter(|axis| axis.dot(corner) < 0.0) {
            mesh.rod(corner - axis * 0.012, corner + axis * 0.492, [0.018; 2], 4, Colour::WHITE);
        }
    }
}

/// A riveted plate behind a cell of a flat board. It faces along x.
pub fn tile(mesh: &mut Mesh) {
    mesh.place(Affine3A::from_quat(aim(Vec3::Z, Vec3::Y).inverse()), |mesh| {
        mesh.block(Vec3::Z * -0.39, vec3(0.985, 0.985, 0.05), Vec2::splat(0.94), Colour::WHITE);
        for corner in &box_corners()[..4] {
            let at = (corner * 0.39).with_z(-0.34);
            mesh.rod(at, at + Vec3::Z * 0.025, [0.03, 0.018], 6, Colour::WHITE);
        }
    });
}
