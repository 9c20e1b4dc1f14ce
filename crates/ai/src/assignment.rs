//! Sharing out jobs so that no two agents take the same one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// One agent's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The agent's index.
    pub agent: usize,
    /// The job's index.
    pub job: usize,
    /// What the job costs this agent.
    pub cost: u32,
}

/// Gives each agent the cheapest job that no nearer agent has claimed.
///
/// `cost(agent, job)` is `None` where the agent cannot do the job. The pairings come in the order
/// that they were made, cheapest first, with ties going to the lower agent and then the lower job.
/// No agent and job would both rather have each other than what they got, although the total cost
/// is not always the least possible.
///
/// ```
/// use ai::assignment::nearest_first;
///
/// let (guards, doors) = ([0_u32, 4], [5_u32, 20]);
/// let pairs = nearest_first(2, 2, |guard, door| Some(guards[guard].abs_diff(doors[door])));
/// // Both are nearest to door 0. Guard 1 is nearer, so guard 0 takes the other.
/// assert_eq!((pairs[0].agent, pairs[0].job), (1, 0));
/// assert_eq!((pairs[1].agent, pairs[1].job), (0, 1));
/// ```
pub fn nearest_first(
    agents: usize,
    jobs: usize,
    mut cost: impl FnMut(usize, usize) -> Option<u32>,
) -> Vec<Pairing> {
    let mut taken = vec![false; jobs];
    let mut best_free = |agent: usize, taken: &[bool]| {
        let free = (0..jobs).filter(|&job| !taken[job]);
        let (cost, job) = free.filter_map(|job| Some((cost(agent, job)?, job))).min()?;
        Some(Reverse((cost, agent, job)))
    };
    // Each agent bids for one job at a time, and looks again only when it has been outbid.
    let mut bids: BinaryHeap<_> =
        (0..agents).filter_map(|agent| best_free(agent, &taken)).collect();
    let mut pairings = Vec::with_capacity(agents.min(jobs));
    while let Some(Reverse((cost, agent, job))) = bids.pop() {
        if taken[job] {
            bids.extend(best_free(agent, &taken));
        } else {
            taken[job] = true;
            pairings.push(Pairing { agent, job, cost });
        }
    }
    pairings
}
