//! The room, and what lives in it.

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3};
use playback::Rng;
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::Mesh;

use super::lathe::{ALIGHT, GLASS, lathe, revolve};
use crate::rules::piece::Axis;
use crate::view::geometry::{aim, rotation};
use crate::view::palette::{ALARM, HULL, IRON, KELP, RUST};

/// It swims along x.
pub fn fish(mesh: &mut Mesh) {
    const GIRTH: [f32; 9] = [0.012, 0.03, 0.06, 0.09, 0.112, 0.12, 0.108, 0.072, 0.0];
    /// The x and z of each corner, and how far it sways.
    const FINS: [([[f32; 2]; 3], f32); 4] = [
        ([[-0.45, 0.0], [-0.72, 0.2], [-0.58, 0.0]], 0.09),
        ([[-0.45, 0.0], [-0.66, -0.14], [-0.58, 0.0]], 0.09),
        ([[0.14, 0.1], [-0.09, 0.25], [-0.06, 0.08]], 0.04),
        ([[0.22, -0.08], [0.0, -0.22], [0.09, -0.08]], 0.03),
    ];
    mesh.surface([6, 8], |side, row| {
        let (round, x) = (turn(side as f32 / 6.0), (row as f32 / 8.0 - 0.5).min(0.46));
        let point = vec3(x, round.x * GIRTH[row] * 0.5, round.y * GIRTH[row]);
        let colour = IRON.mix(Colour::WHITE, 0.7 - 0.6 * round.y);
        (point, vec3(0.0, round.x, round.y).extend((x - 0.5) * 0.09), colour)
    });
    for (corners, sway) in FINS {
        mesh.marked(Vec4::W * -sway, |mesh| {
            mesh.sheet(&corners.map(|[x, z]| vec3(x, 0.0, z)), HULL)
        });
    }
}

pub fn weed(mesh: &mut Mesh) {
    mesh.surface([4, 12], |side, row| {
        let (round, height) = (turn(side as f32 / 4.0), row as f32 / 12.0);
        let width = (1.0 - height) * (0.012 + 0.035 * (row % 2) as f32 * height + 0.02 * height);
        let point = (round * vec2(width, width * 0.5)).extend(height);
        (point, round.extend(0.4).extend(-0.09 * height), KELP)
    });
}

/// One stretch of wall, in board radii. It stands on the origin and faces along negative y.
pub fn bay(mesh: &mut Mesh) {
    let slab = |mesh: &mut Mesh, foot: [f32; 3], size: [f32; 3], colour| {
        mesh.block(foot.into(), size.into(), Vec2::ONE, colour);
    };
    for (storey, shade) in [0.25, 0.0, 0.15, 0.3].into_iter().enumerate() {
        let z = storey as f32 * 1.1;
        slab(mesh, [0.0, 0.1, z], [1.3, 0.1, 1.1], HULL.mix(RUST, shade));
        slab(mesh, [0.0, 0.0, z + 1.04], [1.3, 0.2, 0.06], RUST);
    }
    slab(mesh, [0.615, -0.03, 0.0], [0.11, 0.26, 4.4], IRON.mix(RUST, 0.5));
    mesh.block(vec3(0.615, -0.1, 0.0), vec3(0.16, 0.6, 0.5), vec2(0.8, 0.3), IRON);
    for z in [0.68, 1.7] {
        let porthole =
            Affine3A::from_rotation_translation(aim(Vec3::NEG_Y, Vec3::X), vec3(0.0, 0.05, z));
        mesh.place(porthole, |mesh| {
            let rim = [vec2(0.0, 0.25), vec2(0.05, 0.23), vec2(0.05, 0.19), vec2(0.01, 0.17)];
            revolve(mesh, [20, 3], RUST, &|row| (rim[row], Vec2::ZERO, 0.0));
            revolve(mesh, [20, 1], Colour::hex(0x0c_2e3a), &|row| {
                (vec2(0.02, [0.18, 0.0][row]), Vec2::ZERO, ALIGHT[0])
            });
        });
    }
    mesh.marked(Vec4::W * ALIGHT[0], |mesh| {
        slab(mesh, [0.615, -0.17, 0.9], [0.025, 0.02, 0.05], ALARM)
    });
    mesh.rod(vec3(-0.62, -0.06, 0.14), vec3(0.62, -0.06, 0.14), [0.05; 2], 8, RUST);
    // The station's own conduit, which wakes as the board does.
    mesh.place(Affine3A::from_translation(vec3(0.0, -0.05, 0.3)), |mesh| {
        lathe(mesh, &[[-0.6, 0.022], [0.6, 0.022]], GLASS, Colour::hex(0x30_78c0));
    });
}

/// Rings of buckled deck plates, with what has fallen on them.
pub fn floor(mesh: &mut Mesh) {
    let mut rng = Rng::new(7);
    for ring in 0..8 {
        let (plates, inner) = (6 + ring * 5, ring as f32 * 0.42);
        for plate in 0..plates {
            let (sag, colour) = (rng.between(0.0, 0.02), HULL.mix(RUST, rng.between(-0.5, 0.4)));
            let corner = |(out, round): (f32, f32)| {
                let flat = turn((plate as f32 + round) / plates as f32) * (inner + out * 0.42);
                flat.extend(-sag * out)
            };
            let corners = [(0.02, 0.02), (0.98, 0.02), (0.98, 0.98), (0.02, 0.98)].map(corner);
            mesh.sheet(&corners, colour.mix(Colour::BLACK, rng.between(0.35, 0.55)));
        }
    }
    for index in 0..22 {
        let at = (turn(rng.between(0.0, 1.0)) * rng.between(1.7, 2.4)).extend(-0.03);
        let askew = rotation(Axis::Spin, rng.between(0.0, 4.0))
            * rotation(Axis::Tilt, rng.between(0.0, 0.15));
        mesh.place(Affine3A::from_rotation_translation(askew, at), |mesh| match index % 3 {
            0 => mesh.block(Vec3::ZERO, vec3(0.26, 0.2, 0.17), Vec2::ONE, HULL),
            1 => mesh.rod(Vec3::ZERO, Vec3::Z * 0.24, [0.08; 2], 10, RUST),
            _ => mesh.rod(vec3(-0.25, 0.0, 0.05), vec3(0.25, 0.0, 0.07), [0.035; 2], 8, IRON),
        });
    }
}
