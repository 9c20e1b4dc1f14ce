//! Walls, cut away at the front and tall at the back, and the town behind them.

use playback::Rng;
use stage::paint::Colour;

use super::Bench;
use super::lamps::has_sconce;
use crate::rules::cell::{Cell, HEIGHT, SIDES};
use crate::rules::site::Site;
use crate::view::palette::{INK, LAMP, NIGHT, SLATE, decor};

const THICKNESS: f32 = 0.36;
const TRIM: Colour = Colour::hex(0x9c_7c40);
const MOONLIGHT: Colour = Colour::hex(0x4a_68c0);

pub fn build(bench: &mut Bench, site: &Site, cell: Cell) {
    if site.tile(cell) != b'#' {
        return;
    }
    let paint = decor(site).wall;
    let is_back = |cell: Cell| cell.0 == 0 || cell.1 == 0;
    let inner = if cell.1 == HEIGHT - 1 { 0.35 } else { 0.78 };
    for side in SIDES.into_iter().filter(|&side| b"#+=".contains(&site.tile(cell + side))) {
        let height = if is_back(cell) && is_back(cell + side) { 2.2 } else { inner };
        let (middle, run) = (side.point() * 0.25, side.point().abs() * 0.5);
        for (z, tall, thick, colour) in [
            (0.0, height, THICKNESS, paint),
            (0.0, 0.14, THICKNESS + 0.06, INK),
            (height, 0.05, THICKNESS + 0.04, TRIM),
            (height + 0.05, 0.02, THICKNESS - 0.06, INK),
        ] {
            let size = run + side.perp().point().abs() * thick;
            bench.slab([middle.x, middle.y, z], [size.x, size.y, tall], colour);
        }
    }
    // A post stands wherever a wall turns or ends.
    let runs = |side: Cell| [cell + side, cell - side].map(|it| site.tile(it)) == [b'#'; 2];
    if !runs(SIDES[0]) && !runs(SIDES[1]) {
        let height = 0.12 + if is_back(cell) { 2.2 } else { inner };
        bench.slab([0.0; 3], [0.48, 0.48, height], paint);
        bench.slab([0.0, 0.0, height], [0.52, 0.52, 0.04], TRIM);
        bench.wedge([0.0, 0.0, height], [0.44, 0.44, 0.14], 0.4, paint);
    } else if is_back(cell) {
        let across = |wide: f32, deep: f32, tall| {
            if cell.1 == 0 { [wide, deep, tall] } else { [deep, wide, tall] }
        };
        if has_sconce(cell) {
            bench.slab([0.0; 3], across(0.3, 0.48, 2.2), TRIM);
            for (wide, z) in [(0.16, 1.25), (0.32, 1.39), (0.5, 1.53)] {
                bench.neon([0.0, 0.0, z], across(wide, 0.7, 0.12), LAMP);
            }
        } else {
            // A stepped window.
            for (wide, z, tall) in
                [(0.62, 0.6, 0.5), (0.62, 1.14, 0.5), (0.42, 1.68, 0.14), (0.2, 1.86, 0.12)]
            {
                bench.neon(
                    [0.0, 0.0, z],
                    across(wide, 0.44, tall),
                    MOONLIGHT.mix(NIGHT, 0.9 - z * 0.45),
                );
            }
        }
    }
}

/// Stepped towers to the north and west, with a few lights still on.
pub fn skyline(bench: &mut Bench) {
    let mut rng = Rng::new(7);
    for tower in 0..13 {
        let (along, back) = (tower as f32 * 3.7, rng.between(-5.5, -3.6));
        let [x, y] = if tower < 8 { [along - 4.0, back] } else { [back, along - 29.5] };
        let (height, stone) = (rng.between(2.2, 5.5), SLATE.mix(NIGHT, rng.between(0.55, 0.8)));
        for (wide, extra) in [(3.0, 0.0), (2.2, 0.7), (1.2, 1.3)] {
            bench.slab([x, y, 0.0], [wide, wide, height + extra], stone);
        }
        for pane in 0..(height / 0.7) as u32 * 5 {
            let (off, z) = ((pane % 5) as f32 * 0.52 - 1.04, (pane / 5) as f32 * 0.7 + 0.25);
            for (foot, size) in [
                ([x + off, y + 1.5, z], [0.2, 0.04, 0.34]),
                ([x + 1.5, y + off, z], [0.04, 0.2, 0.34]),
            ] {
                if rng.below(3) == 0 {
                    bench.slab(foot, size, LAMP.mix(stone, rng.between(0.35, 0.85)));
                }
            }
        }
    }
}
