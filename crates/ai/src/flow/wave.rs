//! The cost to a goal, as the time that a wave from the goals takes to arrive.
//!
//! Every cell obeys one equation in whole numbers, [`arrival`], and depends only on cells that are
//! strictly cheaper. So there is exactly one solution, whatever order it is found in, and that is
//! why a repair equals a rebuild.

use std::hint::select_unpredictable;

use glam::{IVec2, ivec2};

use super::UNIT;
use super::queue::Queue;
use crate::grid::{BLOCKED, Grid, OPEN};

pub const UNREACHED: u32 = u32::MAX;

/// How long after its earlier side a front reaches a cell that takes `step` to cross, when it
/// reaches the later side `lag` after the earlier. This solves the eikonal equation, rounding up.
const fn delay(lag: u32, step: u32) -> u32 {
    if lag >= step {
        return step;
    }
    let square = 2 * (step as u64).pow(2) - (lag as u64).pow(2);
    (lag + (square - 1).isqrt() as u32 + 1).div_ceil(2)
}

/// Most ground is open, so its delays are worked out in advance.
const OPEN_DELAYS: [u16; UNIT as usize + 1] = {
    let (mut delays, mut lag) = ([0; UNIT as usize + 1], 0);
    while lag <= UNIT {
        delays[lag as usize] = delay(lag, UNIT) as u16;
        lag += 1;
    }
    delays
};

/// When the wave reaches a cell, given the cheaper neighbour in its row and that in its column.
#[inline(always)]
fn arrival(in_row: u32, in_column: u32, terrain: u8) -> u32 {
    let lag = in_row.abs_diff(in_column);
    let delay = match terrain {
        BLOCKED | OPEN => u32::from(OPEN_DELAYS[lag.min(UNIT) as usize]),
        rough => delay(lag, u32::from(rough) * UNIT),
    };
    select_unpredictable(terrain == BLOCKED, UNREACHED, in_row.min(in_column).saturating_add(delay))
}

/// Both arrays have a blocked border, so that every cell has four neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    stride: usize,
    terrain: Vec<u8>,
    pub costs: Vec<u32>,
}

impl Wave {
    /// Fast marching: settles the cells from the cheapest up.
    pub fn spread(grid: &Grid, goals: &[IVec2]) -> Self {
        let (width, stride) = (grid.size().x as usize, grid.size().x as usize + 2);
        let count = stride * (grid.size().y as usize + 2);
        let mut wave =
            Self { stride, terrain: vec![BLOCKED; count], costs: vec![UNREACHED; count] };
        for (padded, row) in wave.terrain.chunks_mut(stride).skip(1).zip(grid.costs().chunks(width))
        {
            padded[1..=width].copy_from_slice(row);
        }
        let mut queue = Queue::new();
        for &goal in goals.iter().filter(|&&goal| grid.is_open(goal)) {
            let place = wave.place(goal);
            wave.costs[place] = 0;
            queue.push(place, 0);
        }
        while let Some((place, cost)) = queue.pop() {
            if cost != wave.costs[place] {
                continue;
            }
            let (beside, mut improved) = (wave.beside(place), wave.relax(place));
            while improved != 0 {
                let next = beside[improved.trailing_zeros() as usize];
                queue.push(next, wave.costs[next]);
                improved &= improved - 1;
            }
        }
        wave
    }

    /// Lowers the cost of each neighbour that the wave can reach sooner through `place`, and returns
    /// a bit for each. Which those are cannot be predicted, so it decides without branching.
    #[inline(always)]
    fn relax(&mut self, place: usize) -> u32 {
        let (stride, corner) = (self.stride, place - self.stride - 1);
        let square = corner..=place + stride + 1;
        let (costs, terrain) = (&mut self.costs[square.clone()], &self.terrain[square]);
        let (top_left, top_right, here) = (costs[0], costs[2], costs[stride + 1]);
        let (bottom_left, bottom_right) = (costs[2 * stride], costs[2 * stride + 2]);
        let sides = [
            (stride, top_left.min(bottom_left)),
            (stride + 2, top_right.min(bottom_right)),
            (1, top_left.min(top_right)),
            (2 * stride + 1, bottom_left.min(bottom_right)),
        ];
        let mut improved = 0;
        for (bit, (next, across)) in sides.into_iter().enumerate() {
            let due = arrival(here, across, terrain[next]);
            improved |= u32::from(due < costs[next]) << bit;
            costs[next] = costs[next].min(due);
        }
        improved
    }

