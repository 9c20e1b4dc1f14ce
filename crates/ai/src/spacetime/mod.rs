//! The earliest safe route past dangers that move, calling at a list of stops on the way.
//!
//! Every step, whether a move to a side neighbour or a wait, takes the same time. So there is no
//! need for an open list: the search keeps *everywhere that one could be* at each step, as a bit
//! for each cell, and works out the next step a whole row at a time. It keeps one such wave for
//! each leg of the journey, so an early arrival that leads nowhere does not hide a later one.
//!
//! ```
//! use ai::grid::Grid;
//! use ai::search::Status;
//! use ai::spacetime::{Stop, Sweep, Timetable};
//! use glam::ivec2;
//!
//! // A corridor whose middle is watched until step 4.
//! let mut timetable = Timetable::new(&Grid::new(ivec2(3, 1)), 20);
//! timetable.forbid(ivec2(1, 0), 0..4);
//!
//! let mut sweep = Sweep::default();
//! sweep.begin(&timetable, ivec2(0, 0), 0, vec![Stop::at(ivec2(2, 0), 0)]);
//! while sweep.advance(&timetable, &mut 2) == Status::Searching {
//!     // The rest of the frame goes here.
//! }
//! let columns: Vec<_> = sweep.route(&timetable).unwrap()[0].iter().map(|cell| cell.x).collect();
//! assert_eq!(columns, [0, 0, 0, 0, 1, 2]);
//! ```

mod timetable;

use glam::IVec2;

use self::timetable::has;
pub use self::timetable::{Timetable, WIDEST};
use crate::search::Status;

const MOVES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Somewhere to go, and something to do there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Any one of these will do.
    pub cells: Vec<IVec2>,
    /// How many steps the work takes, after the step of arrival.
    pub stay: u32,
    /// For each step, whether the work may not go on, though standing there may be safe. Steps
    /// past its end are free.
    pub barred: Vec<bool>,
}

impl Stop {
    /// One cell, where work is allowed at any time.
    pub fn at(cell: IVec2, stay: u32) -> Self {
        Self { cells: vec![cell], stay, barred: Vec::new() }
    }
}

/// One search at a time, and the memory for it: eight bytes for each row, leg and step.
#[derive(Clone, Debug, Default)]
pub struct Sweep {
    stops: Vec<Stop>,
    status: Status,
    height: usize,
    first_step: u32,
    /// The last step that has been worked out.
    step: u32,
    /// For each step, the wave of each leg.
    waves: Vec<u64>,
    /// How many legs have begun.
    legs: usize,
}

impl Sweep {
    /// Drops the search in progress and sets up another, from `start` at `step`. The start itself
    /// need not be safe. With no stops, or a start outside the timetable, there is no route.
    pub fn begin(&mut self, timetable: &Timetable, start: IVec2, step: u32, stops: Vec<Stop>) {
        self.height = timetable.size().y as usize;
        (self.first_step, self.step, self.legs, self.stops) = (step, step, 1, stops);
        self.waves.clear();
        self.waves.resize(self.stops.len() * self.height, 0);
        let inside = start.as_uvec2().cmplt(timetable.size().as_uvec2()).all();
        self.status = Status::NoPath;
        if inside && step < timetable.steps() && !self.stops.is_empty() {
            self.waves[start.y as usize] = 1 << start.x;
            self.status = self.start_legs(timetable);
        }
    }

    /// Works out steps until `budget` is spent, at one for each leg that has begun. How the work is
    /// divided between calls changes nothing. `timetable` must be the one that it began with.
    pub fn advance(&mut self, timetable: &Timetable, budget: &mut u32) -> Status {
        while self.status == Status::Searching && *budget > 0 {
            *budget = budget.saturating_sub(self.legs as u32);
            self.status = self.take_step(timetable);
        }
        self.status
    }

    /// The last step that has been worked out. Once a route is found, that is when it ends.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The furthest leg on which one could be in `cell` at `step`, if the search has found any.
    pub fn leg_at(&self, cell: IVec2, step: u32) -> Option<usize> {
        let known = (self.first_step..=self.step).contains(&step) && !self.waves.is_empty();
        (0..self.legs).rfind(|&leg| known && has(self.wave(leg, step), cell))
    }

