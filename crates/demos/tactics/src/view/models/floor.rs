//! Carpet, marble, boards and the wet street.

use glam::{Vec2, Vec3, Vec4, vec2};
use stage::paint::Colour;
use stage::space::Mesh;

use super::lamps::Lamps;
use super::lit;
use crate::rules::cell::{Cell, SIDES};
use crate::rules::site::{Cover, Site};
use crate::view::palette::{BRASS, Decor, INK, NIGHT, SLATE, decor};

const WATER: Colour = Colour::hex(0x12_3050);
const MARBLE: [Colour; 2] = [Colour::hex(0x9c_8f84), Colour::hex(0x78_6e70)];

pub fn build(mesh: &mut Mesh, site: &Site, lamps: &Lamps) {
    let decor = decor(site);
    // The street runs on round the building, and fades into the night.
    let outside = if site.find(b"~").is_empty() { SLATE } else { WATER };
    mesh.surface([16, 14], |column, row| {
        let at = vec2(column as f32 * 3.0 - 14.0, row as f32 * 3.0 - 14.0);
        let away = ((at - vec2(11.0, 7.0)).abs() - vec2(8.0, 5.0)).max(Vec2::ZERO).length();
        (at.extend(0.0), Vec4::ZERO, outside.mix(NIGHT, 0.5 + away / 16.0))
    });
    for cell in Cell::all() {
        // A quarter at a time, so that each side of a wall has its own room's floor.
        for quarter in [Cell(-1, -1), Cell(1, -1), Cell(-1, 1), Cell(1, 1)] {
            let beside = [Cell(0, 0), Cell(quarter.0, 0), Cell(0, quarter.1), quarter];
            let near = beside.map(|offset| cell + offset);
            let shade = near.iter().filter(|&&it| site.cover(it) != Cover::None).count();
            let room = near.into_iter().find(|&it| it.is_on_board() && site.tile(it) != b'#');
            let Some(room) = room else { continue };
            let colour = pattern(decor, covering(site, room), cell, quarter);
            mesh.surface([1, 1], |column, row| {
                let at = cell.point() + vec2(column as f32, row as f32) * quarter.point() / 2.0;
                let occlusion = 1.0 - 0.07 * (shade * (column + row)) as f32;
                (at.extend(0.0), Vec4::ZERO, lit(colour, lamps.at(site, at, room) * occlusion))
            });
        }
        if covering(site, cell) == b'.' && site.tile(cell) != b'#' {
            let light = lamps.at(site, cell.point(), cell);
            for (radius, gilt) in [(0.3, 0.3), (0.255, 0.0), (0.07, 0.45)] {
                let corners =
                    SIDES.map(|side| Vec3::from((cell.point() + side.point() * radius, 0.0)));
                mesh.sheet(&corners, lit(decor.carpet.mix(BRASS, gilt), light));
            }
        }
    }
}

/// The letter of the floor under a tile, which for furniture is that of the nearest bare floor.
fn covering(site: &Site, cell: Cell) -> u8 {
    let offsets = [Cell(0, 0), SIDES[1], SIDES[3], SIDES[2], SIDES[0], Cell(-1, 1), Cell(0, -2)];
    let mut letters = offsets.iter().map(|&offset| site.tile(cell + offset));
    letters.find(|letter| b".,_:~".contains(letter)).unwrap_or(b':')
}

fn pattern(decor: Decor, covering: u8, cell: Cell, quarter: Cell) -> Colour {
    let odd = (cell.0 + cell.1) as usize % 2;
    let plank = if odd == 0 { quarter.0 } else { quarter.1 };
    match covering {
        b'.' => decor.carpet.mix(INK, 0.1 * odd as f32),
        b',' => MARBLE[odd],
        b'_' => decor.boards.mix(INK, 0.2 + 0.06 * f32::from(plank) + 0.08 * odd as f32),
        b':' => SLATE.mix(INK, 0.12 * odd as f32 + (cell.index() * 7 % 5) as f32 * 0.02),
        _ => WATER,
    }
}
