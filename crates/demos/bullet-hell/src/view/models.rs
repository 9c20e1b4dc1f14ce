//! The shape of each craft, in tenths of a unit. Only one side is written; the other mirrors it.

use self::Paint::{Dark, Lamp, Plate, Trim};
use crate::levels::designs::Class;

#[derive(Clone, Copy)]
pub enum Paint {
    Plate,
    Dark,
    Trim,
    /// It gives its own light.
    Lamp,
}

/// A low pyramid: its apex, forward, across and up, and then the edge of its base.
pub struct Part(pub Paint, pub [i8; 3], pub &'static [[i8; 2]]);

pub struct Model {
    /// From the bottom up.
    pub parts: &'static [Part],
    /// Where its flames start.
    pub engines: &'static [[i8; 2]],
    /// How many blades circle it.
    pub crown: u8,
}

pub fn of(class: Class) -> &'static Model {
    [&MIDGE, &MIDGE, &LANCER, &WASP, &SKATE, &HAULER, &BARGE, &WARDEN, &ORRERY, &REGENT]
        [class as usize]
}

pub const SHIP: Model = Model {
    parts: &[
        Part(Plate, [-7, 7, 3], &[[7, 3], [-7, 21], [-15, 22], [-11, 3], [7, 3]]),
        Part(Trim, [-8, 20, 3], &[[10, 20], [-10, 23], [-19, 21], [-9, 17], [10, 20]]),
        Part(Dark, [-10, 6, 5], &[[0, 6], [-16, 9], [-16, 3], [0, 6]]),
        Part(Plate, [-2, 0, 7], &[[27, 0], [8, 5], [-9, 6], [-14, 0]]),
        Part(Trim, [6, 0, 8], &[[15, 0], [5, 3], [1, 0]]),
    ],
    engines: &[[-16, 6]],
    crown: 0,
};

const MIDGE: Model = Model {
    parts: &[
        Part(Trim, [-3, 8, 4], &[[4, 3], [11, 14], [-4, 17], [-12, 4], [4, 3]]),
        Part(Plate, [-1, 0, 7], &[[14, 0], [2, 7], [-10, 5], [-12, 0]]),
        Part(Lamp, [3, 0, 7], &[[8, 0], [3, 2], [0, 0]]),
    ],
    engines: &[[-11, 0]],
    crown: 0,
};

const LANCER: Model = Model {
    parts: &[
        Part(Plate, [-9, 7, 4], &[[6, 3], [-12, 21], [-20, 22], [-12, 3], [6, 3]]),
        Part(Trim, [-6, 13, 4], &[[16, 12], [-9, 16], [-17, 13], [-8, 10], [16, 12]]),
        Part(Plate, [-4, 0, 7], &[[28, 0], [2, 5], [-14, 5], [-17, 0]]),
        Part(Lamp, [4, 0, 7], &[[11, 0], [3, 2], [-1, 0]]),
    ],
    engines: &[[-16, 4]],
    crown: 0,
};

const WASP: Model = Model {
    parts: &[
        Part(Dark, [-9, 6, 3], &[[0, 3], [-19, 15], [-12, 2], [0, 3]]),
        Part(Trim, [0, 0, 7], &[[24, 0], [1, 8], [-6, 3], [-15, 0]]),
        Part(Lamp, [5, 0, 7], &[[17, 0], [4, 3], [0, 0]]),
    ],
    engines: &[[-13, 0]],
    crown: 0,
};

const SKATE: Model = Model {
    parts: &[
        Part(Dark, [-12, 0, 4], &[[-5, 5], [-31, 0]]),
        Part(Plate, [0, 12, 5], &[[12, 4], [9, 19], [-3, 33], [-7, 18], [-14, 4], [12, 4]]),
        Part(Trim, [2, 27, 3], &[[16, 27], [-3, 34], [-5, 23], [16, 27]]),
        Part(Trim, [0, 0, 9], &[[19, 0], [10, 8], [-9, 8], [-16, 0]]),
        Part(Lamp, [5, 0, 9], &[[11, 0], [5, 4], [0, 0]]),
    ],
    engines: &[[-10, 12]],
    crown: 0,
};

const HAULER: Model = Model {
    parts: &[
        Part(Dark, [0, 0, 4], &[[22, 0], [16, 12], [-25, 12], [-28, 0]]),
        Part(Trim, [7, 15, 6], &[[15, 8], [15, 21], [-1, 21], [-1, 8], [15, 8]]),
        Part(Plate, [-12, 15, 6], &[[-4, 8], [-4, 21], [-21, 21], [-21, 8], [-4, 8]]),
        Part(Plate, [14, 0, 8], &[[32, 0], [24, 8], [8, 6], [-24, 4], [-24, 0]]),
        Part(Lamp, [20, 0, 8], &[[26, 0], [20, 4], [17, 0]]),
    ],
    engines: &[[-26, 8]],
    crown: 0,
};

