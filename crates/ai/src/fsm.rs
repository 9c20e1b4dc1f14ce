//! State machines written as a table, in which every transition carries its reason.
//!
//! ```
//! use ai::fsm::{Chart, Machine, Transition};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Guard { Patrol, Chase }
//! struct Senses { sees_thief: bool }
//!
//! const GUARD: Chart<Guard, Senses> = Chart {
//!     states: &[(Guard::Patrol, "Patrol"), (Guard::Chase, "Chase")],
//!     transitions: &[
//!         Transition::new(&[Guard::Patrol], Guard::Chase, "saw the thief", |s| s.sees_thief),
//!         Transition::new(&[Guard::Chase], Guard::Patrol, "lost sight", |s| !s.sees_thief),
//!     ],
//! };
//!
//! let mut guard = Machine::new(Guard::Patrol);
//! guard.update(&GUARD, &Senses { sees_thief: true });
//! assert_eq!(guard.state(), Guard::Chase);
//! assert_eq!(guard.report(&GUARD).last.unwrap().reason, "saw the thief");
//! ```

/// One row of a [`Chart`]: leave any of `from` for `to` when the condition on the context holds.
pub struct Transition<S: 'static, C> {
    from: &'static [S],
    to: S,
    reason: &'static str,
    when: fn(&C) -> bool,
}

impl<S, C> Transition<S, C> {
    /// `reason` is the condition in words, as a debugger shows it.
    pub const fn new(
        from: &'static [S],
        to: S,
        reason: &'static str,
        when: fn(&C) -> bool,
    ) -> Self {
        Self { from, to, reason, when }
    }
}

/// The rules of a machine, shared by every agent that follows them.
pub struct Chart<S: 'static, C: 'static> {
    /// Every state that the transitions mention, with its name.
    pub states: &'static [(S, &'static str)],
    /// In order of priority: the first that applies is taken.
    pub transitions: &'static [Transition<S, C>],
}

/// One agent's place in a [`Chart`]. It is a few bytes, and updating it allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Machine<S> {
    state: S,
    updates_in_state: u32,
    /// The state that was left, and the row of the chart that left it.
    arrived_by: Option<(S, u16)>,
}

impl<S: Copy + PartialEq> Machine<S> {
    /// A machine that starts in `state`.
    pub const fn new(state: S) -> Self {
        Self { state, updates_in_state: 0, arrived_by: None }
    }

    /// The current state.
    pub fn state(&self) -> S {
        self.state
    }

    /// How many updates have passed since the current state was entered.
    pub fn updates_in_state(&self) -> u32 {
        self.updates_in_state
    }

    /// Takes the first transition that applies, if any, and returns the state that it enters.
    pub fn update<C>(&mut self, chart: &Chart<S, C>, context: &C) -> Option<S> {
        let applies =
            |row: &Transition<S, C>| row.from.contains(&self.state) && (row.when)(context);
        let Some(row) = chart.transitions.iter().position(applies) else {
            self.updates_in_state = self.updates_in_state.saturating_add(1);
            return None;
        };
        let state = chart.transitions[row].to;
        *self = Self { state, updates_in_state: 0, arrived_by: Some((self.state, row as u16)) };
        Some(state)
    }

    /// The whole chart and this machine's place in it, as plain data.
    ///
    /// # Panics
    /// If this is not the chart that the machine was updated with, or it leaves a state unnamed.
    pub fn report<C>(&self, chart: &Chart<S, C>) -> Report {
        let index = |state: S| {
            let named = chart.states.iter().position(|&(named, _)| named == state);
            named.expect("the chart names every state")
        };
        let edge = |from: S, row: &Transition<S, C>| Edge {
            from: index(from),
            to: index(row.to),
            reason: row.reason,
        };
        let rows = chart.transitions.iter();
        Report {
            states: chart.states.iter().map(|&(_, name)| name).collect(),
            edges: rows.flat_map(|row| row.from.iter().map(|&from| edge(from, row))).collect(),
            current: index(self.state),
            updates_in_state: self.updates_in_state,
            last: self.arrived_by.map(|(from, row)| edge(from, &chart.transitions[row as usize])),
        }
    }
}

/// A transition between two of a [`Report`]'s states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The state that it leaves.
    pub from: usize,
    /// The state that it enters.
    pub to: usize,
    /// Its condition, in words.
    pub reason: &'static str,
}

/// What a machine is doing and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The name of each state.
    pub states: Vec<&'static str>,
    /// Every transition.
    pub edges: Vec<Edge>,
    /// The current state.
    pub current: usize,
    /// Updates since it was entered.
    pub updates_in_state: u32,
    /// The transition that entered it, unless the machine started there.
    pub last: Option<Edge>,
}
