//! Everything that money buys, and everything that is worth stealing.

use inventory::Limits;
use serde::Serialize;

use super::tuning::Beat;

/// A kind of information. Each has a card, and a placeholder on the pinboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Intel {
    /// Walls, doors and hiding places.
    Floor,
    /// The guards and their rounds.
    Guards,
    /// The vault's door, and what is behind it.
    Vault,
    /// Which doors are locked, and how.
    Locks,
    /// Cameras, beams and their switches.
    Cameras,
}

impl Intel {
    /// In the order of their numbers.
    pub const ALL: [Self; 5] = [Self::Floor, Self::Guards, Self::Vault, Self::Locks, Self::Cameras];

    /// Its name on its card.
    pub fn name(self) -> &'static str {
        ["Floor plan", "Guard routes", "The vault", "Locks", "Cameras"][self as usize]
    }

    /// What its card costs.
    pub fn price(self) -> u32 {
        [100, 150, 100, 80, 120][self as usize]
    }
}

/// Something to carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Item {
    /// Opens one keyed door, and is used up.
    Lockpick,
    /// Opens a steel vault or a keyed door, loudly.
    Drill,
    /// Opens every door with a card reader.
    Keycard,
    /// Blinds one camera, and stays on it.
    Jammer,
    /// A bag of notes.
    Cash,
    /// A case of bars.
    Gold,
}

impl Item {
    /// What the catalogue sells.
    pub const GEAR: [Self; 4] = [Self::Lockpick, Self::Drill, Self::Keycard, Self::Jammer];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["lockpick", "drill", "keycard", "jammer", "cash", "gold"][self as usize]
    }

    /// What it costs to buy; nothing for loot.
    pub fn price(self) -> u32 {
        [40, 200, 120, 90, 0, 0][self as usize]
    }

    /// What it fetches once it is in the van; nothing for gear.
    pub fn worth(self) -> u32 {
        [0, 0, 0, 0, 200, 500][self as usize]
    }

    /// Whether a use is the end of it.
    pub fn is_used_up(self) -> bool {
        matches!(self, Self::Lockpick | Self::Jammer)
    }
}

impl inventory::Item for Item {
    /// In kilograms.
    fn weight(self) -> u32 {
        [0, 8, 0, 1, 5, 12][self as usize]
    }

    fn stack(self) -> u32 {
        [3, 1, 1, 2, 3, 2][self as usize]
    }
}

/// Someone for hire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Member {
    /// The safecracker, who is on every job.
    #[default]
    Wren,
    /// The locksmith.
    Pike,
    /// The porter.
    Moss,
    /// The electrician.
    Juno,
}

impl Member {
    /// In the order of their lanes.
    pub const ALL: [Self; 4] = [Self::Wren, Self::Pike, Self::Moss, Self::Juno];

    /// Their name.
    pub fn name(self) -> &'static str {
        ["Wren", "Pike", "Moss", "Juno"][self as usize]
    }

    /// Their skill, in words.
    pub fn skill(self) -> &'static str {
        [
            "Opens vaults twice as fast",
            "Picks locks three times as fast",
            "Carries twice as much",
            "Keeps beams off half as long again",
        ][self as usize]
    }

    /// Their fee for one job.
    pub fn fee(self) -> u32 {
        [0, 150, 200, 180][self as usize]
    }

    /// What they can carry.
    pub fn limits(self) -> Limits {
        Limits { slots: 4, weight: if self == Self::Moss { 32 } else { 16 } }
    }
}

/// A distraction that a contact sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Decoy {
    /// Quiet, but it goes on.
    Ringer,
    /// Loud, and over at once.
    Banger,
}

impl Decoy {
    /// In the phone's order.
    pub const ALL: [Self; 2] = [Self::Ringer, Self::Banger];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["Ringing phone", "Firecracker"][self as usize]
    }

    /// What the contact asks for it.
    pub fn price(self) -> u32 {
        [150, 100][self as usize]
    }

    /// How many cells it carries.
    pub fn loudness(self) -> u8 {
        [10, 16][self as usize]
    }

    /// How long it sounds.
    pub fn beats(self) -> Beat {
        [72, 2][self as usize]
    }
}

/// One purchase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// A card.
    Intel(Intel),
    /// A member's night.
    Hire(Member),
    /// One item, into a member's pack.
    Gear(Member, Item),
    /// A distraction.
    Decoy(Decoy),
}

impl Ware {
    /// What it costs.
    pub fn price(self) -> u32 {
        match self {
            Self::Intel(intel) => intel.price(),
            Self::Hire(member) => member.fee(),
            Self::Gear(_, item) => item.price(),
            Self::Decoy(decoy) => decoy.price(),
        }
    }
}
