//! Soldiers, horses and what they carry. Each kind has its own outline at every distance.

use stage::paint::Colour;
use stage::space::{Mesh, Role};

use super::parts::Paint::{self, Livery, Own};
use super::parts::Part::{self, Block, Limb, Moved, Rod, Sheet};
use super::parts::assemble;
use crate::rules::troops::Troop;
use crate::view::palette;

/// How finely a figure is modelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Near,
    Middle,
    Far,
}

const COAT: Paint = Livery(100);
const TRIM: Paint = Livery(62);
const STEEL: Paint = Own(palette::STEEL);
const SKIN: Paint = Own(palette::SKIN);
const WOOD: Paint = Own(Colour::hex(0xd8_b47c));
const LEATHER: Paint = Own(Colour::hex(0x4a_3628));
const BAY: Paint = Own(Colour::hex(0x6e_4830));
const DUN: Paint = Own(Colour::hex(0xe4_d4b4));

const LEGS: &[Part] = &[
    Limb([30, 0], [1, 0], &[Rod([0, 7, 34], [0, 7, -3], [9, 0], 3, LEATHER)]),
    Limb([30, 0], [-1, 0], &[Rod([0, -7, 34], [0, -7, -3], [9, 0], 3, LEATHER)]),
];
const TRUNK: &[Part] =
    &[Rod([0, 0, 24], [0, 0, 60], [19, 16], 4, COAT), Rod([1, 0, 60], [1, 0, 71], [9, 9], 4, SKIN)];
const HELM: Part = Rod([0, 0, 68], [0, 0, 88], [13, 0], 4, STEEL);
const HOOD: Part = Rod([-1, 0, 66], [-9, 0, 90], [14, 0], 4, TRIM);
const SPEAR: Part = Limb(
    [45, 5],
    [0, 1],
    &[
        Rod([5, 17, 5], [5, 17, 135], [3, 2], 3, WOOD),
        Rod([5, 17, 130], [5, 17, 158], [5, 0], 3, STEEL),
    ],
);
const SWORD: Part = Limb([50, 5], [0, 1], &[Rod([12, 19, 44], [20, 19, 105], [5, 0], 3, STEEL)]);
const SHIELD: Part = Rod([15, -10, 44], [25, -14, 44], [21, 0], 6, Own(palette::CHALK));
const BOW: Part = Limb(
    [52, 0],
    [0, -1],
    &[
        Rod([30, -6, 54], [12, -6, 98], [4, 0], 3, WOOD),
        Rod([30, -6, 54], [12, -6, 10], [4, 0], 3, WOOD),
    ],
);
const PENNON: Part =
    Limb([45, 5], [0, 1], &[Sheet([[5, 17, 130], [5, 17, 108], [-28, 20, 119]], COAT)]);
const SADDLE: [i16; 3] = [-3, 0, 34];

macro_rules! horse {
    ($hide:expr) => {
        &[
            Rod([-36, 0, 47], [30, 0, 49], [19, 21], 4, $hide),
            Rod([24, 0, 50], [46, 0, 86], [15, 8], 4, $hide),
            Rod([41, 0, 86], [72, 0, 66], [12, 0], 3, $hide),
            Rod([-34, 0, 56], [-58, 0, 26], [7, 0], 3, LEATHER),
            Block([-3, 0, 36], [36, 36, 30], [85, 70], TRIM),
            Limb(
                [42, 24],
                [1, 0],
                &[
                    Rod([24, 8, 44], [24, 8, -4], [9, 0], 3, $hide),
                    Rod([24, -8, 44], [31, -8, -4], [9, 0], 3, $hide),
                ],
            ),
            Limb(
                [42, -28],
                [-1, 0],
                &[
                    Rod([-28, 8, 44], [-28, 8, -4], [10, 0], 3, $hide),
                    Rod([-28, -8, 44], [-35, -8, -4], [10, 0], 3, $hide),
                ],
            ),
        ]
    };
}

const NEAR: [&[Part]; 5] = [
    &[Moved([0; 3], LEGS), Moved([0; 3], TRUNK), HELM, SPEAR],
    &[Moved([0; 3], LEGS), Moved([0; 3], TRUNK), HELM, SWORD, SHIELD],
    &[Moved([0; 3], LEGS), Moved([0; 3], TRUNK), HOOD, BOW],
    &[Moved([0; 3], horse!(BAY)), Moved(SADDLE, TRUNK), Moved(SADDLE, &[HELM, SPEAR, PENNON])],
    &[Moved([0; 3], horse!(DUN)), Moved(SADDLE, TRUNK), Moved(SADDLE, &[HOOD, BOW])],
];

