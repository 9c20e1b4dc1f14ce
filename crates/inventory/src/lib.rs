//! What a character carries: stacks in slots, under a weight limit.
//!
//! A change happens whole or not at all, and a refusal says which limit was in the way. A [`Pack`]
//! keeps materials apart from personal items and crafts one from the other, and a [`Hotbar`] reaches into it.
//!
//! ```
//! use inventory::{Inventory, Item, Limits, Refusal};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! struct Brick;
//! impl Item for Brick {
//!     fn weight(self) -> u32 { 2 }
//!     fn stack(self) -> u32 { 3 }
//! }
//!
//! let mut hod = Inventory::new(Limits { slots: 2, weight: 10 });
//! assert_eq!(hod.add(Brick, 4), Ok(()));
//! assert_eq!(hod.stacks().len(), 2);
//! assert_eq!(hod.add(Brick, 2), Err(Refusal::TooHeavy));
//! ```

mod hotbar;
mod pack;

use serde::Serialize;

pub use self::hotbar::Hotbar;
pub use self::pack::{Craftable, Need, Pack};

/// A kind of thing. Equal items share a stack.
pub trait Item: Copy + PartialEq {
    /// The weight of one, in the game's own unit. It may be 0.
    fn weight(self) -> u32;
    /// How many fit in one slot.
    fn stack(self) -> u32;
    /// How many can be carried, however many slots are free.
    fn most(self) -> u32 {
        u32::MAX
    }
}

/// How much an inventory holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Limits {
    /// The most stacks.
    pub slots: u32,
    /// The most weight.
    pub weight: u32,
}

/// The contents of one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stack<I> {
    /// What it is.
    pub item: I,
    /// From 1 to the item's [`stack`](Item::stack).
    pub count: u32,
}

/// Why an inventory was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It would be over its weight.
    TooHeavy,
    /// It would need more slots than it has.
    NoSlot,
    /// It has fewer than were asked for.
    TooFew,
    /// It would have more than the item's [`most`](Item::most).
    TooMany,
    /// The item has no [recipe](Craftable::recipe).
    NoRecipe,
}

/// Stacks in the order that they were started. Of each item, only the last can be part full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Inventory<I> {
    limits: Limits,
    stacks: Vec<Stack<I>>,
}

impl<I: Item> Inventory<I> {
    /// An empty one.
    pub const fn new(limits: Limits) -> Self {
        Self { limits, stacks: Vec::new() }
    }

    /// How much it holds.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The slots in use.
    pub fn stacks(&self) -> &[Stack<I>] {
        &self.stacks
    }

    /// How many of `item` it has.
    pub fn count(&self, item: I) -> u32 {
        self.total(|other| u32::from(other == item))
    }

    /// The weight of everything in it.
    pub fn weight(&self) -> u32 {
        self.total(I::weight)
    }

    /// Adds up a figure, such as a price, over every single item.
    pub fn total(&self, each: impl Fn(I) -> u32) -> u32 {
        let figures = self.stacks.iter().map(|stack| each(stack.item).saturating_mul(stack.count));
        figures.fold(0, u32::saturating_add)
    }

    /// Whether [`add`](Self::add) would succeed.
    pub fn admits(&self, item: I, count: u32) -> Result<(), Refusal> {
        let (item_weight, stack) = (u64::from(item.weight()), u64::from(item.stack()));
        let others = self.stacks.iter().filter(|stack| stack.item != item).count() as u64;
        let room = (u64::from(self.limits.slots) - others) * stack - u64::from(self.count(item));
        if item_weight * u64::from(count) > u64::from(self.limits.weight - self.weight()) {
            Err(Refusal::TooHeavy)
        } else if u64::from(count) > room {
            Err(Refusal::NoSlot)
        } else if count > item.most() - self.count(item) {
            Err(Refusal::TooMany)
        } else {
            Ok(())
        }
    }

    /// Tops up the item's stack, and then starts new ones.
    pub fn add(&mut self, item: I, mut count: u32) -> Result<(), Refusal> {
        self.admits(item, count)?;
        while count > 0 {
            match self.stacks.iter_mut().find(|s| s.item == item && s.count < item.stack()) {
                Some(stack) => {
                    let moved = count.min(item.stack() - stack.count);
                    stack.count += moved;
                    count -= moved;
                }
                None => self.stacks.push(Stack { item, count: 0 }),
            }
        }
        Ok(())
    }

    /// Adds as many as fit, and returns how many are left over.
    pub fn add_some(&mut self, item: I, count: u32) -> u32 {
        // Whatever admits a number admits any fewer, so the most is found by halving.
        let (mut fits, mut at_most) = (0, count);
        while fits < at_most {
            let trial = at_most - (at_most - fits) / 2;
            if self.admits(item, trial).is_ok() { fits = trial } else { at_most = trial - 1 }
        }
        count - self.add(item, fits).map_or(0, |()| fits)
    }

    /// Takes from the item's last stack first, and frees any slot that it empties.
    pub fn remove(&mut self, item: I, mut count: u32) -> Result<(), Refusal> {
        if self.count(item) < count {
            return Err(Refusal::TooFew);
        }
        for stack in self.stacks.iter_mut().rev().filter(|stack| stack.item == item) {
            let moved = count.min(stack.count);
            stack.count -= moved;
            count -= moved;
        }
        self.stacks.retain(|stack| stack.count > 0);
        Ok(())
    }
}