    /// Takes in the edits, then [mends](Self::mend) what they upset.
    pub fn repair(
        &mut self,
        grid: &Grid,
        goals: &[IVec2],
        edited: impl Iterator<Item = IVec2>,
    ) -> Vec<IVec2> {
        let mut queue = Queue::new();
        for cell in edited {
            let place = self.place(cell);
            self.terrain[place] = grid.cost(cell);
            if grid.is_open(cell) && goals.contains(&cell) {
                self.revise(place, 0, &mut queue);
            } else {
                self.doubt(place, &mut queue);
            }
        }
        self.mend(queue)
    }

    /// Visits the cells that disagree with their neighbours, from the cheapest up. One that is too
    /// dear takes its new cost. One that is too cheap forgets its cost and waits for its turn. The
    /// repair stops wherever a cell comes out as it was.
    fn mend(&mut self, mut queue: Queue) -> Vec<IVec2> {
        let mut repaired = Vec::new();
        while let Some((place, turn)) = queue.pop() {
            let (cost, due) = (self.costs[place], self.owed(place));
            if cost == due {
                continue;
            } else if cost.min(due) > turn {
                queue.push(place, cost.min(due));
            } else if due < cost || due == UNREACHED {
                self.revise(place, due, &mut queue);
                repaired.push(self.cell(place));
            } else {
                self.revise(place, UNREACHED, &mut queue);
                queue.push(place, due);
            }
        }
        repaired
    }

    /// Changes a cost, and doubts each neighbour that could depend on the old or the new one.
    #[inline]
    fn revise(&mut self, place: usize, cost: u32, queue: &mut Queue) {
        let lower = std::mem::replace(&mut self.costs[place], cost).min(cost);
        for next in self.beside(place) {
            if self.costs[next] > lower {
                self.doubt(next, queue);
            }
        }
    }

    #[inline]
    fn doubt(&self, place: usize, queue: &mut Queue) {
        let (cost, due) = (self.costs[place], self.owed(place));
        if cost != due {
            queue.push(place, cost.min(due));
        }
    }

    /// As [`due`](Self::due), but a goal stays at nothing for as long as it is not blocked.
    #[inline]
    fn owed(&self, place: usize) -> u32 {
        if self.costs[place] == 0 && self.terrain[place] != BLOCKED { 0 } else { self.due(place) }
    }

    /// The cost that a place should have, given its neighbours.
    #[inline]
    fn due(&self, place: usize) -> u32 {
        if self.terrain[place] == BLOCKED {
            return UNREACHED;
        }
        let [left, right, up, down] = self.beside(place).map(|next| self.costs[next]);
        arrival(left.min(right), up.min(down), self.terrain[place])
    }

    /// The way that the wave came to a reached place, backwards. If it came round both sides of a
    /// corner, this picks one side.
    #[inline(always)]
    pub fn downhill(&self, place: usize) -> IVec2 {
        let here = self.costs[place];
        let lower = |stride: usize| {
            let (back, on) = (self.costs[place - stride], self.costs[place + stride]);
            let fall = here.saturating_sub(back.min(on)) as i32;
            if back < on { (-fall, stride.wrapping_neg()) } else { (fall, stride) }
        };
        let ((x, across), (y, down)) = (lower(1), lower(self.stride));
        if self.costs[place.wrapping_add(across).wrapping_add(down)] < here {
            ivec2(x, y)
        } else if x.abs() > y.abs() {
            ivec2(x, 0)
        } else {
            ivec2(0, y)
        }
    }

    #[inline]
    pub fn place(&self, cell: IVec2) -> usize {
        (cell.y as usize + 1) * self.stride + cell.x as usize + 1
    }

    fn cell(&self, place: usize) -> IVec2 {
        let (place, stride) = (place as i32, self.stride as i32);
        ivec2(place % stride, place / stride) - 1
    }

    #[inline]
    fn beside(&self, place: usize) -> [usize; 4] {
        [place - 1, place + 1, place - self.stride, place + self.stride]
    }
}
