//! The nodes that change how one child runs.

use super::{Entry, Kind, Node, Slot, State, Status, abort, tick};

/// What sets one decorator apart. `slots` starts with its own, and its child's is next.
trait Rule<A> {
    const KIND: Kind;
    /// Whether it takes over from later branches as soon as it allows its child to run.
    const INTERRUPTS: bool = false;

    /// Whether the child may run this tick. If not, it is aborted and the decorator fails.
    fn allows(&self, _slots: &[Slot], _now: u32, _agent: &A) -> bool {
        true
    }

    /// What becomes of the child's status.
    fn result(&self, status: Status) -> Status {
        status
    }

    /// Called when the decorator ends or is aborted.
    fn leave(&self, _agent: &mut A) {}
}

struct Decorator<R, N>(&'static str, R, N);

impl<A, R: Rule<A>, N: Node<A>> Node<A> for Decorator<R, N> {
    const SIZE: usize = 1 + N::SIZE;

    #[inline]
    fn run(&self, slots: &mut [Slot], now: u32, agent: &mut A) -> Status {
        let Self(_, rule, child) = self;
        if !rule.allows(slots, now, agent) {
            self.stop(slots, now, agent);
            return Status::Failure;
        }
        let status = rule.result(tick(child, &mut slots[1..], now, agent));
        if status != Status::Running {
            rule.leave(agent);
        }
        status
    }

    #[inline]
    fn stop(&self, slots: &mut [Slot], now: u32, agent: &mut A) {
        abort(&self.2, &mut slots[1..], now, agent);
        self.1.leave(agent);
    }

    #[inline]
    fn interrupts(&self, slots: &mut [Slot], now: u32, agent: &A) -> bool {
        if !R::INTERRUPTS {
            return self.1.allows(slots, now, agent)
                && self.2.interrupts(&mut slots[1..], now, agent);
        }
        let allowed = self.1.allows(slots, now, agent);
        if !allowed {
            slots[0].note(State::Failed, now);
        }
        allowed
    }

    fn outline(&self, depth: u8, entries: &mut Vec<Entry>) {
        entries.push(Entry::new(self.0, R::KIND, depth));
        self.2.outline(depth + 1, entries);
    }
}

/// Runs its child only while a condition holds, which is asked on every tick. When that comes true it
/// interrupts any later child of its [`selector`](super::selector), even through other decorators.
pub fn when<A>(
    name: &'static str,
    holds: impl Fn(&A) -> bool,
    child: impl Node<A>,
) -> impl Node<A> {
    struct When<F>(F);
    impl<A, F: Fn(&A) -> bool> Rule<A> for When<F> {
        const KIND: Kind = Kind::When;
        const INTERRUPTS: bool = true;
        fn allows(&self, _: &[Slot], _: u32, agent: &A) -> bool {
            self.0(agent)
        }
    }
    Decorator(name, When(holds), child)
}

/// Calls `clean_up` once when its child succeeds, fails or is aborted. Inner ones are called first.
pub fn finally<A>(
    name: &'static str,
    clean_up: impl Fn(&mut A),
    child: impl Node<A>,
) -> impl Node<A> {
    struct Finally<F>(F);
    impl<A, F: Fn(&mut A)> Rule<A> for Finally<F> {
        const KIND: Kind = Kind::Finally;
        fn leave(&self, agent: &mut A) {
            self.0(agent);
        }
    }
    Decorator(name, Finally(clean_up), child)
}

/// Swaps its child's success and failure.
pub fn invert<A>(name: &'static str, child: impl Node<A>) -> impl Node<A> {
    struct Invert;
    impl<A> Rule<A> for Invert {
        const KIND: Kind = Kind::Invert;
        fn result(&self, status: Status) -> Status {
            if status == Status::Running { status } else { Status::of(status == Status::Failure) }
        }
    }
    Decorator(name, Invert, child)
}

/// Starts its child again on the tick after each success, until it fails.
pub fn repeat<A>(name: &'static str, child: impl Node<A>) -> impl Node<A> {
    struct Repeat;
    impl<A> Rule<A> for Repeat {
        const KIND: Kind = Kind::Repeat;
        fn result(&self, status: Status) -> Status {
            if status == Status::Success { Status::Running } else { status }
        }
    }
    Decorator(name, Repeat, child)
}

/// Gives its child this many ticks, and then aborts it and fails.
pub fn timeout<A>(name: &'static str, ticks: u32, child: impl Node<A>) -> impl Node<A> {
    struct Timeout(u32);
    impl<A> Rule<A> for Timeout {
        const KIND: Kind = Kind::Timeout;
        fn allows(&self, slots: &[Slot], now: u32, _: &A) -> bool {
            slots[0].age(now) < self.0
        }
    }
    Decorator(name, Timeout(ticks), child)
}

/// Fails until this many ticks have passed since its child last succeeded or was aborted.
pub fn cooldown<A>(name: &'static str, ticks: u32, child: impl Node<A>) -> impl Node<A> {
    struct Cooldown(u32);
    impl<A> Rule<A> for Cooldown {
        const KIND: Kind = Kind::Cooldown;
        fn allows(&self, slots: &[Slot], now: u32, _: &A) -> bool {
            let Slot { state, since } = slots[1];
            !matches!(state, State::Succeeded | State::Aborted) || now.wrapping_sub(since) >= self.0
        }
    }
    Decorator(name, Cooldown(ticks), child)
}
