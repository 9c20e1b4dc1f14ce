//! The scenery: lawn, flagstones, hedges and the pond that the spirits rise from.

use glam::{IVec2, Vec2, ivec2, vec2};
use playback::Rng;
use stage::camera::Rect;
use stage::motion::{scatter, turn};
use stage::paint::{Colour, Painter, Shape};

use super::layout::{SIZE, middle, point};
use super::palette::{LAWN, MOON, NIGHT, PATH, STONE, Season, WATER};
use crate::rules::geometry::BOARD;
use crate::rules::maze::{GATE, HOUSE, Tile, mark};

/// How far a hedge reaches past the middle of its outermost cells.
const HEDGE_RADIUS: f32 = 0.2;
/// From a hedge's foot to its top, as the camera sees it.
const HEDGE_HEIGHT: Vec2 = vec2(0.0, -0.34);
const SHADOW: Vec2 = vec2(0.26, 0.3);
/// Past this many tiles from the first board, a very wide or tall screen shows plain lawn.
const LAWN_REACH: f32 = 90.0;

/// The same random numbers for the same cell, so that the garden holds still when resized.
fn dice(cell: IVec2) -> Rng {
    Rng::new(u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32))
}

fn cells(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)))
}

/// The ground round the boards. It stays dark, because the guide and the HUD are read against it.
pub fn lawn(view: Rect, season: Season, painter: &mut Painter) {
    painter.add(Shape::rect(view.centre(), view.size() + 2.0, 0.0, LAWN).shaded(NIGHT));
    let [min, max] =
        [view.min, view.max].map(|at| at.clamp(Vec2::splat(-LAWN_REACH), Vec2::splat(LAWN_REACH)));
    for cell in cells(min.as_ivec2() - 1, max.as_ivec2() + 1) {
        let mut dice = dice(cell);
        let root = cell.as_vec2() + scatter(&mut dice, 0.5);
        match dice.below(60) {
            0..=11 => {
                let green = season.shade.faded(dice.between(0.2, 0.5));
                for lean in [-0.22, 0.02, 0.24] {
                    let tip = root + vec2(lean, -dice.between(0.3, 0.65));
                    painter.add(Shape::taper(root + Vec2::X * lean * 0.3, tip, 0.05, 0.0, green));
                }
            }
            12 => painter.add(Shape::glow(root, dice.between(2.0, 5.0), season.shade.faded(0.3))),
            _ => {}
        }
    }
}

/// One board, in its own coordinates.
pub fn maze(season: Season, painter: &mut Painter) {
    painter.add(Shape::rect(SIZE / 2.0 + SHADOW, SIZE + 2.0, 1.0, NIGHT).blurred(2.5));
    painter.add(Shape::rect(SIZE / 2.0, SIZE + 0.6, 0.3, PATH).shaded(PATH.mix(NIGHT, 0.3)));
    flagstones(painter);
    hedge_layer(SHADOW, 0.35, PATH.mix(NIGHT, 0.8), painter);
    pond(painter);
    hedge_layer(-HEDGE_HEIGHT * 0.3, 0.0, season.shade.mix(NIGHT, 0.55), painter);
    hedge_layer(HEDGE_HEIGHT * 0.7, 0.0, season.shade, painter);
    for cell in hedge_cells() {
        leaves(cell, season, painter);
    }
    for cell in hedge_cells() {
        blossom(cell, season, painter);
    }
    for mouth in Tile::all().filter(|tile| tile.cell().x % (BOARD.x - 1) == 0) {
        let outside = middle(mouth) + Vec2::X * (middle(mouth).x - SIZE.x / 2.0).signum() * 0.6;
        painter.add(Shape::rect(outside, vec2(1.4, 1.6), 0.3, NIGHT).blurred(1.2));
    }
    painter.add(Shape::glow(SIZE * 0.2, SIZE.y * 0.9, MOON.light(0.07)));
}

fn flagstones(painter: &mut Painter) {
    for tile in Tile::all() {
        let mut dice = dice(tile.cell());
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let at = middle(tile) + corner * 0.27 + scatter(&mut dice, 0.05);
            let size = Vec2::splat(0.42) + scatter(&mut dice, 0.06);
            let stone = Shape::rect(at, size, 0.13, STONE.faded(dice.between(0.03, 0.13)));
            painter.add(stone.along(turn(dice.between(-0.04, 0.04))));
        }
    }
}

/// The house's walls are the pond's rim, and the border is one cell thicker than in the plan.
fn is_hedge(cell: IVec2) -> bool {
    let from_house = (cell.as_vec2() + 0.5 - point(HOUSE)).abs();
    cell.cmpge(IVec2::NEG_ONE).all()
        && cell.cmple(BOARD).all()
        && mark(cell.clamp(IVec2::ZERO, BOARD - 1)) == b'#'
        && (from_house.x > 4.0 || from_house.y > 2.5)
}

