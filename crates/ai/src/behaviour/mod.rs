//! Behaviour trees that clean up what they interrupt.
//!
//! A tree is a value whose type is its shape, so the compiler turns a tick into plain branches, and a
//! subtree is any function that returns a [`Node`]. It holds no state, and any number of agents can
//! share it. Each has a [`Memory`], which is `Copy` and `Hash`. A tick allocates nothing.
//!
//! ```
//! use ai::behaviour::{Memory, Node, State, Status, action, finally, selector, sequence, wait, when};
//!
//! #[derive(Default)]
//! struct Cook { on_fire: bool, gas: bool }
//!
//! fn boil() -> impl Node<Cook> {
//!     let light = action("Light the gas", |cook: &mut Cook, _| { cook.gas = true; Status::Success });
//!     finally("Turn it off", |cook: &mut Cook| cook.gas = false, sequence("Boil", (light, wait("Simmer", 180))))
//! }
//! let flee = action("Flee", |_: &mut Cook, _| Status::Running);
//! let tree = selector("Cook", (when("On fire", |cook: &Cook| cook.on_fire, flee), boil()));
//!
//! let (mut cook, mut memory) = (Cook::default(), Memory::<8>::new());
//! memory.tick(&tree, &mut cook);
//! assert!(cook.gas);
//!
//! cook.on_fire = true;
//! memory.tick(&tree, &mut cook);
//! assert!(!cook.gas, "the interrupted branch cleaned up");
//! let simmer = memory.report(&tree).pop().unwrap();
//! assert_eq!((simmer.name, simmer.state), ("Simmer", State::Aborted));
//! ```
//!
//! | Kind | Nodes |
//! |---|---|
//! | Leaves | [`action`], [`check`], [`wait`] |
//! | Composites, over a tuple of up to eight children | [`sequence`], [`selector`], [`parallel`], [`race`] |
//! | Decorators | [`when`], [`finally`], [`invert`], [`repeat`], [`timeout`], [`cooldown`] |

mod composites;
mod decorators;
mod leaves;
mod memory;

pub use self::composites::{Children, parallel, race, selector, sequence};
pub use self::decorators::{cooldown, finally, invert, repeat, timeout, when};
pub use self::leaves::{action, check, wait};
pub use self::memory::{Entry, Memory, Slot, State};

/// What a tick of a node came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is done.
    Success,
    /// It cannot be done.
    Failure,
    /// It wants another tick.
    Running,
}

impl Status {
    /// Success once `done`, and running until then.
    pub const fn until(done: bool) -> Self {
        if done { Self::Success } else { Self::Running }
    }

    /// Success if `so`, and otherwise failure.
    pub const fn of(so: bool) -> Self {
        if so { Self::Success } else { Self::Failure }
    }
}

/// Which function made a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its function")]
pub enum Kind {
    Action,
    Check,
    Wait,
    Sequence,
    Selector,
    Parallel,
    Race,
    When,
    Finally,
    Invert,
    Repeat,
    Timeout,
    Cooldown,
}

/// A tree, or part of one, for agents of type `A`.
///
/// `slots` starts with the node's own, and those of its descendants follow, depth first.
pub trait Node<A> {
    /// How many nodes it has, counting itself.
    const SIZE: usize;

    /// Does one tick's work. Its slot is not yet [`State::Running`] on the tick that starts it.
    fn run(&self, slots: &mut [Slot], now: u32, agent: &mut A) -> Status;

    /// Cleans up, when it is aborted while running.
    fn stop(&self, _slots: &mut [Slot], _now: u32, _agent: &mut A) {}

    /// Whether it should take over from a later child of the same [`selector`].
    fn interrupts(&self, _slots: &mut [Slot], _now: u32, _agent: &A) -> bool {
        false
    }

    /// Adds an entry for itself and then for each descendant.
    fn outline(&self, depth: u8, entries: &mut Vec<Entry>);
}

/// Runs a node, and notes in its slot how that went.
#[inline]
fn tick<A>(node: &impl Node<A>, slots: &mut [Slot], now: u32, agent: &mut A) -> Status {
    let status = node.run(slots, now, agent);
    slots[0].note(status.into(), now);
    status
}

/// Stops a node if it is running: its descendants first, and then itself.
#[inline]
fn abort<A>(node: &impl Node<A>, slots: &mut [Slot], now: u32, agent: &mut A) {
    if slots[0].is_running() {
        node.stop(slots, now, agent);
        slots[0].note(State::Aborted, now);
    }
}
