//! What makes one search differ from another.

use glam::IVec2;

use super::{Cost, DIAGONAL, STRAIGHT};
use crate::grid::BLOCKED;

/// Which open cell is expanded next, given its cost so far, *g*, and the estimate of the rest, *h*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Algorithm {
    /// The fewest steps from the start. Its *g* counts every step as one, whatever the terrain.
    BreadthFirst,
    /// The lowest *g*. It finds a cheapest path, after looking in every direction.
    Dijkstra,
    /// The lowest *h*. It heads for the goal, and promises nothing about the cost.
    Greedy,
    /// The lowest *g* + *h*. It finds a cheapest path, looking mostly towards the goal.
    #[default]
    AStar,
}

/// Which cells are one step apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Neighbours {
    /// Those that share a side.
    Four,
    /// Diagonals too, where both cells beside the diagonal are open.
    #[default]
    Eight,
}

/// How to search. The default is A* with eight neighbours, which finds a cheapest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Options {
    /// The order of expansion.
    pub algorithm: Algorithm,
    /// The steps allowed.
    pub neighbours: Neighbours,
    /// What A* multiplies its estimate by, in percent. Above 100 it tends to expand fewer cells,
    /// and its path costs at most this percentage of the cheapest.
    pub weight: u16,
}

impl Default for Options {
    fn default() -> Self {
        Self { algorithm: Algorithm::AStar, neighbours: Neighbours::Eight, weight: 100 }
    }
}

impl Options {
    /// *f*: the open cell with the lowest is expanded next.
    #[inline]
    pub(super) fn priority(self, g: Cost, h: Cost) -> Cost {
        match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::Dijkstra => g,
            Algorithm::Greedy => h,
            Algorithm::AStar => g + h,
        }
    }

    /// *h*: the cost of the walk if it were all open ground, which no real walk can beat.
    #[inline]
    pub(super) fn estimate(self, from: IVec2, to: IVec2) -> Cost {
        let span = (to - from).abs().as_uvec2();
        let (long, short) = (Cost::from(span.max_element()), Cost::from(span.min_element()));
        let distance = match self.neighbours {
            Neighbours::Four => STRAIGHT * (long + short),
            Neighbours::Eight => STRAIGHT * (long - short) + DIAGONAL * short,
        };
        match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::Dijkstra => 0,
            Algorithm::AStar if self.weight != 100 => distance * Cost::from(self.weight) / 100,
            Algorithm::AStar | Algorithm::Greedy => distance,
        }
    }

    /// What each step adds to *g*, given the ground that it enters.
    #[inline]
    pub(super) fn step_costs(self, ground: [u8; 8]) -> [Cost; 8] {
        if self.algorithm == Algorithm::BreadthFirst {
            return [STRAIGHT; 8];
        }
        std::array::from_fn(|way| Cost::from(ground[way]) * [STRAIGHT, DIAGONAL][way / 4])
    }

    /// One bit for each step that is allowed, given the ground that it enters.
    #[inline]
    pub(super) fn exits(self, ground: [u8; 8]) -> u8 {
        let open = (0..8).fold(0, |bits, way| bits | u8::from(ground[way] != BLOCKED) << way);
        let straight = open & 0b1111;
        match self.neighbours {
            Neighbours::Four => straight,
            Neighbours::Eight => {
                let both_sides_open = straight & (straight >> 1 | straight << 3);
                straight | open & both_sides_open << 4
            }
        }
    }
}
