//! The X-ray's layers, and the marks on the cells that are being read.

use ai::search::Search;
use glam::{IVec2, Vec2, vec2};
use stage::paint::{Colour, Painter, Shape};
use stage::{Frame, Layer};

use super::layout::Layout;
use super::palette::{self, INK, LAMP};
use super::panel::figure;
use crate::rules::Lab;
use crate::rules::lane::{Engine, Lane};

/// How many cells of the open list are numbered on the map and listed in the inspector.
pub const LISTED: usize = 5;

pub const COST: Layer = Layer {
    name: "Cost so far",
    legend: "Bands of g, from dark to bright. They are narrow where the ground is dear.",
    colour: palette::G,
};
pub const TREE: Layer = Layer {
    name: "Search tree",
    legend: "Each cell hangs from the one that reached it most cheaply.",
    colour: LAMP,
};
pub const ORDER: Layer = Layer {
    name: "Open list",
    legend: "The lanterns are the open list. The next five to be expanded are numbered.",
    colour: palette::F,
};
pub const STEPS: Layer = Layer {
    name: "Before smoothing",
    legend: "The path as the search found it, cell by cell.",
    colour: Colour::WHITE,
};
pub const LAYERS: &[Layer] = &[COST, TREE, ORDER, STEPS];

/// The lane's search, unless it is of subgoals.
pub fn search_of(lane: &Lane) -> Option<&Search> {
    match lane.engine() {
        Engine::Cells(search) => Some(search),
        Engine::Subgoals { .. } => None,
    }
}

pub fn order(lane: &Lane, layout: &Layout, frame: &Frame<Lab>, painter: &mut Painter) {
    let Some(search) = search_of(lane).filter(|_| frame.shows(&ORDER)) else { return };
    for (place, (cell, _)) in (1..).zip(search.open_list().take(LISTED)) {
        painter.add(Shape::circle(layout.middle(cell), 0.5, INK));
        painter.add(Shape::circle(layout.middle(cell), 0.5, ORDER.colour).outline(0.08));
        painter.label(layout.middle(cell), 0.7, format!("{place}"), ORDER.colour);
    }
}

/// A frame round one cell.
pub fn mark(cell: IVec2, colour: Colour, layout: &Layout, painter: &mut Painter) {
    let size = Vec2::splat(layout.cell.max(0.6) + 0.1);
    for (width, colour) in [(0.24, INK.faded(0.6)), (0.11, colour)] {
        painter.add(Shape::rect(layout.middle(cell), size, 0.2, colour).outline(width));
    }
}

/// A card above a cell with its g, h and f, if the lane has reached it.
pub fn card(lane: &Lane, cell: IVec2, layout: &Layout, painter: &mut Painter) {
    let Some(reading) = search_of(lane).and_then(|search| search.reading(cell)) else { return };
    let (unit, at) = (layout.emphasis * layout.lettering, layout.middle(cell));
    let size = vec2(10.4, 1.4) * unit;
    let lift = if at.y > 3.0 * unit { -2.0 } else { 2.0 };
    let x = at.x.min(layout.island.x - size.x / 2.0).max(size.x.min(layout.island.x) / 2.0);
    let middle = vec2(x, at.y + lift * unit);
    painter.add(Shape::rect(middle, size, 0.4 * unit, INK.faded(0.94)));
    let terms =
        [("g", reading.g, palette::G), ("h", reading.h, palette::H), ("f", reading.f, palette::F)];
    for (place, (name, cost, colour)) in (-1..).zip(terms) {
        let at = middle + Vec2::X * (place as f32 * 3.3 * unit);
        painter.label(at, 0.72 * unit, format!("{name} {}", figure(cost)), colour);
    }
}
