//! The maps, as data. Places are in cells east and south of the keep, and times in seconds.

use super::buildings::Work::{self, Barracks, Camp, Farm, Gate, Tower};
use super::land::Nature::{self, Forest, Rock, Water};
use super::town::Goods;
use super::troops::Troop::{self, Archers, Riders, Spearmen, Swordsmen};

/// The horde's formations from one side of the map.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// When they come.
    pub at: u32,
    /// From which side, in quarter turns from one that the seed picks.
    pub quarter: u8,
    /// How many formations of riders, horse archers and swordsmen.
    pub counts: [u8; 3],
}

const fn host(at: u32, quarter: u8, counts: [u8; 3]) -> Host {
    Host { at, quarter, counts }
}

/// One day's defence.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// Its name.
    pub name: &'static str,
    /// When night falls, and the horde gives up.
    pub nightfall: u32,
    /// What is in store at the start.
    pub stock: Goods,
    /// Round patches: what they are, where, and their radius.
    pub patches: &'static [(Nature, [i8; 2], u8)],
    /// Straight walls, from one cell to another.
    pub walls: &'static [[[i8; 2]; 2]],
    /// The other buildings.
    pub buildings: &'static [(Work, [i8; 2])],
    /// The garrison.
    pub troops: &'static [(Troop, [i8; 2])],
    /// In order. Those that come at the same time are one wave.
    pub hosts: &'static [Host],
}

/// The default scene: a walled town with one corner unfinished.
#[rustfmt::skip]
pub const SIEGE: Level = Level {
    name: "The siege",
    nightfall: 300,
    stock: Goods::new(220.0, 240.0, 150.0),
    patches: &[
        (Forest, [-23, -18], 7), (Forest, [-31, -27], 7), (Forest, [24, 21], 6), (Forest, [33, 31], 6),
        (Rock, [20, -20], 4), (Rock, [-22, 23], 3), (Water, [-32, 33], 7), (Forest, [34, -33], 6),
    ],
    walls: &[[[-13, -13], [12, -13]], [[-13, -12], [-13, 12]], [[12, -12], [12, 6]], [[-12, 12], [6, 12]]],
    buildings: &[
        (Gate, [0, -13]), (Gate, [-13, 0]), (Gate, [12, 0]), (Gate, [0, 12]),
        (Tower, [-13, -13]), (Tower, [12, -13]), (Tower, [-13, 12]),
        (Barracks, [-8, -8]), (Farm, [8, -9]), (Farm, [-9, 8]), (Camp, [-16, -12]),
    ],
    troops: &[(Spearmen, [0, 7]), (Spearmen, [0, -7]), (Archers, [7, 1]), (Archers, [-7, 0]), (Riders, [8, 8])],
    hosts: &[
        host(35, 0, [3, 2, 0]),
        host(90, 1, [3, 2, 1]),
        host(140, 2, [3, 1, 1]), host(140, 3, [2, 1, 0]),
        host(190, 0, [3, 2, 1]), host(190, 1, [2, 1, 1]),
        host(240, 0, [3, 2, 1]), host(240, 2, [4, 1, 1]), host(240, 3, [3, 1, 0]),
    ],
};

/// The campaign.
#[rustfmt::skip]
pub const CHAPTERS: &[Level] = &[
    Level {
        name: "Smoke on the steppe",
        nightfall: 320,
        stock: Goods::new(160.0, 260.0, 160.0),
        patches: &[
            (Forest, [-16, -12], 6), (Forest, [-27, -22], 8), (Rock, [15, -13], 4), (Forest, [27, 25], 7),
            (Water, [-25, 24], 8), (Rock, [30, -29], 4),
        ],
        walls: &[],
        buildings: &[],
        troops: &[(Spearmen, [0, 7])],
        hosts: &[
            host(85, 0, [1, 1, 0]),
            host(145, 1, [2, 1, 0]),
            host(205, 3, [3, 2, 1]),
            host(265, 0, [3, 1, 1]), host(265, 2, [3, 2, 0]),
        ],
    },
    Level {
        name: "Between the lakes",
        nightfall: 360,
        stock: Goods::new(220.0, 260.0, 200.0),
        patches: &[
            (Water, [-20, -19], 10), (Water, [20, 20], 10), (Forest, [19, -18], 7), (Rock, [-17, 16], 4),
            (Forest, [-28, 27], 7), (Rock, [30, -29], 4),
        ],
        walls: &[[[-12, -12], [11, -12]], [[-12, 12], [12, 12]]],
        buildings: &[(Gate, [0, -12]), (Gate, [0, 12]), (Barracks, [-7, -6]), (Farm, [7, 7]), (Tower, [7, -12])],
        troops: &[(Spearmen, [0, 7]), (Archers, [0, -7]), (Swordsmen, [8, 0])],
        hosts: &[
            host(45, 0, [2, 1, 0]),
            host(105, 2, [2, 3, 1]),
            host(170, 1, [3, 1, 1]), host(170, 3, [2, 2, 0]),
            host(235, 0, [3, 2, 2]), host(235, 1, [3, 2, 0]),
            host(300, 1, [4, 2, 1]), host(300, 2, [4, 2, 1]), host(300, 3, [2, 2, 1]),
        ],
    },
    Level {
        name: "The great host",
        nightfall: 420,
        stock: Goods::new(300.0, 320.0, 240.0),
        hosts: &[
            host(35, 0, [3, 2, 1]),
            host(95, 1, [3, 2, 1]), host(95, 3, [2, 1, 0]),
            host(160, 2, [5, 3, 2]),
            host(225, 0, [4, 2, 1]), host(225, 3, [4, 2, 1]),
            host(290, 1, [4, 3, 2]), host(290, 2, [4, 2, 2]),
            host(355, 0, [4, 2, 1]), host(355, 1, [3, 1, 1]), host(355, 2, [4, 2, 1]), host(355, 3, [3, 1, 1]),
        ],
        ..SIEGE
    },
];
