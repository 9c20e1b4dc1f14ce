//! The buildings.

use stage::paint::Colour;
use stage::space::{Mesh, Role};

use super::parts::Paint::{self, Livery, Own};
use super::parts::Part::{self, Block, Moved, Rod};
use super::parts::assemble;
use crate::rules::buildings::Work;
use crate::view::palette;

const STONE: Paint = Own(palette::STONE);
const FOOTING: Paint = Own(Colour::hex(0xb8_ac9c));
const SLATE: Paint = Livery(72);
const TIMBER: Paint = Own(palette::TIMBER);
const THATCH: Paint = Own(Colour::hex(0xc8_9648));
const PLASTER: Paint = Own(palette::CHALK);
const DARK: Paint = Own(Colour::hex(0x38_2a26));
const WHEAT: Paint = Own(palette::WHEAT);
const SQUARE: [i16; 2] = [100, 100];
const RIDGE: [i16; 2] = [100, 0];

const TURRET: &[Part] = &[
    Rod([0; 3], [0, 0, 330], [62, 52], 6, STONE),
    Rod([0, 0, 330], [0, 0, 460], [72, 0], 6, SLATE),
];
const KEEP: &[Part] = &[
    Block([0; 3], [380, 380, 50], [94, 94], FOOTING),
    Block([0; 3], [320, 320, 240], [96, 96], STONE),
    Block([0, 0, 240], [190, 190, 220], [94, 94], STONE),
    Block([0, 0, 440], [220, 220, 45], SQUARE, FOOTING),
    Block([0, 0, 485], [230, 230, 170], [0, 0], SLATE),
    Block([0, 0, 0], [80, 384, 140], [70, 86], DARK),
    Block([0, 0, 340], [30, 190, 60], SQUARE, DARK),
    Block([0, 0, 340], [190, 30, 60], SQUARE, DARK),
    Moved([145, 145, 0], TURRET),
    Moved([-145, 145, 0], TURRET),
    Moved([145, -145, 0], TURRET),
    Moved([-145, -145, 0], TURRET),
];
const FURROW: &[Part] = &[Block([0; 3], [270, 34, 24], [98, 40], WHEAT)];
const FARM: &[Part] = &[
    Block([0; 3], [296, 296, 4], SQUARE, TIMBER),
    Block([-55, -88, 0], [150, 95, 75], SQUARE, PLASTER),
    Block([-55, -88, 72], [175, 125, 75], [80, 0], THATCH),
    Rod([88, -88, 0], [88, -88, 95], [52, 0], 6, WHEAT),
    Moved([0, -8, 0], FURROW),
    Moved([0, 36, 0], FURROW),
    Moved([0, 80, 0], FURROW),
    Moved([0, 124, 0], FURROW),
];
const CAMP: &[Part] = &[
    Block([0; 3], [196, 196, 4], SQUARE, FOOTING),
    Block([-20, -38, 0], [140, 115, 115], RIDGE, PLASTER),
    Block([-20, -38, 0], [144, 50, 70], RIDGE, DARK),
    Rod([-85, 50, 16], [25, 50, 16], [17, 17], 5, TIMBER),
    Rod([-80, 80, 16], [30, 80, 16], [17, 17], 5, TIMBER),
    Rod([-82, 65, 42], [22, 65, 42], [17, 17], 5, THATCH),
    Block([66, 62, 0], [52, 58, 48], [70, 70], Own(palette::ROCK)),
];
const BARRACKS: &[Part] = &[
    Block([0; 3], [296, 296, 8], SQUARE, FOOTING),
    Block([0, -55, 0], [270, 160, 125], SQUARE, STONE),
    Block([0, -55, 122], [295, 195, 110], [78, 0], SLATE),
    Block([0, 70, 0], [110, 120, 100], SQUARE, PLASTER),
    Block([0, 55, 98], [140, 175, 70], [0, 100], SLATE),
    Block([0, 72, 0], [55, 122, 78], SQUARE, DARK),
    Block([-105, 95, 0], [50, 16, 70], SQUARE, TIMBER),
    Block([105, 95, 0], [50, 16, 70], SQUARE, TIMBER),
];
const WALL: &[Part] = &[
    Block([0; 3], [100, 100, 105], SQUARE, STONE),
    Block([0, 0, 105], [52, 52, 30], SQUARE, FOOTING),
];
const PIER: &[Part] = &[
    Block([0; 3], [40, 124, 225], SQUARE, STONE),
    Block([0, 0, 225], [70, 140, 55], [0, 30], SLATE),
];
const GATE: &[Part] = &[
    Moved([150, 0, 0], PIER),
    Moved([-150, 0, 0], PIER),
    Block([0, 0, 165], [270, 84, 40], SQUARE, TIMBER),
    Block([0, 0, 205], [270, 110, 40], RIDGE, SLATE),
];
const TOWER: &[Part] = &[
    Rod([0; 3], [0, 0, 240], [112, 88], 8, STONE),
    Rod([0, 0, 235], [0, 0, 290], [108, 112], 8, TIMBER),
    Rod([0, 0, 290], [0, 0, 315], [84, 84], 8, DARK),
    Rod([0, 0, 312], [0, 0, 440], [128, 0], 8, SLATE),
];
/// A gate's doors, which are shut while an enemy is near.
const DOORS: &[Part] = &[Block([0; 3], [262, 40, 166], SQUARE, TIMBER)];
const RUBBLE: &[Part] = &[
    Block([-18, 12, 0], [52, 44, 20], [60, 50], FOOTING),
    Block([22, -16, 0], [38, 46, 14], [50, 70], Own(palette::ROCK)),
    Block([24, 28, 0], [22, 24, 12], [40, 40], DARK),
];

pub fn work(work: Work) -> Mesh {
    let parts = [KEEP, FARM, CAMP, BARRACKS, WALL, GATE, TOWER][work as usize];
    Mesh::new(Role::Solid, |mesh| assemble(parts, mesh))
}

/// For a plot of one cell.
pub fn rubble() -> Mesh {
    Mesh::new(Role::Solid, |mesh| assemble(RUBBLE, mesh))
}

pub fn doors() -> Mesh {
    Mesh::new(Role::Solid, |mesh| assemble(DOORS, mesh))
}

/// The height at which a building flies a banner, if it does.
pub fn flagstaff(work: Work) -> Option<f32> {
    match work {
        Work::Keep => Some(5.6),
        Work::Tower => Some(2.9),
        _ => None,
    }
}
