//! A coarse map of where the forecast's threats will pass, for choosing where to be.

use glam::{UVec2, Vec2, uvec2};

use super::forecast::Forecast;
use crate::rules::ship::confine;
use crate::rules::tuning::FIELD;

/// The width of a cell.
const CELL: f32 = 2.0;
/// Columns and rows.
pub const SIZE: UVec2 = uvec2((FIELD.x / CELL) as u32, (FIELD.y / CELL) as u32);
/// How far it will go out of its way to avoid a cell that is never free of a bullet.
const DETOUR: f32 = 55.0;
/// What a unit of distance from the ship costs, where one from its wish costs 1.
const LAZINESS: f32 = 0.3;
/// An edge leaves fewer ways out, so each unit closer than this costs as much as two of distance.
const EDGE: f32 = 6.0;

/// For each cell, row by row, about how many threats are in it on average.
pub struct DangerMap(pub Vec<f32>);

impl DangerMap {
    /// Marks the cell of each threat in each slice, then blurs the marks.
    pub fn of(forecast: &Forecast) -> Self {
        let mut cells = vec![0.0; SIZE.element_product() as usize];
        let share = 1.0 / forecast.slices.len() as f32;
        for threat in forecast.slices.iter().flatten() {
            let cell = (threat.at(0.5) / CELL).floor();
            if cell.cmpge(Vec2::ZERO).all() && cell.cmplt(SIZE.as_vec2()).all() {
                cells[(cell.y * SIZE.x as f32 + cell.x) as usize] += share * (0.6 + threat.radius);
            }
        }
        Self(blurred(&blurred(&cells, SIZE.x as usize), SIZE.y as usize))
    }

    /// The place that best trades danger against distance from the `wish` and from the `ship`.
    pub fn refuge(&self, wish: Vec2, ship: Vec2) -> Vec2 {
        let (mut least, mut best) = (f32::MAX, wish);
        for (index, danger) in (0..).zip(&self.0) {
            let place = (uvec2(index % SIZE.x, index / SIZE.x).as_vec2() + 0.5) * CELL;
            let cornered = (EDGE - place.min(FIELD - place).min_element()).max(0.0);
            let journey = place.distance(wish) + LAZINESS * place.distance(ship);
            let cost = DETOUR * danger + journey + 2.0 * cornered;
            if cost < least {
                (least, best) = (cost, place);
            }
        }
        confine(if best.distance(wish) < CELL { wish } else { best })
    }
}

/// Blurs each row and writes it as a column, so that doing it twice blurs both ways.
fn blurred(cells: &[f32], width: usize) -> Vec<f32> {
    let (mut turned, height) = (vec![0.0; cells.len()], cells.len() / width);
    for (y, row) in cells.chunks(width).enumerate() {
        for x in 0..width {
            let beside = row[x.saturating_sub(1)] + row[(x + 1).min(width - 1)];
            turned[x * height + y] = 0.4 * row[x] + 0.3 * beside;
        }
    }
    turned
}
