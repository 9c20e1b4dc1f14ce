//! Four quick slots in a cross.

use serde::Serialize;

use crate::{Inventory, Item};

/// The top slot is bound to an item. The bottom is the selected item, and left and right are the
/// kinds before and after it. It holds no items itself, so it cannot disagree with the inventory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hotbar<I> {
    /// The top slot. It stays bound when the last one is used.
    pub bound: Option<I>,
    /// The bottom slot, for as long as any is carried.
    chosen: Option<I>,
}

impl<I> Default for Hotbar<I> {
    fn default() -> Self {
        Self { bound: None, chosen: None }
    }
}

impl<I: Item> Hotbar<I> {
    /// The kind that is `step` places round from the selected one: -1 on the left, 0 at the bottom
    /// and 1 on the right. When the selected kind runs out, the first takes its place.
    pub fn slot(&self, inventory: &Inventory<I>, step: i32) -> Option<I> {
        let mut kinds = Vec::new();
        for stack in inventory.stacks() {
            if !kinds.contains(&stack.item) {
                kinds.push(stack.item);
            }
        }
        let selected = kinds.iter().position(|&kind| Some(kind) == self.chosen).unwrap_or(0);
        let place = (selected as i64 + i64::from(step)).checked_rem_euclid(kinds.len() as i64)?;
        Some(kinds[place as usize])
    }

    /// Selects what is `step` places round.
    pub fn turn(&mut self, inventory: &Inventory<I>, step: i32) {
        self.chosen = self.slot(inventory, step);
    }
}
