//! Distance maps: the number of steps from a set of sources to everywhere else.

use crate::graph::{Graph, Node};

const UNREACHED: u32 = u32::MAX;

/// Steps from the nearest source to every node that can be reached.
///
/// ```
/// use ai::{distance::DistanceMap, graph::Adjacency};
///
/// let ring = Adjacency::from_fn(6, |node| [(node + 1) % 6, (node + 5) % 6]);
/// let map = DistanceMap::new(&ring, [0]);
/// assert_eq!(map.steps(4), Some(2));
/// assert!(map.downhill(&ring, 4).eq([4, 5, 0]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct DistanceMap {
    steps: Vec<u32>,
    /// The search's queue. Nothing is ever popped, so it ends as the nodes sorted by distance.
    order: Vec<Node>,
}

impl DistanceMap {
    /// Measures `graph` outwards from `sources`.
    pub fn new(graph: &impl Graph, sources: impl IntoIterator<Item = Node>) -> Self {
        let mut map = Self::default();
        map.fill(graph, sources);
        map
    }

    /// Measures again, breadth first. Allocates only if the graph has grown.
    ///
    /// # Panics
    /// If a source is not in the graph.
    pub fn fill(&mut self, graph: &impl Graph, sources: impl IntoIterator<Item = Node>) {
        self.steps.clear();
        self.steps.resize(graph.node_count(), UNREACHED);
        self.order.clear();
        self.order.reserve(graph.node_count());

        let (steps, order) = (self.steps.as_mut_slice(), &mut self.order);
        for source in sources {
            if steps[source as usize] == UNREACHED {
                steps[source as usize] = 0;
                order.push(source);
            }
        }
        let mut visited = 0;
        while let Some(&node) = order.get(visited) {
            visited += 1;
            let further = steps[node as usize] + 1;
            for next in graph.neighbours(node) {
                if steps[next as usize] == UNREACHED {
                    steps[next as usize] = further;
                    order.push(next);
                }
            }
        }
    }

    /// Steps from the nearest source to `node`, or `None` if no source reaches it.
    #[inline]
    pub fn steps(&self, node: Node) -> Option<u32> {
        self.steps.get(node as usize).copied().filter(|&steps| steps != UNREACHED)
    }

    /// Every reached node, sources first and the furthest last.
    pub fn nearest_first(&self) -> &[Node] {
        &self.order
    }

    /// A shortest walk from `from` to a source, both included; empty if there is none.
    ///
    /// `graph` is the measured graph with its edges reversed, which for two-way steps is the
    /// same graph. Ties go to the neighbour that it lists first.
    pub fn downhill(&self, graph: &impl Graph, from: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(self.steps(from).map(|_| from), move |&node| {
            let nearer = self.steps(node)?.checked_sub(1)?;
            graph.neighbours(node).find(|&next| self.steps(next) == Some(nearer))
        })
    }
}
