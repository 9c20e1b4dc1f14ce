//! Drawing with a demo's own shaders.
//!
//! Each frame, [`Demo::shoot`](crate::Demo::shoot) lists its passes in a [`Film`]. The demo keeps
//! its programs and meshes in [`Rc`]s. The GPU gets each at its first use, and again after a lost
//! context, and drops it when the demo does.

mod program;

use std::ops::Range;
use std::rc::Rc;

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};

pub use self::program::{Coat, Program, Subject, Uniform};
use crate::paint::Colour;
use crate::space::{Instance, Mesh};

/// A picture off the screen. A later pass reads it through a `sampler2D` of the same name, and its
/// depth, from 0 to 1 and unfiltered, through one with `_depth` added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plate {
    /// What shaders call it.
    pub name: &'static str,
    /// How large it is.
    pub size: Size,
    /// Whether it has a depth buffer, which [`Coat::Solid`] and [`Coat::Glass`] need.
    pub depth: bool,
}

/// The size of a [`Plate`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// This share of each side of the canvas, rounded up.
    Share(f32),
    /// This many across and up.
    Pixels(UVec2),
}

/// What a film is shown on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    /// Its size in pixels, for this frame.
    pub pixels: UVec2,
    /// Its size at full resolution.
    pub full: UVec2,
    /// A plate keeps its picture from one frame to the next, until its size or this number changes.
    pub era: u32,
}

/// What a uniform can be set to.
pub trait Floats {
    /// Adds its numbers, in the order that GLSL takes them.
    fn write(&self, floats: &mut Vec<f32>);
}

macro_rules! floats {
    ($($kind:ty: |$value:ident| $numbers:expr;)*) => {$(
        impl Floats for $kind {
            fn write(&self, floats: &mut Vec<f32>) {
                let $value = *self;
                floats.extend_from_slice(&$numbers);
            }
        }
    )*};
}

floats! {
    f32: |number| [number];
    bool: |on| [f32::from(on)];
    Vec2: |vector| vector.to_array();
    Vec3: |vector| vector.to_array();
    Vec4: |vector| vector.to_array();
    Mat4: |matrix| matrix.to_cols_array();
    Colour: |colour| colour.channels().to_array();
}

impl<T: Floats> Floats for &[T] {
    fn write(&self, floats: &mut Vec<f32>) {
        self.iter().for_each(|item| item.write(floats));
    }
}

/// One instruction of a [`Film`].
#[derive(Clone, Debug)]
pub enum Step {
    /// Draw on this plate, or on the canvas, from now on. A colour clears it and its depth first.
    Onto(Option<Plate>, Option<Colour>),
    /// Draw only from one pixel up to another, until the next `Onto`. A colour clears them first.
    Within([UVec2; 2], Option<Colour>),
    /// Give the uniforms of this name these of the film's floats.
    Set(&'static str, Range<usize>),
    /// Run a program on every pixel.
    Cover(Rc<Program>),
    /// Draw these of the film's instances.
    Meshes(Rc<Program>, Rc<Mesh>, Range<usize>),
}

/// The passes of one frame. It starts on the canvas, which has no depth buffer, and the demo's 2D
/// painting goes over whatever it leaves there.
#[derive(Clone, Debug, Default)]
pub struct Film {
    /// What it will be shown on.
    pub canvas: Canvas,
    steps: Vec<Step>,
    floats: Vec<f32>,
    instances: Vec<Instance>,
}

impl Film {
    /// Draws on a plate from now on. A colour clears it and its depth first.
    pub fn onto(&mut self, plate: Plate, clear: Option<Colour>) {
        self.steps.push(Step::Onto(Some(plate), clear));
    }

    /// Draws on the canvas from now on.
    pub fn onto_canvas(&mut self) {
        self.steps.push(Step::Onto(None, None));
    }

    /// Draws only from one pixel up to another, counted from the bottom left, until the next change of
    /// plate. A colour clears them and their depth first.
    pub fn within(&mut self, from: UVec2, to: UVec2, clear: Option<Colour>) {
        self.steps.push(Step::Within([from, to], clear));
    }

    /// Sets a uniform for every later draw. Numbers that it has no room for are dropped, so a colour
    /// fits a `vec3`, and those not given are 0. A `vec2 resolution` is always the size in pixels of
    /// what is being drawn on.
    pub fn set(&mut self, name: &'static str, value: impl Floats) {
        let start = self.floats.len();
        value.write(&mut self.floats);
        self.steps.push(Step::Set(name, start..self.floats.len()));
    }

    /// Runs a program from [`Program::on_screen`] on every pixel.
    pub fn cover(&mut self, program: &Rc<Program>) {
        self.steps.push(Step::Cover(Rc::clone(program)));
    }

    /// Draws copies of a mesh in one call, with a program from [`Program::on_meshes`].
    pub fn meshes(&mut self, program: &Rc<Program>, mesh: &Rc<Mesh>, copies: &[Instance]) {
        let start = self.instances.len();
        if !copies.is_empty() && !mesh.indices().is_empty() {
            self.instances.extend_from_slice(copies);
            let copies = start..self.instances.len();
            self.steps.push(Step::Meshes(Rc::clone(program), Rc::clone(mesh), copies));
        }
    }

    /// The instructions so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The copies that a [`Step::Meshes`] refers to.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// Every number set so far, which shows whether two frames would look the same.
    pub fn floats(&self) -> &[f32] {
        &self.floats
    }

    /// What a uniform was last set to before the step with this index.
    pub fn value(&self, name: &str, step: usize) -> &[f32] {
        let given = self.steps[..step].iter().rev().find_map(|step| match step {
            Step::Set(set, floats) if *set == name => Some(&self.floats[floats.clone()]),
            _ => None,
        });
        given.unwrap_or_default()
    }

    /// Starts a new frame, keeping the memory.
    pub fn clear(&mut self) {
        self.steps.clear();
        self.floats.clear();
        self.instances.clear();
    }
}
