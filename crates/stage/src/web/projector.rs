//! Runs a [`Film`], and keeps its programs, meshes and plates on the GPU.

use std::rc::{Rc, Weak};

use glam::UVec2;
use macroquad::miniquad::{
    FilterMode, Pipeline, RenderPass, RenderingBackend, ShaderError, ShaderId, TextureFormat,
    TextureId, TextureParams,
};
use wasm_bindgen::prelude::*;

use super::pipelines;
use super::renderer::{Renderer, Target, upload};
use super::solids::Model;
use crate::film::{Coat, Film, Plate, Program, Size, Step};
use crate::space::Mesh;

#[wasm_bindgen]
extern "C" {
    /// miniquad can only test depth while writing it.
    #[wasm_bindgen(js_namespace = gl, js_name = depthMask)]
    fn write_depth(on: bool);
    /// It also turns the scissor on only for a draw, and not for a clear.
    #[wasm_bindgen(js_namespace = gl)]
    fn enable(capability: u32);
}

const SCISSOR_TEST: u32 = 0x0c11;

struct Compiled {
    shader: ShaderId,
    pipeline: Pipeline,
    /// Each uniform's name and its floats in all, which is 0 for a sampler.
    inputs: Vec<(String, usize)>,
}

struct Exposed {
    name: &'static str,
    pixels: UVec2,
    pass: RenderPass,
    colour: TextureId,
    depth: Option<TextureId>,
}

#[derive(Default)]
pub struct Projector {
    /// `None` for one that failed, so that it is tried and reported once.
    programs: Vec<(Weak<Program>, Option<Compiled>)>,
    models: Vec<(Weak<Mesh>, Model)>,
    plates: Vec<Exposed>,
    /// The last film whose programs all compiled.
    good: Film,
    /// The plate being drawn on, which WebGL will not let a program read.
    current: &'static str,
    floats: Vec<f32>,
}

impl Projector {
    /// Takes the next film, unless one of its programs does not compile. That is an error the first
    /// time.
    pub fn load(&mut self, gpu: &mut dyn RenderingBackend, film: &Film) -> Result<(), ShaderError> {
        for step in film.steps() {
            let (Step::Cover(program) | Step::Meshes(program, ..)) = step else { continue };
            match find(&self.programs, program) {
                Some(index) if self.programs[index].1.is_none() => return Ok(()),
                Some(_) => {}
                None => {
                    let (compiled, error) = match compile(gpu, program) {
                        Ok(compiled) => (Some(compiled), None),
                        Err(error) => (None, Some(error)),
                    };
                    self.programs.push((Rc::downgrade(program), compiled));
                    error.map_or(Ok(()), Err)?;
                }
            }
        }
        self.good.clone_from(film);
        for (_, compiled) in self.programs.extract_if(.., |(kept, _)| kept.strong_count() == 0) {
            if let Some(Compiled { shader, pipeline, .. }) = compiled {
                gpu.delete_pipeline(pipeline);
                gpu.delete_shader(shader);
            }
        }
        for (_, model) in self.models.extract_if(.., |(kept, _)| kept.strong_count() == 0) {
            model.delete(gpu);
        }
        Ok(())
    }

    /// Runs the last good film, and leaves the canvas's pass open.
    pub fn show(&mut self, renderer: &mut Renderer, canvas: Target) {
        let (film, mut pixels) = (std::mem::take(&mut self.good), canvas.pixels);
        renderer.begin(None, canvas);
        for (index, step) in film.steps().iter().enumerate() {
            match step {
                Step::Onto(plate, _) => {
                    renderer.gpu.end_render_pass();
                    self.current = plate.map_or("", |plate| plate.name);
                    let plate = plate.map(|plate| self.expose(&mut *renderer.gpu, plate, canvas));
                    pixels = plate.map_or(canvas.pixels, |plate| plate.pixels);
                    renderer.begin(plate.map(|plate| plate.pass), Target { pixels, ..canvas });
                }
                Step::Within([from, to], _) => {
                    let (from, size) = (from.as_ivec2(), to.saturating_sub(*from).as_ivec2());
                    renderer.gpu.apply_scissor_rect(from.x, from.y, size.x, size.y);
                    enable(SCISSOR_TEST);
                }
                Step::Set(..) => {}
                Step::Cover(program) | Step::Meshes(program, ..) => {
                    self.draw(renderer, &film, index, program, pixels);
                }
            }
            if let Step::Onto(_, Some(colour)) | Step::Within(_, Some(colour)) = step {
                renderer.gpu.clear(Some(colour.channels().into()), Some(1.0), None);
            }
        }
        renderer.gpu.end_render_pass();
        renderer.begin(None, canvas);
        (self.good, self.current) = (film, "");
    }

