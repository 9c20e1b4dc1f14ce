//! The grid as rows and columns of bits, so that a ray crosses 64 cells in one instruction.

use glam::{IVec2, Vec2Swizzles, ivec2};

use super::sightings::Sightings;
use crate::graph::Node;
use crate::grid::{BLOCKED, Grid};

pub const DIAGONALS: [IVec2; 4] = [ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

/// One bit for each cell of a grid and of a border round it. A cell is given as `(along, line)`.
#[derive(Clone, Debug)]
struct Bits {
    words: Vec<u64>,
    bits_per_line: i32,
}

impl Bits {
    fn new(size: IVec2) -> Self {
        let words_per_line = (size.x as usize + 2).div_ceil(64);
        Self {
            words: vec![0; words_per_line * (size.y as usize + 2)],
            bits_per_line: words_per_line as i32 * 64,
        }
    }

    #[inline]
    fn index(&self, cell: IVec2) -> usize {
        ((cell.y + 1) * self.bits_per_line + cell.x + 1) as usize
    }

    #[inline]
    fn get(&self, cell: IVec2) -> bool {
        self.words[self.index(cell) / 64] >> (self.index(cell) % 64) & 1 == 1
    }

    #[inline]
    fn set(&mut self, cell: IVec2, value: bool) {
        let index = self.index(cell);
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    /// How many set bits follow the one at `start` along its line.
    /// The border is never set, so it always ends.
    #[inline(always)]
    fn run(&self, start: usize, forwards: bool) -> i32 {
        let (mut word, bit) = (start / 64, start as u32 % 64);
        let (ones, room) = if forwards {
            ((self.words[word] >> bit >> 1).trailing_ones(), 63 - bit)
        } else {
            ((self.words[word] << (63 - bit) << 1).leading_ones(), bit)
        };
        let (mut count, mut unbroken) = (ones as i32, ones == room);
        while unbroken {
            word = if forwards { word + 1 } else { word - 1 };
            let ones = if forwards {
                self.words[word].trailing_ones()
            } else {
                self.words[word].leading_ones()
            };
            (count, unbroken) = (count + ones as i32, ones == 64);
        }
        count
    }
}

#[derive(Clone, Debug)]
pub struct Terrain {
    size: IVec2,
    open: Bits,
    subgoals: Bits,
    /// For each word of `subgoals`, how many come before it.
    ranks: Vec<Node>,
    /// Open cells that are not subgoals, which is what a ray passes through.
    plain_rows: Bits,
    plain_columns: Bits,
    sightings: Option<Sightings>,
}

impl Terrain {
    /// Also returns the subgoals, in the order of their nodes.
    pub fn new(grid: &Grid) -> (Self, Vec<IVec2>) {
        let size = grid.size();
        let (mut open, mut plain_columns) = (Bits::new(size), Bits::new(ivec2(size.y, size.x)));
        for (y, row) in (0..).zip(grid.costs().chunks(size.x as usize)) {
            for (x, &cost) in (0..).zip(row) {
                open.set(ivec2(x, y), cost != BLOCKED);
                plain_columns.set(ivec2(y, x), cost != BLOCKED);
            }
        }
        let (subgoals, mut plain_rows) = (corners(&open), open.clone());
        let (mut cells, mut ranks) = (Vec::new(), Vec::new());
        for (first, mut word) in (0..).step_by(64).zip(subgoals.words.iter().copied()) {
            ranks.push(cells.len() as Node);
            while word != 0 {
                let index = first + word.trailing_zeros() as i32;
                let cell = ivec2(index % open.bits_per_line, index / open.bits_per_line) - 1;
                plain_rows.set(cell, false);
                plain_columns.set(ivec2(cell.y, cell.x), false);
                cells.push(cell);
                word &= word - 1;
            }
        }
        let mut terrain =
            Self { size, open, subgoals, ranks, plain_rows, plain_columns, sightings: None };
        terrain.sightings = Sightings::new(&terrain, size);
        (terrain, cells)
    }

    pub fn is_open(&self, cell: IVec2) -> bool {
        cell.as_uvec2().cmplt(self.size.as_uvec2()).all() && self.open.get(cell)
    }

    /// The subgoal at a cell, if there is one.
    #[inline]
    pub fn node(&self, cell: IVec2) -> Option<Node> {
        let index = self.subgoals.index(cell);
        let upto = self.subgoals.words[index / 64] << (63 - index % 64);
        (upto >> 63 == 1).then(|| self.ranks[index / 64] + upto.count_ones() - 1)
    }

    #[inline]
    pub fn can_step_diagonally(&self, cell: IVec2, step: IVec2) -> bool {
        self.open.get(cell + step)
            & self.open.get(cell + step.with_x(0))
            & self.open.get(cell + step.with_y(0))
    }

    /// How many plain cells follow `cell` in the direction of a straight `step`.
    #[inline]
    pub fn clearance(&self, cell: IVec2, step: IVec2) -> i32 {
        if step.y == 0 {
            self.plain_rows.run(self.plain_rows.index(cell), step.x > 0)
        } else {
            self.plain_columns.run(self.plain_columns.index(cell.yx()), step.y > 0)
        }
    }

    /// Whether going diagonally from `from` to `bend`, then straight to `to`, meets no obstacle,
    /// and no subgoal on the straight part.
    pub fn is_clear(&self, from: IVec2, bend: IVec2, to: IVec2) -> bool {
        let (diagonal, straight) = ((bend - from).signum(), (to - bend).abs().max_element());
        (0..(bend - from).abs().x)
            .all(|steps| self.can_step_diagonally(from + diagonal * steps, diagonal))
            && (straight == 0 || self.clearance(bend, (to - bend).signum()) >= straight - 1)
    }

    /// Calls `found` for each subgoal that every unobstructed shortest path from `origin` reaches
    /// without passing another subgoal.
    #[inline]
    pub fn reach(&self, origin: IVec2, mut found: impl FnMut(Node, IVec2)) {
        for ray in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let end = origin + ray * (self.clearance(origin, ray) + 1);
            self.node(end).into_iter().for_each(|node| found(node, end));
        }
        match &self.sightings {
            Some(sightings) => sightings.recall(origin, found),
            None => self.walk_diagonals(origin, &mut found),
        }
    }

    /// Walks each diagonal and casts rays to both sides. A ray may go no further than the one
    /// before it did, because whatever stopped that one shadows the cells beyond.
    pub fn walk_diagonals(&self, origin: IVec2, found: &mut dyn FnMut(Node, IVec2)) {
        let mut report = |cell: IVec2| self.node(cell).map(|node| found(node, cell)).is_some();
        for diagonal in DIAGONALS {
            let mut limits = rays(diagonal).map(|ray| (ray, self.clearance(origin, ray)));
            let mut cell = origin;
            while self.can_step_diagonally(cell, diagonal) && !report(cell + diagonal) {
                cell += diagonal;
                for (ray, limit) in &mut limits {
                    let clearance = self.clearance(cell, *ray);
                    if clearance < *limit {
                        report(cell + *ray * (clearance + 1));
                        *limit = clearance;
                    }
                }
            }
        }
    }
}

/// The two straight steps that make up a diagonal one.
pub fn rays(diagonal: IVec2) -> [IVec2; 2] {
    [diagonal.with_y(0), diagonal.with_x(0)]
}

/// The open cells that have a blocked diagonal neighbour with open cells on both sides of it.
fn corners(open: &Bits) -> Bits {
    let (words, line) = (&open.words, open.bits_per_line as usize / 64);
    let left = |index: usize| {
        words[index] << 1 | index.checked_sub(1).map_or(0, |before| words[before] >> 63)
    };
    let right =
        |index: usize| words[index] >> 1 | words.get(index + 1).map_or(0, |after| after << 63);
    let mut corners = Bits { words: vec![0; words.len()], ..*open };
    for index in line..words.len() - line {
        let towards = |other: usize| {
            words[other] & (left(index) & !left(other) | right(index) & !right(other))
        };
        corners.words[index] = words[index] & (towards(index - line) | towards(index + line));
    }
    corners
}
