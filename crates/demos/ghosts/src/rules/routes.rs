//! Every distance in the maze, measured once.

use std::sync::{LazyLock, OnceLock};

use ai::distance::DistanceMap;
use ai::flee::FleeMap;
use ai::graph::{Adjacency, Graph, Node};
use serde::Serialize;

use super::geometry::Heading;
use super::maze::Tile;

/// A refuge one step further from the player is worth walking 1.2 steps for.
const REFUGE_REWARD: u16 = 120;

/// A tile for a ghost to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Goal {
    /// The tile.
    pub tile: Tile,
    /// A heading with which arriving does not count.
    pub barred: Option<Heading>,
}

impl Goal {
    /// Whether arriving at `tile` facing `heading` meets it.
    pub fn is_met(self, tile: Tile, heading: Heading) -> bool {
        tile == self.tile && Some(heading) != self.barred
    }
}

impl From<Tile> for Goal {
    fn from(tile: Tile) -> Self {
        Self { tile, barred: None }
    }
}

struct Routes {
    lanes: Adjacency,
    /// By the tile that they are measured from.
    distances: Vec<DistanceMap>,
    /// By the tile that the player is on.
    flee_maps: Vec<FleeMap>,
    /// From each [`pose`] to the poses that a ghost could have come from.
    backwards: Adjacency,
    /// By the goal's tile, then its barred heading (the fifth is none), then the ghost's pose.
    to_goals: Vec<[OnceLock<Vec<u8>>; 5]>,
}

static ROUTES: LazyLock<Routes> = LazyLock::new(|| {
    let lanes =
        Adjacency::from_fn(Tile::all().len(), |tile| Tile(tile).exits().map(|(_, to)| to.0));
    let distances: Vec<_> = Tile::all().map(|tile| DistanceMap::new(&lanes, [tile.0])).collect();
    let flee_maps = distances.iter().map(|map| FleeMap::new(&lanes, map, REFUGE_REWARD)).collect();
    let moves = Adjacency::from_fn(Tile::all().len() * 4, |from| {
        let (tile, heading) = (Tile(from / 4), Heading::ALL[from as usize % 4]);
        tile.onward(heading).map(|(heading, next)| pose(next, heading))
    });
    let to_goals = Tile::all().map(|_| Default::default()).collect();
    Routes { lanes, distances, flee_maps, backwards: moves.reversed(), to_goals }
});

/// A tile and a heading, as one node.
fn pose(tile: Tile, heading: Heading) -> Node {
    tile.0 * 4 + heading as Node
}

/// A ghost may not turn back, so the tile just behind it can be a whole block away. Searching
/// over poses (a tile and a heading) gives the distance that it really faces, and lets a goal
/// refuse one way in.
fn measure(goal: Goal) -> Vec<u8> {
    let arrivals = Heading::ALL.into_iter().filter(|&heading| Some(heading) != goal.barred);
    let map = DistanceMap::new(&ROUTES.backwards, arrivals.map(|heading| pose(goal.tile, heading)));
    let poses = 0..ROUTES.backwards.node_count() as Node;
    poses.map(|from| map.steps(from).map_or(u8::MAX, |steps| steps as u8)).collect()
}

/// Steps between two tiles for someone who may turn back.
pub fn steps(from: Tile, to: Tile) -> u32 {
    ROUTES.distances[from.index()].steps(to.0).unwrap_or(u32::MAX)
}

/// Steps to `goal` for a ghost that arrives at `from` facing `heading`.
pub fn ghost_steps(from: Tile, heading: Heading, goal: Goal) -> u32 {
    let table =
        &ROUTES.to_goals[goal.tile.index()][goal.barred.map_or(4, |barred| barred as usize)];
    table.get_or_init(|| measure(goal))[pose(from, heading) as usize].into()
}

/// Every tile, by its distance along the lanes from `from`.
pub fn nearest_first(from: Tile) -> impl Iterator<Item = Tile> {
    ROUTES.distances[from.index()].nearest_first().iter().map(|&node| Tile(node))
}

/// A shortest walk, with both ends.
pub fn walk(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    ROUTES.distances[to.index()].downhill(&ROUTES.lanes, from.0).map(Tile)
}

/// How safe `tile` is from a player on `player`, in hundredths of a step.
pub fn safety(player: Tile, tile: Tile) -> i32 {
    ROUTES.flee_maps[player.index()].safety(tile.0).unwrap_or(i32::MAX)
}
