//! Draws a picture in two calls: the cached scenery, then every shape, instanced.
//!
//! It uses macroquad's own graphics layer, miniquad, because macroquad's batcher cannot instance
//! and cannot be rebuilt after a lost context. A `Renderer` owns every GPU object, so recovering
//! from that is making a new one.

use glam::{UVec2, Vec2, vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend,
    ShaderError, ShaderMeta, ShaderSource, TextureParams, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat, VertexStep, window,
};

use crate::camera::Camera;
use crate::host::Picture;
use crate::paint::Shape;

/// A render target's size in CSS pixels and in real ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub css: Vec2,
    pub pixels: UVec2,
}

pub struct Renderer {
    gpu: Box<dyn RenderingBackend>,
    shape_pipeline: Pipeline,
    scenery_pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
    instances: BufferId,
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
            instances: instance_buffer(&mut *gpu, 1),
            shape_pipeline: shape_pipeline(&mut *gpu)?,
            scenery_pipeline: scenery_pipeline(&mut *gpu)?,
            scenery: None,
            gpu,
        })
    }

    /// Replaces the cached scenery.
    pub fn cache_scenery(&mut self, shapes: &[Shape], camera: Camera, target: Target) {
        if let Some(pass) = self.scenery.take() {
            self.gpu.delete_render_pass(pass);
        }
        let UVec2 { x: width, y: height } = target.pixels;
        let texture =
            self.gpu.new_render_texture(TextureParams { width, height, ..Default::default() });
        self.scenery = Some(self.gpu.new_render_pass(texture, None));
        self.begin(self.scenery, target);
        self.draw_shapes(shapes, camera, target);
        self.gpu.end_render_pass();
    }

    /// Draws a frame on the canvas.
    pub fn draw(&mut self, picture: &Picture, target: Target) {
        self.begin(None, target);
        if let Some(pass) = self.scenery {
            let texture = self.gpu.render_pass_texture(pass);
            let shift = picture.jolt / target.css * vec2(1.0, -1.0);
            self.gpu.apply_pipeline(&self.scenery_pipeline);
            self.gpu.apply_bindings_from_slice(&[self.corners], self.indices, &[texture]);
            self.gpu.apply_uniforms(UniformsSource::table(&shift));
            self.gpu.draw(0, 6, 1);
        }
        let camera = Camera { origin: picture.camera.origin + picture.jolt, ..picture.camera };
        self.draw_shapes(picture.shapes, camera, target);
        self.gpu.end_render_pass();
        self.gpu.commit_frame();
    }

    fn begin(&mut self, pass: Option<RenderPass>, target: Target) {
        let size = target.pixels.as_ivec2();
        self.gpu.begin_pass(pass, PassAction::Nothing);
        self.gpu.apply_viewport(0, 0, size.x, size.y);
        self.gpu.apply_scissor_rect(0, 0, size.x, size.y);
    }

    fn draw_shapes(&mut self, shapes: &[Shape], camera: Camera, target: Target) {
        if size_of_val(shapes) > self.gpu.buffer_size(self.instances) {
            self.gpu.delete_buffer(self.instances);
            self.instances = instance_buffer(&mut *self.gpu, shapes.len().next_power_of_two());
        }
        self.gpu.buffer_update(self.instances, BufferSource::slice(shapes));

        let to_clip = vec2(2.0, -2.0) / target.css;
        let (scale, offset) = (to_clip * camera.scale, to_clip * camera.origin + vec2(-1.0, 1.0));
        let pixel = target.css.x / (target.pixels.x as f32 * camera.scale);
        self.gpu.apply_pipeline(&self.shape_pipeline);
        self.gpu.apply_bindings_from_slice(&[self.corners, self.instances], self.indices, &[]);
        self.gpu
            .apply_uniforms(UniformsSource::table(&[scale.x, scale.y, offset.x, offset.y, pixel]));
        self.gpu.draw(0, 6, shapes.len() as i32);
    }
}

fn instance_buffer(gpu: &mut dyn RenderingBackend, shapes: usize) -> BufferId {
    gpu.new_buffer(
        BufferType::VertexBuffer,
        BufferUsage::Stream,
        BufferSource::empty::<Shape>(shapes),
    )
}

fn meta(images: &[&str], uniforms: &[(&str, UniformType)]) -> ShaderMeta {
    let uniforms = uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect();
    let images = images.iter().map(|&name| name.to_owned()).collect();
    ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } }
}

fn shape_pipeline(gpu: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
    let (vertex, fragment) =
        (include_str!("shaders/shape.vert"), include_str!("shaders/shape.frag"));
    let uniforms = [("to_clip", UniformType::Float4), ("pixel", UniformType::Float1)];
    let shader = gpu.new_shader(ShaderSource::Glsl { vertex, fragment }, meta(&[], &uniforms))?;
    let per_instance = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
        VertexAttribute::with_buffer("pose", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("form", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("style", VertexFormat::Float2, 1),
        VertexAttribute::with_buffer("top", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("bottom", VertexFormat::Byte4, 1),
    ];
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
    let params = PipelineParams { color_blend, ..Default::default() };
    Ok(gpu.new_pipeline(&[BufferLayout::default(), per_instance], &attributes, shader, params))
}

fn scenery_pipeline(gpu: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
    let (vertex, fragment) =
        (include_str!("shaders/scenery.vert"), include_str!("shaders/scenery.frag"));
    let meta = meta(&["scenery"], &[("shift", UniformType::Float2)]);
    let shader = gpu.new_shader(ShaderSource::Glsl { vertex, fragment }, meta)?;
    let attributes = [VertexAttribute::new("corner", VertexFormat::Float2)];
    Ok(gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, PipelineParams::default()))
}
