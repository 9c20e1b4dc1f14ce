//! Where a unit can walk, and by which way.

use ai::distance::DistanceMap;
use ai::graph::{Graph, Node};

use super::board::Board;
use super::cell::{CELLS, Cell, SIDES};
use super::plan::{Act, Plan};
use super::site::Site;
use super::unit::{Side, Unit, UnitId};

/// The tiles that can be walked over, as a graph.
struct Floor([bool; CELLS]);

impl Floor {
    /// Friends make way for each other. The units of `barred` do not.
    fn new(site: &Site, board: &Board, barred: Option<Side>) -> Self {
        let mut open = [false; CELLS];
        Cell::all().for_each(|cell| open[cell.index()] = site.is_floor(cell, board.open));
        for unit in board.units.iter().filter(|unit| unit.is_up() && Some(unit.side) == barred) {
            open[unit.at.index()] = false;
        }
        Self(open)
    }
}

impl Graph for Floor {
    fn node_count(&self) -> usize {
        CELLS
    }

    fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        let beside = SIDES.iter().map(move |&side| Cell::nth(node as usize) + side);
        beside
            .filter(|cell| cell.is_on_board() && self.0[cell.index()])
            .map(|it| it.index() as Node)
    }
}

/// Steps from the nearest of some tiles to every other.
pub struct Distances(DistanceMap);

impl Distances {
    /// Measures as if nobody were in the way.
    pub fn new(site: &Site, board: &Board, from: &[Cell]) -> Self {
        Self::over(&Floor::new(site, board, None), from)
    }

    fn over(floor: &Floor, from: &[Cell]) -> Self {
        Self(DistanceMap::new(floor, from.iter().map(|cell| cell.index() as Node)))
    }

    /// The steps to a tile, if it can be reached.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        cell.is_on_board().then(|| self.0.steps(cell.index() as Node)).flatten()
    }

    /// Every tile that can be reached, nearest first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.nearest_first().iter().map(|&node| Cell::nth(node as usize))
    }
}

/// One unit's choice of places for the rest of its turn.
pub struct Reach {
    /// Where it can stop, nearest first, starting with where it is.
    pub stops: Vec<Cell>,
    id: UnitId,
    unit: Unit,
    distances: Distances,
    /// The tile before each, on the way there.
    previous: [Cell; CELLS],
}

impl Reach {
    /// Of the shortest ways to each tile, it keeps the one that is least in the torchlight.
    pub fn new(site: &Site, board: &Board, id: UnitId) -> Self {
        let unit = board.units[id];
        let distances =
            Distances::over(&Floor::new(site, board, Some(unit.side.other())), &[unit.at]);
        let (mut stops, mut previous, mut lit) = (vec![unit.at], [unit.at; CELLS], [0; CELLS]);
        let furthest = Some(u32::from(unit.actions * unit.kit().stride));
        for cell in distances.cells().skip(1).take_while(|&cell| distances.to(cell) <= furthest) {
            let nearer = distances.to(cell).map(|steps| steps - 1);
            let ways =
                SIDES.iter().map(|&side| cell + side).filter(|&it| distances.to(it) == nearer);
            let from = ways.min_by_key(|way| lit[way.index()]).unwrap_or(unit.at);
            previous[cell.index()] = from;
            lit[cell.index()] = lit[from.index()] + u8::from(board.is_lit(site, cell));
            stops.extend(board.unit_at(cell).is_none().then_some(cell));
        }
        Self { stops, id, unit, distances, previous }
    }

    /// Whether it can get to a tile, even if a friend is standing there.
    pub fn covers(&self, cell: Cell) -> bool {
        let furthest = u32::from(self.unit.actions * self.unit.kit().stride);
        self.distances.to(cell).is_some_and(|steps| steps <= furthest)
    }

    /// The steps to one of its stops.
    pub fn path(&self, to: Cell) -> Vec<Cell> {
        let (mut path, mut at) = (Vec::new(), to);
        while at != self.unit.at {
            path.insert(0, at);
            at = self.previous[at.index()];
        }
        path
    }

    /// The action points that the unit would have left at one of its stops.
    pub fn left_at(&self, stop: Cell) -> u8 {
        let cost = self.unit.cost(self.distances.to(stop).unwrap_or(0) as usize);
        self.unit.actions.saturating_sub(cost)
    }

    /// The board with the unit at one of its stops and the doors on the way open, if nothing else
    /// happened.
    pub fn arrival(&self, site: &Site, board: &Board, at: Cell) -> Board {
        let open = self.path(at).iter().fold(board.open, |open, &cell| open | site.door(cell));
        let mut there = Board { open, ..*board };
        there.units[self.id] = Unit { at, actions: self.left_at(at), ..self.unit };
        there
    }

    /// The plan to go to a tile and act there, if the rules allow it.
    pub fn plan(&self, site: &Site, board: &Board, to: Cell, act: Act) -> Option<Plan> {
        let idle = act == Act::Move && to == self.unit.at;
        let there = (!idle && self.stops.contains(&to)).then(|| self.arrival(site, board, to))?;
        there.allows(site, &there.units[self.id], act).then_some(Plan {
            unit: self.id as u8,
            to,
            act,
        })
    }
}
