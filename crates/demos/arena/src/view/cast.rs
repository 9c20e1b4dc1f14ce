//! One frame's solids, glows and lamps. Everything on screen is a copy of one of a few meshes.

use glam::{Mat3, Quat, Vec2, Vec3, Vec4, vec2, vec3};
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::{Instance, Lens, Mesh};

/// Glows on the ground lie this far above it.
pub const FLOOR: f32 = 0.04;

/// A mesh that is one unit wide and deep, and runs one unit up from its origin.
#[derive(Clone, Copy)]
pub enum Form {
    Drum,
    Block,
    /// A block that narrows a little.
    Limb,
    /// One that narrows to a point.
    Spike,
}

pub const FORMS: [Form; 4] = [Form::Drum, Form::Block, Form::Limb, Form::Spike];

impl Form {
    pub fn build(self, colour: Colour, mesh: &mut Mesh) {
        let top = match self {
            Self::Drum => return mesh.rod(Vec3::ZERO, Vec3::Z, [0.5; 2], 40, colour),
            Self::Block => 1.0,
            Self::Limb => 0.66,
            Self::Spike => 0.04,
        };
        mesh.block(Vec3::ZERO, Vec3::ONE, Vec2::splat(top), colour);
    }
}

/// How a solid is lit. `solid.frag` has the same numbers.
#[derive(Clone, Copy)]
pub enum Finish {
    Stone,
    Facade,
    Paving,
    Armour,
    Neon,
}

/// What is drawn on a glow's square. `glow.frag` has the same numbers, and says what each takes.
#[derive(Clone, Copy)]
pub enum Glow {
    Spot,
    Sector,
    Ring,
    Streak,
    Crescent,
    Barrier,
}

/// A colour and a finish.
pub type Paint = (Colour, Finish);

/// A rotation about a unit axis, in turns.
pub fn spin(axis: Vec3, turns: f32) -> Quat {
    let half = turn(turns / 2.0);
    Quat::from_vec4((axis * half.y).extend(half.x))
}

/// The rotation that takes z along `up`, and x as near to `front` as it can.
pub fn basis(up: Vec3, front: Vec3) -> Quat {
    let up = up.normalize_or(Vec3::Z);
    let side = up.cross(front).normalize_or(up.any_orthonormal_vector());
    Quat::from_mat3(&Mat3::from_cols(side.cross(up), side, up))
}

#[derive(Default)]
pub struct Cast {
    pub lens: Lens,
    /// By [`Form`].
    pub solids: [Vec<Instance>; 4],
    pub glows: Vec<Instance>,
    pub barriers: Vec<Instance>,
    /// Pairs of a place and a colour. The shader takes the first three.
    pub lamps: Vec<Vec4>,
    /// How white the solids now being added are, from 0 to 1.
    pub flash: f32,
}

impl Cast {
    #[inline(never)]
    pub fn solid(&mut self, form: Form, at: Vec3, scale: Vec3, turn: Quat, (tint, finish): Paint) {
        let pose = vec2(f32::from(finish as u8), self.flash);
        self.solids[form as usize].push(Instance { at, scale, turn, pose, tint });
    }

    /// An upright block.
    #[inline(never)]
    pub fn block(&mut self, foot: Vec3, size: Vec3, heading: Vec2, paint: Paint) {
        self.solid(Form::Block, foot, size, Instance::at(foot).facing(heading).turn, paint);
    }

    /// A solid from one point to another. Its `girth` is towards `front`, and then across.
    #[inline(never)]
    pub fn bone(
        &mut self,
        form: Form,
        [from, to]: [Vec3; 2],
        girth: Vec2,
        front: Vec3,
        paint: Paint,
    ) {
        self.solid(form, from, girth.extend(from.distance(to)), basis(to - from, front), paint);
    }

    #[inline(never)]
    pub fn glow(&mut self, glow: Glow, at: Vec3, half: Vec2, turn: Quat, pose: Vec2, tint: Colour) {
        self.glows.push(Instance {
            at,
            scale: half.extend(f32::from(glow as u8)),
            turn,
            pose,
            tint,
        });
    }

    /// A glow that lies on the ground.
    #[inline(never)]
    pub fn decal(
        &mut self,
        glow: Glow,
        at: Vec2,
        heading: Vec2,
        radius: f32,
        pose: Vec2,
        tint: Colour,
    ) {
        let flat = Instance::at(at.extend(FLOOR)).facing(heading);
        self.glow(glow, flat.at, Vec2::splat(radius), flat.turn, pose, tint);
    }

    /// A glow that faces the camera.
    #[inline(never)]
    pub fn sprite(&mut self, glow: Glow, at: Vec3, radius: f32, pose: Vec2, tint: Colour) {
        let turn = basis(self.lens.forward, self.lens.right);
        self.glow(glow, at, Vec2::splat(radius), turn, pose, tint);
    }

    pub fn spot(&mut self, at: Vec3, radius: f32, tint: Colour) {
        self.sprite(Glow::Spot, at, radius, Vec2::ZERO, tint);
    }

    /// A line of light that is brightest at `to`.
    #[inline(never)]
    pub fn streak(&mut self, from: Vec3, to: Vec3, width: f32, tint: Colour) {
        let (along, middle) = (to - from, from.midpoint(to));
        let normal = (middle - self.lens.eye).reject_from(along + vec3(1e-4, 0.0, 0.0));
        let half = vec2(along.length() / 2.0, width);
        self.glow(Glow::Streak, middle, half, basis(normal, along), Vec2::ZERO, tint);
    }

    pub fn lamp(&mut self, at: Vec3, colour: Colour, strength: f32) {
        self.lamps.extend([at.extend(0.0), colour.channels() * strength]);
    }
}