    /// For each leg, a cell for each step from its start until the arrival at its stop. The stay
    /// follows. It gets to each place as early as it can, and keeps straight where it can.
    pub fn route(&self, timetable: &Timetable) -> Option<Vec<Vec<IVec2>>> {
        if self.status != Status::Found {
            return None;
        }
        let mut step = self.step;
        let last = self.stops.len() - 1;
        let mut cell = self.finishers(timetable, last, step).next()?;
        let mut legs = vec![Vec::new(); last + 1];
        for (leg, cells) in legs.iter_mut().enumerate().rev() {
            step -= self.stops[leg].stay;
            cells.reserve((step - self.first_step) as usize + 1);
            cells.push(cell);
            let mut heading = IVec2::ZERO;
            while step > self.first_step {
                let before = self.wave(leg, step - 1);
                if !has(before, cell) {
                    if leg > 0 && self.finishers(timetable, leg - 1, step).any(|at| at == cell) {
                        break;
                    }
                    if !has(before, cell + heading) {
                        heading = MOVES.into_iter().find(|&way| has(before, cell + way))?;
                    }
                    cell += heading;
                }
                step -= 1;
                cells.push(cell);
            }
            cells.reverse();
        }
        Some(legs)
    }

    /// The bytes that a clone allocates for its waves.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.waves.as_slice())
    }

    fn take_step(&mut self, timetable: &Timetable) -> Status {
        if self.step + 1 >= timetable.steps() {
            return Status::NoPath;
        }
        self.step += 1;
        let (stride, end) = (self.stops.len() * self.height, self.waves.len());
        self.waves.resize(end + stride, 0);
        let (before, now) = self.waves[end - stride..].split_at_mut(stride);
        for leg in 0..self.legs {
            let rows = leg * self.height..(leg + 1) * self.height;
            spread(&before[rows.clone()], timetable.layer(self.step), &mut now[rows]);
        }
        self.start_legs(timetable)
    }

    /// Wherever the work at a stop could end on this step, the next leg's wave gains that cell.
    fn start_legs(&mut self, timetable: &Timetable) -> Status {
        let mut leg = 0;
        while leg < self.legs {
            for index in 0..self.stops[leg].cells.len() {
                let cell = self.stops[leg].cells[index];
                if !self.can_finish(timetable, leg, cell, self.step) {
                    continue;
                } else if leg + 1 == self.stops.len() {
                    return Status::Found;
                }
                let row = self.offset(leg + 1, self.step) + cell.y as usize;
                self.waves[row] |= 1 << cell.x;
                self.legs = self.legs.max(leg + 2);
            }
            leg += 1;
        }
        Status::Searching
    }

    fn finishers(&self, table: &Timetable, leg: usize, step: u32) -> impl Iterator<Item = IVec2> {
        let cells = self.stops[leg].cells.iter().copied();
        cells.filter(move |&cell| self.can_finish(table, leg, cell, step))
    }

    /// Whether one could have arrived in `cell` a stay ago, and worked there until `step`.
    #[inline]
    fn can_finish(&self, timetable: &Timetable, leg: usize, cell: IVec2, step: u32) -> bool {
        let Stop { stay, barred, .. } = &self.stops[leg];
        let can_work =
            |at: u32| has(timetable.layer(at), cell) && barred.get(at as usize) != Some(&true);
        step - self.first_step >= *stay
            && has(self.wave(leg, step - stay), cell)
            && (step - stay + 1..step + 1).rev().all(can_work)
    }

    #[inline]
    fn wave(&self, leg: usize, step: u32) -> &[u64] {
        &self.waves[self.offset(leg, step)..][..self.height]
    }

    #[inline]
    fn offset(&self, leg: usize, step: u32) -> usize {
        ((step - self.first_step) as usize * self.stops.len() + leg) * self.height
    }
}

/// One step for a whole wave: stay, or go left, right, up or down, but only to where it is safe.
#[inline]
fn spread(wave: &[u64], safe: &[u64], next: &mut [u64]) {
    let (mut above, mut row) = (0, wave[0]);
    let rows_below = wave[1..].iter().copied().chain([0]);
    for ((next, safe), below) in next.iter_mut().zip(safe).zip(rows_below) {
        *next = (row | row << 1 | row >> 1 | above | below) & safe;
        (above, row) = (row, below);
    }
}
