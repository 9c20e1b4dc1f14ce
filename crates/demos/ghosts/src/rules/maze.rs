//! The maze, read from `maze.txt`.
//!
//! `#` is hedge, `.` a dot, `o` a pill, `~` the tunnel, `-` the house's gate and `H` its floor.

use std::sync::LazyLock;

use ai::graph::Node;
use glam::{IVec2, ivec2};
use serde::Serialize;

use super::geometry::{BOARD, Heading, TILE, centre};

const PLAN: &str = include_str!("maze.txt");

/// The line down the middle of the board, which runs between two columns.
const MIDDLE: i32 = BOARD.x * TILE / 2;
/// Where the player starts.
pub const START: IVec2 = ivec2(MIDDLE, centre(ivec2(0, 23)).y);
/// Just outside the house's gate.
pub const GATE: IVec2 = ivec2(MIDDLE, centre(ivec2(0, 11)).y);
/// The middle of the house.
pub const HOUSE: IVec2 = ivec2(MIDDLE, centre(ivec2(0, 14)).y);
/// Where the bonus appears.
pub const BONUS: IVec2 = ivec2(MIDDLE, centre(ivec2(0, 17)).y);

/// What the plan shows at a cell. Everything off the board is hedge.
pub fn mark(cell: IVec2) -> u8 {
    MAZE.marks.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).map_or(b'#', |&m| m)
}

/// A cell that can be walked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Tile(pub Node);

struct Maze {
    marks: Vec<&'static [u8]>,
    cells: Vec<IVec2>,
    /// By row, then column.
    tiles: Vec<Option<Tile>>,
    /// By tile, then heading.
    links: Vec<[Option<Tile>; 4]>,
}

static MAZE: LazyLock<Maze> = LazyLock::new(|| {
    let marks: Vec<_> = PLAN.lines().map(str::as_bytes).collect();
    let mut maze = Maze { marks, cells: Vec::new(), tiles: Vec::new(), links: Vec::new() };
    for cell in (0..BOARD.y).flat_map(|y| (0..BOARD.x).map(move |x| ivec2(x, y))) {
        let open = b" .o~".contains(&maze.marks[cell.y as usize][cell.x as usize]);
        maze.tiles.push(open.then_some(Tile(maze.cells.len() as Node)));
        maze.cells.extend(open.then_some(cell));
    }
    let links = |&cell: &IVec2| Heading::ALL.map(|heading| maze.tile(cell + heading.step()));
    maze.links = maze.cells.iter().map(links).collect();
    maze
});

impl Maze {
    fn tile(&self, cell: IVec2) -> Option<Tile> {
        *self.tiles.get((cell.y * BOARD.x + cell.x.rem_euclid(BOARD.x)) as usize)?
    }
}

impl Tile {
    /// Every tile, in reading order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..MAZE.cells.len() as Node).map(Self)
    }

    /// The tile at a cell, if it can be walked on. Columns wrap round.
    pub fn at(cell: IVec2) -> Option<Self> {
        MAZE.tile(cell)
    }

    /// The tile under a position that is in a lane.
    ///
    /// # Panics
    /// If the position is in a hedge or the house.
    pub fn under(position: IVec2) -> Self {
        Self::at(position / TILE).expect("the position is in a lane")
    }

    /// Its place in a list with an entry for each tile.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its column and row.
    pub fn cell(self) -> IVec2 {
        MAZE.cells[self.index()]
    }

    /// The next tile that way, unless a hedge is there.
    pub fn neighbour(self, heading: Heading) -> Option<Self> {
        MAZE.links[self.index()][heading as usize]
    }

    /// The ways out, in the order that breaks ties.
    pub fn exits(self) -> impl Iterator<Item = (Heading, Self)> + Clone {
        let links = MAZE.links[self.index()];
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| Some((heading, links[heading as usize]?)))
    }

    /// The ways on for something that arrived facing `heading` and may not turn back.
    pub fn onward(self, heading: Heading) -> impl Iterator<Item = (Heading, Self)> + Clone {
        self.exits().filter(move |&(exit, _)| exit != heading.reverse())
    }

    /// A junction is a tile with more than two exits.
    pub fn is_junction(self) -> bool {
        self.exits().count() > 2
    }

    /// Whether ghosts slow down here.
    pub fn is_tunnel(self) -> bool {
        mark(self.cell()) == b'~'
    }
}
