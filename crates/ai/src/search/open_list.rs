//! A priority queue that almost never sorts.
//!
//! A neighbour's priority is rarely far above that of the cell just expanded. So a ring holds one
//! bucket for each priority in a window that starts there, and both push and pop take constant
//! time. What lies above the window waits in a binary heap: very dear terrain, and whatever is left
//! behind when priorities drop, as those of greedy search do. Ties in a bucket are last in, first
//! out, which makes A* follow one of many equal paths to its end instead of trying them all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use glam::{IVec2, ivec2};

use super::Cost;

/// Wide enough for a diagonal step away from the goal into terrain of cost 19.
const WINDOW: usize = 2048;
const WORDS: usize = WINDOW / 64;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Link {
    cell: [u16; 2],
    next: u32,
}

#[derive(Clone, Debug)]
pub struct OpenList {
    /// The lowest priority in the window.
    floor: Cost,
    /// Each bucket's latest link. Only those of `filled` buckets mean anything.
    heads: Box<[u32; WINDOW]>,
    filled: [u64; WORDS],
    in_buckets: u32,
    links: Vec<Link>,
    /// The first of the links that can be used again.
    spare: u32,
    outside: BinaryHeap<Reverse<(Cost, [u16; 2])>>,
}

impl Default for OpenList {
    fn default() -> Self {
        Self {
            floor: 0,
            heads: Box::new([NONE; WINDOW]),
            filled: [0; WORDS],
            in_buckets: 0,
            links: Vec::new(),
            spare: NONE,
            outside: BinaryHeap::new(),
        }
    }
}

impl OpenList {
    pub fn clear(&mut self) {
        (self.floor, self.filled, self.in_buckets, self.spare) = (0, [0; WORDS], 0, NONE);
        self.links.clear();
        self.outside.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, cell: IVec2) {
        let cell = [cell.x as u16, cell.y as u16];
        if priority < self.floor {
            self.lower_floor(priority);
        } else if priority - self.floor >= WINDOW as Cost {
            return self.outside.push(Reverse((priority, cell)));
        }
        let bucket = (priority % WINDOW as Cost) as usize;
        let link = Link { cell, next: self.head(bucket) };
        self.heads[bucket] = match self.links.get_mut(self.spare as usize) {
            Some(spare) => std::mem::replace(&mut self.spare, std::mem::replace(spare, link).next),
            None => {
                self.links.push(link);
                self.links.len() as u32 - 1
            }
        };
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.in_buckets += 1;
    }

    /// Takes a cell with the lowest priority.
    #[inline]
    pub fn pop(&mut self) -> Option<IVec2> {
        if self.in_buckets == 0 {
            let Reverse((priority, cell)) = self.outside.pop()?;
            self.floor = priority;
            return Some(unpack(cell));
        }
        let lowest = self.next_filled(self.floor);
        if self.outside.peek().is_some_and(|&Reverse((priority, _))| priority < lowest) {
            return self.outside.pop().map(|Reverse((_, cell))| unpack(cell));
        }
        self.floor = lowest;
        Some(unpack(self.take(lowest)))
    }

    /// Every entry, in the order in which they would be popped.
    pub fn in_order(&self) -> impl Iterator<Item = IVec2> {
        let link = |index: u32| self.links.get(index as usize);
        let bucket = move |priority: Cost| {
            let first = link(self.head((priority % WINDOW as Cost) as usize));
            successors(first, move |at| link(at.next)).map(move |at| (priority, at.cell))
        };
        let mut near = (self.floor..self.floor + WINDOW as Cost).flat_map(bucket).peekable();
        let mut outside = self.outside.clone();
        std::iter::from_fn(move || {
            let far = outside.peek().map_or(Cost::MAX, |entry| entry.0.0);
            let entry = near.next_if(|&(priority, _)| priority <= far);
            entry.or_else(|| Some(outside.pop()?.0)).map(|(_, cell)| unpack(cell))
        })
    }

    /// Slides the window down, and moves what falls off its top to the heap.
    #[inline(never)]
    fn lower_floor(&mut self, floor: Cost) {
        let (top, mut priority) =
            (self.floor + WINDOW as Cost, self.floor.max(floor + WINDOW as Cost));
        while self.in_buckets > 0 {
            priority = self.next_filled(priority);
            if priority >= top {
                break;
            }
            let cell = self.take(priority);
            self.outside.push(Reverse((priority, cell)));
        }
        self.floor = floor;
    }

    /// Takes the latest entry from a bucket that is filled.
    #[inline]
    fn take(&mut self, priority: Cost) -> [u16; 2] {
        let bucket = (priority % WINDOW as Cost) as usize;
        let taken = self.heads[bucket];
        let link = &mut self.links[taken as usize];
        let next = std::mem::replace(&mut link.next, self.spare);
        self.filled[bucket / 64] &= !(u64::from(next == NONE) << (bucket % 64));
        (self.heads[bucket], self.spare) = (next, taken);
        self.in_buckets -= 1;
        link.cell
    }

    #[inline]
    fn head(&self, bucket: usize) -> u32 {
        let filled = self.filled[bucket / 64] >> (bucket % 64) & 1 == 1;
        std::hint::select_unpredictable(filled, self.heads[bucket], NONE)
    }

    /// The first priority from this one up whose bucket is filled. Some bucket must be.
    #[inline]
    fn next_filled(&self, mut priority: Cost) -> Cost {
        loop {
            let onward = self.filled[(priority / 64 % WORDS as Cost) as usize] >> (priority % 64);
            if onward != 0 {
                return priority + Cost::from(onward.trailing_zeros());
            }
            priority = (priority | 63) + 1;
        }
    }
}

#[inline]
fn unpack([x, y]: [u16; 2]) -> IVec2 {
    ivec2(x.into(), y.into())
}
