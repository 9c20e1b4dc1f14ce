//! The nodes that do the work.

use super::{Entry, Kind, Node, Slot, Status};

struct Leaf<F>(&'static str, Kind, F);

impl<A, F: Fn(&mut A, u32) -> Status> Node<A> for Leaf<F> {
    const SIZE: usize = 1;

    #[inline]
    fn run(&self, slots: &mut [Slot], now: u32, agent: &mut A) -> Status {
        self.2(agent, slots[0].age(now))
    }

    fn outline(&self, depth: u8, entries: &mut Vec<Entry>) {
        entries.push(Entry::new(self.0, self.1, depth));
    }
}

/// Calls `act` with the agent and the ticks since the action started, which is 0 at first.
pub fn action<A>(name: &'static str, act: impl Fn(&mut A, u32) -> Status) -> impl Node<A> {
    Leaf(name, Kind::Action, act)
}

/// Succeeds or fails at once. Unlike [`when`](super::when), it is not asked again.
pub fn check<A>(name: &'static str, holds: impl Fn(&A) -> bool) -> impl Node<A> {
    Leaf(name, Kind::Check, move |agent: &mut A, _| Status::of(holds(agent)))
}

/// Runs for this many ticks, and succeeds on the next.
pub fn wait<A>(name: &'static str, ticks: u32) -> impl Node<A> {
    Leaf(name, Kind::Wait, move |_: &mut A, age| Status::until(age >= ticks))
}
