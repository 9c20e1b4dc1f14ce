//! The press of bodies: who is where, and how they shove one another apart.

use ai::spatial::GridIndex;
use ai::steering::{Body, Four, Lanes, Neighbours, Vector};
use glam::Vec2;

use super::War;
use super::formation::Formation;
use super::soldier::{Duty, Soldier, SoldierId};

/// A man feels others from the first of these, and a horse from the second.
const PERSONAL_SPACE: [f32; 2] = [0.82, 1.08];
/// Turns separation into cells a second. One who is fighting gives less ground.
const SHOVE: f32 = 11.0;
const BRACED_SHOVE: f32 = 5.0;
/// Between these two degrees of crowding, a soldier stops pressing forward and waits his turn.
const CROWDED: [f32; 2] = [1.9, 3.2];

/// As much of a soldier as a search needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Speck {
    pub at: Vec2,
    pub id: SoldierId,
    space: f32,
}

/// Some soldiers, sorted by place. It is filled and used within one tick, so a copy starts empty.
#[derive(Debug, Default)]
pub(super) struct Roll {
    index: Option<GridIndex>,
    unsorted: Vec<Speck>,
    sorted: Vec<Speck>,
}

impl Clone for Roll {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Roll {
    pub fn call<'a>(
        &mut self,
        formations: impl Iterator<Item = &'a Formation>,
        soldiers: &[Soldier],
        index: impl FnOnce() -> GridIndex,
    ) {
        self.unsorted.clear();
        for formation in formations {
            let space = PERSONAL_SPACE[usize::from(formation.troop.is_mounted())];
            let speck = |&id: &SoldierId| Speck { at: soldiers[id as usize].at, id, space };
            self.unsorted.extend(formation.members.iter().map(speck));
        }
        self.sorted.truncate(self.unsorted.len());
        if !self.unsorted.is_empty() {
            let index = self.index.get_or_insert_with(index);
            index.sort(&self.unsorted, &mut self.sorted, |speck| speck.at);
        }
    }

    pub fn nearest(&self, to: Vec2, limit: f32) -> Option<Speck> {
        let index = self.index.as_ref().filter(|_| !self.sorted.is_empty())?;
        index.nearest(&self.sorted, to, limit, |speck| speck.at).copied()
    }
}

impl War {
    /// Shoves everyone away from his neighbours, four soldiers at a time.
    pub(super) fn press(&mut self, roll: &mut Roll) {
        let index = || GridIndex::sliced(self.land.extent(), PERSONAL_SPACE[1], 2);
        roll.call(self.formations.iter(), &self.soldiers, index);
        let Roll { index: Some(index), sorted, .. } = roll else { return };
        for batch in index.batches(sorted, 4, |speck| speck.at) {
            let four = &sorted[batch.members];
            let member = |lane: usize| four[lane.min(four.len() - 1)];
            let position = Vector::gather(|lane| member(lane).at);
            let body = Body { position, velocity: Vector::default(), speed: Four::ZERO };
            let mut near =
                Neighbours::each(&body, Four::gather(|lane| member(lane).space), Four::ZERO);
            for run in batch.near {
                sorted[run].iter().for_each(|other| near.offer(other.at, Vec2::ZERO));
            }
            let (shove, crowding) = (near.separation(), near.crowding().to_array());
            for (lane, speck) in four.iter().enumerate() {
                let soldier = &mut self.soldiers[speck.id as usize];
                let braced = matches!(soldier.duty(), Duty::Fight | Duty::Batter);
                soldier.velocity += shove.lane(lane) * if braced { BRACED_SHOVE } else { SHOVE };
                soldier.room =
                    (255.0 * (CROWDED[1] - crowding[lane]) / (CROWDED[1] - CROWDED[0])) as u8;
            }
        }
    }
}
