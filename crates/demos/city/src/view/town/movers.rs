//! The models that are placed afresh each frame. Each faces along x.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::Mesh;

use super::kit::Kit;
use super::strand::WHEEL;
use crate::rules::route::CARRIAGE;
use crate::view::palette::*;

/// Where a track-side lamp's bulb is, from the foot of its post.
pub const BULB: Vec3 = vec3(0.0, -1.5, 4.2);
pub const GONDOLAS: usize = 12;

/// In the order of [`MODELS`].
#[derive(Clone, Copy)]
pub enum Model {
    Yacht,
    Tug,
    Buoy,
    Car,
    Carriage,
    Lamp,
    Pier,
    Wheel,
    Gondola,
    Balloon,
    Gull,
}

pub const MODELS: [fn(&mut Mesh); 11] =
    [yacht, tug, buoy, car, carriage, lamp, pier, wheel, gondola, balloon, gull];

/// A round-bilged hull with a sheer that rises to the bow, and its deck.
fn hull(mesh: &mut Mesh, half: Vec2, colour: Colour) {
    const STATIONS: usize = 16;
    let gunwale = |station: usize| {
        let round = turn(station as f32 / STATIONS as f32);
        let fine = 1.0 - 0.45 * round.x.max(0.0);
        vec3(round.x.max(-0.8) * half.x, round.y * half.y * fine, 1.0 + 0.5 * round.x.max(0.0))
    };
    for (strake, paint) in
        [([[0.55, -1.7], [0.97, -0.35]], colour), ([[0.97, -0.35], [1.0, 0.0]], CREAM)]
    {
        mesh.surface([STATIONS, 1], |station, row| {
            let (edge, [spread, drop]) = (gunwale(station), strake[row]);
            let normal = (edge.truncate() / (half * half)).normalize().extend(-0.3).extend(0.0);
            ((edge.truncate() * spread).extend(edge.z + drop), normal, paint)
        });
    }
    mesh.surface([STATIONS, 1], |station, row| {
        let edge = gunwale(station);
        (if row == 0 { edge } else { Vec3::Z }, Vec3::Z.extend(0.0), SAND.mix(WOOD, 0.4))
    });
}

fn yacht(mesh: &mut Mesh) {
    hull(mesh, vec2(4.8, 1.7), NAVY);
    mesh.slab([-0.6, 0.0, 1.0], [2.6, 1.5, 0.7], CREAM);
    mesh.strut(vec3(0.8, 0.0, 1.0), vec3(0.8, 0.0, 11.4), 0.11, WOOD);
    let sail = |mesh: &mut Mesh, tack: Vec3, clew: Vec3| {
        for face in [1.0, -1.0] {
            mesh.surface([4, 4], |across, up| {
                let (across, up) = (0.5 + face * (across as f32 / 4.0 - 0.5), up as f32 / 4.0);
                let belly = 3.2 * across * (1.0 - across) * (1.0 - up * up);
                let point =
                    tack.lerp(clew, across).lerp(vec3(0.8, 0.0, 11.2), up) + Vec3::Y * belly;
                (point, (vec3(0.9 - 1.8 * across, 1.0, 0.2) * face).extend(0.0), Colour::WHITE)
            });
        }
    };
    mesh.tinted(|mesh| sail(mesh, vec3(4.6, 0.0, 1.7), vec3(1.1, 0.7, 2.0)));
    sail(mesh, vec3(0.7, 0.0, 2.2), vec3(-4.0, 0.9, 2.3));
}

fn tug(mesh: &mut Mesh) {
    hull(mesh, vec2(5.0, 2.3), RED);
    mesh.slab([0.2, 0.0, 1.0], [4.4, 2.6, 1.3], CREAM);
    mesh.slab([1.2, 0.0, 2.3], [2.0, 2.1, 1.5], CREAM);
    mesh.glowing(|mesh| mesh.slab([1.3, 0.0, 2.85], [1.95, 2.2, 0.65], LAMPLIGHT.mix(NAVY, 0.3)));
    mesh.slab([1.2, 0.0, 3.8], [2.7, 2.7, 0.2], TEAL);
    mesh.lathe(vec3(-1.0, 0.0, 2.3), &[[0.7, 0.0], [0.65, 2.0]], 10, &[GOLD]);
    mesh.lathe(vec3(-1.0, 0.0, 4.3), &[[0.66, 0.0], [0.66, 0.5], [0.0, 0.5]], 10, &[INK]);
    mesh.strut(vec3(1.4, 0.0, 4.0), vec3(1.4, 0.0, 6.0), 0.07, INK);
}

fn buoy(mesh: &mut Mesh) {
    mesh.ball(Vec3::ZERO, [1.1, 0.8], 5, RED);
    mesh.lathe(Vec3::ZERO, &[[0.7, 0.5], [0.15, 2.6]], 8, &[CREAM, RED]);
    mesh.glowing(|mesh| mesh.slab([0.0, 0.0, 2.6], [0.4; 3], MINT));
}

