//! The map: what grows on each cell, what is built on it, and who can walk there.

use ai::grid::{BLOCKED, Grid, OPEN};
use ai::ray::{self, Hit};
use glam::{IVec2, Vec2};

use super::buildings::{BuildingId, Plot};
use super::troops::Side;

/// The cost of a cell beside an obstacle, which keeps a march to the middle of a gate.
const BESIDE_OBSTACLE: u8 = 3;

/// What covers a cell. Only grass can be walked or built on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Nature {
    Grass,
    Forest,
    Rock,
    Water,
}

/// The map. It follows from the seed and the buildings, and the states of a run share it.
#[derive(Clone, Debug)]
pub struct Land {
    cells: Vec<(Nature, Option<BuildingId>)>,
    /// For each side.
    ground: [Grid; 2],
}

impl Land {
    /// Land with nothing built on it.
    pub fn new(size: IVec2, mut nature: impl FnMut(IVec2) -> Nature) -> Self {
        let whole = Plot { corner: IVec2::ZERO, size };
        let cells: Vec<_> = whole.cells().map(|cell| (nature(cell), None)).collect();
        let mut open = cells.iter().map(|&(nature, _)| u8::from(nature == Nature::Grass));
        let grid = Grid::from_fn(size, |_| open.next().unwrap_or(BLOCKED));
        let mut land = Self { cells, ground: [grid.clone(), grid] };
        land.price(whole);
        land
    }

    /// Its width and height.
    pub fn extent(&self) -> Vec2 {
        self.ground[0].size().as_vec2()
    }

    /// Where one side can walk.
    pub fn ground(&self, side: Side) -> &Grid {
        &self.ground[side as usize]
    }

    /// What covers a cell, unless it is off the map.
    pub fn nature(&self, cell: IVec2) -> Option<Nature> {
        self.ground[0].index(cell).map(|index| self.cells[index].0)
    }

    /// The building that stands on a cell.
    pub fn building(&self, cell: IVec2) -> Option<BuildingId> {
        self.cells[self.ground[0].index(cell)?].1
    }

    /// Whether one side can stand at a point.
    pub fn is_open(&self, side: Side, at: Vec2) -> bool {
        self.ground(side).is_open(at.floor().as_ivec2())
    }

    /// Whether anything on a plot is in one side's way. The edge of the map does not count.
    pub fn has_obstacle(&self, side: Side, plot: Plot) -> bool {
        let (grid, size) = (self.ground(side), self.ground(side).size());
        let [first, end] =
            [plot.corner, plot.corner + plot.size].map(|cell| cell.clamp(IVec2::ZERO, size));
        let row = |y: i32| (y * size.x + first.x) as usize..(y * size.x + end.x) as usize;
        (first.y..end.y).any(|y| grid.costs()[row(y)].contains(&BLOCKED))
    }

    /// The first thing that stops one side on a straight walk.
    pub fn cast(&self, side: Side, from: Vec2, to: Vec2) -> Option<Hit> {
        ray::cast(self.ground(side), from, to)
    }

    /// The point itself if one side can stand there, or else the middle of the nearest cell where
    /// it can, up to `cells` away.
    pub fn footing(&self, side: Side, at: Vec2, cells: i32) -> Option<Vec2> {
        if self.is_open(side, at) {
            return Some(at);
        }
        let around = Plot { corner: at.as_ivec2(), size: IVec2::ONE }.grown(cells);
        let open = around.cells().filter(|&cell| self.ground(side).is_open(cell));
        open.map(|cell| cell.as_vec2() + 0.5).min_by_key(|near| near.distance(at).to_bits())
    }

    /// Puts a building on a plot, or clears it. The defenders can walk through a `gate`.
    pub(super) fn occupy(&mut self, plot: Plot, building: Option<BuildingId>, gate: bool) {
        for cell in plot.cells() {
            let index = self.ground[0].index(cell).expect("a plot is on the map");
            self.cells[index].1 = building;
            self.ground[Side::Keep as usize].set(cell, u8::from(building.is_none() || gate));
            self.ground[Side::Horde as usize].set(cell, u8::from(building.is_none()));
        }
        self.price(plot.grown(1));
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(self.cells.as_slice()) + 2 * self.cells.len()
    }

    fn price(&mut self, area: Plot) {
        for grid in &mut self.ground {
            for cell in area.cells() {
                if grid.is_open(cell) {
                    let mut around = Plot { corner: cell, size: IVec2::ONE }.grown(1).cells();
                    let clear = around.all(|near| grid.is_open(near));
                    grid.set(cell, if clear { OPEN } else { BESIDE_OBSTACLE });
                }
            }
        }
    }
}
