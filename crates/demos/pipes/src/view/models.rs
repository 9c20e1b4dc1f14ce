//! Every mesh, built in code.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec2, vec3};
use playback::Rng;
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::{Instance, Mesh, Role};

use super::geometry::{aim, box_corners, rotation};
use super::palette::{ALARM, HULL, IRON, KELP, RUST};
use crate::rules::piece::Axis;

/// What a corner is made of, as `solid.frag` reads it. Glass runs from 1 to 2 along its length,
/// a bulb has a hot core, and anything below 0 is metal that sways by that much.
const METAL: [f32; 2] = [0.0; 2];
const GLASS: [f32; 2] = [1.0, 2.0];
const BULB: [f32; 2] = [4.0; 2];
const ALIGHT: [f32; 2] = [3.0; 2];
const BORE: f32 = 0.105;
const SIDES: usize = 18;
/// How many bays make the room's wall, and how far out they stand in board radii.
pub const BAYS: usize = 14;
pub const WALL: f32 = 2.7;

/// A mesh. The parts of a piece reach from its middle along x, and a bend goes on to y.
#[derive(Clone, Copy)]
pub enum Model {
    Tube,
    Bend,
    Bulb,
    Collar,
    Bands,
    Hub,
    Hoop,
    Strap,
    Socket,
    Tile,
    Wire,
    Drop,
    Fish,
    Weed,
    Bay,
    Floor,
}

/// How one copy of a mesh looks.
#[derive(Clone, Copy)]
pub struct Look {
    pub at: Vec3,
    pub turn: Quat,
    pub size: f32,
    /// How far the light has got through its piece, from 0 to 1.
    pub charge: f32,
    pub highlight: f32,
    /// How much of it is not lost in shadow.
    pub presence: f32,
}

impl Look {
    pub const fn at(at: Vec3, size: f32) -> Self {
        Self { at, size, turn: Quat::IDENTITY, charge: 0.0, highlight: 0.0, presence: 1.0 }
    }

    /// The same with a part turned within it.
    pub fn turned(self, turn: Quat) -> Self {
        Self { turn: self.turn * turn, ..self }
    }
}

/// The copies of each model in a frame.
#[derive(Default)]
pub struct Cast(pub [Vec<Instance>; BUILDERS.len()]);

impl Cast {
    /// For glass, `pose` is how far through its piece each end is. For the living, it is a phase.
    pub fn put(&mut self, model: Model, look: Look, tint: Colour, pose: [f32; 2]) {
        let scale = vec3(look.size, look.charge, look.highlight);
        let (pose, tint) = (pose.into(), tint.faded(look.presence));
        self.0[model as usize].push(Instance { at: look.at, scale, turn: look.turn, pose, tint });
    }
}

/// In the order of [`Model`].
const BUILDERS: [fn(&mut Mesh); 16] = [
    |mesh| lathe(mesh, &[[0.0, BORE], [0.485, BORE], [0.485, 0.0]], GLASS, Colour::WHITE),
    bend,
    |mesh| ball(mesh, 1.0, 10, BULB),
    collar,
    bands,
    |mesh| ball(mesh, 0.175, 8, METAL),
    hoop,
    strap,
    socket,
    tile,
    |mesh| mesh.rod(Vec3::ZERO, Vec3::X, [0.008; 2], 4, Colour::WHITE),
    |mesh| ball(mesh, 1.0, 3, ALIGHT),
    fish,
    weed,
    bay,
    floor,
];

pub fn meshes() -> impl Iterator<Item = Mesh> {
    BUILDERS.into_iter().enumerate().map(|(index, build)| {
        Mesh::new(Role::Solid, |mesh| {
            if index < Model::Weed as usize { mesh.tinted(build) } else { build(mesh) }
        })
    })
}

/// A surface round the x axis. `ring` gives each row's x and radius, then its normal the same way.
fn revolve(
    mesh: &mut Mesh,
    [sides, rows]: [usize; 2],
    colour: Colour,
    ring: &dyn Fn(usize) -> (Vec2, Vec2, f32),
) {
    mesh.surface([sides, rows], |side, row| {
        let (round, (at, normal, stuff)) = (turn(side as f32 / sides as f32), ring(row));
        let swept = |flat: Vec2| vec3(flat.x, flat.y * round.x, flat.y * round.y);
        (swept(at), swept(normal).extend(stuff), colour)
    });
}