fn car(mesh: &mut Mesh) {
    mesh.slab([0.0; 3], [2.9, 1.7, 0.4], INK);
    mesh.tinted(|mesh| {
        mesh.slab([0.0, 0.0, 0.3], [3.8, 1.8, 0.75], Colour::WHITE);
        mesh.slab([-0.3, 0.0, 1.65], [1.6, 1.5, 0.1], Colour::WHITE);
    });
    mesh.block(vec3(-0.3, 0.0, 1.05), vec3(2.4, 1.7, 0.6), vec2(0.65, 0.85), NAVY);
    mesh.glowing(|mesh| {
        mesh.slab([1.9, 0.0, 0.65], [0.1, 1.5, 0.25], CREAM);
        mesh.slab([-1.9, 0.0, 0.65], [0.1, 1.5, 0.25], FIRES[0]);
    });
}

fn carriage(mesh: &mut Mesh) {
    let length = CARRIAGE - 0.6;
    mesh.slab([0.0, 0.0, 0.0], [length - 1.4, 2.0, 0.5], INK);
    mesh.slab([0.0, 0.0, 0.5], [length, 2.5, 1.1], RED);
    mesh.glowing(|mesh| mesh.slab([0.0, 0.0, 1.6], [length - 0.2, 2.3, 0.9], LAMPLIGHT));
    for post in -2..=2 {
        mesh.slab([post as f32 * (length / 4.0 - 0.1), 0.0, 1.6], [0.4, 2.5, 0.9], RED);
    }
    mesh.block(Vec3::Z * 2.5, vec3(length, 2.5, 0.5), vec2(0.94, 0.6), CREAM);
}

fn lamp(mesh: &mut Mesh) {
    let elbow = Vec3::Z * (BULB.z - 0.2);
    mesh.strut(Vec3::NEG_Z * 0.3, elbow, 0.13, NAVY);
    mesh.strut(elbow, BULB + Vec3::Z * 0.3, 0.11, NAVY);
    mesh.glowing(|mesh| mesh.slab(BULB.into(), [0.55, 0.8, 0.3], LAMPLIGHT));
}

/// A column of height 1.
fn pier(mesh: &mut Mesh) {
    mesh.lathe(Vec3::ZERO, &[[1.15, 0.0], [0.8, 1.0]], 8, &[CREAM]);
}

/// Its axle lies along y.
fn wheel(mesh: &mut Mesh) {
    mesh.rod(Vec3::NEG_Y * 2.4, Vec3::Y * 2.4, [1.3; 2], 10, GOLD);
    for spoke in 0..2 * GONDOLAS {
        let rim = |spoke: usize, side: f32| {
            let round = turn(spoke as f32 / (2 * GONDOLAS) as f32) * WHEEL;
            vec3(round.x, side, round.y)
        };
        mesh.glowing(|mesh| {
            for side in [-1.2, 1.2] {
                mesh.strut(rim(spoke, side), rim(spoke + 1, side), 0.36, CREAM);
            }
            let side = if spoke % 2 == 0 { 1.2 } else { -1.2 };
            mesh.strut(Vec3::Y * side, rim(spoke, side), 0.2, [CORAL, MINT][spoke % 2]);
            mesh.strut(rim(spoke, 2.0) * 0.6, rim(spoke + 1, 2.0) * 0.6, 0.24, GOLD);
        });
    }
}

fn gondola(mesh: &mut Mesh) {
    mesh.strut(Vec3::ZERO, Vec3::NEG_Z * 2.0, 0.1, CREAM);
    mesh.tinted(|mesh| {
        mesh.lathe(Vec3::ZERO, &[[0.0, -3.1], [1.0, -2.8], [1.2, -1.9]], 8, &[Colour::WHITE]);
        mesh.lathe(Vec3::ZERO, &[[1.3, -0.9], [0.0, -0.1]], 8, &[Colour::WHITE]);
    });
}

fn balloon(mesh: &mut Mesh) {
    let crown = (0..=9).map(|ring| turn(ring as f32 / 26.0 - 0.096) * 6.0 + vec2(0.0, 11.0));
    let mut envelope = vec![[1.1, 2.8], [2.0, 4.0], [3.5, 5.8]];
    envelope.extend(crown.map(|point| point.to_array()));
    mesh.tinted(|mesh| mesh.lathe(Vec3::ZERO, &envelope, 28, &[Colour::WHITE]));
    // A sash, which stands just proud of the envelope.
    mesh.place(Affine3A::from_scale(vec3(1.012, 1.012, 1.0)), |mesh| {
        mesh.lathe(Vec3::ZERO, &envelope[4..7], 28, &[CREAM, CREAM, NAVY, NAVY]);
    });
    mesh.slab([0.0; 3], [1.5, 1.5, 1.1], WOOD);
    mesh.glowing(|mesh| mesh.rod(Vec3::Z * 1.1, Vec3::Z * 2.9, [0.2, 0.7], 4, GOLD));
}

/// Scaling it in z flaps its wings.
fn gull(mesh: &mut Mesh) {
    for side in [-1.0, 1.0] {
        let wrist = vec3(0.25, 0.7 * side, 0.4);
        mesh.sheet(&[Vec3::X * 0.45, wrist, Vec3::NEG_X * 0.4], Colour::WHITE);
        mesh.sheet(
            &[wrist, vec3(-0.3, 1.6 * side, 0.3), vec3(-0.2, 0.3 * side, 0.15)],
            Colour::WHITE,
        );
    }
}
