//! The Exchange: hotels along the front, and towers behind them.

use glam::{Vec2, Vec3, vec3};
use stage::paint::Colour;

use super::Site;
use super::kit::Kit;
use crate::rules::coast::QUAY_TOP;
use crate::view::palette::*;
use crate::view::rooms::{BAY, Style};

/// How many blocks there are in a row, and the middle of each row with the storeys of its tallest tower.
const COLUMNS: usize = 6;
const ROWS: [(f32, f32); 3] = [(-99.0, 15.0), (-127.0, 25.0), (-155.0, 21.0)];
/// The waterfront's buildings: where each is, and its bays and storeys.
const FRONT: [(f32, f32, f32); 7] = [
    (-65.0, 4.0, 4.0),
    (-43.0, 4.0, 6.0),
    (-19.0, 4.0, 5.0),
    (12.0, 6.0, 8.0),
    (45.0, 4.0, 4.0),
    (66.0, 4.0, 6.0),
    (86.0, 3.0, 5.0),
];
/// The index there of the hotel that the close-up looks at.
const GRAND_HOTEL: usize = 3;
/// Its rooms are the same on every visit: this deals a lit library and a bedroom to its corner.
const GRAND_NUMBER: u16 = 2944;

pub(super) fn build(site: &mut Site) {
    for (index, (x, bays, storeys)) in FRONT.into_iter().enumerate() {
        let paint = if index == GRAND_HOTEL { PLASTER[1] } else { site.any(&PLASTER) };
        hotel(site, vec3(x, -69.0, QUAY_TOP), [bays * BAY, 4.0 * BAY, storeys], paint);
        if index == GRAND_HOTEL {
            site.town.buildings[index].number = GRAND_NUMBER;
        }
    }
    for (row, (y, tallest)) in ROWS.into_iter().enumerate() {
        site.mesh.slab([10.0, y + 15.0, QUAY_TOP], [170.0, 6.0, 0.1], SLATE);
        for column in 0..COLUMNS {
            let x = -60.0 + 27.5 * column as f32 + 4.0 * (row % 2) as f32;
            let landmark = (row, column) == (1, 2);
            let share = (1.0 - x.abs() / 170.0) * site.rng.between(0.62, 1.0);
            tower(site, vec3(x, y, QUAY_TOP), if landmark { 29.0 } else { tallest * share });
        }
    }
    for step in 0..12 {
        let x = -72.0 + 15.0 * step as f32;
        site.lamp(vec3(x, -52.0, QUAY_TOP));
        site.tree(vec3(x + 7.0, -54.5, QUAY_TOP), 1.9);
    }
}

/// A block with awnings, a cornice and a mansard roof or a dome.
fn hotel(site: &mut Site, foot: Vec3, plan: [f32; 3], paint: Colour) {
    let [width, depth, _] = plan;
    let top = site.walls(foot, plan, 0.0, Style::Hotel, paint);
    let (roof, awning, neon) = (site.any(&ROOFS), site.any(&BRIGHTS), site.any(&FIRES));
    site.mesh.slab(top.into(), [width + 1.4, depth + 1.4, 0.8], CREAM);
    site.mesh.block(top + Vec3::Z * 0.8, vec3(width, depth, 3.2), Vec2::splat(0.74), roof);
    site.mesh.glowing(|mesh| {
        mesh.slab(
            [top.x, top.y, top.z - 0.25],
            [width + 0.5, depth + 0.5, 0.25],
            neon.mix(CREAM, 0.4),
        )
    });
    for bay in 0..(width / BAY).round() as u8 {
        let x = foot.x - width / 2.0 + (f32::from(bay) + 0.5) * BAY;
        let hung = vec3(x, foot.y + depth / 2.0, foot.z + 2.7);
        site.mesh.block(hung, vec3(BAY - 0.6, 3.0, 0.9), Vec2::new(1.0, 0.05), awning);
    }
    if width > 5.0 * BAY {
        site.mesh.lathe(top + Vec3::Z * 4.0, &[[5.2, 0.0], [5.2, 2.0]], 14, &[CREAM]);
        site.mesh.ball(top + Vec3::Z * 6.0, [5.0, 5.4], 8, TEAL);
        site.mesh.rod(top + Vec3::Z * 11.0, top + Vec3::Z * 17.0, [0.5, 0.0], 4, GOLD);
    }
}

/// Up to three tiers, each set back from the last, under one of four crowns.
fn tower(site: &mut Site, mut foot: Vec3, storeys: f32) {
    let (paint, neon) = (site.any(&CLADDING), site.any(&FIRES));
    let style = if site.rng.below(4) == 0 { Style::Hotel } else { Style::Office };
    let tiers: &[f32] = match site.rng.below(3) {
        _ if storeys > 26.0 => &[0.55, 0.28, 0.17],
        0 => &[1.0],
        _ => &[0.7, 0.3],
    };
    let mut side = 4.0 * BAY + 1.6;
    for share in tiers {
        foot = site.walls(foot, [side, side, (storeys * share).ceil()], 0.0, style, paint);
        site.mesh.glowing(|mesh| {
            mesh.slab(foot.into(), [side + 0.3, side + 0.3, 0.6], neon.mix(CREAM, 0.2))
        });
        site.mesh.slab([foot.x, foot.y, foot.z + 0.6], [side + 1.0, side + 1.0, 0.7], CREAM);
        (foot.z, side) = (foot.z + 1.3, side - BAY);
    }
    let up = |height: f32| foot + Vec3::Z * height;
    match if storeys > 26.0 { 0 } else { site.rng.below(5) } {
        0 => {
            site.mesh.block(foot, vec3(side + 2.0, side + 2.0, 9.0), Vec2::splat(0.14), TEAL);
            site.mesh.glowing(|mesh| mesh.rod(up(9.0), up(22.0), [0.7, 0.0], 4, GOLD));
        }
        1 => site.mesh.ball(foot, [side / 2.0 + 1.0; 2], 7, paint.mix(CREAM, 0.5)),
        2 => {
            site.mesh.slab([foot.x + 3.0, foot.y, foot.z], [5.0, 6.0, 2.4], SLATE);
            site.mesh.lathe(foot - Vec3::X * 3.0, &[[2.2, 0.0], [2.2, 5.0]], 9, &[WOOD]);
            site.mesh.lathe(up(5.0) - Vec3::X * 3.0, &[[2.6, 0.0], [0.0, 1.8]], 9, &[NAVY]);
        }
        _ => {
            site.mesh.slab(foot.into(), [side * 0.7, side * 0.6, 3.0], paint);
            site.mesh.rod(up(3.0), up(14.0), [0.35, 0.1], 4, CREAM);
            site.mesh.glowing(|mesh| mesh.slab(up(14.0).into(), [0.8; 3], FIRES[0]));
        }
    }
}