/// Turns an outline of x and radius, with a crease at each of its points.
fn lathe(mesh: &mut Mesh, outline: &[[f32; 2]], stuff: [f32; 2], colour: Colour) {
    for (index, pair) in outline.windows(2).enumerate() {
        let normal = (Vec2::from(pair[1]) - Vec2::from(pair[0])).normalize().perp();
        revolve(mesh, [SIDES, 1], colour, &|row| {
            (pair[row].into(), normal, stuff[(index + row).min(1)])
        });
    }
}

fn ball(mesh: &mut Mesh, radius: f32, rows: usize, stuff: [f32; 2]) {
    revolve(mesh, [rows * 2, rows], Colour::WHITE, &|row| {
        let normal = turn(0.5 - 0.5 * row as f32 / rows as f32);
        (normal * radius, normal, stuff[0])
    });
}

/// One of the three round a lamp.
fn hoop(mesh: &mut Mesh) {
    revolve(mesh, [20, 4], Colour::WHITE, &|row| {
        let normal = turn(0.5 - row as f32 / 4.0);
        (Vec2::Y * 0.245 + normal * 0.016, normal, METAL[0])
    });
}

fn bend(mesh: &mut Mesh) {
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

fn collar(mesh: &mut Mesh) {
    let outline =
        [[0.36, BORE], [0.375, 0.13], [0.44, 0.13], [0.45, 0.172], [0.5, 0.172], [0.5, 0.095]];
    lathe(mesh, &outline, METAL, Colour::WHITE);
}

/// The sleeve and nut that mark a welded arm.
fn bands(mesh: &mut Mesh) {
    lathe(mesh, &[[0.27, BORE], [0.28, 0.145], [0.44, 0.145]], METAL, Colour::WHITE);
    mesh.rod(Vec3::X * 0.37, Vec3::X * 0.47, [0.215; 2], 6, Colour::WHITE);
}

/// One of the three round a pump.
fn strap(mesh: &mut Mesh) {
    let outline =
        [[-0.04, 0.27], [-0.04, 0.32], [-0.025, 0.335], [0.025, 0.335], [0.04, 0.32], [0.04, 0.27]];
    lathe(mesh, &outline, METAL, Colour::WHITE);
}

/// An open frame, to drop a piece into.
fn socket(mesh: &mut Mesh) {
    for corner in box_corners().map(|corner| corner * 0.24) {
        for axis in Vec3::AXES.into_iter().filter(|axis| axis.dot(corner) < 0.0) {
            mesh.rod(corner - axis * 0.012, corner + axis * 0.492, [0.018; 2], 4, Colour::WHITE);
        }
    }
}

/// A riveted plate behind a cell of a flat board. It faces along x.
fn tile(mesh: &mut Mesh) {
    mesh.place(Affine3A::from_quat(aim(Vec3::Z, Vec3::Y).inverse()), |mesh| {
        mesh.block(Vec3::Z * -0.39, vec3(0.985, 0.985, 0.05), Vec2::splat(0.94), Colour::WHITE);
        for corner in &box_corners()[..4] {
            let at = (corner * 0.39).with_z(-0.34);
            mesh.rod(at, at + Vec3::Z * 0.025, [0.03, 0.018], 6, Colour::WHITE);
        }
    });
}

/// It swims along x.
fn fish(mesh: &mut Mesh) {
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

fn weed(mesh: &mut Mesh) {
    mesh.surface([4, 12], |side, row| {
        let (round, height) = (turn(side as f32 / 4.0), row as f32 / 12.0);
        let width = (1.0 - height) * (0.012 + 0.035 * (row % 2) as f32 * height + 0.02 * height);
        let point = (round * vec2(width, width * 0.5)).extend(height);
        (point, round.extend(0.4).extend(-0.09 * height), KELP)
    });
}

/// One stretch of wall, in board radii. It stands on the origin and faces along negative y.
fn bay(mesh: &mut Mesh) {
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
fn floor(mesh: &mut Mesh) {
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