    fn draw(
        &mut self,
        renderer: &mut Renderer,
        film: &Film,
        step: usize,
        program: &Rc<Program>,
        pixels: UVec2,
    ) {
        let compiled = find(&self.programs, program).and_then(|at| self.programs[at].1.as_ref());
        let Compiled { pipeline, inputs, .. } = compiled.expect("loading compiled it");
        let (resolution, mut images) = (pixels.as_vec2().to_array(), Vec::new());
        self.floats.clear();
        for (name, floats) in inputs {
            if *floats == 0 {
                images.push(self.image(name).unwrap_or(renderer.raster));
            } else {
                let end = self.floats.len() + floats;
                let given = if name == "resolution" { &resolution } else { film.value(name, step) };
                self.floats.extend_from_slice(given);
                self.floats.resize(end, 0.0);
            }
        }

        let gpu = &mut *renderer.gpu;
        gpu.apply_pipeline(pipeline);
        gpu.apply_uniforms_from_bytes(self.floats.as_ptr().cast(), size_of_val(&*self.floats));
        write_depth(program.coat != Coat::Glass);
        if let Step::Meshes(_, mesh, copies) = &film.steps()[step] {
            let index = find(&self.models, mesh).unwrap_or_else(|| {
                self.models.push((Rc::downgrade(mesh), Model::new(gpu, mesh)));
                self.models.len() - 1
            });
            let model = &mut self.models[index].1;
            upload(gpu, &mut model.instances, &film.instances()[copies.clone()]);
            model.draw(gpu, copies.len(), &images);
        } else {
            gpu.apply_bindings_from_slice(&[renderer.corners], renderer.indices, &images);
            gpu.draw(0, 6, 1);
        }
        write_depth(true);
    }

    fn image(&self, sampler: &str) -> Option<TextureId> {
        self.plates.iter().filter(|plate| plate.name != self.current).find_map(
            |plate| match sampler.strip_prefix(plate.name)? {
                "" => Some(plate.colour),
                "_depth" => plate.depth,
                _ => None,
            },
        )
    }

    /// The plate's textures, made again if its size has changed.
    fn expose(&mut self, gpu: &mut dyn RenderingBackend, plate: Plate, canvas: Target) -> &Exposed {
        let pixels = match plate.size {
            Size::Share(share) => (canvas.pixels.as_vec2() * share).ceil().as_uvec2(),
            Size::Pixels(pixels) => pixels,
        };
        let known = self.plates.iter().position(|known| known.name == plate.name);
        let index =
            known.filter(|&index| self.plates[index].pixels == pixels).unwrap_or_else(|| {
                let sized =
                    TextureParams { width: pixels.x, height: pixels.y, ..Default::default() };
                let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
                let deep = TextureParams {
                    format: TextureFormat::Depth32,
                    min_filter,
                    mag_filter,
                    ..sized
                };
                let colour = gpu.new_render_texture(sized);
                let depth = plate.depth.then(|| gpu.new_render_texture(deep));
                let pass = gpu.new_render_pass(colour, depth);
                // Only now, because making a texture rebinds whichever was bound before.
                known.inspect(|&stale| gpu.delete_render_pass(self.plates.remove(stale).pass));
                self.plates.push(Exposed { name: plate.name, pixels, pass, colour, depth });
                self.plates.len() - 1
            });
        &self.plates[index]
    }
}

fn find<K, V>(kept: &[(Weak<K>, V)], key: &Rc<K>) -> Option<usize> {
    kept.iter().position(|(known, _)| known.as_ptr() == Rc::as_ptr(key))
}

fn compile(gpu: &mut dyn RenderingBackend, program: &Program) -> Result<Compiled, ShaderError> {
    let uniforms = program.uniforms();
    let (shader, pipeline) = pipelines::build_own(gpu, program, &uniforms)?;
    let inputs = uniforms.iter().map(|input| (input.name.to_owned(), input.floats * input.count));
    Ok(Compiled { shader, pipeline, inputs: inputs.collect() })
}
