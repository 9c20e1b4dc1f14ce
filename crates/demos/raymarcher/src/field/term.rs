//! Numbers and vectors that record what is done to them.

use std::cell::RefCell;
use std::ops::{Add, Div, Mul, Neg, Sub};

use glam::{IVec2, Vec2, Vec3};

thread_local! {
    /// What [`Field::record`](super::Field::record) has recorded so far. Keeping it here is what lets
    /// a term be a plain number that takes operators.
    static NODES: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) };
}

/// A `float`, `vec2` or `vec3` whose value is not known yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term(u16);

/// Everything that both the CPU and the GPU must know how to do. Most are GLSL's own functions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Op {
    Constant(Vec3),
    Point,
    Upness,
    /// Some of the four numbers in a knob, from this one on.
    Knob(u8, u8),
    Add,
    Sub,
    Mul,
    Div,
    Neg,
    Min,
    Max,
    Step,
    Abs,
    Floor,
    /// Of a vector of this width.
    Length(u8),
    Mix,
    Pick([u8; 3]),
    Join,
    Bearing,
    Rotate,
    Lots(IVec2),
    /// Its input, which the shader keeps in a variable of this name and number.
    Name(&'static str, u8),
    /// Skips to its `Close` if its input, a bound, is farther off than the margin.
    Open,
    /// Its first input, the detail, or the bound if its second, the `Open`, skipped that.
    Close,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub op: Op,
    pub args: [Term; 3],
    arity: u8,
    /// How many numbers its value has.
    pub width: u8,
}

impl Node {
    pub fn inputs(&self, bounded: bool) -> &[Term] {
        &self.args[..if self.op == Op::Close && !bounded { 1 } else { self.arity.into() }]
    }
}

/// Starts a recording, and returns the point that it is a function of.
pub(super) fn begin() -> Term {
    NODES.take();
    record(Op::Point, &[], Some(3))
}

pub(super) fn end() -> Vec<Node> {
    NODES.take()
}

/// Unless a width is given, it is that of the widest input.
#[inline(never)]
fn record(op: Op, inputs: &[Term], width: Option<u8>) -> Term {
    NODES.with_borrow_mut(|nodes| {
        let widest = inputs.iter().map(|input| nodes[input.index()].width).max();
        let args = std::array::from_fn(|index| inputs.get(index).copied().unwrap_or_default());
        nodes.push(Node {
            op,
            args,
            arity: inputs.len() as u8,
            width: width.or(widest).unwrap_or(1),
        });
        Term((nodes.len() - 1).try_into().expect("a field has up to 65,536 operations"))
    })
}

impl Term {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// How much the surface faces up, from -1 to 1. It is only for colours.
    pub fn upness() -> Self {
        record(Op::Upness, &[], None)
    }

    /// `width` of the four numbers in a [knob](super::Setting::knobs), from `first` on. Knobs are
    /// uniforms, so turning one compiles nothing.
    pub fn knob(index: usize, first: u8, width: u8) -> Self {
        record(Op::Knob(index as u8, first), &[], Some(width))
    }

    /// A vector of two or three numbers.
    pub fn join(parts: &[Self]) -> Self {
        record(Op::Join, parts, Some(parts.len() as u8))
    }

    /// Some of its numbers, named as GLSL names them: `"x"`, `"xz"`, `"yzx"`.
    pub fn pick(self, axes: &str) -> Self {
        let axis = |index: usize| axes.as_bytes()[index.min(axes.len() - 1)] - b'x';
        record(Op::Pick([0, 1, 2].map(axis)), &[self], Some(axes.len() as u8))
    }

    /// The lesser.
    pub fn min(self, other: impl Into<Self>) -> Self {
        record(Op::Min, &[self, other.into()], None)
    }

    /// The greater.
    pub fn max(self, other: impl Into<Self>) -> Self {
        record(Op::Max, &[self, other.into()], None)
    }

    /// Held between 0 and 1.
    pub fn saturate(self) -> Self {
        self.max(0.0).min(1.0)
    }

    /// 1 where it is at least `edge`, and 0 elsewhere.
    pub fn reaches(self, edge: impl Into<Self>) -> Self {
        record(Op::Step, &[edge.into(), self], None)
    }

    /// Without its sign.
    pub fn abs(self) -> Self {
        record(Op::Abs, &[self], None)
    }

    /// Rounded down.
    pub fn floor(self) -> Self {
        record(Op::Floor, &[self], None)
    }

    /// A vector's length.
    pub fn length(self) -> Self {
        let width = NODES.with_borrow(|nodes| nodes[self.index()].width);
        record(Op::Length(width), &[self], Some(1))
    }

    /// From itself (0) to another of the same width (1).
    pub fn mix(self, other: impl Into<Self>, share: impl Into<Self>) -> Self {
        record(Op::Mix, &[self, other.into(), share.into()], None)
    }

    /// The cosine and sine of an angle in radians.
    pub fn bearing(self) -> Self {
        record(Op::Bearing, &[self], Some(2))
    }

    /// A `vec2` turned and scaled as `by` turns and scales the x axis.
    pub fn rotate(self, by: impl Into<Self>) -> Self {
        record(Op::Rotate, &[self, by.into()], Some(2))
    }

    /// Three numbers from 0 to 1 that belong to this cell alone, in a grid on which one tile east is
    /// `per_tile` cells away. The tile is added as a whole number, so nothing is lost far out.
    pub fn lots(self, per_tile: IVec2) -> Self {
        record(Op::Lots(per_tile), &[self], Some(3))
    }

    /// The same, with a name for whoever reads the shader. No two may have the same name and number.
    pub fn named(self, name: &'static str, number: usize) -> Self {
        record(Op::Name(name, number as u8), &[self], None)
    }

    /// Starts a part that need not be worked out while this bound is far off.
    pub(super) fn open(self) -> Self {
        record(Op::Open, &[self], None)
    }

    pub(super) fn close(self, detail: Self) -> Self {
        record(Op::Close, &[detail, self], None)
    }
}

impl From<f32> for Term {
    fn from(number: f32) -> Self {
        record(Op::Constant(Vec3::splat(number)), &[], Some(1))
    }
}

impl From<Vec2> for Term {
    fn from(vector: Vec2) -> Self {
        record(Op::Constant(vector.extend(0.0)), &[], Some(2))
    }
}

impl From<Vec3> for Term {
    fn from(vector: Vec3) -> Self {
        record(Op::Constant(vector), &[], Some(3))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl<T: Into<Term>> $name<T> for Term {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                record(Op::$name, &[self, other.into()], None)
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl Neg for Term {
    type Output = Self;

    fn neg(self) -> Self {
        record(Op::Neg, &[self], None)
    }
}
