//! Draws a [`Space`]: each mesh in one instanced call, and again flattened for its shadow.

use glam::{Mat4, Vec2, Vec4, vec4};
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, Pipeline, RenderingBackend, TextureId,
    UniformsSource,
};

use super::pipelines::{GROUND, LIT, SHADOW};
use super::renderer::{Plane, Renderer, Target, instance_buffer, upload};
use crate::host::Picture;
use crate::space::{Mesh, Role, Space};

/// A mesh on the GPU.
pub struct Model {
    role: Role,
    vertices: BufferId,
    indices: BufferId,
    index_count: i32,
    pub instances: BufferId,
}

impl Model {
    pub fn new(gpu: &mut dyn RenderingBackend, mesh: &Mesh) -> Self {
        let mut fixed = |kind, data| gpu.new_buffer(kind, BufferUsage::Immutable, data);
        Self {
            role: mesh.role,
            vertices: fixed(BufferType::VertexBuffer, BufferSource::slice(mesh.vertices())),
            indices: fixed(BufferType::IndexBuffer, BufferSource::slice(mesh.indices())),
            index_count: mesh.indices().len() as i32,
            instances: instance_buffer(gpu, 1 << 10),
        }
    }

    /// Draws the first `copies` in its instance buffer.
    pub fn draw(&self, gpu: &mut dyn RenderingBackend, copies: usize, images: &[TextureId]) {
        gpu.apply_bindings_from_slice(&[self.vertices, self.instances], self.indices, images);
        gpu.draw(0, self.index_count, copies as i32);
    }

    pub fn delete(self, gpu: &mut dyn RenderingBackend) {
        for buffer in [self.vertices, self.indices, self.instances] {
            gpu.delete_buffer(buffer);
        }
    }
}

/// As `solid.vert` declares them.
#[repr(C)]
struct Uniforms {
    to_clip: Mat4,
    light: Mat4,
    haze: Vec4,
}

pub struct Solids {
    ground: Pipeline,
    shadow: Pipeline,
    lit: Pipeline,
    models: Vec<Model>,
    /// The scenery key that the models were made for.
    key: Option<u32>,
}

impl Solids {
    pub fn new(renderer: &mut Renderer) -> Self {
        let [ground, shadow, lit] = [GROUND, SHADOW, LIT]
            .map(|program| program.build(&mut *renderer.gpu).expect("the shaders compile"));
        Self { ground, shadow, lit, models: Vec::new(), key: None }
    }

    /// Replaces the meshes, if the key has changed.
    pub fn load(&mut self, renderer: &mut Renderer, key: u32, meshes: impl FnOnce() -> Vec<Mesh>) {
        if self.key.replace(key) == Some(key) {
            return;
        }
        let gpu = &mut *renderer.gpu;
        self.models.drain(..).for_each(|model| model.delete(gpu));
        self.models.extend(meshes().iter().map(|mesh| Model::new(gpu, mesh)));
    }

    pub fn draw(&mut self, renderer: &mut Renderer, picture: &Picture, target: Target) {
        let Space { mut lens, light, ref ground, .. } = *picture.space;
        lens.centre += picture.jolt;
        for (model, copies) in self.models.iter_mut().zip(picture.space.copies()) {
            if !copies.is_empty() {
                upload(&mut *renderer.gpu, &mut model.instances, copies);
            }
        }
        let [sun, sky, shade, haze] =
            [light.sun, light.sky, light.shade, light.haze].map(|colour| colour.channels());
        let [clear_to, hidden_from] = light.haze_between;
        let uniforms = Uniforms {
            to_clip: lens.to_clip(),
            light: Mat4::from_cols(
                light.towards.extend(0.0),
                sun.with_w(clear_to),
                sky.with_w(hidden_from),
                shade,
            ),
            haze,
        };

        renderer.begin(None, target);
        renderer.gpu.clear(Some(haze.into()), Some(1.0), None);
        self.pass(renderer, picture.space, self.ground, &[Role::Ground], &uniforms);
        let pixel = target.css.x / (target.pixels.x as f32 * lens.focal);
        // The ground slopes away, so its edges need more room than a pixel's width.
        renderer.paint(ground, Plane { to_clip: uniforms.to_clip, pixel: 1.4 * pixel });

        // Every shadow is at exactly the same depth, so that no pixel is darkened twice.
        let slant: Vec2 = -light.towards.truncate() / light.towards.z;
        let flatten = Mat4 { z_axis: vec4(slant.x, slant.y, 0.0, 0.0), ..Mat4::IDENTITY };
        let level = Mat4::from_diagonal(vec4(1.0, 1.0, 0.0, 1.0));
        let shadows = Uniforms { to_clip: level * uniforms.to_clip * flatten, ..uniforms };
        self.pass(renderer, picture.space, self.shadow, &[Role::Solid], &shadows);

        renderer.gpu.clear(None, Some(1.0), None);
        self.pass(renderer, picture.space, self.lit, &[Role::Solid, Role::Shadowless], &uniforms);
        renderer.finish(picture, target);
    }

    fn pass(
        &self,
        renderer: &mut Renderer,
        space: &Space,
        pipeline: Pipeline,
        roles: &[Role],
        uniforms: &Uniforms,
    ) {
        let gpu = &mut *renderer.gpu;
        gpu.apply_pipeline(&pipeline);
        gpu.apply_uniforms(UniformsSource::table(uniforms));
        for (model, copies) in self.models.iter().zip(space.copies()) {
            if roles.contains(&model.role) && !copies.is_empty() {
                model.draw(gpu, copies.len(), &[]);
            }
        }
    }
}
