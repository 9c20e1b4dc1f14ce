//! The scenery: the sea, and an island in full daylight with the sun at its top left.

use ai::grid::Grid;
use glam::{IVec2, Vec2, ivec2, vec2};
use playback::Rng;
use stage::camera::Rect;
use stage::motion::scatter;
use stage::paint::{Colour, Painter, Shape};

use super::layout::Layout;
use super::palette::*;
use crate::rules::map::{Map, Terrain};

/// The longest side of the picture of a large map.
const CHART_SIDE: u32 = 1024;
const SHADOW: Vec2 = vec2(0.22, 0.26);

/// The same dice for a cell every time, so that painting one cell rearranges no other.
fn dice(cell: IVec2) -> Rng {
    Rng::new((cell.y << 16 | cell.x) as u64)
}

pub fn sea(view: Rect, painter: &mut Painter) {
    painter.add(Shape::rect(view.centre(), view.size() + 2.0, 0.0, DEEP).shaded(SEA));
    let mut rng = Rng::new(7);
    for _ in 0..160 {
        let at = view.centre() + scatter(&mut rng, 0.5) * view.size();
        let (length, glint) = (rng.between(0.3, 1.1), SHALLOWS.light(rng.between(0.05, 0.16)));
        painter.add(Shape::line(at, at + Vec2::X * length, 0.08, glint));
    }
}

pub fn island(map: &Map, layout: &Layout, painter: &mut Painter) {
    coast(layout.island, painter);
    if map.is_large() {
        return chart(map.grid(), layout, painter);
    }
    let grid = map.grid();
    meadow(grid, painter);
    for (width, colour) in [(1.22, SAND), (0.98, WATER)] {
        patch(grid, Terrain::Water, painter, |at, reach| {
            Shape::rect(at, reach + width, 0.46, colour)
        });
    }
    patch(grid, Terrain::Water, painter, |at, reach| {
        Shape::rect(at, reach + 0.35, 0.17, CHANNEL.faded(0.5)).blurred(0.6)
    });
    patch(grid, Terrain::Wood, painter, |at, reach| Shape::rect(at, reach + 1.0, 0.42, WOOD));
    rulings(layout.island, painter);
    walls(grid, painter);
    for cell in grid.cells() {
        let (at, mut rng) = (cell.as_vec2() + 0.5, dice(cell));
        match Terrain::costing(grid.cost(cell)) {
            Some(Terrain::Wood) => pines(at, &mut rng, painter),
            Some(Terrain::Water) if rng.below(2) == 0 => {
                let at = at + scatter(&mut rng, 0.22);
                painter.add(Shape::line(
                    at - Vec2::X * 0.14,
                    at + Vec2::X * 0.14,
                    0.05,
                    LAMP.faded(0.6),
                ));
            }
            Some(Terrain::Wall) => masonry(at, &mut rng, painter),
            _ => {}
        }
    }
}

/// Shallows, surf, sand and turf, each a little further in and with a wandering edge.
fn coast(size: Vec2, painter: &mut Painter) {
    let glow = Shape::rect(size / 2.0, size + 2.6, 2.0, SHALLOWS.faded(0.55));
    painter.add(glow.blurred(2.2));
    let corners = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0), Vec2::ZERO];
    let bands = [(0.5, SHALLOWS.mix(LAMP, 0.45)), (0.42, SHALLOWS), (0.2, SAND), (-0.22, GRASS)];
    for (band, (reach, colour)) in bands.into_iter().enumerate() {
        painter.add(Shape::rect(size / 2.0, size + 0.6 + 2.0 * reach, 0.7, colour));
        let mut rng = Rng::new(u64::from(band == 3));
        for side in corners.windows(2) {
            let (count, along) = (side[0].distance(side[1]) / 1.6, side[1] - side[0]);
            for bump in 1..count as u32 {
                let at = side[0].lerp(side[1], bump as f32 / count.floor());
                let radii = vec2(rng.between(1.0, 1.7), rng.between(0.3, 0.62)) + reach;
                painter.add(Shape::ellipse(at, radii, colour).along(along));
            }
        }
    }
}

fn meadow(grid: &Grid, painter: &mut Painter) {
    let inland = |cell: &IVec2| cell.min(grid.size() - 1 - cell).min_element() > 1;
    for cell in grid.cells().filter(inland) {
        let mut rng = dice(cell + 100);
        if rng.below(14) == 0 {
            let colour = [MEADOW.faded(0.8), WOOD.faded(0.3)][rng.below(2) as usize];
            painter.add(Shape::glow(cell.as_vec2() + 0.5, rng.between(2.0, 3.6), colour));
        }
    }
    for cell in grid.cells() {
        let mut rng = dice(cell + 200);
        let at = cell.as_vec2() + 0.5 + scatter(&mut rng, 0.3);
        match rng.below(12) {
            0 => painter.add(Shape::circle(at, 0.05, LAMP)),
            1 | 2 => {
                for lean in [-0.09, 0.0, 0.09] {
                    painter.add(Shape::taper(at, at + vec2(lean, -0.16), 0.03, 0.01, WOOD));
                }
            }
            _ => {}
        }
    }
}

