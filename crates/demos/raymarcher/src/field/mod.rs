//! A world as one value, which both evaluates on the CPU and prints itself as GLSL.
//!
//! A world is written once, as ordinary arithmetic on [`Term`]s. Running that code computes
//! nothing: it records each operation in a list. A [`Probe`] plays the list back with numbers, and
//! [`Field::glsl`] prints it. So no primitive or blend exists in two languages; only the operations do.

mod glsl;
mod probe;
mod shape;
mod term;
mod trace;

pub use self::glsl::OPERATIONS;
pub use self::probe::{Probe, Setting};
pub use self::shape::{Cells, Shape, ball, block, noise, repeat, rgb, ring, rod, twist};
use self::term::Node;
pub use self::term::Term;
pub use self::trace::{Ray, Sphere};

/// The side of a tile in metres. A point is a whole number of tiles and a small remainder, and only
/// the remainder is ever a float, so a world is as sharp a million kilometres out as at its origin.
pub const TILE: f32 = 256.0;

/// Shapes that stand on a ground at z = 0.
#[derive(Debug)]
pub struct Field {
    nodes: Vec<Node>,
    /// The distance to everything but the ground.
    things: Term,
    /// Everything, for what its nearest surface looks like.
    whole: Shape,
}

impl Field {
    /// Records a world. `build` is given a point, and returns the ground and what stands on it.
    pub fn record(build: impl FnOnce(Term) -> [Shape; 2]) -> Self {
        let [ground, things] = build(term::begin());
        let whole = ground.union(things);
        Self { nodes: term::end(), things: things.distance, whole }
    }

    /// How many times each node is read in working out `outputs`. One that is never read is left
    /// out, so that a ray pays nothing for colours.
    fn readers(&self, outputs: &[Term], bounded: bool) -> Vec<u32> {
        let mut readers = vec![0; self.nodes.len()];
        outputs.iter().for_each(|output| readers[output.index()] += 1);
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if readers[index] > 0 {
                node.inputs(bounded).iter().for_each(|input| readers[input.index()] += 1);
            }
        }
        readers
    }
}
