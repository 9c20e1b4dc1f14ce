//! What each cell's diagonal walks would find, worked out in advance.
//!
//! A walk reports a ray only if it is shorter than every ray before it. So after its first such
//! ray, a walk finds exactly what a walk from that cell would, and all the walks along one diagonal
//! share the tails of their lists. That keeps the whole table linear in the size of the grid.

use glam::IVec2;

use super::terrain::{DIAGONALS, Terrain, rays};
use crate::graph::Node;

/// The table takes about 50 bytes a cell, so larger grids do without it and walk instead.
const MOST_CELLS: i32 = 1 << 20;
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Sighting {
    node: Node,
    at: [i16; 2],
    next: u32,
}

#[derive(Clone, Debug)]
pub struct Sightings {
    width: i32,
    /// By cell: the first sighting to each side of each diagonal.
    firsts: Vec<[u32; 8]>,
    sightings: Vec<Sighting>,
}

impl Sightings {
    pub fn new(terrain: &Terrain, size: IVec2) -> Option<Self> {
        let cells = Some(size.element_product()).filter(|&cells| cells <= MOST_CELLS)?;
        let mut table =
            Self { width: size.x, firsts: vec![[END; 8]; cells as usize], sightings: Vec::new() };
        for (quadrant, diagonal) in DIAGONALS.into_iter().enumerate() {
            // The edge cells where this diagonal leaves the grid.
            let far = (size - 1) * diagonal.max(IVec2::ZERO);
            let column = (0..size.y).map(|y| far.with_y(y));
            for last in column.chain((0..size.x).filter(|&x| x != far.x).map(|x| far.with_x(x))) {
                let length = (last - (size - 1 - far)).abs().min_element() + 1;
                table.sweep(terrain, quadrant, (0..length).map(|back| last - diagonal * back));
            }
        }
        Some(table)
    }

    /// Goes back along one diagonal. For each side it keeps the cells ahead whose rays are shorter
    /// than all those nearer, each with its clearance and the list that starts there.
    fn sweep(
        &mut self,
        terrain: &Terrain,
        quadrant: usize,
        backwards: impl Iterator<Item = IVec2>,
    ) {
        let diagonal = DIAGONALS[quadrant];
        let mut ahead: [Vec<(i32, u32)>; 2] = Default::default();
        for cell in backwards.filter(|&cell| terrain.is_open(cell)) {
            let goes_on = terrain.can_step_diagonally(cell, diagonal);
            if !goes_on || terrain.node(cell + diagonal).is_some() {
                ahead.iter_mut().for_each(Vec::clear);
                // A subgoal on the diagonal itself ends both lists, and is reported by the first.
                ahead[0].extend(goes_on.then(|| (-1, self.add(terrain, cell + diagonal, END))));
            }
            for (side, ray) in rays(diagonal).into_iter().enumerate() {
                let clearance = terrain.clearance(cell, ray);
                while ahead[side].pop_if(|&mut (further, _)| further >= clearance).is_some() {}
                let first = ahead[side].last().map_or(END, |&(_, list)| list);
                self.firsts[(cell.y * self.width + cell.x) as usize][quadrant * 2 + side] = first;
                ahead[side]
                    .push((clearance, self.add(terrain, cell + ray * (clearance + 1), first)));
            }
        }
    }

    /// The list `next`, with the subgoal `at` in front if there is one.
    fn add(&mut self, terrain: &Terrain, at: IVec2, next: u32) -> u32 {
        let Some(node) = terrain.node(at) else { return next };
        self.sightings.push(Sighting { node, at: [at.x as i16, at.y as i16], next });
        self.sightings.len() as u32 - 1
    }

    /// Reports what [`Terrain::walk_diagonals`] would.
    #[inline]
    pub fn recall(&self, origin: IVec2, mut found: impl FnMut(Node, IVec2)) {
        // The lists are far apart in memory. Reading every head first lets those reads overlap.
        let firsts = self.firsts[(origin.y * self.width + origin.x) as usize];
        for mut sighting in firsts.map(|first| self.sightings.get(first as usize).copied()) {
            while let Some(Sighting { node, at, next }) = sighting {
                found(node, IVec2::from(at.map(i32::from)));
                sighting = self.sightings.get(next as usize).copied();
            }
        }
    }
}