/// Joins the cells of one terrain into a rounded whole. `shape` gets a middle, and how much
/// further than one cell the piece reaches.
fn patch(
    grid: &Grid,
    terrain: Terrain,
    painter: &mut Painter,
    shape: impl Fn(Vec2, Vec2) -> Shape,
) {
    let is = |cell| grid.index(cell).is_some() && grid.cost(cell) == terrain.cost();
    for cell in grid.cells().filter(|&cell| is(cell)) {
        let joins = [IVec2::X, IVec2::Y, IVec2::ONE].map(|step| is(cell + step));
        let reaches: &[Vec2] = match joins {
            [true, true, true] => &[Vec2::ONE],
            [true, true, false] => &[Vec2::X, Vec2::Y],
            [true, false, _] => &[Vec2::X],
            [false, true, _] => &[Vec2::Y],
            [false, false, _] => &[Vec2::ZERO],
        };
        for &reach in reaches {
            painter.add(shape(cell.as_vec2() + 0.5 + reach / 2.0, reach));
        }
    }
}

/// The faint lines between cells.
fn rulings(size: Vec2, painter: &mut Painter) {
    for (across, along) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for line in 1..size.dot(across) as u32 {
            let from = across * line as f32;
            painter.add(Shape::line(from, from + along * size, 0.04, INK.faded(0.09)));
        }
    }
}

fn walls(grid: &Grid, painter: &mut Painter) {
    let mut course = |offset: Vec2, size: Vec2, blur: f32, colour: Colour| {
        patch(grid, Terrain::Wall, painter, |at, reach| {
            Shape::rect(at + offset, reach + size, 0.16, colour).blurred(blur)
        });
    };
    course(SHADOW, Vec2::splat(0.9), 0.25, INK.faded(0.26));
    course(Vec2::ZERO, Vec2::splat(0.94), 0.0, STONE_SHADE);
    course(vec2(-0.02, -0.19), vec2(0.9, 0.78), 0.0, STONE);
}

fn masonry(at: Vec2, rng: &mut Rng, painter: &mut Painter) {
    for row in [-0.36, -0.04] {
        let middle = at + vec2(rng.between(-0.14, 0.1), row);
        let size = vec2(rng.between(0.3, 0.56), 0.22);
        painter.add(Shape::rect(middle, size, 0.07, STONE_SHADE.faded(rng.between(0.1, 0.32))));
    }
}

fn pines(at: Vec2, rng: &mut Rng, painter: &mut Painter) {
    let side = [-1.0, 1.0][rng.below(2) as usize];
    for spot in [vec2(0.2 * side, -0.04), vec2(-0.17 * side, 0.3)] {
        let (foot, height) = (at + spot + scatter(rng, 0.07), rng.between(0.55, 0.78));
        let (tip, colour) = (foot - Vec2::Y * height, PINE.mix(WOOD, rng.between(0.0, 0.35)));
        painter.add(Shape::ellipse(foot + vec2(0.14, 0.08), vec2(0.28, 0.14), INK.faded(0.25)));
        painter.add(Shape::taper(foot - Vec2::Y * 0.08, tip, 0.21, 0.015, colour));
        let lit = foot + vec2(-0.08, -0.14);
        painter.add(Shape::taper(lit, tip, 0.09, 0.01, colour.mix(MEADOW, 0.35)));
    }
}

/// A large map as one picture, in which each pixel is the mean of the cells under it.
fn chart(grid: &Grid, layout: &Layout, painter: &mut Painter) {
    let size = grid.size();
    let stride = (size.max_element() as u32).div_ceil(CHART_SIDE) as i32;
    let squares = (size + stride - 1) / stride;
    let area = Rect { min: Vec2::ZERO, max: layout.island };
    let pixels = painter.raster(area, squares.as_uvec2(), size.max_element() > 256);
    for (index, pixel) in (0..).zip(pixels) {
        let corner = ivec2(index % squares.x, index / squares.x) * stride;
        for seen in 0..stride * stride {
            let cell = (corner + ivec2(seen % stride, seen / stride)).min(size - 1);
            let colour = match Terrain::costing(grid.cost(cell)) {
                Some(Terrain::Wall) => INK,
                Some(Terrain::Wood) => WOOD,
                Some(Terrain::Water) => WATER,
                _ => GRASS,
            };
            *pixel = pixel.mix(colour, 1.0 / (seen + 1) as f32);
        }
    }
}