const BODY: Part = Rod([0, 0, 64], [0, 0, -22], [25, 0], 4, COAT);
const HEAD: Part = Rod([0, 0, 63], [0, 0, 90], [15, 0], 3, STEEL);
const CAP: Part = Rod([0, 0, 63], [-6, 0, 90], [16, 0], 3, TRIM);
const POLE: Part = Limb([45, 5], [0, 1], &[Rod([5, 17, 20], [5, 17, 165], [5, 0], 3, WOOD)]);
const STAVE: Part =
    Limb([52, 0], [0, -1], &[Sheet([[32, -8, 54], [14, -4, 100], [16, -4, 10]], WOOD)]);
const BLADE: Part = Sheet([[20, -34, 62], [26, 6, 62], [28, -14, 12]], Own(palette::CHALK));

macro_rules! pony {
    ($hide:expr) => {
        &[
            Block([-3, 0, 62], [74, 32, -36], [90, 60], $hide),
            Rod([24, 0, 44], [62, 0, 92], [18, 0], 3, $hide),
            Limb([40, 24], [1, 0], &[Sheet([[16, -10, 40], [32, 10, 40], [24, 0, 0]], $hide)]),
            Limb([40, -28], [-1, 0], &[Sheet([[-36, 10, 40], [-20, -10, 40], [-28, 0, 0]], $hide)]),
        ]
    };
}

const MIDDLE: [&[Part]; 5] = [
    &[BODY, HEAD, POLE],
    &[BODY, HEAD, SWORD, BLADE],
    &[BODY, CAP, STAVE],
    &[Moved([0; 3], pony!(BAY)), Moved(SADDLE, &[BODY, HEAD, POLE])],
    &[Moved([0; 3], pony!(DUN)), Moved(SADDLE, &[BODY, CAP, STAVE])],
];

const FAR: [&[Part]; 5] = [
    &[Rod([0; 3], [0, 0, 140], [30, 0], 3, COAT)],
    &[Rod([0; 3], [0, 0, 95], [34, 0], 3, COAT)],
    &[Rod([0; 3], [0, 0, 90], [30, 0], 3, Livery(78))],
    &[
        Rod([-45, 0, 30], [75, 0, 55], [30, 0], 3, BAY),
        Rod([0, 0, 35], [0, 0, 160], [32, 0], 3, COAT),
    ],
    &[
        Rod([-45, 0, 30], [75, 0, 55], [30, 0], 3, DUN),
        Rod([0, 0, 35], [0, 0, 130], [30, 0], 3, COAT),
    ],
];

pub fn figure(troop: Troop, detail: Detail) -> Mesh {
    let role = if detail == Detail::Far { Role::Shadowless } else { Role::Solid };
    Mesh::new(role, |mesh| assemble([NEAR, MIDDLE, FAR][detail as usize][troop as usize], mesh))
}

/// A pole whose flag streams out behind. Its two lengths flutter with the two joints.
pub fn banner() -> Mesh {
    const BANNER: &[Part] = &[
        Rod([0; 3], [0, 0, 250], [3, 3], 3, LEATHER),
        Rod([0, 0, 245], [0, 0, 272], [7, 0], 3, Own(palette::GOLD)),
        Limb([215, 0], [1, 0], &[Sheet([[0, 0, 242], [0, 0, 205], [-118, 16, 236]], COAT)]),
        Limb([215, 0], [0, 1], &[Sheet([[0, 0, 220], [0, 0, 178], [-108, -14, 190]], COAT)]),
        Sheet([[0, 3, 228], [0, 3, 196], [-62, 5, 212]], Own(palette::GOLD)),
    ];
    Mesh::new(Role::Solid, |mesh| assemble(BANNER, mesh))
}

/// It pitches by the first joint.
pub fn arrow() -> Mesh {
    const ARROW: &[Part] =
        &[Limb([0, 0], [1, 0], &[Rod([0; 3], [-85, 0, 0], [4, 0], 3, Own(palette::CHALK))])];
    Mesh::new(Role::Solid, |mesh| assemble(ARROW, mesh))
}

/// His load takes the tint.
pub fn peasant() -> Mesh {
    const PEASANT: &[Part] = &[
        Rod([0, 0, 55], [0, 0, -20], [20, 0], 4, DUN),
        Rod([0, 0, 56], [0, 0, 74], [20, 0], 4, Own(palette::WHEAT)),
        Block([-16, 0, 38], [16, 50, 18], [100, 100], COAT),
    ];
    Mesh::new(Role::Solid, |mesh| assemble(PEASANT, mesh))
}
