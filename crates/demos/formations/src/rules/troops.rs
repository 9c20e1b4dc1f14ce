//! The kinds of soldier, and who beats whom. Lengths are in cells, and times in ticks.

use playback::Tick;
use serde::Serialize;

use super::town::Goods;

/// Whose they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    /// The player's.
    Keep,
    /// The commander's.
    Horde,
}

impl Side {
    /// The other one.
    pub fn enemy(self) -> Self {
        if self == Self::Keep { Self::Horde } else { Self::Keep }
    }
}

/// What a formation is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Troop {
    Spearmen,
    Swordsmen,
    Archers,
    Riders,
    HorseArchers,
}

/// What sets one kind of soldier apart.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// Its name, in the plural.
    pub name: &'static str,
    /// How many make a formation.
    pub count: u16,
    /// The harm that one can take.
    pub health: u8,
    /// The harm of one blow.
    pub blow: f32,
    /// The harm of one arrow; 0 if it has no bow.
    pub arrow: f32,
    /// Cells a second.
    pub speed: f32,
    /// The space between neighbours in rank.
    pub spacing: f32,
    /// An idle formation engages an enemy that comes this near.
    pub engage_radius: f32,
    /// It stops walking and attacks from this near.
    pub attack_radius: f32,
    /// The price of a formation.
    pub price: Goods,
    /// Food a second for each soldier.
    pub upkeep: f32,
    /// How long a formation takes to train.
    pub training: Tick,
}

const FOOT: Traits = Traits {
    name: "Spearmen",
    count: 40,
    health: 90,
    blow: 10.0,
    arrow: 0.0,
    speed: 2.0,
    spacing: 0.58,
    engage_radius: 9.0,
    attack_radius: 5.0,
    price: Goods::new(50.0, 30.0, 0.0),
    upkeep: 0.009,
    training: 480,
};

const HORSE: Traits = Traits {
    name: "Riders",
    count: 25,
    health: 150,
    blow: 14.0,
    speed: 3.7,
    spacing: 0.9,
    engage_radius: 10.0,
    attack_radius: 6.0,
    price: Goods::new(100.0, 20.0, 10.0),
    upkeep: 0.026,
    training: 660,
    ..FOOT
};

const TRAITS: [Traits; 5] = [
    FOOT,
    Traits {
        name: "Swordsmen",
        health: 110,
        blow: 12.0,
        speed: 1.9,
        price: Goods::new(60.0, 0.0, 30.0),
        upkeep: 0.011,
        ..FOOT
    },
    Traits {
        name: "Archers",
        count: 30,
        health: 60,
        blow: 4.0,
        arrow: 19.0,
        speed: 2.1,
        engage_radius: 14.0,
        attack_radius: 13.0,
        price: Goods::new(40.0, 55.0, 0.0),
        upkeep: 0.012,
        ..FOOT
    },
    HORSE,
    Traits {
        name: "Horse archers",
        count: 20,
        health: 90,
        blow: 5.0,
        arrow: 13.0,
        speed: 3.0,
        engage_radius: 13.0,
        attack_radius: 11.0,
        ..HORSE
    },
];

impl Troop {
    /// Those that a barracks trains.
    pub const TRAINED: [Self; 4] = [Self::Spearmen, Self::Swordsmen, Self::Archers, Self::Riders];

    /// Its numbers.
    pub fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }

    /// Whether it is on horseback.
    pub fn is_mounted(self) -> bool {
        matches!(self, Self::Riders | Self::HorseArchers)
    }

    /// Whether it fights with bows.
    pub fn shoots(self) -> bool {
        matches!(self, Self::Archers | Self::HorseArchers)
    }

    /// What multiplies the harm of its blows against another kind.
    pub fn edge_over(self, other: Self) -> f32 {
        match self {
            Self::Spearmen if other.is_mounted() => 3.2,
            Self::Riders if other.shoots() => 2.0,
            Self::Swordsmen if other == Self::Spearmen => 1.4,
            _ => 1.0,
        }
    }
}
