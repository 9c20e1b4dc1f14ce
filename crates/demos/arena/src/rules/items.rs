//! Every item, with its limits and its recipe.

use serde::Serialize;

/// The health that a patch gives back.
pub const PATCH_HEALS: f32 = 40.0;
/// The damage that plating absorbs.
pub const PLATING: f32 = 40.0;
/// How long an overdrive lasts, in ticks.
pub const OVERDRIVE: u32 = 600;
/// What it adds to the strength of a blow.
pub const OVERDRIVE_GAIN: f32 = 0.6;
/// What each hone adds.
pub const HONE_GAIN: f32 = 0.1;

/// A kind of item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "each describes itself in its data")]
pub enum Item {
    Scrap,
    Wire,
    Gel,
    Cell,
    Prism,
    Patch,
    Pulse,
    Overdrive,
    Plating,
    Hone,
}

/// All that is known about an item.
#[derive(Clone, Copy, Debug)]
pub struct Data {
    /// What it is called.
    pub name: &'static str,
    /// What it is for.
    pub about: &'static str,
    /// The most in one slot.
    pub stack: u32,
    /// The most that can be carried.
    pub most: u32,
    /// One to three materials. A material itself has none.
    pub recipe: &'static [(Item, u32)],
}

const fn material(name: &'static str, about: &'static str, stack: u32, most: u32) -> Data {
    Data { name, about, stack, most, recipe: &[] }
}

const CATALOGUE: [Data; 10] = [
    material("Scrap", "Fighters and shield bearers drop it.", 10, 30),
    material("Wire", "Fighters and gunners drop it.", 8, 24),
    material("Gel", "Fighters and shield bearers drop it.", 4, 12),
    material("Cell", "Gunners drop it.", 4, 8),
    material("Prism", "Shield bearers drop it.", 2, 6),
    Data { name: "Patch", about: "Heals 40.", stack: 3, most: 5, recipe: &[(Item::Gel, 2)] },
    Data {
        name: "Pulse",
        about: "Staggers everyone near, and breaks any guard.",
        stack: 2,
        most: 4,
        recipe: &[(Item::Scrap, 2), (Item::Cell, 1)],
    },
    Data {
        name: "Overdrive",
        about: "Blows are 60% stronger for ten seconds.",
        stack: 2,
        most: 3,
        recipe: &[(Item::Wire, 3), (Item::Cell, 1)],
    },
    Data {
        name: "Plating",
        about: "Absorbs the next 40 damage.",
        stack: 1,
        most: 2,
        recipe: &[(Item::Scrap, 3), (Item::Wire, 2)],
    },
    Data {
        name: "Hone",
        about: "Blows are 10% stronger for good.",
        stack: 1,
        most: 1,
        recipe: &[(Item::Scrap, 3), (Item::Cell, 1), (Item::Prism, 2)],
    },
];

impl Item {
    /// Everything that can be crafted and used.
    pub const PERSONAL: [Self; 5] =
        [Self::Patch, Self::Pulse, Self::Overdrive, Self::Plating, Self::Hone];

    /// All that is known about it.
    pub const fn data(self) -> &'static Data {
        &CATALOGUE[self as usize]
    }
}

impl inventory::Item for Item {
    fn weight(self) -> u32 {
        0
    }

    fn stack(self) -> u32 {
        self.data().stack
    }

    fn most(self) -> u32 {
        self.data().most
    }
}

impl inventory::Craftable for Item {
    fn is_material(self) -> bool {
        self.data().recipe.is_empty()
    }

    fn recipe(self) -> &'static [(Self, u32)] {
        self.data().recipe
    }
}
