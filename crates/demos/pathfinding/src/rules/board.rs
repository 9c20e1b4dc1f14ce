//! A map with its two ends: everything that a visitor can make.

use std::rc::Rc;

use ai::grid::{Grid, cells_along};
use glam::{IVec2, ivec2};
use serde::Serialize;

use super::map::{self, Map, Terrain};

/// The first field of a board's text.
const VERSION: &str = "1";

/// One end of the journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum End {
    /// The tent.
    Start,
    /// The lighthouse.
    Goal,
}

/// The question that every lane answers.
#[derive(Clone, Debug, Serialize)]
pub struct Board {
    /// The ground.
    #[serde(serialize_with = "map::serialize")]
    pub map: Rc<Map>,
    /// Where searches begin.
    pub start: IVec2,
    /// What they look for.
    pub goal: IVec2,
}

impl Board {
    /// A board on a map of its own.
    pub fn new(grid: Grid, start: IVec2, goal: IVec2) -> Self {
        Self { map: Map::new(grid), start, goal }
    }

    /// The map's cells.
    pub fn grid(&self) -> &Grid {
        self.map.grid()
    }

    /// Where an end is.
    pub fn end(&self, end: End) -> IVec2 {
        match end {
            End::Start => self.start,
            End::Goal => self.goal,
        }
    }

    /// The cell of the map that is nearest to `cell`.
    pub fn nearest(&self, cell: IVec2) -> IVec2 {
        cell.clamp(IVec2::ZERO, self.grid().size() - 1)
    }

    /// Paints a line with no gaps, and returns the last cell that changed. No wall covers an end.
    pub(super) fn paint(&mut self, from: IVec2, to: IVec2, terrain: Terrain) -> Option<IVec2> {
        if self.map.is_large() {
            return None;
        }
        let mut grid = self.grid().clone();
        let changed = cells_along(self.nearest(from), self.nearest(to))
            .filter(|cell| terrain != Terrain::Wall || ![self.start, self.goal].contains(cell))
            .filter(|&cell| grid.set(cell, terrain.cost()))
            .last()?;
        self.map = Map::new(grid);
        Some(changed)
    }

    /// Turns everything to grass, and says whether it could.
    pub(super) fn clear(&mut self) -> bool {
        let small = !self.map.is_large();
        if small {
            self.map = Map::new(Grid::new(self.grid().size()));
        }
        small
    }

    /// Moves an end, unless that would put it in a wall, and says whether it moved.
    pub(super) fn place(&mut self, end: End, cell: IVec2) -> bool {
        let moves = self.grid().is_open(cell) && cell != self.end(end);
        match end {
            End::Start if moves => self.start = cell,
            End::Goal if moves => self.goal = cell,
            _ => {}
        }
        moves
    }

    /// The board for a link: `1.X.Y.X.Y.MAP`, with the start, the goal and [`Grid::to_text`].
    pub fn to_text(&self) -> String {
        let Self { start, goal, .. } = self;
        format!("{VERSION}.{}.{}.{}.{}.{}", start.x, start.y, goal.x, goal.y, self.grid().to_text())
    }

    /// Reads what [`to_text`](Self::to_text) wrote, or says what is wrong with it.
    pub fn from_text(text: &str) -> Result<Self, &'static str> {
        let mut fields = text.splitn(6, '.');
        if fields.next() != Some(VERSION) {
            return Err("its board is in a format that this site does not know");
        }
        let mut number = || fields.next()?.parse().ok();
        let mut cell = || Some(ivec2(number()?, number()?));
        let (start, goal) = cell().zip(cell()).ok_or("its board has no start or no goal")?;
        let grid = Grid::from_text(fields.next().ok_or("its board has no map")?)?;
        if grid.index(start).and(grid.index(goal)).is_none() {
            return Err("its start or its goal is outside its map");
        }
        if grid.costs().iter().any(|&cost| Terrain::costing(cost).is_none()) {
            return Err("its map has a cell that is not wall, grass, wood or water");
        }
        Ok(Self::new(grid, start, goal))
    }
}
