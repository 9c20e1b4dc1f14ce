//! A search as light: dusk lifts from each expanded cell, and a lantern stands on each open one.

use ai::grid::Grid;
use ai::search::{Cost, Search};
use ai::subgoals::SubgoalGraph;
use glam::{IVec2, Vec2, ivec2};
use stage::Frame;
use stage::camera::Rect;
use stage::paint::{Colour, Painter, Shape};

use super::layout::Layout;
use super::palette::{self, DUSK, GRASS, INK, LAMP};
use super::xray;
use crate::files::Survey;
use crate::rules::Lab;
use crate::rules::lane::{Engine, Lane};
use crate::rules::map::LONGEST_SMALL_SIDE;

/// How much of the island's colour the dusk hides.
const DARKNESS: f32 = 0.68;
/// A wall is never expanded, and must be seen all the same.
const WALL_DARKNESS: f32 = 0.22;
/// On a large map the walls are the dark part, so the ground must stay brighter.
const LARGE_DARKNESS: f32 = 0.55;
/// The longest side of the picture of the dusk. A large map is sampled.
const SAMPLES: u32 = 256;
/// How many bands the X-ray divides the cost so far into.
const BANDS: Cost = 10;
/// A subgoal graph with more nodes than this is too dense to be worth drawing.
const MOST_SUBGOALS: usize = 2500;

pub fn draw(lane: &Lane, layout: &Layout, frame: &Frame<Lab>, painter: &mut Painter) {
    let (map, tint) = (&frame.game.board.map, palette::method(lane.method));
    let unlit = |cell| match cell {
        _ if map.is_large() => DUSK.faded(LARGE_DARKNESS),
        cell if map.grid().is_open(cell) => DUSK.faded(DARKNESS),
        _ => DUSK.faded(WALL_DARKNESS),
    };
    match lane.engine() {
        Engine::Cells(search) => {
            let dearest = frame.shows(&xray::COST).then(|| dearest(map.grid(), search));
            dusk(map.grid(), layout, painter, |cell| match search.reading(cell) {
                Some(reading) if reading.open && map.is_large() => tint,
                Some(reading) if reading.open => DUSK.faded(DARKNESS * 0.85),
                Some(reading) => dearest.map_or(DUSK.faded(0.0), |most| band(reading.g, most)),
                None => unlit(cell),
            });
            if !map.is_large() {
                cells(map.grid(), search, tint, frame.shows(&xray::TREE), painter);
            }
        }
        Engine::Subgoals { graph, order, .. } => {
            let expanded = &order[..lane.tally.expanded as usize];
            dusk(map.grid(), layout, painter, unlit);
            for &cell in &expanded[expanded.len().saturating_sub(MOST_SUBGOALS)..] {
                let pool = Shape::circle(layout.middle(cell), layout.cell.max(0.3), GRASS);
                painter.add(pool.blurred(layout.cell.max(0.3)));
            }
            if graph.subgoals().len() <= MOST_SUBGOALS {
                subgoals(graph, layout, tint, painter);
            }
        }
    }
}

/// Covers an island and its beach with a `shade` for each cell.
fn dusk(grid: &Grid, layout: &Layout, painter: &mut Painter, shade: impl Fn(IVec2) -> Colour) {
    let stride = (grid.size().max_element() as u32).div_ceil(SAMPLES) as i32;
    let square = stride as f32 * layout.cell;
    // The beach takes the shade of the nearest cell, and the outermost ring stays clear.
    let margin = (1.0 / square).ceil() as i32 + 1;
    let size = (grid.size() + stride - 1) / stride + 2 * margin;
    let min = Vec2::splat(-margin as f32 * square);
    let pixels =
        painter.raster(Rect { min, max: min + size.as_vec2() * square }, size.as_uvec2(), true);
    for y in 1..size.y - 1 {
        for x in 1..size.x - 1 {
            let cell = ((ivec2(x, y) - margin) * stride).clamp(IVec2::ZERO, grid.size() - 1);
            pixels[(y * size.x + x) as usize] = shade(cell);
        }
    }
}

/// The highest cost so far among a sample of the expanded cells.
fn dearest(grid: &Grid, search: &Search) -> Cost {
    let stride = (grid.size().max_element() as u32).div_ceil(LONGEST_SMALL_SIDE as u32) as usize;
    let along = |side: i32| (0..side).step_by(stride);
    let sample = along(grid.size().y).flat_map(|y| along(grid.size().x).map(move |x| ivec2(x, y)));
    let expanded = sample.filter_map(|cell| search.reading(cell)).filter(|reading| !reading.open);
    expanded.map(|reading| reading.g).max().unwrap_or(0)
}

fn band(g: Cost, dearest: Cost) -> Colour {
    let height = (g * BANDS / (dearest + 1)) as f32 / (BANDS - 1) as f32;
    let [low, middle, high] = palette::CLIMB;
    low.mix(middle, 2.0 * height).mix(high, 2.0 * height - 1.0).faded(0.86)
}

fn cells(grid: &Grid, search: &Search, tint: Colour, tree: bool, painter: &mut Painter) {
    let reached = || grid.cells().filter_map(|cell| Some((cell, search.reading(cell)?)));
    let (width, colour) = if tree { (0.06, LAMP.faded(0.55)) } else { (0.06, LAMP.faded(0.3)) };
    for (cell, parent) in reached().filter_map(|(cell, reading)| Some((cell, reading.parent?))) {
        let [from, to] = [parent, cell].map(|cell| cell.as_vec2() + 0.5);
        painter.add(Shape::taper(from, to, width * 0.8, width * 0.3, colour));
    }
    for (cell, _) in reached().filter(|(_, reading)| reading.open) {
        lantern(cell.as_vec2() + 0.5, tint, painter);
    }
}

fn lantern(at: Vec2, tint: Colour, painter: &mut Painter) {
    painter.add(Shape::glow(at, 1.1, tint.light(0.5)));
    painter.add(Shape::circle(at, 0.25, INK.faded(0.55)));
    painter.add(Shape::circle(at, 0.18, tint.mix(Colour::WHITE, 0.35)));
}

fn subgoals(graph: &SubgoalGraph, layout: &Layout, tint: Colour, painter: &mut Painter) {
    for edge in graph.edges().take(4 * MOST_SUBGOALS) {
        let [from, to] = edge.map(|cell| layout.middle(cell));
        painter.add(Shape::line(from, to, 0.07, tint.faded(0.4)));
    }
    for &cell in graph.subgoals() {
        painter.add(Shape::circle(
            layout.middle(cell),
            0.17 * layout.cell.max(0.4),
            tint.faded(0.8),
        ));
    }
}

/// The paths of a `.scen` file, brighter where more of them run.
pub fn traffic(survey: &Survey, layout: &Layout, painter: &mut Painter) {
    let max = (survey.squares * survey.stride).as_vec2() * layout.cell;
    let busiest = survey.traffic.iter().copied().max().unwrap_or(0).max(1) as f32;
    let pixels = painter.raster(Rect { min: Vec2::ZERO, max }, survey.squares.as_uvec2(), true);
    for (pixel, &count) in pixels.iter_mut().zip(&survey.traffic).filter(|(_, count)| **count > 0) {
        let share = (count as f32 / busiest).sqrt();
        *pixel = palette::G.mix(LAMP, share).light(0.05 + 0.7 * share);
    }
}