fn hedge_cells() -> impl Iterator<Item = IVec2> {
    cells(IVec2::NEG_ONE, BOARD).filter(|&cell| is_hedge(cell))
}

/// A hedge is the union of the squares between its cells' middles. Every hedge is two cells thick,
/// so that is all of it, and the lanes come out wider than a tile.
fn fills_square(cell: IVec2) -> bool {
    cells(cell, cell + 1).all(is_hedge)
}

fn hedge_layer(offset: Vec2, blur: f32, colour: Colour, painter: &mut Painter) {
    let size = Vec2::splat(1.0 + 2.0 * HEDGE_RADIUS);
    for cell in hedge_cells().filter(|&cell| fills_square(cell)) {
        painter.add(Shape::rect(cell.as_vec2() + 1.0 + offset, size, 0.3, colour).blurred(blur));
    }
}

/// Leaves are brightest on the edges that face the moon, which is up and to the left.
fn leaves(cell: IVec2, season: Season, painter: &mut Painter) {
    if !fills_square(cell) {
        return;
    }
    let mut dice = dice(cell);
    let open = |step: IVec2| f32::from(!fills_square(cell + step));
    for _ in 0..34 {
        let spot = scatter(&mut dice, 0.6);
        let [left, top] = (-spot).max(Vec2::ZERO).to_array();
        let [right, bottom] = spot.max(Vec2::ZERO).to_array();
        let rim = top * open(IVec2::NEG_Y) + 0.7 * left * open(IVec2::NEG_X)
            - 0.3 * (bottom * open(IVec2::Y) + right * open(IVec2::X));
        let colour = season.shade.mix(season.lit, dice.between(0.05, 0.42) + rim * 0.85);
        let at = cell.as_vec2() + 1.0 + spot + HEDGE_HEIGHT * 0.7;
        let leaf = Shape::ellipse(at, vec2(0.19, 0.11) * dice.between(0.75, 1.15), colour);
        painter
            .add(leaf.along(turn(dice.between(0.0, 1.0))).shaded(colour.mix(season.shade, 0.55)));
    }
}

/// Flowers keep to the middle of thick hedges, where they cannot be mistaken for sparks.
fn blossom(cell: IVec2, season: Season, painter: &mut Painter) {
    let mut dice = dice(cell + BOARD);
    if !cells(cell - 1, cell + 1).all(is_hedge) || dice.below(3) == 0 {
        return;
    }
    let at = cell.as_vec2() + 0.5 + HEDGE_HEIGHT + scatter(&mut dice, 0.4);
    let (size, twist) = (dice.between(0.06, 0.1), dice.between(0.0, 1.0));
    let colour = season.blossom.mix(season.lit, dice.between(0.25, 0.6));
    for petal in 0..5 {
        painter.add(Shape::circle(
            at + turn(twist + petal as f32 / 5.0) * size * 1.2,
            size * 0.8,
            colour,
        ));
    }
}

fn pond(painter: &mut Painter) {
    let (centre, size) = (point(HOUSE), vec2(7.0, 4.0));
    painter.add(Shape::rect(centre + SHADOW, size + 0.5, 1.0, NIGHT.faded(0.7)).blurred(0.4));
    painter.add(Shape::rect(centre, size, 0.8, WATER.mix(NIGHT, 0.55)).shaded(WATER));
    for (row, width) in [1.0, 2.2, 3.0, 1.8, 0.8].into_iter().enumerate() {
        let at = centre + vec2(row as f32 * 0.13 - 1.2, row as f32 * 0.3 + 0.1);
        painter.add(Shape::ellipse(at, vec2(width / 2.0, 0.06), MOON.light(0.16)));
    }
    let rim = cells(ivec2(0, 0), ivec2(10, 6)).filter(|at| at.x % 10 == 0 || at.y % 6 == 0);
    for place in rim {
        let mut dice = dice(place);
        let at = centre + (place.as_vec2() / vec2(10.0, 6.0) - 0.5) * size;
        if at.y > centre.y || (at.x - point(GATE).x).abs() > 1.0 {
            let grey = STONE.mix(PATH, dice.between(0.0, 0.4));
            let stone = Shape::rect(at, Vec2::splat(0.66) + scatter(&mut dice, 0.06), 0.22, grey);
            painter.add(stone.along(turn(dice.between(-0.03, 0.03))).shaded(grey.mix(NIGHT, 0.55)));
        }
    }
    let gate = vec2(point(GATE).x, centre.y - size.y / 2.0);
    let mist = Shape::line(gate - Vec2::X * 0.9, gate + Vec2::X * 0.9, 0.14, MOON.light(0.45));
    painter.add(mist.blurred(0.2));
}
