//! The passes that turn a frame's meshes into a picture under water.

use std::rc::Rc;

use glam::{Vec2, Vec3, Vec4};
use stage::Frame;
use stage::film::{Coat, Film, Plate, Program, Size};
use stage::motion::{ease_out, wave};
use stage::paint::Colour;
use stage::space::{Lens, Mesh};

use super::geometry::{centre, reach};
use super::models::{Cast, meshes};
use super::palette::DEEP;
use crate::rules::board::Role;
use crate::rules::flow::FULL;
use crate::rules::tuning::{DREAD, LOW_AIR};
use crate::rules::{Dive, Phase};

/// Each effect's name on its switch, and the uniform that sets its strength.
pub const EFFECTS: [(&str, &str); 5] = [
    ("Murk", "murk"),
    ("Caustics", "caustics"),
    ("Bloom", "bloom"),
    ("Vignette", "vignette"),
    ("Distortion", "distortion"),
];
const BLOOM: usize = 2;
const DISTORTION: usize = 4;
/// The gap between a blur's taps, as a share of the canvas's mean side.
const BLUR_STRIDE: f32 = 0.0062;

const fn plate(name: &'static str, share: f32, depth: bool) -> Plate {
    Plate { name, size: Size::Share(share), depth }
}

const SCENE: Plate = plate("scene", 1.0, true);
const FLOODED: Plate = plate("flooded", 1.0, false);
const HALO: Plate = plate("halo", 0.25, false);
const STREAKS: Plate = plate("streaks", 0.25, false);

pub struct Darkroom {
    /// Which of the [`EFFECTS`] are on.
    pub switches: [bool; EFFECTS.len()],
    meshes: Vec<Rc<Mesh>>,
    solid: Rc<Program>,
    water: Rc<Program>,
    gather: Rc<Program>,
    blurs: [Rc<Program>; 2],
    mask: Rc<Program>,
}

impl Default for Darkroom {
    fn default() -> Self {
        let pass = |source| Program::on_screen(&[source], Coat::Paint);
        let blur = |plate: Plate| {
            let source = format!("uniform sampler2D {0};\n#define SOURCE {0}", plate.name);
            Program::on_screen(&[&source, include_str!("shaders/blur.frag")], Coat::Paint)
        };
        let solid = [include_str!("shaders/solid.vert"), include_str!("shaders/solid.frag")];
        Self {
            switches: [true; EFFECTS.len()],
            meshes: meshes().map(Rc::new).collect(),
            solid: Program::on_meshes(&solid[..1], &solid[1..], Coat::Solid),
            water: pass(include_str!("shaders/water.frag")),
            gather: pass(include_str!("shaders/gather.frag")),
            blurs: [blur(HALO), blur(STREAKS)],
            mask: pass(include_str!("shaders/mask.frag")),
        }
    }
}

impl Darkroom {
    pub fn develop(&self, frame: &Frame<Dive>, lens: &Lens, cast: &Cast, film: &mut Film) {
        self.set_uniforms(frame, lens, film);
        film.onto(SCENE, Some(DEEP.light(1.0)));
        for (mesh, copies) in self.meshes.iter().zip(&cast.0) {
            film.meshes(&self.solid, mesh, copies);
        }
        film.onto(FLOODED, None);
        film.cover(&self.water);
        if self.switches[BLOOM] {
            film.onto(HALO, None);
            film.cover(&self.gather);
            let stride = BLUR_STRIDE * lens.size.element_sum() / 2.0 / lens.size;
            for (blur, (onto, way)) in self.blurs.iter().zip([(STREAKS, Vec2::X), (HALO, Vec2::Y)])
            {
                film.onto(onto, None);
                film.set("stride", stride * way);
                film.cover(blur);
            }
        } else {
            film.onto(HALO, Some(Colour::BLACK));
        }
        film.onto_canvas();
        film.cover(&self.mask);
    }

    fn set_uniforms(&self, frame: &Frame<Dive>, lens: &Lens, film: &mut Film) {
        let dive = frame.game;
        let ray = lens.ray(lens.size * Vec2::Y);
        film.set("to_clip", lens.to_clip());
        film.set("eye", lens.eye);
        film.set("torch", (-lens.forward - lens.down * 0.7 - lens.right * 0.45).normalize());
        film.set("ray", ray);
        film.set("ray_across", lens.ray(lens.size) - ray);
        film.set("ray_up", lens.ray(Vec2::ZERO) - ray);
        film.set("focus", lens.distance);
        film.set("reach", reach(&dive.board));
        film.set("seconds", frame.seconds);
        film.set("flow_light", light(dive, false));
        film.set("lamp_light", light(dive, true));

        let short = 1.0 - (dive.air as f32 / LOW_AIR as f32).min(1.0);
        let beat = if frame.calm { 1.0 } else { 0.85 + 0.15 * wave(frame.seconds) };
        let struggling = matches!(dive.phase, Phase::Playing | Phase::Drowned);
        film.set("panic", if struggling { short * beat } else { 0.0 });
        for (index, (&(_, uniform), on)) in EFFECTS.iter().zip(self.switches).enumerate() {
            // The X-ray's lines are drawn afterwards, and must lie on what they describe.
            let unwanted = index == DISTORTION && (frame.calm || frame.xray);
            film.set(uniform, if on && !unwanted { frame.params.get(&DREAD) / 100.0 } else { 0.0 });
        }
    }
}

/// All the lit lamps, or all the other lit pieces, as one light: its middle and its strength.
fn light(dive: &Dive, lamps: bool) -> Vec4 {
    let board = &dive.board;
    let places = board.find(|cell| !cell.is_empty() && (cell.role == Role::Lamp) == lamps);
    let (sum, count) = places.fold((Vec4::ZERO, 0.0), |(sum, count), place| {
        let charge = f32::from(dive.flow.lights[place].charge) / f32::from(FULL);
        (sum + centre(board, place).extend(1.0) * charge, count + 1.0)
    });
    let middle = if sum.w > 0.0 { sum.truncate() / sum.w } else { Vec3::ZERO };
    let strength = (sum.w / f32::max(count, 1.0)).sqrt();
    let surge =
        if let Phase::Blazing(ticks) = dive.phase { ease_out(ticks as f32 / 50.0) } else { 0.0 };
    middle.extend((strength + 0.7 * surge) * if lamps { 0.55 } else { 1.1 })
}
