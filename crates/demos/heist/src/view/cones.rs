//! Cones of light, cut by the same rays that the guards see with.

use ai::perception::{Cone, ray};
use glam::{Vec2, vec2};
use stage::camera::Rect;
use stage::paint::{Colour, Painter, Shape};

use super::sheet::WALL;
use crate::rules::site::{SIZE, Site};

/// Rays across one cone.
const RAYS: usize = 40;
/// Pixels of light along one cell.
const DETAIL: i32 = 6;

/// Fills every cone in one raster, and then draws a crisp line round each.
pub fn draw(site: &Site, cones: &[(Cone, Colour)], painter: &mut Painter) {
    let rims: Vec<_> = cones.iter().map(|(cone, _)| rim(site, cone)).collect();
    let area = Rect { min: Vec2::splat(-0.5), max: SIZE.as_vec2() - 0.5 };
    let pixels = painter.raster(area, (SIZE * DETAIL).as_uvec2(), true);
    for ((cone, colour), rim) in cones.iter().zip(&rims) {
        fill(cone, *colour, rim, pixels);
    }
    for ((cone, colour), rim) in cones.iter().zip(&rims) {
        let mut from = cone.eye;
        for to in rim.iter().map(|offset| cone.eye + offset).chain([cone.eye]) {
            painter.add(Shape::line(from, to, 0.035, colour.faded(0.75)));
            from = to;
        }
    }
}

/// From the eye to where each ray ends. They cross a line in front of the eye at even spacing, so
/// that a point finds its ray with one division.
fn rim(site: &Site, cone: &Cone) -> [Vec2; RAYS + 1] {
    std::array::from_fn(|n| {
        let across = 2.0 * n as f32 / RAYS as f32 - 1.0;
        let way = cone.facing.rotate(cone.spread * vec2(1.0, across)).normalize_or(cone.facing);
        // Walls are drawn thinner than their cells, and the light goes up to the ink.
        let slack = (1.0 - WALL) / 2.0;
        way * cone.range.min(ray(&site.sight, cone.eye, way, cone.range) + slack)
    })
}

fn fill(cone: &Cone, colour: Colour, rim: &[Vec2; RAYS + 1], pixels: &mut [Colour]) {
    let (low, high) = rim.iter().fold((Vec2::ZERO, Vec2::ZERO), |(a, b), &p| (a.min(p), b.max(p)));
    let pixel = |offset: Vec2| ((cone.eye + offset + 0.5) * DETAIL as f32).as_ivec2();
    let [first, last] =
        [low, high].map(|corner| pixel(corner).clamp(Default::default(), SIZE * DETAIL - 1));
    let (depths, slope) = (rim.map(Vec2::length), cone.spread.x / cone.spread.y);
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let offset = (vec2(x as f32, y as f32) + 0.5) / DETAIL as f32 - 0.5 - cone.eye;
            let ahead = offset.dot(cone.facing);
            let across = cone.facing.perp_dot(offset) / ahead * slope;
            if ahead > 0.0 && across.abs() < 1.0 {
                let distance = offset.length();
                let room = depths[((across + 1.0) / 2.0 * RAYS as f32 + 0.5) as usize] - distance;
                let inside = room.min((1.0 - across.abs()) * ahead / slope) * DETAIL as f32;
                let strength = (0.62 - 0.4 * distance / cone.range) * inside.clamp(0.0, 1.0);
                let pixel = &mut pixels[(y * SIZE.x * DETAIL + x) as usize];
                *pixel = pixel.mix(colour, strength);
            }
        }
    }
}
