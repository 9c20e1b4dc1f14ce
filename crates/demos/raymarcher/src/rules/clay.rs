//! The studio's sculpture: a list of lumps, each added to or cut from all those before it.
//!
//! Only each lump's form and mode shape the shader. Everything else about it is a knob.

use glam::{UVec3, Vec2, Vec3, Vec4, uvec3, vec3, vec4};
use serde::Serialize;

use crate::field::{Shape, Term, ball, block, rgb, ring, rod, twist};

/// The most lumps in a sculpture. Each takes four of the 224 uniform vectors that every GPU has.
pub const MOST_LUMPS: usize = 48;
/// The far corner of the space that a lump's middle stays in, in centimetres.
pub const ROOM: UVec3 = uvec3(1000, 1000, 800);
/// The glazes, with their names.
pub const GLAZES: [(&str, u32); 6] = [
    ("Ivory", 0xf4_ece0),
    ("Coral", 0xf0_6a58),
    ("Gold", 0xf4_b840),
    ("Jade", 0x38_b8a0),
    ("Cobalt", 0x40_68d8),
    ("Ink", 0x28_2838),
];
/// The name, unit, least value and greatest value of each of a lump's dials.
pub const DIALS: [(&str, &str, u16, u16); 6] = [
    ("Size", " cm", 5, 250),
    ("Blend", " cm", 0, 100),
    ("Stretch", "%", 10, 500),
    ("Lean", "°", 0, 180),
    ("Spin", "°", 0, 360),
    ("Twist", "°/m", 0, 120),
];

/// A primitive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Form {
    Ball,
    Box,
    Ring,
    Rod,
}

/// Each form, with its name.
pub const FORMS: [(Form, &str); 4] =
    [(Form::Ball, "Ball"), (Form::Box, "Box"), (Form::Ring, "Ring"), (Form::Rod, "Rod")];

/// What a lump does to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mode {
    /// A union.
    Add,
    /// A subtraction.
    Carve,
    /// An intersection.
    Trim,
}

/// Each mode, with its name.
pub const MODES: [(Mode, &str); 3] =
    [(Mode::Add, "Add"), (Mode::Carve, "Carve"), (Mode::Trim, "Trim")];

/// One shape. Its numbers are whole, so that a link holds them exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lump {
    /// What it is.
    pub form: Form,
    /// What it does.
    pub mode: Mode,
    /// One of the [`GLAZES`].
    pub glaze: u8,
    /// Its middle, within the [`ROOM`].
    pub at: UVec3,
    /// The value of each of the [`DIALS`].
    pub dials: [u16; 6],
    /// Whether the tour put it there, and so may change it.
    pub borrowed: bool,
}

const fn lump(form: Form, mode: Mode, glaze: u8, [x, z]: [u32; 2], dials: [u16; 6]) -> Lump {
    Lump { form, mode, glaze, at: uvec3(x, 500, z), dials, borrowed: false }
}

/// What the studio starts with.
pub const TEAPOT: [Lump; 7] = [
    lump(Form::Ball, Mode::Add, 4, [500, 135], [170, 0, 80, 0, 0, 0]),
    lump(Form::Ring, Mode::Add, 0, [500, 12], [100, 20, 50, 0, 0, 0]),
    lump(Form::Ring, Mode::Add, 0, [315, 160], [78, 25, 65, 90, 90, 0]),
    lump(Form::Rod, Mode::Add, 4, [700, 175], [24, 50, 170, 140, 0, 0]),
    lump(Form::Ball, Mode::Carve, 0, [766, 256], [26, 6, 100, 0, 0, 0]),
    lump(Form::Ring, Mode::Add, 2, [500, 254], [84, 3, 30, 0, 0, 0]),
    lump(Form::Ball, Mode::Add, 2, [500, 300], [24, 22, 100, 0, 0, 0]),
];

impl Lump {
    /// A new one, above the middle of the floor.
    pub fn new(form: Form, glaze: u8) -> Self {
        let size = if form == Form::Rod { 25 } else { 60 };
        lump(form, Mode::Add, glaze, [500, 380], [size, 35, 100, 0, 0, 0])
    }

    /// Its middle in metres, from the middle of the floor.
    pub fn centre(&self) -> Vec3 {
        self.at.as_vec3() / 100.0 - vec3(5.0, 5.0, 0.0)
    }

    /// The same lump as near to a point as the room allows.
    pub fn moved_to(self, centre: Vec3) -> Self {
        Self { at: ((centre + vec3(5.0, 5.0, 0.0)) * 100.0).round().as_uvec3().min(ROOM), ..self }
    }

    /// Whether every number is in its range.
    pub fn is_sound(&self) -> bool {
        let fits =
            |(value, (_, _, least, most)): (&u16, (_, _, u16, u16))| (least..=most).contains(value);
        usize::from(self.glaze) < GLAZES.len()
            && self.at.cmple(ROOM).all()
            && self.dials.iter().zip(DIALS).all(fits)
    }

