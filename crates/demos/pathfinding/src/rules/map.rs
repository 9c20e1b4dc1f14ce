//! The ground, shared between keyframes and lanes until it is painted.

use std::cell::OnceCell;
use std::rc::Rc;

use ai::grid::{BLOCKED, Grid, OPEN};
use ai::subgoals::SubgoalGraph;
use serde::{Serialize, Serializer};

/// A map with a side longer than this is *large*: it cannot be painted, and has a single lane.
pub const LONGEST_SMALL_SIDE: i32 = 64;

/// What a cell can be painted with. Its value is its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Terrain {
    Wall = BLOCKED,
    Grass = OPEN,
    Wood = 3,
    Water = 8,
}

impl Terrain {
    /// Every kind, in the order of the brushes.
    pub const ALL: [Self; 4] = [Self::Wall, Self::Grass, Self::Wood, Self::Water];

    /// The cost of a step into it.
    pub const fn cost(self) -> u8 {
        self as u8
    }

    /// The kind with this cost, if any.
    pub fn costing(cost: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.cost() == cost)
    }
}

/// A grid that never changes. Painting makes a new one.
#[derive(Debug)]
pub struct Map {
    grid: Grid,
    subgoals: OnceCell<Rc<SubgoalGraph>>,
}

impl Map {
    /// Wraps a grid for sharing.
    pub fn new(grid: Grid) -> Rc<Self> {
        Rc::new(Self { grid, subgoals: OnceCell::new() })
    }

    /// Its cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether a side is longer than [`LONGEST_SMALL_SIDE`].
    pub fn is_large(&self) -> bool {
        self.grid.size().max_element() > LONGEST_SMALL_SIDE
    }

    /// Its subgoal graph. A large map prepares it once. A small map does not keep it, so that a
    /// recording does not hold one for every brush stroke.
    pub fn subgoals(&self) -> Rc<SubgoalGraph> {
        let prepare = || Rc::new(SubgoalGraph::new(&self.grid));
        if self.is_large() { self.subgoals.get_or_init(prepare).clone() } else { prepare() }
    }

    /// The most that one keyframe can keep alive. A large map is the same in all of them.
    pub(super) fn keyframe_bytes(&self) -> usize {
        if self.is_large() { 0 } else { size_of::<Self>() + self.grid.costs().len() }
    }
}

pub(super) fn serialize<S: Serializer>(map: &Rc<Map>, serializer: S) -> Result<S::Ok, S::Error> {
    map.grid.serialize(serializer)
}
