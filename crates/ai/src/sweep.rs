//! Collision between moving discs that no speed can slip through.
//!
//! A [`Sweeper`] files a few targets under every cell of a [`GridIndex`] that they cross in a
//! step. Any number of movers can then ask what they hit, and most are answered by one empty cell.
//!
//! ```
//! use ai::sweep::{Mover, Sweeper};
//! use glam::{Vec2, vec2};
//!
//! let mut targets = Sweeper::new(vec2(100.0, 100.0), 4.0);
//! targets.fill(&[Mover { from: vec2(50.0, 50.0), travel: Vec2::ZERO, radius: 1.0 }]);
//! let bullet = Mover { from: vec2(8.0, 50.0), travel: vec2(80.0, 0.0), radius: 1.0 };
//! assert_eq!(targets.first_hit(&bullet).map(|hit| (hit.target, hit.time)), Some((0, 0.5)));
//! ```

use glam::{UVec2, Vec2, uvec2};

use crate::spatial::GridIndex;

/// Targets are filed as if they were this share of a cell larger, and movers look as if they were
/// that much smaller. A small, slow mover is then a point, which is in only one cell.
const SLACK: f32 = 0.0625;
/// Targets are given this much more slack than movers, so that rounding cannot hide one.
const MARGIN: f32 = 1.02;

/// A disc that moves in a straight line for one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    /// Its middle at the start.
    pub from: Vec2,
    /// How far it goes.
    pub travel: Vec2,
    /// Its radius.
    pub radius: f32,
}

impl Mover {
    /// The share of the step, from 0 to 1, at which the two first touch, if they do.
    #[inline(always)]
    pub fn contact(&self, other: &Self) -> Option<f32> {
        // Seen from `self`, the other is a point on a straight line, and `self` is as wide as both.
        let (offset, closing) = (other.from - self.from, other.travel - self.travel);
        let reach = self.radius + other.radius;
        let outside = offset.length_squared() - reach * reach;
        let approach = -offset.dot(closing);
        // Most pairs are too far apart to meet even head on, and leave by this one branch.
        if outside > approach + approach.abs() {
            return None;
        }
        if outside <= 0.0 {
            return Some(0.0);
        }
        let miss = offset.perp_dot(closing);
        let depth = closing.length_squared() * reach * reach - miss * miss;
        (depth >= 0.0).then(|| outside / (approach + depth.sqrt())).filter(|&time| time <= 1.0)
    }

    /// The least gap between their edges during the step. It is negative if they overlap.
    #[inline(always)]
    pub fn clearance(&self, other: &Self) -> f32 {
        let (offset, closing) = (other.from - self.from, other.travel - self.travel);
        let nearest = -offset.dot(closing) / (closing.length_squared() + f32::MIN_POSITIVE);
        (offset + closing * nearest.clamp(0.0, 1.0)).length() - self.radius - other.radius
    }

    /// Its middle at a share of the step.
    #[inline(always)]
    pub fn at(&self, time: f32) -> Vec2 {
        self.from + self.travel * time
    }

    /// The first and last cell of the box round all that it covers, grown by `margin`.
    #[inline(always)]
    fn cells(&self, index: &GridIndex, margin: f32) -> [UVec2; 2] {
        let middle = self.at(0.5);
        let reach = self.travel.abs() * 0.5 + (self.radius + margin);
        if reach.cmple(Vec2::ZERO).all() {
            return [index.cell(middle); 2];
        }
        let reach = reach.max(Vec2::ZERO);
        [index.cell(middle - reach), index.cell(middle + reach)]
    }
}

/// A contact with a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Its place in what [`Sweeper::fill`] was given.
    pub target: usize,
    /// The share of the step at which they first touch.
    pub time: f32,
}

/// One target in one cell.
#[derive(Clone, Copy, Debug)]
struct Entry {
    mover: Mover,
    target: u32,
    cell: UVec2,
    /// The target's top left cell.
    first: UVec2,
}

/// Moving targets of any size and speed. They and the movers may be outside its extent.
#[derive(Clone, Debug)]
pub struct Sweeper {
    index: GridIndex,
    slack: f32,
    entries: Vec<Entry>,
}

impl Sweeper {
    /// With no targets, over a rectangle from the origin. A `cell` about as wide as a typical
    /// target is fastest; any positive, finite width gives the same hits.
    pub fn new(extent: Vec2, cell: f32) -> Self {
        Self { index: GridIndex::new(extent, cell), slack: cell * SLACK, entries: Vec::new() }
    }

    /// Replaces the targets.
    pub fn fill(&mut self, targets: &[Mover]) {
        let mut entries = Vec::with_capacity(self.entries.len());
        for (target, &mover) in (0..).zip(targets) {
            let [first, last] = mover.cells(&self.index, self.slack * MARGIN);
            for y in first.y..=last.y {
                let entry = |x| Entry { mover, target, cell: uvec2(x, y), first };
                entries.extend((first.x..last.x + 1).map(entry));
            }
        }
        self.index.sort_by_cell(&entries, &mut self.entries, |entry| entry.cell);
    }

    /// Reports each target that `mover` touches, once.
    #[inline(always)]
    pub fn each_hit(&self, mover: &Mover, mut report: impl FnMut(Hit)) {
        let [first, last] = mover.cells(&self.index, -self.slack);
        for row in first.y..last.y + 1 {
            for entry in &self.entries[self.index.run(row, first.x, last.x)] {
                // A pair may share many cells. Only the top left one counts.
                if let Some(time) = mover.contact(&entry.mover)
                    && entry.cell == entry.first.max(first)
                {
                    report(Hit { target: entry.target as usize, time });
                }
            }
        }
    }

    /// The target that `mover` touches soonest; of several at once, the first that was given.
    #[inline(always)]
    pub fn first_hit(&self, mover: &Mover) -> Option<Hit> {
        let mut soonest: Option<Hit> = None;
        self.each_hit(mover, |hit| {
            if soonest.is_none_or(|best| (hit.time, hit.target) < (best.time, best.target)) {
                soonest = Some(hit);
            }
        });
        soonest
    }

    /// The corners of each cell that holds a target, and how many it holds.
    pub fn occupied(&self) -> impl Iterator<Item = ([Vec2; 2], usize)> {
        let cells = self.entries.chunk_by(|a, b| a.cell == b.cell);
        cells.map(|entries| (self.index.corners(entries[0].cell), entries.len()))
    }

    /// About how many bytes a clone allocates.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.entries.as_slice()) + self.index.heap_bytes()
    }
}
