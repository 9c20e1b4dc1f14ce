//! Everything that gives cover, as a list of parts for each letter of a floor plan.

use stage::paint::Colour;

use self::Part::{Drum, Neon, Slab};
use super::Bench;
use crate::rules::cell::Cell;
use crate::rules::site::Site;
use crate::view::palette::{BRASS, FELT, GOLD, ICE, INK, IVORY, LACQUER, LAMP, MINT, WALNUT};

const STEEL: Colour = Colour::hex(0x8c_98b4);
const PINE: Colour = Colour::hex(0xc4_9458);
const ROSE: Colour = Colour::hex(0xff_6fae);
const WINE: Colour = Colour::hex(0x98_2440);
const PAINTWORK: Colour = Colour::hex(0xa8_e0f0);

/// A solid, by the middle of its foot, in hundredths of a tile.
enum Part {
    /// A box of this size.
    Slab([i16; 3], [i16; 3], Colour),
    /// The same, lit from within.
    Neon([i16; 3], [i16; 3], Colour),
    /// A prism with this radius at its foot, this at its top, and this height.
    Drum([i16; 3], [i16; 3], Colour),
}

const CARDS: &[Part] = &[
    Slab([0, 0, 0], [60, 50, 34], INK),
    Slab([0, 0, 34], [100, 84, 10], WALNUT),
    Slab([0, 0, 44], [90, 68, 1], FELT),
    Slab([-18, 12, 45], [12, 17, 1], IVORY),
    Slab([0, 14, 45], [12, 17, 1], IVORY),
    Drum([22, -12, 45], [7, 7, 10], WINE),
    Drum([-10, -16, 45], [7, 7, 5], GOLD),
];
const ROULETTE: &[Part] = &[
    Drum([0, 0, 0], [22, 30, 32], INK),
    Drum([0, 0, 32], [46, 52, 13], WALNUT),
    Drum([0, 0, 45], [42, 42, 1], WINE),
    Drum([0, 0, 46], [29, 24, 3], INK),
    Drum([0, 0, 49], [15, 0, 16], GOLD),
];
const BAR: &[Part] = &[
    Slab([0, 0, 0], [100, 56, 44], WALNUT),
    Slab([0, 0, 8], [100, 62, 4], BRASS),
    Slab([0, 0, 44], [100, 70, 6], WINE),
    Drum([-20, -8, 50], [6, 2, 24], FELT),
    Drum([22, 6, 50], [1, 8, 14], ICE),
];
const CRATE: &[Part] = &[
    Slab([0, 0, 0], [76, 76, 50], PINE),
    Slab([-22, 0, 0], [9, 79, 52], WALNUT),
    Slab([22, 0, 0], [9, 79, 52], WALNUT),
];
const STACK: &[Part] = &[
    Slab([0, 0, 0], [88, 88, 58], PINE),
    Slab([0, 0, 24], [91, 91, 9], WALNUT),
    Slab([3, -3, 58], [72, 72, 56], PINE),
    Slab([3, -3, 58], [10, 75, 58], WALNUT),
];
const FERN: &[Part] = &[
    Drum([0, 0, 0], [22, 34, 30], BRASS),
    Drum([0, 0, 30], [14, 44, 14], LACQUER),
    Drum([0, 0, 44], [44, 8, 12], FELT),
    Drum([0, 0, 52], [26, 0, 20], FELT),
];
const PILLAR: &[Part] = &[
    Slab([0, 0, 0], [76, 76, 16], INK),
    Slab([0, 0, 16], [58, 58, 88], LACQUER),
    Slab([0, 0, 16], [62, 14, 88], BRASS),
    Slab([0, 0, 16], [14, 62, 88], BRASS),
    Slab([0, 0, 104], [70, 70, 8], INK),
    Neon([0, 0, 112], [40, 40, 8], LAMP),
    Neon([0, 0, 120], [22, 22, 9], IVORY),
];
const SLOTS: &[Part] = &[
    Slab([0, 0, 0], [74, 66, 50], INK),
    Slab([0, -4, 50], [70, 54, 58], STEEL),
    Neon([-19, -4, 66], [15, 58, 24], IVORY),
    Neon([0, -4, 66], [15, 58, 24], IVORY),
    Neon([19, -4, 66], [15, 58, 24], IVORY),
    Neon([0, -4, 108], [52, 36, 14], ROSE),
];
const DESK: &[Part] = &[
    Slab([0, 0, 0], [76, 66, 40], WALNUT),
    Slab([0, 0, 40], [90, 80, 6], INK),
    Slab([10, 10, 46], [34, 28, 2], IVORY),
    Drum([-22, -18, 46], [8, 2, 22], BRASS),
    Neon([-22, -18, 66], [28, 16, 9], MINT),
];
const SAFE: &[Part] = &[
    Slab([0, 0, 0], [80, 80, 72], STEEL),
    Slab([0, 0, 10], [84, 60, 52], INK),
    Slab([0, 0, 10], [60, 84, 52], INK),
    Neon([0, 0, 28], [90, 18, 18], GOLD),
    Neon([0, 0, 28], [18, 90, 18], GOLD),
    Slab([0, 0, 72], [60, 60, 4], BRASS),
];
const SWITCHBOARD: &[Part] = &[
    Slab([0, 0, 0], [80, 70, 52], STEEL),
    Slab([0, 0, 52], [68, 58, 4], INK),
    Neon([-18, -10, 56], [12, 12, 6], MINT),
    Neon([2, -10, 56], [12, 12, 6], ROSE),
    Drum([18, 12, 56], [3, 7, 24], GOLD),
];
/// It stands across two tiles, with its bonnet to the south.
const CAR: &[Part] = &[
    Slab([0, 50, 10], [74, 196, 28], PAINTWORK),
    Slab([0, 28, 38], [64, 92, 22], INK),
    Slab([0, 28, 60], [68, 98, 6], PAINTWORK),
    Slab([0, 112, 38], [44, 70, 8], PAINTWORK),
    Slab([0, -8, 0], [92, 40, 28], INK),
    Slab([0, 112, 0], [92, 40, 28], INK),
    Neon([-26, 148, 24], [14, 8, 14], LAMP),
    Neon([26, 148, 24], [14, 8, 14], LAMP),
];

pub fn build(bench: &mut Bench, site: &Site, cell: Cell) {
    let is_car = |offset| site.tile(cell + offset) == b'v';
    let parts = match site.tile(cell) {
        b't' => CARDS,
        b'r' => ROULETTE,
        b'b' => BAR,
        b'c' => CRATE,
        b'k' => STACK,
        b'f' => FERN,
        b'p' => PILLAR,
        b's' => SLOTS,
        b'A' => DESK,
        b'B' => SAFE,
        b'C' => SWITCHBOARD,
        b'v' if is_car(Cell(0, 1)) => CAR,
        _ => &[],
    };
    for part in parts {
        let (Slab(foot, size, colour) | Neon(foot, size, colour) | Drum(foot, size, colour)) =
            *part;
        let [foot, size] =
            [foot, size].map(|it| it.map(|hundredths| f32::from(hundredths) / 100.0));
        match part {
            Slab(..) => bench.slab(foot, size, colour),
            Neon(..) => bench.neon(foot, size, colour),
            Drum(..) => bench.drum(foot, size[2], [size[0], size[1]], colour),
        }
    }
}
