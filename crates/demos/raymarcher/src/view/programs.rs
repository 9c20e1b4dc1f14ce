//! Joins a field's GLSL to the shaders that trace it.

use std::rc::Rc;

use stage::film::{Coat, Program};

use crate::field::{Field, OPERATIONS};

/// The side of the block of pixels that one cone of the first pass stands for.
pub const BLOCK: u32 = 4;
/// How many worlds' programs are kept, so that going back to one compiles nothing.
const KEPT: usize = 6;

const RAYS: &str = include_str!("shaders/rays.glsl");
const CHARTS: &str = include_str!("shaders/charts.glsl");
const BLOCKS: &str = include_str!("shaders/blocks.vert");
const FINISH: &str = include_str!("shaders/finish.glsl");
const LIGHT: &str = include_str!("shaders/light.glsl");

/// The programs that hold one field.
pub struct Tracer {
    /// The field's own GLSL.
    pub glsl: String,
    pub plain: bool,
    pub cones: Rc<Program>,
    pub march: Rc<Program>,
    /// The same with the X-ray's views, which are compiled only if they are asked for.
    pub opened: Rc<Program>,
    pub section: Rc<Program>,
}

/// Every program.
pub struct Programs {
    /// The field that the last tracer was asked for.
    field: Option<Rc<Field>>,
    /// The latest is last.
    tracers: Vec<Rc<Tracer>>,
    pub spread: Rc<Program>,
    pub props: Rc<Program>,
    pub average: Rc<Program>,
    pub compose: Rc<Program>,
}

impl Default for Programs {
    fn default() -> Self {
        let lit = [RAYS, LIGHT, include_str!("shaders/prop.frag")];
        let block = switches(false);
        let spread = [&block, OPERATIONS, RAYS, FINISH, include_str!("shaders/spread.frag")];
        Self {
            field: None,
            tracers: Vec::new(),
            spread: Program::on_dots(&[&block, BLOCKS], &spread, Coat::Solid),
            props: Program::on_meshes(&[include_str!("shaders/prop.vert")], &lit, Coat::Solid),
            average: Program::on_screen(&[include_str!("shaders/average.frag")], Coat::Wash),
            compose: Program::on_screen(&[include_str!("shaders/compose.frag")], Coat::Paint),
        }
    }
}

impl Programs {
    /// The tracer for a field: the `plain` one, or the fast one.
    pub fn tracer(&mut self, field: &Rc<Field>, plain: bool) -> Rc<Tracer> {
        let same =
            self.field.replace(Rc::clone(field)).is_some_and(|last| Rc::ptr_eq(&last, field));
        if let Some(last) = self.tracers.last().filter(|last| same && last.plain == plain) {
            return Rc::clone(last);
        }
        let glsl = field.glsl(!plain);
        let known =
            self.tracers.iter().position(|known| known.plain == plain && known.glsl == glsl);
        let tracer =
            known.map_or_else(|| Rc::new(Tracer::new(glsl, plain)), |at| self.tracers.remove(at));
        self.tracers.drain(..self.tracers.len().saturating_sub(KEPT));
        self.tracers.push(Rc::clone(&tracer));
        tracer
    }
}

impl Tracer {
    fn new(glsl: String, plain: bool) -> Self {
        let switches = switches(plain);
        let world = [&*switches, OPERATIONS, &glsl, RAYS];
        let cover = |pieces: &[&str], coat| Program::on_screen(&[&world, pieces].concat(), coat);
        let march = |xray: &[&str]| {
            let [trace, main] =
                [include_str!("shaders/trace.glsl"), include_str!("shaders/march.frag")];
            let fragment = [&world[..], &[LIGHT, FINISH, trace], xray, &[main]].concat();
            if plain {
                Program::on_screen(&fragment, Coat::Solid)
            } else {
                Program::on_dots(&[&switches, BLOCKS], &fragment, Coat::Solid)
            }
        };
        Self {
            cones: cover(&[include_str!("shaders/cone.frag")], Coat::Solid),
            march: march(&[]),
            opened: march(&[CHARTS, include_str!("shaders/xray.glsl")]),
            section: cover(&[CHARTS, include_str!("shaders/section.frag")], Coat::Paint),
            glsl,
            plain,
        }
    }
}

fn switches(plain: bool) -> String {
    format!("#define BLOCK {BLOCK}\n{}", if plain { "#define PLAIN" } else { "" })
}
