//! The three GPU programs, and how their inputs are laid out.

use macroquad::miniquad::VertexFormat::{Byte4, Float2, Float4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams,
    RenderingBackend, ShaderError, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc,
    UniformType, VertexAttribute, VertexFormat, VertexStep,
};

/// Each draws a unit quad, blended with premultiplied alpha.
pub struct Program {
    vertex: &'static str,
    fragment: &'static str,
    images: &'static [&'static str],
    uniforms: &'static [(&'static str, UniformType)],
    per_instance: &'static [(&'static str, VertexFormat)],
}

pub const SHAPE: Program = Program {
    vertex: include_str!("shaders/shape.vert"),
    fragment: include_str!("shaders/shape.frag"),
    images: &[],
    uniforms: &[("to_clip", UniformType::Float4), ("pixel", UniformType::Float1)],
    per_instance: &[
        ("pose", Float4),
        ("form", Float4),
        ("style", Float2),
        ("top", Byte4),
        ("bottom", Byte4),
    ],
};

pub const DART: Program = Program {
    vertex: include_str!("shaders/dart.vert"),
    fragment: include_str!("shaders/dart.frag"),
    images: &[],
    uniforms: &[
        ("to_clip", UniformType::Float4),
        ("pixel", UniformType::Float1),
        ("radius", UniformType::Float1),
    ],
    per_instance: &[("pose", Float4), ("tint", Byte4)],
};

pub const IMAGE: Program = Program {
    vertex: include_str!("shaders/image.vert"),
    fragment: include_str!("shaders/image.frag"),
    images: &["image"],
    uniforms: &[("area", UniformType::Float4), ("shift", UniformType::Float2)],
    per_instance: &[],
};

impl Program {
    pub fn build(&self, gpu: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
        let uniforms =
            self.uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect();
        let images = self.images.iter().map(|&name| name.to_owned()).collect();
        let meta = ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } };
        let shader = gpu.new_shader(
            ShaderSource::Glsl { vertex: self.vertex, fragment: self.fragment },
            meta,
        )?;

        let instanced = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let mut attributes = vec![VertexAttribute::new("corner", Float2)];
        attributes.extend(
            self.per_instance
                .iter()
                .map(|&(name, format)| VertexAttribute::with_buffer(name, format, 1)),
        );
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let params = PipelineParams { color_blend, ..Default::default() };
        Ok(gpu.new_pipeline(&[BufferLayout::default(), instanced], &attributes, shader, params))
    }
}
