//! Figures that a tick gathers on its way, for the HUD and for tests.

use ai::steering::Four;
use serde::Serialize;

use super::agent::Agent;
use super::mind::Thought;

/// What was counted on the last tick.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Census {
    /// Agents that overlapped another.
    pub overlapping: u32,
    /// Agents that had a neighbour.
    pub accompanied: u32,
    /// Those of them that were going the same way as their neighbours.
    pub in_lane: u32,
    /// Pairs of agents whose distance was measured.
    pub pairs: u64,
}

impl Census {
    /// Counts a batch whose first `members` lanes hold agents.
    #[inline(always)]
    pub(super) fn count(&mut self, thought: &Thought<Four>, members: usize, others: [&[Agent]; 3]) {
        let count = |mask: Four| (mask.to_bitmask() & ((1 << members) - 1)).count_ones();
        self.overlapping += count(thought.near.touching());
        self.accompanied += count(thought.near.crowding().simd_gt(0.0));
        self.in_lane += count(thought.near.agreeing());
        self.pairs += (members * (others[0].len() + others[1].len() + others[2].len() - 1)) as u64;
    }
}
