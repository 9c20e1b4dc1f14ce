//! Undo and redo.

use serde::Serialize;

/// What has been done and undone, as the steps that would reverse it.
#[derive(Clone, Debug, Serialize)]
pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
    most: u32,
}

impl<T> History<T> {
    /// One that forgets all but the last `most` steps.
    pub const fn new(most: u32) -> Self {
        Self { past: Vec::new(), future: Vec::new(), most }
    }

    /// Notes how to reverse something new.
    pub fn note(&mut self, reverse: T) {
        self.future.clear();
        if self.past.len() == self.most as usize {
            self.past.remove(0);
        }
        self.past.push(reverse);
    }

    /// Takes a step `back` or on, if there is one. `apply` carries it out, and gives its reverse.
    pub fn travel(&mut self, back: bool, apply: impl FnOnce(T) -> T) -> Option<()> {
        let Self { past, future, .. } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        from.pop().map(|step| to.push(apply(step)))
    }

    /// Whether there is a step `back` or on.
    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }

    /// How many steps it holds.
    pub fn steps(&self) -> usize {
        self.past.len() + self.future.len()
    }
}
