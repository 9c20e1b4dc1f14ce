//! Draws a picture: the cached scenery, then each run of shapes, swarm and raster in one call.
//!
//! It uses macroquad's own graphics layer, miniquad, because macroquad's batcher cannot instance
//! and cannot be rebuilt after a lost context. A `Renderer` owns every GPU object, so recovering
//! from that is making a new one.

use glam::{UVec2, Vec2, vec2};
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode, PassAction,
    Pipeline, RenderPass, RenderingBackend, ShaderError, TextureId, TextureParams, UniformsSource,
    window,
};

use super::pipelines::{DART, IMAGE, SHAPE};
use crate::camera::Camera;
use crate::host::Picture;
use crate::paint::{Colour, Painter, Pass};

/// A render target's size in CSS pixels and in real ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub css: Vec2,
    pub pixels: UVec2,
}

impl Target {
    fn to_clip(self, screen: Vec2) -> Vec2 {
        screen * vec2(2.0, -2.0) / self.css + vec2(-1.0, 1.0)
    }

    /// What every instanced program starts with: the world's scale and origin in clip space, and
    /// the size of a pixel in the world. The last place is for the program's own use.
    fn uniforms(self, camera: Camera, own: f32) -> [f32; 6] {
        let (scale, origin) =
            (vec2(2.0, -2.0) / self.css * camera.scale, self.to_clip(camera.origin));
        [
            scale.x,
            scale.y,
            origin.x,
            origin.y,
            self.css.x / (self.pixels.x as f32 * camera.scale),
            own,
        ]
    }
}

pub struct Renderer {
    gpu: Box<dyn RenderingBackend>,
    shape_pipeline: Pipeline,
    dart_pipeline: Pipeline,
    image_pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
    instances: BufferId,
    raster: TextureId,
    scenery: Option<RenderPass>,
}

impl Renderer {
    pub fn new() -> Result<Self, ShaderError> {
        let mut gpu = window::new_rendering_backend();
        let quad = [-1.0_f32, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0];
        let mut fixed = |kind, data| gpu.new_buffer(kind, BufferUsage::Immutable, data);
        Ok(Self {
            corners: fixed(BufferType::VertexBuffer, BufferSource::slice(&quad)),
            indices: fixed(BufferType::IndexBuffer, BufferSource::slice(&[0_u16, 1, 2, 0, 2, 3])),
            instances: instance_buffer(&mut *gpu, 1 << 16),
            raster: gpu.new_texture_from_rgba8(1, 1, &[0; 4]),
            shape_pipeline: SHAPE.build(&mut *gpu)?,
            dart_pipeline: DART.build(&mut *gpu)?,
            image_pipeline: IMAGE.build(&mut *gpu)?,
            scenery: None,
            gpu,
        })
    }

    /// Replaces the cached scenery.
    pub fn cache_scenery(&mut self, painter: &Painter, camera: Camera, target: Target) {
        if let Some(pass) = self.scenery.take() {
            self.gpu.delete_render_pass(pass);
        }
        let UVec2 { x: width, y: height } = target.pixels;
        let texture =
            self.gpu.new_render_texture(TextureParams { width, height, ..Default::default() });
        self.scenery = Some(self.gpu.new_render_pass(texture, None));
        self.begin(self.scenery, target);
        self.paint(painter, camera, target);
    }

    /// Draws a frame on the canvas.
    pub fn draw(&mut self, picture: &Picture, target: Target) {
        self.begin(None, target);
        if let Some(pass) = self.scenery {
            let shift = picture.jolt / target.css * vec2(1.0, -1.0);
            self.draw_image(self.gpu.render_pass_texture(pass), [Vec2::NEG_ONE, Vec2::ONE, shift]);
        }
        let camera = Camera { origin: picture.camera.origin + picture.jolt, ..picture.camera };
        self.paint(picture.painter, camera, target);
        self.gpu.commit_frame();
    }

    fn begin(&mut self, pass: Option<RenderPass>, target: Target) {
        let size = target.pixels.as_ivec2();
        self.gpu.begin_pass(pass, PassAction::Nothing);
        self.gpu.apply_viewport(0, 0, size.x, size.y);
        self.gpu.apply_scissor_rect(0, 0, size.x, size.y);
    }

    fn paint(&mut self, painter: &Painter, camera: Camera, target: Target) {
        let (shapes, view, mut drawn) = (painter.shapes(), target.uniforms(camera, 0.0), 0);
        for (under, pass) in painter.passes() {
            self.draw_instances(self.shape_pipeline, &shapes[drawn..*under], view);
            drawn = *under;
            match pass.clone() {
                Pass::Swarm { darts, radius, origin, scale } => {
                    let camera =
                        Camera { origin: camera.to_screen(origin), scale: camera.scale * scale };
                    self.draw_instances(
                        self.dart_pipeline,
                        &painter.darts()[darts],
                        target.uniforms(camera, radius),
                    );
                }
                Pass::Raster { pixels, size, area, smooth } => {
                    self.upload_raster(&painter.pixels()[pixels], size, smooth);
                    let [first, last] =
                        [area.min, area.max].map(|at| target.to_clip(camera.to_screen(at)));
                    self.draw_image(self.raster, [first, last, Vec2::ZERO]);
                }
            }
        }
        self.draw_instances(self.shape_pipeline, &shapes[drawn..], view);
        self.gpu.end_render_pass();
    }

    fn upload_raster(&mut self, pixels: &[Colour], size: UVec2, smooth: bool) {
        let filter = if smooth { FilterMode::Linear } else { FilterMode::Nearest };
        self.gpu.texture_resize(self.raster, size.x, size.y, Some(bytemuck::cast_slice(pixels)));
        self.gpu.texture_set_mag_filter(self.raster, filter);
        self.gpu.texture_set_min_filter(self.raster, FilterMode::Linear, MipmapFilterMode::None);
    }

    fn draw_image(&mut self, texture: TextureId, uniforms: [Vec2; 3]) {
        self.gpu.apply_pipeline(&self.image_pipeline);
        self.gpu.apply_bindings_from_slice(&[self.corners], self.indices, &[texture]);
        self.gpu.apply_uniforms(UniformsSource::table(&uniforms));
        self.gpu.draw(0, 6, 1);
    }

    fn draw_instances<T>(&mut self, pipeline: Pipeline, instances: &[T], uniforms: [f32; 6]) {
        if instances.is_empty() {
            return;
        }
        if size_of_val(instances) > self.gpu.buffer_size(self.instances) {
            self.gpu.delete_buffer(self.instances);
            self.instances =
                instance_buffer(&mut *self.gpu, size_of_val(instances).next_power_of_two());
        }
        self.gpu.buffer_update(self.instances, BufferSource::slice(instances));
        self.gpu.apply_pipeline(&pipeline);
        self.gpu.apply_bindings_from_slice(&[self.corners, self.instances], self.indices, &[]);
        self.gpu.apply_uniforms(UniformsSource::table(&uniforms));
        self.gpu.draw(0, 6, instances.len() as i32);
    }
}

fn instance_buffer(gpu: &mut dyn RenderingBackend, bytes: usize) -> BufferId {
    gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<u8>(bytes))
}
