//! Sound that goes round corners but not through walls.

use glam::IVec2;

use crate::grid::Grid;

/// Everywhere that one noise can be heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earshot {
    /// How loud it is in each cell. A cell that it does not reach is blocked.
    volumes: Grid,
}

impl Earshot {
    /// Spreads a noise from `source`. Entering a cell takes that cell's cost off its `loudness`, so
    /// a dear cell, such as a shut door, muffles it. A loudness of 0 is silence.
    pub fn new(grid: &Grid, source: IVec2, loudness: u8) -> Self {
        let mut volumes = Grid::from_fn(grid.size(), |_| 0);
        let mut spreading = Vec::new();
        if volumes.set(source, loudness.saturating_add(u8::from(loudness > 0))) {
            spreading.push(source);
        }
        let mut next = 0;
        while let Some(&cell) = spreading.get(next) {
            for beside in IVec2::AXES.into_iter().flat_map(|axis| [cell + axis, cell - axis]) {
                let volume = volumes.cost(cell).saturating_sub(grid.cost(beside));
                if grid.is_open(beside) && volume > volumes.cost(beside) {
                    volumes.set(beside, volume);
                    spreading.push(beside);
                }
            }
            next += 1;
        }
        Self { volumes }
    }

    /// How loud it is in `cell`: 1 where it can only just be heard, and 0 where it cannot.
    pub fn volume(&self, cell: IVec2) -> u8 {
        self.volumes.cost(cell)
    }

    /// Whether it can be heard in `cell`.
    pub fn reaches(&self, cell: IVec2) -> bool {
        self.volume(cell) > 0
    }
}
