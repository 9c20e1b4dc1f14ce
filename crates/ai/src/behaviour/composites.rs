//! The nodes that choose among children.

use super::{Entry, Kind, Node, Slot, Status, abort, tick};

/// A tuple of one to eight nodes. `slots` starts with the first one's.
pub trait Children<A> {
    /// How many nodes they have in all.
    const SIZE: usize;

    /// Ticks them in turn from the one with index `first`, for as long as they give `go_on`.
    fn in_turn(
        &self,
        first: u8,
        go_on: Status,
        slots: &mut [Slot],
        now: u32,
        agent: &mut A,
    ) -> Status;

    /// Ticks all of them if `starting`, or else those still running, until one gives a status that
    /// `decides`. Without one, it is success once none is running.
    fn together(
        &self,
        starting: bool,
        decides: impl Fn(Status) -> bool,
        slots: &mut [Slot],
        now: u32,
        agent: &mut A,
    ) -> Status;

    /// The index of the first that is running or, given an agent, that interrupts; and whether it
    /// is the one running.
    fn find(&self, slots: &mut [Slot], now: u32, agent: Option<&A>) -> (u8, bool);

    /// Aborts those that are running.
    fn stop(&self, slots: &mut [Slot], now: u32, agent: &mut A);

    /// Outlines each.
    fn outline(&self, depth: u8, entries: &mut Vec<Entry>);
}

/// Splits off the slots of the next child.
#[inline(always)]
fn next<'a>(slots: &mut &'a mut [Slot], size: usize) -> &'a mut [Slot] {
    let (own, rest) = std::mem::take(slots).split_at_mut(size);
    *slots = rest;
    own
}

macro_rules! children {
    ($($child:ident $index:tt)+) => {
        impl<A, $($child: Node<A>),+> Children<A> for ($($child,)+) {
            const SIZE: usize = 0 $(+ $child::SIZE)+;

            #[inline]
            fn in_turn(&self, first: u8, go_on: Status, mut slots: &mut [Slot], now: u32, agent: &mut A) -> Status {
                $(
                    let own = next(&mut slots, $child::SIZE);
                    if first < $index + 1 {
                        let status = tick(&self.$index, own, now, agent);
                        if status != go_on {
                            return status;
                        }
                    }
                )+
                go_on
            }

            #[inline]
            fn together(&self, starting: bool, decides: impl Fn(Status) -> bool, mut slots: &mut [Slot], now: u32, agent: &mut A) -> Status {
                let mut done = true;
                $(
                    let own = next(&mut slots, $child::SIZE);
                    if starting || own[0].is_running() {
                        let status = tick(&self.$index, own, now, agent);
                        if decides(status) {
                            return status;
                        }
                        done &= status != Status::Running;
                    }
                )+
                Status::until(done)
            }

            #[inline]
            fn find(&self, mut slots: &mut [Slot], now: u32, agent: Option<&A>) -> (u8, bool) {
                $(
                    let own = next(&mut slots, $child::SIZE);
                    if own[0].is_running() {
                        return ($index, true);
                    } else if agent.is_some_and(|agent| self.$index.interrupts(own, now, agent)) {
                        return ($index, false);
                    }
                )+
                (0, false)
            }

            #[inline]
            fn stop(&self, mut slots: &mut [Slot], now: u32, agent: &mut A) {
                $(abort(&self.$index, next(&mut slots, $child::SIZE), now, agent);)+
            }

            fn outline(&self, depth: u8, entries: &mut Vec<Entry>) {
                $(self.$index.outline(depth, entries);)+
            }
        }
    };
}

children!(B 0);
children!(B 0 C 1);
children!(B 0 C 1 D 2);
children!(B 0 C 1 D 2 E 3);
children!(B 0 C 1 D 2 E 3 F 4);
children!(B 0 C 1 D 2 E 3 F 4 G 5);
children!(B 0 C 1 D 2 E 3 F 4 G 5 H 6);
children!(B 0 C 1 D 2 E 3 F 4 G 5 H 6 I 7);

/// `rule` is given the children, their slots, the tick, whether the node is starting, and the agent.
struct Composite<C, R> {
    name: &'static str,
    kind: Kind,
    children: C,
    rule: R,
}

impl<A, C: Children<A>, R: Fn(&C, &mut [Slot], u32, bool, &mut A) -> Status> Node<A>
    for Composite<C, R>
{
    const SIZE: usize = 1 + C::SIZE;

    #[inline]
    fn run(&self, slots: &mut [Slot], now: u32, agent: &mut A) -> Status {
        let starting = !slots[0].is_running();
        (self.rule)(&self.children, &mut slots[1..], now, starting, agent)
    }

    #[inline]
    fn stop(&self, slots: &mut [Slot], now: u32, agent: &mut A) {
        self.children.stop(&mut slots[1..], now, agent);
    }

    fn outline(&self, depth: u8, entries: &mut Vec<Entry>) {
        entries.push(Entry::new(self.name, self.kind, depth));
        self.children.outline(depth + 1, entries);
    }
}

/// Runs its children in order, and fails as soon as one does. It resumes at the one that is running.
pub fn sequence<A, C: Children<A>>(name: &'static str, children: C) -> impl Node<A> {
    let rule = |children: &C, slots: &mut [Slot], now, starting: bool, agent: &mut A| {
        let first = if starting { 0 } else { children.find(slots, now, None).0 };
        children.in_turn(first, Status::Success, slots, now, agent)
    };
    Composite { name, kind: Kind::Sequence, children, rule }
}

/// Tries its children in order, and succeeds as soon as one does. It resumes at the
/// one that is running, unless an earlier [`when`](super::when) has come true. Then
/// the running child is aborted first, so that its clean-up cannot undo what the
/// other begins.
pub fn selector<A, C: Children<A>>(name: &'static str, children: C) -> impl Node<A> {
    let rule = |children: &C, slots: &mut [Slot], now, starting: bool, agent: &mut A| {
        let (first, undisturbed) =
            if starting { (0, true) } else { children.find(slots, now, Some(agent)) };
        if !undisturbed {
            children.stop(slots, now, agent);
        }
        children.in_turn(first, Status::Failure, slots, now, agent)
    };
    Composite { name, kind: Kind::Selector, children, rule }
}

/// Runs its children side by side, until all have succeeded or one fails and aborts the rest.
pub fn parallel<A>(name: &'static str, children: impl Children<A>) -> impl Node<A> {
    side_by_side(name, Kind::Parallel, children, |status| status == Status::Failure)
}

/// Runs its children side by side. The first to end gives the result, and aborts the rest.
pub fn race<A>(name: &'static str, children: impl Children<A>) -> impl Node<A> {
    side_by_side(name, Kind::Race, children, |status| status != Status::Running)
}

fn side_by_side<A, C: Children<A>>(
    name: &'static str,
    kind: Kind,
    children: C,
    decides: impl Fn(Status) -> bool,
) -> impl Node<A> {
    let rule = move |children: &C, slots: &mut [Slot], now, starting, agent: &mut A| {
        let status = children.together(starting, &decides, slots, now, agent);
        if status != Status::Running {
            children.stop(slots, now, agent);
        }
        status
    };
    Composite { name, kind, children, rule }
}
