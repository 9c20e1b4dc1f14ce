//! The GPU programs, and how their inputs are laid out.

use macroquad::miniquad::VertexFormat::{Byte4, Float2, Float3, Float4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation,
    FrontFaceOrder, Pipeline, PipelineParams, PrimitiveType, RenderingBackend, ShaderError,
    ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat, VertexStep,
};

use crate::film::{self, Coat, Subject, Uniform};

/// A pair of shaders and their state.
pub struct Program {
    vertex: &'static str,
    fragment: &'static str,
    images: &'static [&'static str],
    uniforms: &'static [(&'static str, UniformType)],
    per_vertex: &'static [(&'static str, VertexFormat)],
    per_instance: &'static [(&'static str, VertexFormat)],
    /// Whether it blends, with premultiplied alpha.
    blends: bool,
    /// Whether it tests and writes depth.
    solid: bool,
    /// Whether it drops the back of each face.
    culls: bool,
    /// Whether it draws points instead of triangles.
    dots: bool,
}

/// Stretches a unit quad over a plane, which may be the screen or the ground.
const QUAD: Program = Program {
    vertex: "",
    fragment: "",
    images: &[],
    uniforms: &[("to_clip", UniformType::Mat4), ("sizes", UniformType::Float2)],
    per_vertex: &[("corner", Float2)],
    per_instance: &[],
    blends: true,
    solid: false,
    culls: false,
    dots: false,
};

pub const SHAPE: Program = Program {
    vertex: include_str!("shaders/shape.vert"),
    fragment: include_str!("shaders/shape.frag"),
    per_instance: &[
        ("pose", Float4),
        ("form", Float4),
        ("style", Float2),
        ("top", Byte4),
        ("bottom", Byte4),
    ],
    ..QUAD
};

pub const DART: Program = Program {
    vertex: include_str!("shaders/dart.vert"),
    fragment: include_str!("shaders/dart.frag"),
    per_instance: &[("pose", Float4), ("tint", Byte4)],
    ..QUAD
};

pub const IMAGE: Program = Program {
    vertex: include_str!("shaders/image.vert"),
    fragment: include_str!("shaders/image.frag"),
    images: &["image"],
    uniforms: &[("to_clip", UniformType::Mat4), ("shift", UniformType::Float2)],
    ..QUAD
};

pub const LIT: Program = Program {
    vertex: include_str!("shaders/solid.vert"),
    fragment: include_str!("shaders/lit.frag"),
    images: &[],
    uniforms: &[
        ("to_clip", UniformType::Mat4),
        ("light", UniformType::Mat4),
        ("haze", UniformType::Float4),
    ],
    per_vertex: &[("point", Float3), ("joint", Float4), ("paint", Byte4)],
    per_instance: &[
        ("at", Float3),
        ("scale", Float3),
        ("turn", Float4),
        ("pose", Float2),
        ("tint", Byte4),
    ],
    blends: false,
    solid: true,
    culls: true,
    dots: false,
};

pub const GROUND: Program =
    Program { fragment: include_str!("shaders/ground.frag"), solid: false, culls: false, ..LIT };

pub const SHADOW: Program =
    Program { fragment: include_str!("shaders/shadow.frag"), blends: true, ..LIT };

/// Compiles one of a demo's own programs, which declares these uniforms.
pub fn build_own(
    gpu: &mut dyn RenderingBackend,
    program: &film::Program,
    declared: &[Uniform],
) -> Result<(ShaderId, Pipeline), ShaderError> {
    let (mut images, mut uniforms) = (Vec::new(), Vec::new());
    for &Uniform { name, floats, count } in declared {
        let kind = match floats {
            0 => {
                images.push(name.to_owned());
                continue;
            }
            1 => UniformType::Float1,
            2 => UniformType::Float2,
            3 => UniformType::Float3,
            4 => UniformType::Float4,
            _ => UniformType::Mat4,
        };
        uniforms.push(UniformDesc::new(name, kind).array(count));
    }
    let source = ShaderSource::Glsl { vertex: &program.vertex, fragment: &program.fragment };
    let shader =
        gpu.new_shader(source, ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } })?;
    let state = Program {
        blends: matches!(program.coat, Coat::Glass | Coat::Wash),
        solid: matches!(program.coat, Coat::Solid | Coat::Glass),
        culls: program.coat == Coat::Solid && program.subject == Subject::Meshes,
        dots: program.subject == Subject::Dots,
        ..if program.subject == Subject::Screen { QUAD } else { LIT }
    };
    Ok((shader, state.link(gpu, shader)))
}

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
        Ok(self.link(gpu, shader))
    }

    fn link(&self, gpu: &mut dyn RenderingBackend, shader: ShaderId) -> Pipeline {
        let instanced = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let mut attributes = Vec::new();
        for (buffer, layout) in [self.per_vertex, self.per_instance].into_iter().enumerate() {
            for &(name, format) in layout {
                attributes.push(VertexAttribute::with_buffer(name, format, buffer));
            }
        }
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let params = PipelineParams {
            color_blend: self
                .blends
                .then(|| BlendState::new(Equation::Add, BlendFactor::One, behind)),
            // Space has y south and z up, which mirrors it: faces that look out wind clockwise.
            front_face_order: FrontFaceOrder::Clockwise,
            cull_face: if self.culls { CullFace::Back } else { CullFace::Nothing },
            depth_test: Comparison::Less,
            depth_write: self.solid,
            primitive_type: if self.dots {
                PrimitiveType::Points
            } else {
                PrimitiveType::Triangles
            },
            ..Default::default()
        };
        gpu.new_pipeline(&[BufferLayout::default(), instanced], &attributes, shader, params)
    }
}
