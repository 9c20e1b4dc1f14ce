//! What can be told from the pieces that are sure to be joined: where a joint would close a loop,
//! or seal some of them off from the pumps.

use super::lattice::Lattice;
use crate::rules::board::{Mount, Place, Role};
use crate::rules::piece::Face;
use crate::rules::poses::Poses;

/// One face for each pair of neighbours.
const ONWARD: [Face; 3] = [Face::Right, Face::Down, Face::Forward];
/// Stands for arms that can never run out: those of the pumps' cluster, or of an undecided socket.
const PLENTY: i32 = 1 << 12;

/// Cells grouped by the joints that are certain, as a union-find forest.
pub struct Clusters {
    parents: Vec<Place>,
    /// At each root, how many of its cluster's arms are not yet known to be joined.
    spare_arms: Vec<i32>,
    /// The joints that may or may not be made.
    doubtful: Vec<(Place, Face, Place)>,
}

impl Clusters {
    /// `None` if there is already a loop.
    pub fn new(lattice: &Lattice, poses: &[Poses]) -> Option<Self> {
        let board = &lattice.board;
        let arms = |place: Place| match board.cells[place] {
            cell if cell.role == Role::Pump || cell.mount == Mount::Socket || cell.is_empty() => {
                PLENTY
            }
            cell => cell.piece.arms() as i32,
        };
        let mut clusters = Self {
            parents: (0..poses.len()).collect(),
            spare_arms: (0..poses.len()).map(arms).collect(),
            doubtful: Vec::new(),
        };
        // A pipe from one pump to another counts as a loop.
        if let Some(first) = board.all(Role::Pump).next() {
            board.all(Role::Pump).for_each(|pump| clusters.parents[pump] = first);
        }
        for (place, poses) in poses.iter().enumerate() {
            for face in ONWARD.into_iter().filter(|&face| !poses.open(face).is_empty()) {
                let next = lattice.beyond(place, face)?;
                if poses.shut(face).is_empty() {
                    clusters.merge(place, next)?;
                } else {
                    clusters.doubtful.push((place, face, next));
                }
            }
        }
        Some(clusters)
    }

    /// The doubtful joints that cannot be made. `None` if a cluster is already sealed off.
    pub fn forbidden_joints(mut self) -> Option<Vec<(Place, Face)>> {
        let mut forbidden = Vec::new();
        for (place, face, next) in std::mem::take(&mut self.doubtful) {
            let (here, there) = (self.root(place), self.root(next));
            let would_seal = self.spare_arms[here] == 1 && self.spare_arms[there] == 1;
            if here == there || would_seal {
                forbidden.push((place, face));
            }
        }
        (!self.spare_arms.contains(&0)).then_some(forbidden)
    }

    fn root(&mut self, mut place: Place) -> Place {
        while self.parents[place] != place {
            self.parents[place] = self.parents[self.parents[place]];
            place = self.parents[place];
        }
        place
    }

    fn merge(&mut self, one: Place, other: Place) -> Option<()> {
        let (one, other) = (self.root(one), self.root(other));
        (one != other).then(|| {
            self.parents[other] = one;
            self.spare_arms[one] += self.spare_arms[other] - 2;
        })
    }
}
