//! The whole map in a corner. North is always up.

use glam::{IVec2, Vec2, vec2};
use stage::Frame;
use stage::camera::{Camera, Rect};
use stage::motion::wave;
use stage::paint::{Painter, Shape};
use stage::space::Lens;

use super::badges::omens;
use super::palette::{self, CHALK, GOLD, INK, RED, livery};
use crate::rules::War;
use crate::rules::buildings::Plot;
use crate::rules::formation::FormationId;
use crate::rules::land::Nature;

const MARGIN: f32 = 10.0;

/// Where the minimap is, in CSS pixels.
pub struct Minimap {
    pub area: Rect,
    /// From the map to the screen.
    pub camera: Camera,
}

impl Minimap {
    /// In the top right corner of the clear part of the picture.
    pub fn new(war: &War, clear: Rect) -> Self {
        let (extent, side) =
            (war.land.extent(), (clear.size().min_element() * 0.26).clamp(84.0, 150.0));
        let size = extent * (vec2(1.5 * side, side) / extent).min_element();
        let min = vec2(clear.max.x - MARGIN - size.x, clear.min.y + MARGIN);
        let area = Rect { min, max: min + size };
        Self { area, camera: Camera::fit(Rect { min: Vec2::ZERO, max: extent }, area) }
    }

    pub fn draw(
        &self,
        frame: &Frame<War>,
        lens: &Lens,
        selected: &[FormationId],
        painter: &mut Painter,
    ) {
        let (war, area) = (frame.game, self.area);
        let field = palette::GRASS[0].mix(INK, 0.5);
        painter.add(Shape::rect(area.centre(), area.size() + 6.0, 6.0, INK.faded(0.85)));
        painter.add(Shape::rect(area.centre(), area.size(), 2.0, field));
        if war.keep().is_some() {
            let map = Plot { corner: IVec2::ZERO, size: war.land.extent().as_ivec2() };
            let covers = [field, palette::PINE[0].mix(INK, 0.4), palette::ROCK, palette::WATER];
            for (pixel, cell) in
                painter.raster(area, map.size.as_uvec2(), true).iter_mut().zip(map.cells())
            {
                let cover = covers[war.land.nature(cell).unwrap_or(Nature::Grass) as usize];
                *pixel = if war.land.building(cell).is_some() { palette::STONE } else { cover };
            }
        }
        for (at, _) in omens(war) {
            let swell = if frame.calm { 0.0 } else { 2.0 * wave(frame.seconds * 1.2) };
            painter.add(Shape::circle(self.camera.to_screen(at), 8.0 + swell, RED).outline(1.5));
        }
        let dot = (self.camera.scale * 2.2).clamp(1.3, 2.8);
        for (id, own) in (0..).zip(&war.formations).filter(|(_, own)| !own.is_gone()) {
            let colour =
                if selected.contains(&id) { GOLD } else { livery(own.side).mix(CHALK, 0.15) };
            painter.add(Shape::circle(self.camera.to_screen(own.centre), dot, colour));
        }
        let seen = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)].map(|corner| {
            self.camera.to_screen(lens.ground(corner * lens.size)).max(area.min).min(area.max)
        });
        for (side, &from) in seen.iter().enumerate() {
            painter.add(Shape::line(from, seen[(side + 1) % 4], 1.0, CHALK.faded(0.8)));
        }
    }
}
