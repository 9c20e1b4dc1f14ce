//! Prints a field as GLSL.

use std::fmt::Write;

use super::term::{Node, Op};
use super::{Field, Term};

/// What GLSL calls a value of each width.
const TYPES: [&str; 4] = ["", "float", "vec2", "vec3"];
/// An expression longer than this gets a line of its own, for whoever reads it.
const LONGEST: usize = 44;

/// The functions that [`Field::glsl`] calls and GLSL does not have.
pub const OPERATIONS: &str = include_str!("operations.glsl");

impl Field {
    /// Defines `field(p, margin)` and `things(p, margin)`, which is the same without the ground, and
    /// `surface`. Unless it is `bounded`, the margin is ignored and every detail is worked out.
    pub fn glsl(&self, bounded: bool) -> String {
        let knobs = self.nodes.iter().filter_map(|node| match node.op {
            Op::Knob(index, _) => Some(usize::from(index) + 1),
            _ => None,
        });
        let (things, distance) = self.print(&[self.things], bounded);
        let (surface, looks) = self.print(&[self.whole.colour, self.whole.finish], false);
        format!(
            "uniform vec4 knobs[{}];\n\n\
             float things(vec3 p, float margin) {{\n{things}    return {};\n}}\n\n\
             float field(vec3 p, float margin) {{ return min(things(p, margin), p.z); }}\n\n\
             void surface(vec3 p, float upness, out vec3 colour, out vec2 finish) {{\n\
             {surface}    colour = {};\n    finish = {};\n}}\n",
            knobs.max().unwrap_or(1),
            distance[0],
            looks[0],
            looks[1],
        )
    }

    /// The statements that lead up to `outputs`, and an expression for each. A value that is read
    /// once is written where it is read, and any other gets a name.
    fn print(&self, outputs: &[Term], bounded: bool) -> (String, Vec<String>) {
        let readers = self.readers(outputs, bounded);
        let (mut code, mut depth, mut names) = (String::new(), 1, 0);
        let mut texts = vec![Text::default(); self.nodes.len()];
        let mut line = |depth: usize, words: &str| {
            let _ = writeln!(code, "{}{words}", "    ".repeat(depth));
        };
        for (index, node) in self.nodes.iter().enumerate().filter(|&(at, _)| readers[at] > 0) {
            let text = expression(node, &texts);
            let is_leaf = node.inputs(bounded).is_empty();
            let is_short = readers[index] == 1 && text.words.len() <= LONGEST;
            texts[index] = if node.op == Op::Close && bounded {
                let name = texts[node.args[1].index()].clone();
                line(depth, &format!("{} = {};", name.words, text.words));
                depth -= 1;
                line(depth, "}");
                name
            } else if let Op::Name(name, number) = node.op {
                let name = format!("{}_{number}", name.to_ascii_lowercase());
                line(
                    depth,
                    &format!("{} {name} = {};\n", TYPES[usize::from(node.width)], text.words),
                );
                Text::tight(name)
            } else if node.op != Op::Open && (is_leaf || is_short) {
                text
            } else {
                names += 1;
                line(
                    depth,
                    &format!("{} v{names} = {};", TYPES[usize::from(node.width)], text.words),
                );
                if node.op == Op::Open {
                    line(depth, &format!("if (v{names} <= margin) {{"));
                    depth += 1;
                }
                Text::tight(format!("v{names}"))
            };
        }
        (code, outputs.iter().map(|output| texts[output.index()].words.clone()).collect())
    }
}

#[derive(Clone, Default)]
struct Text {
    words: String,
    /// How loosely it binds: 0 for a name or a call, 1 for a product and 2 for a sum.
    looseness: u8,
}

impl Text {
    fn tight(words: String) -> Self {
        Self { words, looseness: 0 }
    }

    /// In brackets, if it binds more loosely than `allowed`.
    fn within(&self, allowed: u8) -> String {
        if self.looseness > allowed { format!("({})", self.words) } else { self.words.clone() }
    }
}

fn expression(node: &Node, texts: &[Text]) -> Text {
    let [a, b, _] = node.args.map(|input| &texts[input.index()]);
    let (width, kind) = (usize::from(node.width), TYPES[usize::from(node.width)]);
    let infix = |sign: &str, looseness: u8| Text {
        words: format!("{} {sign} {}", a.within(looseness), b.within(looseness - 1)),
        looseness,
    };
    let call = |name: &str| {
        let inputs: Vec<_> = node.inputs(true).iter().map(|at| &*texts[at.index()].words).collect();
        format!("{name}({})", inputs.join(", "))
    };
    Text::tight(match node.op {
        Op::Add => return infix("+", 2),
        Op::Sub => return infix("-", 2),
        Op::Mul => return infix("*", 1),
        Op::Div => return infix("/", 1),
        Op::Neg => return Text { words: format!("-{}", a.within(0)), looseness: 1 },
        Op::Open | Op::Close | Op::Name(..) => return a.clone(),
        Op::Constant(value) if width == 1 => number(value.x),
        Op::Constant(value) => {
            format!("{kind}({})", value.to_array().map(number)[..width].join(", "))
        }
        Op::Point => "p".to_owned(),
        Op::Upness => "upness".to_owned(),
        Op::Knob(index, first) => format!("knobs[{index}].{}", &"xyzw"[first.into()..][..width]),
        Op::Pick(axes) => {
            let axes: String = axes[..width].iter().map(|axis| char::from(b'x' + axis)).collect();
            format!("{}.{axes}", a.within(0))
        }
        Op::Lots(per_tile) => format!("lots({}, ivec2({}, {}))", a.words, per_tile.x, per_tile.y),
        Op::Min => call("min"),
        Op::Max => call("max"),
        Op::Step => call("step"),
        Op::Abs => call("abs"),
        Op::Floor => call("floor"),
        Op::Length(_) => call("length"),
        Op::Mix => call("mix"),
        Op::Join => call(kind),
        Op::Bearing => call("bearing"),
        Op::Rotate => call("rotate"),
    })
}

/// The shortest decimal that reads back as the same float.
fn number(value: f32) -> String {
    format!("{value}{}", if value.fract() == 0.0 { ".0" } else { "" })
}