const BARGE: Model = Model {
    parts: &[
        Part(Dark, [-4, 0, 6], &[[16, 0], [12, 36], [-18, 38], [-30, 14], [-30, 0]]),
        Part(Plate, [-2, 37, 9], &[[36, 33], [14, 47], [-22, 47], [-30, 35], [-8, 27], [36, 33]]),
        Part(Trim, [2, 37, 10], &[[20, 35], [2, 42], [-12, 37], [2, 32], [20, 35]]),
        Part(Plate, [-2, 0, 14], &[[36, 0], [25, 15], [0, 23], [-24, 15], [-33, 0]]),
        Part(Trim, [1, 0, 16], &[[20, 0], [8, 11], [-9, 10], [-16, 0]]),
        Part(Lamp, [2, 0, 16], &[[10, 0], [2, 5], [-5, 0]]),
    ],
    engines: &[[-29, 38], [-30, 11]],
    crown: 0,
};

const WARDEN: Model = Model {
    parts: &[
        Part(Dark, [-12, 30, 8], &[[18, 10], [8, 70], [-30, 76], [-44, 14], [18, 10]]),
        Part(Plate, [-16, 42, 11], &[[2, 22], [-6, 62], [-48, 92], [-36, 24], [2, 22]]),
        Part(Plate, [0, 72, 13], &[[62, 62], [18, 87], [-26, 86], [-38, 70], [-4, 57], [62, 62]]),
        Part(Trim, [6, 72, 15], &[[40, 66], [8, 80], [-18, 72], [4, 64], [40, 66]]),
        Part(Trim, [24, 24, 8], &[[66, 17], [20, 36], [0, 22], [66, 17]]),
        Part(Plate, [-4, 0, 22], &[[52, 0], [34, 21], [0, 35], [-36, 24], [-54, 0]]),
        Part(Dark, [0, 0, 26], &[[28, 0], [14, 17], [-12, 18], [-27, 0]]),
        Part(Lamp, [1, 0, 26], &[[15, 0], [1, 9], [-12, 0]]),
    ],
    engines: &[[-44, 18], [-36, 72]],
    crown: 6,
};

const ORRERY: Model = Model {
    parts: &[
        Part(Dark, [0, 0, 9], &[[58, 0], [41, 41], [0, 66], [-41, 41], [-58, 0]]),
        Part(Trim, [34, 36, 10], &[[70, 30], [40, 54], [18, 30], [70, 30]]),
        Part(Trim, [-36, 36, 10], &[[-72, 46], [-30, 52], [-26, 22], [-72, 46]]),
        Part(
            Plate,
            [0, 67, 16],
            &[[26, 67], [12, 86], [-12, 86], [-26, 67], [-12, 48], [12, 48], [26, 67]],
        ),
        Part(Lamp, [0, 67, 16], &[[8, 67], [0, 73], [-8, 67], [0, 61], [8, 67]]),
        Part(Plate, [0, 0, 26], &[[45, 0], [36, 26], [14, 42], [-14, 42], [-36, 26], [-45, 0]]),
        Part(Trim, [0, 0, 30], &[[24, 0], [12, 21], [-12, 21], [-24, 0]]),
        Part(Lamp, [0, 0, 30], &[[12, 0], [6, 10], [-6, 10], [-12, 0]]),
    ],
    engines: &[[-50, 16], [-24, 67]],
    crown: 12,
};

const REGENT: Model = Model {
    parts: &[
        Part(Trim, [-40, 40, 8], &[[-10, 20], [-84, 66], [-48, 16], [-10, 20]]),
        Part(Dark, [-10, 50, 9], &[[22, 14], [14, 92], [-24, 100], [-46, 20], [22, 14]]),
        Part(Plate, [-14, 62, 13], &[[6, 30], [0, 96], [-56, 124], [-30, 70], [-38, 30], [6, 30]]),
        Part(Plate, [6, 92, 13], &[[72, 78], [20, 106], [-22, 98], [0, 78], [72, 78]]),
        Part(Trim, [10, 92, 15], &[[46, 85], [14, 99], [-8, 92], [46, 85]]),
        Part(Trim, [20, 42, 10], &[[64, 44], [12, 55], [4, 32], [64, 44]]),
        Part(Plate, [-4, 0, 26], &[[84, 0], [36, 20], [2, 39], [-40, 26], [-66, 0]]),
        Part(Dark, [0, 0, 30], &[[42, 0], [10, 19], [-18, 17], [-36, 0]]),
        Part(Lamp, [2, 0, 30], &[[24, 0], [2, 9], [-16, 0]]),
    ],
    engines: &[[-52, 16], [-30, 66]],
    crown: 9,
};

/// One blade of a flagship's crown, pointing away from it.
pub const BLADE: &[Part] = &[Part(Dark, [92, 0, 6], &[[120, 0], [90, 9], [80, 0]])];
