//! Fills a board by ruling poses out, and guesses only when nothing more can be.
//!
//! The poses that a cell has left are one 64-bit word, so ruling out all that open on to a face is
//! a single AND.

use std::collections::VecDeque;

use super::clusters::Clusters;
use super::lattice::Lattice;
use super::{Solution, Verdict, Wits};
use crate::rules::board::{Board, Place};
use crate::rules::piece::{Face, Piece};
use crate::rules::poses::Poses;

/// A search for every way to fill a board, which stops at the second.
pub struct Sieve {
    lattice: Lattice,
    wits: Wits,
    poses: Vec<Poses>,
    /// The cells whose neighbours have yet to hear that they changed.
    changed: VecDeque<Place>,
    /// Whether some cell has no pose left.
    broken: bool,
    /// For each guess in hand, everything as it would be if the guess were wrong.
    otherwise: Vec<(Place, Vec<Poses>)>,
    head: Option<Place>,
    /// How many guesses it has made.
    pub guesses: u32,
    pub(super) found: Option<Solution>,
    pub(super) effort: u32,
}

impl Sieve {
    /// Ready to start on a board, having ruled out whatever would open on to water.
    pub fn new(board: &Board, wits: Wits) -> Self {
        let lattice = Lattice::new(board);
        let mut sieve = Self {
            poses: lattice.poses.clone(),
            changed: board.find(|cell| !cell.is_water()).collect(),
            broken: false,
            otherwise: Vec::new(),
            head: None,
            guesses: 0,
            found: None,
            effort: 0,
            lattice,
            wits,
        };
        for (place, poses) in sieve.poses.iter_mut().enumerate() {
            let outward =
                Face::ALL.into_iter().filter(|&face| sieve.lattice.beyond(place, face).is_none());
            *poses = outward.fold(*poses, Poses::shut);
            sieve.broken |= poses.is_empty();
        }
        sieve
    }

    /// The poses that each cell has left.
    pub fn poses(&self) -> &[Poses] {
        &self.poses
    }

    /// The cell that it last worked on.
    pub fn head(&self) -> Option<Place> {
        self.head
    }

    /// Tells it how one cell is.
    pub fn reveal(&mut self, place: Place, piece: Piece) {
        self.narrow(place, Poses::only(piece));
    }

    /// Rules out all that it can without a guess.
    pub fn deduce(&mut self) {
        while !self.broken && self.infer() {}
    }

    /// Makes one inference or one guess, or takes a guess back.
    pub(super) fn step(&mut self) -> Option<Verdict> {
        if self.broken {
            let Some((place, poses)) = self.otherwise.pop() else {
                return Some(self.found.take().map_or(Verdict::Impossible, Verdict::Unique));
            };
            (self.poses, self.broken, self.changed) = (poses, false, [place].into());
        } else if !self.infer() {
            self.effort += self.poses.len() as u32;
            let undecided = (0..self.poses.len()).filter(|&place| self.poses[place].count() > 1);
            match undecided.min_by_key(|&place| self.poses[place].count()) {
                Some(place) => self.guess(place),
                None => return self.record(),
            }
        }
        None
    }

    /// Passes on one change, or else looks at the board as a whole. Says whether it got anywhere.
    fn infer(&mut self) -> bool {
        if let Some(place) = self.changed.pop_front() {
            self.tell_neighbours(place);
        } else if self.wits == Wits::SHARP {
            self.effort += self.poses.len() as u32;
            match Clusters::new(&self.lattice, &self.poses).and_then(Clusters::forbidden_joints) {
                Some(joints) if joints.is_empty() => return false,
                Some(joints) => joints.into_iter().for_each(|(place, face)| {
                    self.narrow(place, self.poses[place].shut(face));
                }),
                None => self.broken = true,
            }
        } else {
            return false;
        }
        true
    }

    /// A face that is sure to be open, or sure to be shut, must be the same from the other side.
    fn tell_neighbours(&mut self, place: Place) {
        self.head = Some(place);
        for face in Face::ALL {
            let Some(next) = self.lattice.beyond(place, face) else { continue };
            let (here, there) = (self.poses[place], self.poses[next]);
            if here.open(face).is_empty() {
                self.narrow(next, there.shut(face.opposite()));
            } else if here.shut(face).is_empty() {
                self.narrow(next, there.open(face.opposite()));
            }
        }
    }

    fn narrow(&mut self, place: Place, left: Poses) {
        if std::mem::replace(&mut self.poses[place], left) != left {
            self.changed.push_back(place);
            self.broken |= left.is_empty();
        }
    }

    fn guess(&mut self, place: Place) {
        let guess = Poses::only(self.poses[place].first());
        let mut otherwise = self.poses.clone();
        otherwise[place].0 &= !guess.0;
        self.otherwise.push((place, otherwise));
        self.narrow(place, guess);
        self.guesses += 1;
    }

    /// Every cell is decided. If that wins, it is kept, and the search goes on for another.
    fn record(&mut self) -> Option<Verdict> {
        self.broken = true;
        self.effort += 8 * self.poses.len() as u32;
        let needs: Vec<Piece> = self.poses.iter().map(|poses| poses.first()).collect();
        let solution = Solution::new(&self.lattice, &needs)?;
        self.found.replace(solution).map(Verdict::Ambiguous)
    }
}
