//! Every mesh, built in code.

mod lathe;
mod parts;
mod scenery;

use glam::{Quat, Vec3, vec3};
use stage::paint::Colour;
use stage::space::{Instance, Mesh, Role};

use self::lathe::{ALIGHT, BULB, METAL, ball};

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
    parts::tube,
    parts::bend,
    |mesh| ball(mesh, 1.0, 10, BULB),
    parts::collar,
    parts::bands,
    |mesh| ball(mesh, 0.175, 8, METAL),
    parts::hoop,
    parts::strap,
    parts::socket,
    parts::tile,
    |mesh| mesh.rod(Vec3::ZERO, Vec3::X, [0.008; 2], 4, Colour::WHITE),
    |mesh| ball(mesh, 1.0, 3, ALIGHT),
    scenery::fish,
    scenery::weed,
    scenery::bay,
    scenery::floor,
];

/// Those before [`Model::Weed`] take each copy's tint, and the rest have colours of their own.
pub fn meshes() -> impl Iterator<Item = Mesh> {
    BUILDERS.into_iter().enumerate().map(|(index, build)| {
        Mesh::new(Role::Solid, |mesh| {
            if index < Model::Weed as usize { mesh.tinted(build) } else { build(mesh) }
        })
    })
}
