//! Where one agent is in a tree, and the report that is read from it.

use super::{Kind, Node, Status};

/// How a node last stood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum State {
    /// It has never been ticked.
    #[default]
    Untried,
    /// It wants another tick.
    Running,
    /// It was done.
    Succeeded,
    /// It could not be done.
    Failed,
    /// It was stopped while running.
    Aborted,
}

impl From<Status> for State {
    #[inline]
    fn from(status: Status) -> Self {
        match status {
            Status::Success => Self::Succeeded,
            Status::Failure => Self::Failed,
            Status::Running => Self::Running,
        }
    }
}

/// All that is remembered about one node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Slot {
    /// How it last stood.
    pub state: State,
    /// The tick on which it started, if it is running, or else on which it last ended.
    pub since: u32,
}

impl Slot {
    /// Whether it wants another tick.
    #[inline]
    pub fn is_running(self) -> bool {
        self.state == State::Running
    }

    /// How many ticks it has been running for: 0 on the tick that starts it.
    #[inline]
    pub fn age(self, now: u32) -> u32 {
        if self.is_running() { now.wrapping_sub(self.since) } else { 0 }
    }

    #[inline]
    pub(super) fn note(&mut self, state: State, now: u32) {
        if !(self.is_running() && state == State::Running) {
            *self = Self { state, since: now };
        }
    }
}

/// One node of a [report](Memory::report).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name that it was given.
    pub name: &'static str,
    /// What sort of node it is.
    pub kind: Kind,
    /// 0 for the root. Its parent is the nearest earlier entry that is one less deep.
    pub depth: u8,
    /// How it last stood.
    pub state: State,
    /// Ticks since it started, if it is running, or else since it ended: 0 is the last tick.
    pub ticks: u32,
}

impl Entry {
    /// An entry with no history, for [`Node::outline`].
    pub const fn new(name: &'static str, kind: Kind, depth: u8) -> Self {
        Self { name, kind, depth, state: State::Untried, ticks: 0 }
    }
}

/// One agent's place in a tree of up to `N` nodes. A larger tree does not compile. A memory must
/// always be used with the same tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Memory<const N: usize> {
    now: u32,
    slots: [Slot; N],
}

impl<const N: usize> Default for Memory<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> Memory<N> {
    /// A memory of nothing.
    pub const fn new() -> Self {
        Self { now: 0, slots: [Slot { state: State::Untried, since: 0 }; N] }
    }

    /// Ticks the tree. One that has ended starts again on the next tick.
    #[inline]
    pub fn tick<A, T: Node<A>>(&mut self, tree: &T, agent: &mut A) -> Status {
        const { assert!(T::SIZE <= N, "the tree has more nodes than its memory") };
        self.now = self.now.wrapping_add(1);
        super::tick(tree, &mut self.slots, self.now, agent)
    }

    /// Stops whatever is running, and lets it clean up, as when the agent dies.
    pub fn abort<A>(&mut self, tree: &impl Node<A>, agent: &mut A) {
        super::abort(tree, &mut self.slots, self.now, agent);
    }

    /// Every node, depth first, and how it last stood. This reads the slots that a tick resumes
    /// from, so nothing is recorded for it.
    pub fn report<A>(&self, tree: &impl Node<A>) -> Vec<Entry> {
        let mut entries = Vec::new();
        tree.outline(0, &mut entries);
        for (entry, slot) in entries.iter_mut().zip(&self.slots) {
            (entry.state, entry.ticks) = (slot.state, self.now.wrapping_sub(slot.since));
        }
        entries
    }
}

#[cfg(feature = "serde")]
impl<const N: usize> serde::Serialize for Memory<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.now, self.slots.as_slice()).serialize(serializer)
    }
}
