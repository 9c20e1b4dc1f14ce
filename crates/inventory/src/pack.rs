//! Materials and personal items, and the crafting of one from the other.

use serde::Serialize;

use crate::{Inventory, Item, Limits, Refusal};

/// An item whose own data says where it is kept and how it is made.
pub trait Craftable: Item + 'static {
    /// Whether it goes among the materials instead of the personal items.
    fn is_material(self) -> bool;
    /// What making one uses up. It is empty if the item cannot be made.
    fn recipe(self) -> &'static [(Self, u32)];
}

/// One line of a recipe, beside what is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need<I> {
    /// The ingredient.
    pub item: I,
    /// How many are carried.
    pub held: u32,
    /// How many one craft uses.
    pub needed: u32,
}

/// Two inventories. Each item belongs in one of them.
///
/// ```
/// use inventory::{Craftable, Item, Limits, Pack, Refusal};
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Thing { Reed, Basket }
/// impl Item for Thing {
///     fn weight(self) -> u32 { 0 }
///     fn stack(self) -> u32 { 10 }
///     fn most(self) -> u32 { if self == Thing::Basket { 1 } else { 8 } }
/// }
/// impl Craftable for Thing {
///     fn is_material(self) -> bool { self == Thing::Reed }
///     fn recipe(self) -> &'static [(Self, u32)] {
///         if self == Thing::Basket { &[(Thing::Reed, 3)] } else { &[] }
///     }
/// }
///
/// let limits = Limits { slots: 4, weight: 0 };
/// let mut pack = Pack::new(limits, limits);
/// assert_eq!(pack.pick_up(Thing::Reed, 9), 1, "one is left on the ground");
/// assert_eq!(pack.craft(Thing::Basket), Ok(()));
/// assert_eq!(pack.craft(Thing::Basket), Err(Refusal::TooMany));
/// assert_eq!(pack.count(Thing::Reed), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pack<I> {
    materials: Inventory<I>,
    personal: Inventory<I>,
}

impl<I: Craftable> Pack<I> {
    /// An empty one.
    pub const fn new(materials: Limits, personal: Limits) -> Self {
        Self { materials: Inventory::new(materials), personal: Inventory::new(personal) }
    }

    /// What things are made from.
    pub fn materials(&self) -> &Inventory<I> {
        &self.materials
    }

    /// Everything else.
    pub fn personal(&self) -> &Inventory<I> {
        &self.personal
    }

    /// How many of `item` it has.
    pub fn count(&self, item: I) -> u32 {
        if item.is_material() { self.materials.count(item) } else { self.personal.count(item) }
    }

    /// Takes as many as fit, and returns how many are left over.
    pub fn pick_up(&mut self, item: I, count: u32) -> u32 {
        self.place_for(item).add_some(item, count)
    }

    /// Takes out exactly `count`, or none.
    pub fn remove(&mut self, item: I, count: u32) -> Result<(), Refusal> {
        self.place_for(item).remove(item, count)
    }

    /// The recipe for `item`, with what is held of each ingredient.
    pub fn needs(&self, item: I) -> impl Iterator<Item = Need<I>> {
        item.recipe().iter().map(|&(item, needed)| Need { item, held: self.count(item), needed })
    }

    /// Whether [`craft`](Self::craft) would succeed.
    pub fn can_craft(&self, item: I) -> Result<(), Refusal> {
        self.after_crafting(item).map(drop)
    }

    /// Makes one `item`. A craft that cannot finish takes nothing.
    pub fn craft(&mut self, item: I) -> Result<(), Refusal> {
        *self = self.after_crafting(item)?;
        Ok(())
    }

    /// Works on a copy, so the room that the ingredients leave counts, and there is
    /// nothing to undo.
    fn after_crafting(&self, item: I) -> Result<Self, Refusal> {
        if item.recipe().is_empty() {
            return Err(Refusal::NoRecipe);
        }
        let mut pack = self.clone();
        for &(ingredient, count) in item.recipe() {
            pack.remove(ingredient, count)?;
        }
        pack.place_for(item).add(item, 1)?;
        Ok(pack)
    }

    fn place_for(&mut self, item: I) -> &mut Inventory<I> {
        if item.is_material() { &mut self.materials } else { &mut self.personal }
    }
}
