//! A guard's round, laid out beat by beat, and the walking that everyone shares.

use ai::grid::Grid;
use ai::search::{Neighbours, Options, Search};
use glam::{IVec2, Vec2};
use playback::Rng;
use serde::Serialize;

use super::banks::Duty;
use super::facing::Facing;
use super::tuning::GUARD_PAUSE;

/// A sentry's glance from side to side, two beats at each turn of the head.
const GLANCE: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];

/// Where a guard stands and looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pose {
    /// In half cells, since a guard takes two beats to cross one.
    pub halves: IVec2,
    /// Which way.
    pub facing: Facing,
}

impl Pose {
    /// The cell that it counts as being in.
    pub fn cell(self) -> IVec2 {
        self.halves / 2
    }

    /// Its exact place, in cells.
    pub fn point(self) -> Vec2 {
        self.halves.as_vec2() / 2.0
    }
}

/// What one guard does if nothing happens.
#[derive(Clone, Debug, PartialEq)]
pub struct Patrol {
    /// Whose it is.
    pub name: &'static str,
    /// A pose for each beat, to be repeated.
    pub poses: Vec<Pose>,
}

impl Patrol {
    /// Lays out a duty, with its direction, pauses and starting point left to chance.
    pub fn new(name: &'static str, duty: &Duty, floor: &Grid, rng: &mut Rng) -> Self {
        let mut poses = Vec::new();
        match *duty {
            Duty::Post(cell, facing) => {
                let halves = IVec2::from(cell) * 2;
                let pose = |&turn| [Pose { halves, facing: facing.turned(turn) }; 2];
                poses.extend(GLANCE.iter().flat_map(pose));
            }
            Duty::Round(corners) => {
                let (count, [least, most]) = (corners.len(), GUARD_PAUSE);
                let way = if rng.below(2) == 0 { 1 } else { count - 1 };
                let corner = |n: usize| IVec2::from(corners[n * way % count]);
                for leg in 0..count {
                    let (halves, pause) = (corner(leg) * 2, least + rng.below(most - least));
                    let walk = strides(floor, halves, corner(leg + 1));
                    // They turn to the next leg as they stand, which shows where they will go.
                    poses.extend((0..pause).map(|_| Pose { halves, ..walk[0] }));
                    poses.extend(walk);
                }
            }
        }
        let start = rng.below(poses.len() as u32) as usize;
        Self { name, poses: [&poses[start..], &poses[..start]].concat() }
    }

    /// Whether it never leaves one spot.
    pub fn is_post(&self) -> bool {
        self.poses.iter().all(|pose| pose.halves == self.poses[0].halves)
    }
}

/// The cheapest walk between two cells by A*, with both ends.
pub fn walk(floor: &Grid, from: IVec2, to: IVec2) -> Option<Vec<IVec2>> {
    let options = Options { neighbours: Neighbours::Four, ..Options::default() };
    Search::default().find(floor, from, to, options)
}

/// A guard's pose on each beat of the walk from `halves` to a cell; none if there is no way.
pub fn strides(floor: &Grid, mut halves: IVec2, to: IVec2) -> Vec<Pose> {
    let mut poses = Vec::new();
    for cell in walk(floor, halves / 2, to).unwrap_or_default() {
        while let Some(facing) = Facing::of((cell * 2 - halves).as_vec2()) {
            halves += (cell * 2 - halves).signum();
            poses.push(Pose { halves, facing });
        }
    }
    poses
}