    /// Whether a dial can change how it looks. Only a box has edges to twist.
    pub fn feels(&self, dial: usize) -> bool {
        self.form == Form::Box || DIALS[dial].0 != "Twist"
    }

    /// The radius of a ball that holds it, in metres.
    pub fn reach(&self) -> f32 {
        let [size, _, stretch, ..] = self.dials.map(|dial| f32::from(dial) / 100.0);
        size * match self.form {
            Form::Ball => stretch.max(1.0),
            Form::Box => vec3(1.0, 1.0, stretch).length(),
            Form::Ring => 1.0 + stretch * 0.3,
            Form::Rod => 1.0 + stretch * 2.0,
        }
    }

    fn knobs(&self) -> [Vec4; 4] {
        let [size, blend, stretch, ..] = self.dials.map(|dial| f32::from(dial) / 100.0);
        let [.., lean, spin, rate] = self.dials.map(|dial| f32::from(dial).to_radians());
        let [lean, spin] = [-lean, -spin].map(Vec2::from_angle);
        // Only a box looks any different for a twist, which is fastest at its upright edges.
        let stretched = Vec2::new(1.0, rate * size * 2.0).length();
        [
            self.centre().extend(size),
            vec4(lean.x, lean.y, spin.x, spin.y),
            rgb(GLAZES[usize::from(self.glaze)].1).extend(blend.max(0.002)),
            vec4(stretch, rate, 1.0 / stretched, 0.0),
        ]
    }
}

/// The first knob is a ball that holds the whole sculpture, and then each lump has four.
pub fn knobs(lumps: &[Lump]) -> Vec<Vec4> {
    let added = || lumps.iter().filter(|lump| lump.mode == Mode::Add);
    let middle = added().map(Lump::centre).sum::<Vec3>() / added().count().max(1) as f32;
    // The blend leaves room for fillets. Any that swell further are cut off at this ball.
    let reach = |lump: &Lump| {
        lump.centre().distance(middle) + lump.reach() + f32::from(lump.dials[1]) / 100.0
    };
    let bound = middle.extend(added().map(reach).fold(0.0, f32::max));
    [bound].into_iter().chain(lumps.iter().flat_map(Lump::knobs)).collect()
}

/// The studio's floor, and the sculpture. The floor is part 0, and the lumps count from 1.
pub fn build(p: Term, lumps: &[Lump]) -> [Shape; 2] {
    let stone =
        Term::from(rgb(0xd0_b8ac)).mix(rgb(0x48_3c6c), (ball(p.pick("xy"), 3.6) / 3.0).saturate());
    let bound = ball(p - Term::knob(0, 0, 3), Term::knob(0, 3, 1));
    let sculpture = Shape::within(bound, || {
        let nothing = Shape::new(0, 50.0.into(), Vec3::ZERO);
        let made = lumps.iter().enumerate().fold(nothing, |made, (index, lump)| {
            let (shape, width) = (shape(p, index, lump.form), Term::knob(3 + 4 * index, 3, 1));
            let made = match lump.mode {
                Mode::Add => made.blend(shape, width),
                Mode::Carve => made.inside_out().blend(shape, width).inside_out(),
                Mode::Trim => made.inside_out().blend(shape.inside_out(), width).inside_out(),
            };
            Shape { distance: made.distance.named("sculpture", index + 1), ..made }
        });
        Shape { distance: made.distance.max(bound), ..made }.polished(0.07)
    });
    [Shape::new(0, p.pick("z"), stone).polished(0.06), sculpture]
}

fn shape(p: Term, index: usize, form: Form) -> Shape {
    let knob = |which: usize, first, width| Term::knob(1 + 4 * index + which, first, width);
    let (offset, size, stretch) = (p - knob(0, 0, 3), knob(0, 3, 1), knob(3, 0, 1));
    let spun = offset.pick("xy").rotate(knob(1, 2, 2));
    let leant = Term::join(&[spun.pick("x"), offset.pick("z")]).rotate(knob(1, 0, 2));
    let p = Term::join(&[leant.pick("x"), spun.pick("y"), leant.pick("y")]);
    let tall = Term::join(&[1.0.into(), 1.0.into(), stretch]);
    let distance = match form {
        Form::Ball => ball(p / tall, size) * stretch.min(1.0),
        Form::Box => {
            (block(twist(p, knob(3, 1, 1)), tall * size * 0.9) - size * stretch.min(1.0) * 0.1)
                * knob(3, 2, 1)
        }
        Form::Ring => ring(p, size, size * stretch * 0.3),
        Form::Rod => rod(p, size * stretch * 2.0, size),
    };
    Shape::new(index + 1, distance.named(FORMS[form as usize].1, index + 1), knob(2, 0, 3))
}
