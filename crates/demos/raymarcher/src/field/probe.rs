//! Plays a field back on the CPU.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4, uvec3};

use super::term::{Node, Op};
use super::{Field, Term};

/// What a field depends on besides the point. On the GPU these are uniforms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setting {
    /// The tile that points are measured from.
    pub tile: IVec2,
    /// Numbers that can change without a new shader.
    pub knobs: Vec<Vec4>,
}

/// One operation, with where its answer goes.
struct Instruction {
    node: Node,
    answer: usize,
    /// For an `Open`, where its `Close` is in the list.
    close: usize,
}

/// A field that is ready to be sampled. A `float` is held in all three lanes of a vector.
pub struct Probe {
    program: Vec<Instruction>,
    values: Vec<Vec3>,
    output: Term,
    tile: IVec2,
}

impl Field {
    /// For distances.
    pub fn probe(&self, setting: &Setting) -> Probe {
        self.compile(self.things, true, setting)
    }

    /// The [part](super::Shape::part) whose surface is nearest to a point.
    pub fn part_at(&self, at: Vec3, setting: &Setting) -> usize {
        self.compile(self.whole.part, false, setting).run(at, f32::INFINITY).round() as usize
    }

    fn compile(&self, output: Term, bounded: bool, setting: &Setting) -> Probe {
        let (mut program, mut opened) = (Vec::<Instruction>::new(), Vec::new());
        let mut values = vec![Vec3::ZERO; self.nodes.len()];
        let readers = self.readers(&[output], bounded);
        for (answer, &node) in self.nodes.iter().enumerate().filter(|&(at, _)| readers[at] > 0) {
            match node.op {
                Op::Point | Op::Upness => {}
                Op::Constant(value) => values[answer] = value,
                Op::Knob(index, first) => {
                    let knob = setting.knobs[usize::from(index)];
                    let lane = |lane: u8| knob[usize::from(first + lane.min(node.width - 1))];
                    values[answer] = [0, 1, 2].map(lane).into();
                }
                op => {
                    if op == Op::Open {
                        opened.push(program.len());
                    } else if let Some(open) = opened.pop_if(|_| op == Op::Close) {
                        program[open].close = program.len();
                    }
                    program.push(Instruction { node, answer, close: 0 });
                }
            }
        }
        Probe { program, values, output, tile: setting.tile }
    }
}

impl Probe {
    /// The distance from a point to the nearest surface, or a little less. It is negative inside.
    pub fn distance(&mut self, at: Vec3) -> f32 {
        self.roughly(at, f32::INFINITY)
    }

    /// The same within `margin` of a surface. Farther off it may be the distance to a bound, which
    /// is quicker to find.
    pub fn roughly(&mut self, at: Vec3, margin: f32) -> f32 {
        self.run(at, margin).min(at.z)
    }

    pub(super) fn run(&mut self, at: Vec3, margin: f32) -> f32 {
        let (values, mut next) = (&mut self.values[..], 0);
        values[0] = at;
        while let Some(&Instruction { node, mut answer, close }) = self.program.get(next) {
            let input = |index: usize| values[node.args[index].index()];
            let (a, b) = (input(0), input(1));
            let value = match node.op {
                Op::Add => a + b,
                Op::Sub => a - b,
                Op::Mul => a * b,
                Op::Div => a / b,
                Op::Neg => -a,
                Op::Min => a.min(b),
                Op::Max => a.max(b),
                Op::Step => Vec3::select(b.cmplt(a), Vec3::ZERO, Vec3::ONE),
                Op::Abs => a.abs(),
                Op::Floor => a.floor(),
                Op::Length(2) => Vec3::splat(a.xy().length()),
                Op::Length(_) => Vec3::splat(a.length()),
                Op::Mix => a + (b - a) * input(2),
                Op::Pick(axes) => axes.map(|axis| a[usize::from(axis)]).into(),
                Op::Join => Vec3::new(a.x, b.x, input(2).x),
                Op::Bearing => Vec2::from_angle(a.x).extend(0.0),
                Op::Rotate => b.xy().rotate(a.xy()).extend(0.0),
                Op::Lots(per_tile) => lots(a.xy().as_ivec2(), per_tile, self.tile),
                Op::Open if a.x > margin => {
                    (next, answer) = (close, self.program[close].answer);
                    a
                }
                _ => a,
            };
            values[answer] = value;
            next += 1;
        }
        values[self.output.index()].x
    }
}

/// The same as `lots` in `operations.glsl`, bit for bit.
fn lots(cell: IVec2, per_tile: IVec2, tile: IVec2) -> Vec3 {
    let east = per_tile.wrapping_mul(IVec2::splat(tile.x));
    let south = per_tile.perp().wrapping_mul(IVec2::splat(tile.y));
    let cell = cell.wrapping_add(east).wrapping_add(south).as_uvec2();
    let mixed = cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023_u32).as_vec3() / 1024.0
}
