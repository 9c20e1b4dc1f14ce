//! Draws a picture: the cached scenery, then each run of shapes, swarm and raster in one call.
//!
//! It uses macroquad's own graphics layer, miniquad, because macroquad's batcher cannot instance
//! and cannot be rebuilt after a lost context. A `Renderer` owns every GPU object, so recovering
//! from that is making a new one.

use glam::{Mat4, UVec2, Vec2, vec2};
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

/// Where a painter's world lies: flat on the screen, or on the ground in perspective.
#[derive(Clone, Copy)]
pub struct Plane {
    pub to_clip: Mat4,
    /// The size of a pixel in the world, where clip space's w is 1.
    pub pixel: f32,
}

impl Plane {
    pub fn flat(camera: Camera, target: Target) -> Self {
        let to_clip = stretch(vec2(-1.0, 1.0), vec2(2.0, -2.0) / target.css);
        Self { to_clip, pixel: target.css.x / target.pixels.x as f32 }
            .within(camera.origin, camera.scale)
    }

    fn within(self, origin: Vec2, scale: f32) -> Self {
        Self {
            to_clip: self.to_clip * stretch(origin, Vec2::splat(scale)),
            pixel: self.pixel / scale,
        }
    }
}

fn stretch(origin: Vec2, scale: Vec2) -> Mat4 {
    Mat4 { w_axis: origin.extend(0.0).extend(1.0), ..Mat4::from_scale(scale.extend(1.0)) }
}

/// What every quad's program takes: a matrix, and two numbers of its own.
#[repr(C)]
struct Uniforms(Mat4, Vec2);

pub struct Renderer {
    pub gpu: Box<dyn RenderingBackend>,
    shape_pipeline: Pipeline,
    dart_pipeline: Pipeline,
    image_pipeline: Pipeline,
    /// The unit quad.
    pub corners: BufferId,
    pub indices: BufferId,
    instances: BufferId,
    pub raster: TextureId,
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
        self.paint(painter, Plane::flat(camera, target));
        self.gpu.end_render_pass();
    }

    /// Draws a frame on the canvas.
    pub fn draw(&mut self, picture: &Picture, target: Target) {
        self.begin(None, target);
        if let Some(pass) = self.scenery {
            let shift = picture.jolt / target.css * vec2(1.0, -1.0);
            self.draw_image(self.gpu.render_pass_texture(pass), Uniforms(Mat4::IDENTITY, shift));
        }
        self.finish(picture, target);
    }

    /// Ends a frame with what the picture's painter holds.
    pub fn finish(&mut self, picture: &Picture, target: Target) {
        let camera = Camera { origin: picture.camera.origin + picture.jolt, ..picture.camera };
        self.paint(picture.painter, Plane::flat(camera, target));
        self.gpu.end_render_pass();
        self.gpu.commit_frame();
    }

    pub fn begin(&mut self, pass: Option<RenderPass>, target: Target) {
        let size = target.pixels.as_ivec2();
        self.gpu.begin_pass(pass, PassAction::Nothing);
        self.gpu.apply_viewport(0, 0, size.x, size.y);
        self.gpu.apply_scissor_rect(0, 0, size.x, size.y);
    }

    pub fn paint(&mut self, painter: &Painter, plane: Plane) {
        let (shapes, mut drawn) = (painter.shapes(), 0);
        for (under, pass) in painter.passes() {
            self.draw_quads(self.shape_pipeline, &shapes[drawn..*under], plane, 0.0);
            drawn = *under;
            match pass.clone() {
                Pass::Swarm { darts, radius, origin, scale } => {
                    let (darts, plane) = (&painter.darts()[darts], plane.within(origin, scale));
                    self.draw_quads(self.dart_pipeline, darts, plane, radius);
                }
                Pass::Raster { pixels, size, area, smooth } => {
                    self.upload_raster(&painter.pixels()[pixels], size, smooth);
                    let to_clip = plane.to_clip * stretch(area.centre(), area.size() / 2.0);
                    self.draw_image(self.raster, Uniforms(to_clip, Vec2::ZERO));
                }
            }
        }
        self.draw_quads(self.shape_pipeline, &shapes[drawn..], plane, 0.0);
    }

    fn upload_raster(&mut self, pixels: &[Colour], size: UVec2, smooth: bool) {
        let filter = if smooth { FilterMode::Linear } else { FilterMode::Nearest };
        self.gpu.texture_resize(self.raster, size.x, size.y, Some(bytemuck::cast_slice(pixels)));
        self.gpu.texture_set_mag_filter(self.raster, filter);
        self.gpu.texture_set_min_filter(self.raster, FilterMode::Linear, MipmapFilterMode::None);
    }

    fn draw_image(&mut self, texture: TextureId, uniforms: Uniforms) {
        self.gpu.apply_pipeline(&self.image_pipeline);
        self.gpu.apply_bindings_from_slice(&[self.corners], self.indices, &[texture]);
        self.gpu.apply_uniforms(UniformsSource::table(&uniforms));
        self.gpu.draw(0, 6, 1);
    }

    fn draw_quads<T>(&mut self, pipeline: Pipeline, instances: &[T], plane: Plane, radius: f32) {
        if instances.is_empty() {
            return;
        }
        upload(&mut *self.gpu, &mut self.instances, instances);
        self.gpu.apply_pipeline(&pipeline);
        self.gpu.apply_bindings_from_slice(&[self.corners, self.instances], self.indices, &[]);
        let uniforms = Uniforms(plane.to_clip, vec2(plane.pixel, radius));
        self.gpu.apply_uniforms(UniformsSource::table(&uniforms));
        self.gpu.draw(0, 6, instances.len() as i32);
    }
}

/// Fills an instance buffer, replacing it if it is too small.
pub fn upload<T>(gpu: &mut dyn RenderingBackend, buffer: &mut BufferId, instances: &[T]) {
    if size_of_val(instances) > gpu.buffer_size(*buffer) {
        gpu.delete_buffer(*buffer);
        *buffer = instance_buffer(gpu, size_of_val(instances).next_power_of_two());
    }
    gpu.buffer_update(*buffer, BufferSource::slice(instances));
}

pub fn instance_buffer(gpu: &mut dyn RenderingBackend, bytes: usize) -> BufferId {
    gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<u8>(bytes))
}
