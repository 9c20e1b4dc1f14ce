//! A demo's own shaders, and the uniforms that they declare.

use std::rc::Rc;

const HEADER: &str =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
const WHOLE_SCREEN: &str = "in vec2 corner;
out vec2 uv;
void main() { uv = 0.5 + 0.5 * corner; gl_Position = vec4(corner, 0.0, 1.0); }";

/// How a program's pixels meet what is already there. Blending takes premultiplied colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coat {
    /// It tests and writes depth, and the backs of a mesh's faces are dropped.
    Solid,
    /// It blends where it passes the depth test, and writes no depth.
    Glass,
    /// It replaces everything.
    Paint,
    /// It blends over everything.
    Wash,
}

/// What a program draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Every pixel.
    Screen,
    /// The triangles of a mesh.
    Meshes,
    /// A square at each corner of a mesh, as large as `gl_PointSize`.
    Dots,
}

/// A uniform, as a shader declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uniform<'a> {
    /// Its name.
    pub name: &'a str,
    /// The floats in one element, or 0 for a sampler.
    pub floats: usize,
    /// Its elements, which is 1 unless it is an array.
    pub count: usize,
}

/// A pair of GLSL ES 3.00 shaders, each joined from pieces that have no `#version` or precision.
///
/// Uniforms are found in the text, so each declaration starts a line and gives an array's length as
/// a number: `uniform vec4 lamps[8], fog;`. They are `float`, `vec2` to `vec4`, `mat4` or `sampler2D`.
#[derive(Debug, PartialEq, Eq)]
pub struct Program {
    /// The whole vertex shader.
    pub vertex: String,
    /// The whole fragment shader.
    pub fragment: String,
    /// How it meets what is already drawn.
    pub coat: Coat,
    /// What it draws.
    pub subject: Subject,
}

impl Program {
    /// A pass over every pixel. It may read `in vec2 uv`, from 0 at the bottom left to 1.
    pub fn on_screen(fragment: &[&str], coat: Coat) -> Rc<Self> {
        Rc::new(Self {
            vertex: join(&[WHOLE_SCREEN]),
            fragment: join(fragment),
            coat,
            subject: Subject::Screen,
        })
    }

    /// A program for meshes. It may read a corner's `vec3 point`, `vec4 joint` and `vec4 paint`, and
    /// a copy's `vec3 at`, `vec3 scale`, `vec4 turn`, `vec2 pose` and `vec4 tint`. Colours run to 255.
    pub fn on_meshes(vertex: &[&str], fragment: &[&str], coat: Coat) -> Rc<Self> {
        Rc::new(Self {
            vertex: join(vertex),
            fragment: join(fragment),
            coat,
            subject: Subject::Meshes,
        })
    }

    /// The same for a mesh of [dots](crate::space::Mesh::dot).
    pub fn on_dots(vertex: &[&str], fragment: &[&str], coat: Coat) -> Rc<Self> {
        Rc::new(Self {
            vertex: join(vertex),
            fragment: join(fragment),
            coat,
            subject: Subject::Dots,
        })
    }

    /// Each uniform of either shader, once.
    pub fn uniforms(&self) -> Vec<Uniform<'_>> {
        let mut found: Vec<Uniform> = Vec::new();
        for line in self.vertex.lines().chain(self.fragment.lines()) {
            let declared = line.strip_prefix("uniform ").and_then(|rest| rest.split(';').next());
            let Some((kind, names)) = declared.and_then(|rest| rest.split_once(' ')) else {
                continue;
            };
            let floats = match kind {
                "float" => 1,
                "vec2" => 2,
                "vec3" => 3,
                "vec4" => 4,
                "mat4" => 16,
                "sampler2D" => 0,
                _ => panic!("a film cannot set a uniform of type {kind}"),
            };
            for name in names.split(',').map(str::trim_ascii) {
                let (name, count) = name.split_once('[').unwrap_or((name, "1]"));
                let count =
                    count[..count.len() - 1].parse().expect("an array's length is a number");
                if found.iter().all(|known| known.name != name) {
                    found.push(Uniform { name, floats, count });
                }
            }
        }
        found
    }
}

fn join(pieces: &[&str]) -> String {
    pieces.iter().fold(HEADER.to_owned(), |text, piece| text + piece + "\n")
}
