//! Places and the steps between them.

/// A place in a [`Graph`], numbered from zero.
pub type Node = u32;

/// A directed graph in which every step costs the same.
pub trait Graph {
    /// How many nodes there are. Every [`Node`] is below this.
    fn node_count(&self) -> usize;

    /// The nodes one step on from `node`, always in the same order.
    fn neighbours(&self, node: Node) -> impl Iterator<Item = Node>;
}

/// A graph stored as one flat list of edges.
///
/// ```
/// use ai::graph::{Adjacency, Graph};
///
/// let ring = Adjacency::from_fn(4, |node| [(node + 1) % 4]);
/// assert!(ring.neighbours(3).eq([0]));
/// assert!(ring.reversed().neighbours(0).eq([3]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adjacency {
    /// Node `n` owns `edges[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    edges: Vec<Node>,
}

impl Adjacency {
    /// Builds a graph of `count` nodes by asking each for its neighbours.
    ///
    /// # Panics
    /// If a neighbour is not below `count`.
    pub fn from_fn<I: IntoIterator<Item = Node>>(
        count: usize,
        mut neighbours: impl FnMut(Node) -> I,
    ) -> Self {
        let mut starts = Vec::with_capacity(count + 1);
        let mut edges = Vec::new();
        starts.push(0);
        for node in 0..count as Node {
            edges.extend(neighbours(node));
            starts.push(edges.len() as u32);
        }
        assert!(edges.iter().all(|&to| (to as usize) < count), "an edge leaves the graph");
        Self { starts, edges }
    }

    /// The same graph with every edge turned round. Distances *from* a node in the reversed graph
    /// are distances *to* it in this one.
    pub fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        for &to in &self.edges {
            starts[to as usize + 1] += 1;
        }
        for node in 0..self.node_count() {
            starts[node + 1] += starts[node];
        }
        let mut free = starts.clone();
        let mut edges = vec![0; self.edges.len()];
        for from in 0..self.node_count() as Node {
            for to in self.neighbours(from) {
                edges[free[to as usize] as usize] = from;
                free[to as usize] += 1;
            }
        }
        Self { starts, edges }
    }
}

impl Graph for Adjacency {
    fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        let node = node as usize;
        self.edges[self.starts[node] as usize..self.starts[node + 1] as usize].iter().copied()
    }
}
