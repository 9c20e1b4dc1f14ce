//! What never moves: a nebula, a ringed planet and the stars.

use glam::{Vec2, uvec2, vec2};
use playback::Rng;
use stage::camera::Rect;
use stage::paint::{Colour, Painter, Shape};

use super::BOUNDS;
use super::palette::{CHALK, SUN, Sky, VOID};
use crate::rules::tuning::FIELD;

/// How many points of the sky are worked out. It is soft, as if out of focus.
const SAMPLES: f32 = 220_000.0;
const STARS: u32 = 420;
/// The rings' inner and outer edges in planet radii, and their height over their width.
const RINGS: [f32; 2] = [1.35, 3.3];
const FLATTENING: f32 = 0.27;
/// How much darker it is outside the field, where the words are.
const CURTAIN: f32 = 0.5;

pub fn paint(sky: &Sky, view: Rect, painter: &mut Painter) {
    let grain = (view.size().element_product() / SAMPLES).sqrt();
    let size = (view.size() / grain).as_uvec2().clamp(uvec2(1, 1), uvec2(2048, 2048));
    for (index, pixel) in (0..).zip(painter.raster(view, size, true)) {
        let share = (uvec2(index % size.x, index / size.x).as_vec2() + 0.5) / size.as_vec2();
        *pixel = VOID.mix(colour_at(sky, view.min + view.size() * share), sky.brightness);
    }

    let mut rng = Rng::new(7);
    for _ in 0..STARS {
        let at = view.min + view.size() * vec2(rng.between(0.0, 1.0), rng.between(0.0, 1.0));
        let shine = rng.between(0.0, 1.0) * rng.between(0.0, 1.0);
        if at.distance(sky.planet.0) > sky.planet.1 {
            let light = CHALK.light((0.15 + 0.5 * shine) * sky.brightness);
            painter.add(Shape::circle(at, 0.05 + 0.08 * shine, light));
        }
    }

    // The curtain is the outline of a box, wide enough to reach the edge of the screen.
    let width = view.size().max_element();
    let curtain = Shape::rect(BOUNDS.centre(), FIELD + 2.0 * width, 0.0, VOID.faded(CURTAIN));
    painter.add(curtain.outline(2.0 * width));
    painter.add(Shape::rect(BOUNDS.centre(), FIELD, 0.0, sky.bands[0].faded(0.3)).outline(0.1));
}

fn colour_at(sky: &Sky, point: Vec2) -> Colour {
    let (middle, radius) = sky.planet;
    let from_planet = (point - middle) / radius;
    let level = vec2(from_planet.dot(sky.tilt), from_planet.dot(sky.tilt.perp()));
    let (distance, facing) = (from_planet.length(), from_planet.dot(SUN));

    let cloud = 0.6 * noise(point * 0.035) + 0.3 * noise(point * 0.09) + 0.1 * noise(point * 0.27);
    let mut colour = VOID.mix(sky.nebula, 0.12 + 1.25 * cloud * cloud);
    let air = (1.0 - (distance - 1.0) * 5.0).clamp(0.0, 1.0);
    colour = colour.mix(sky.bands[0], air * air * air * (0.12 + 0.3 * facing));

    let solid = ((1.0 - distance) * radius * 4.0).clamp(0.0, 1.0);
    if solid > 0.0 {
        let bulge = (1.0 - distance * distance).sqrt();
        let latitude = level.y - FLATTENING * bulge + 0.035 * noise(level * vec2(5.0, 14.0));
        let band = 0.65 * noise(Vec2::Y * latitude * 8.0) + 0.35 * noise(Vec2::Y * latitude * 29.0);
        let daylight = (facing + 0.4 * bulge + 0.12).clamp(0.04, 1.0);
        let ground = VOID.mix(sky.bands[1].mix(sky.bands[0], band), 0.78 * daylight);
        colour = colour.mix(ground, solid);
    }

    let orbit = vec2(level.x, level.y / FLATTENING).length();
    let within = ((orbit - RINGS[0]) * 14.0).min((RINGS[1] - orbit) * 3.0).min(1.0);
    if within > 0.0 {
        let density = 0.6 * noise(Vec2::X * orbit * 6.0) + 0.4 * noise(Vec2::X * orbit * 31.0);
        let hidden = if level.y < 0.0 { solid } else { 0.0 };
        colour = colour.mix(sky.ring, 0.75 * within * density * density.sqrt() * (1.0 - hidden));
    }
    colour
}

/// Smooth noise from 0 to 1, with about one bump to a unit.
fn noise(point: Vec2) -> f32 {
    let (cell, part) = (point.floor().as_ivec2(), point - point.floor());
    let corner = |x: i32, y: i32| {
        let mixed = ((cell.x + x).wrapping_mul(0x2c1b_3c6d)
            ^ (cell.y + y).wrapping_mul(0x297a_2d39)) as u32;
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65_536.0
    };
    let ease = part * part * (3.0 - 2.0 * part);
    let rows = vec2(corner(0, 0), corner(0, 1)).lerp(vec2(corner(1, 0), corner(1, 1)), ease.x);
    rows.x + (rows.y - rows.x) * ease.y
}
