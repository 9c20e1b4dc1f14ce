//! The ground: the scene's own streets, water and houses, and whatever has been painted over them.

use ai::grid::{BLOCKED, Grid, OPEN};
use glam::{Vec2, vec2};
use playback::Rng;
use stage::paint::{Colour, Painter, Placement, Shape};

use super::palette::{CHALK, KERB, NIGHT, RIPPLE, RIVER, ROOFS, STREET, SUNSET};
use crate::rules::plan::Plan;
use crate::rules::tuning::WATER;

/// Where shadows fall, for each metre of height.
const SHADOW: Vec2 = vec2(0.55, 0.75);
/// A block is divided until its houses are no longer than this, at the default size.
const LONGEST_HOUSE: f32 = 7.5;

fn slab(min: Vec2, max: Vec2, corner: f32, colour: Colour) -> Shape {
    Shape::rect(min.midpoint(max), max - min, corner, colour)
}

/// Paints a plan. It is drawn at the default size and scaled, so it looks the same at any.
pub fn scenery(plan: &Plan, painter: &mut Painter) {
    let (size, mut rng) = (plan.grid.size().as_vec2() / plan.scale, Rng::new(7));
    let plots = |wanted: u8| {
        let plots = plan.plots.iter().filter(move |&&(_, cost)| cost == wanted);
        plots
            .map(|&(area, _)| area.map(|n| n as f32 / plan.scale))
            .map(|[l, t, r, b]| (vec2(l, t), vec2(r, b)))
    };
    painter.place(Placement { scale: plan.scale, ..Placement::default() }, |painter| {
        painter.add(slab(Vec2::splat(-0.4), size + 0.4, 0.8, KERB));
        painter.add(slab(Vec2::ZERO, size, 0.4, STREET));
        if plan.kind.flies() {
            marsh(size, &mut rng, painter);
        } else {
            paving(size, &mut rng, painter);
        }
        plots(WATER).for_each(|(min, max)| water(min, max, &mut rng, painter));
        plots(OPEN).for_each(|(min, max)| bridge(min, max, painter));
        for (min, max) in plots(BLOCKED) {
            painter.add(slab(
                (min - 0.45).max(Vec2::ZERO),
                (max + 0.45).min(size),
                0.7,
                KERB.faded(0.6),
            ));
            painter.add(
                slab(min + 0.4, (max + SHADOW * 1.5).min(size), 0.3, NIGHT.faded(0.7)).blurred(0.9),
            );
        }
        plots(BLOCKED).for_each(|(min, max)| block(min, max, &mut rng, painter));
    });
}

fn anywhere(min: Vec2, max: Vec2, rng: &mut Rng) -> Vec2 {
    vec2(rng.between(min.x, max.x), rng.between(min.y, max.y))
}

fn paving(size: Vec2, rng: &mut Rng, painter: &mut Painter) {
    for _ in 0..(size.element_product() / 9.0) as u32 {
        let stone = (anywhere(Vec2::ZERO, size - 2.0, rng) / 2.0).floor() * 2.0;
        painter.add(slab(stone + 0.1, stone + 1.9, 0.2, KERB.faded(rng.between(0.05, 0.2))));
    }
}

/// Pools and reeds, far below the flock.
fn marsh(size: Vec2, rng: &mut Rng, painter: &mut Painter) {
    painter.add(slab(Vec2::ZERO, size, 0.4, Colour::hex(0x261d3d)).shaded(Colour::hex(0x0e1a2e)));
    for _ in 0..26 {
        let middle = anywhere(vec2(20.0, 7.0), size - vec2(20.0, 7.0), rng);
        let radii = vec2(rng.between(8.0, 18.0), rng.between(1.0, 3.0));
        let sky = SUNSET.mix(RIPPLE, middle.y / size.y);
        painter.add(Shape::ellipse(middle, radii, sky.light(0.035)).blurred(1.6));
        for _ in 0..9 {
            let root = middle + anywhere(-radii, radii, rng);
            let tip = root + vec2(rng.between(-0.4, 0.5), -rng.between(0.8, 1.9));
            painter.add(Shape::taper(root, tip, 0.11, 0.02, NIGHT.faded(0.45)));
        }
    }
}

fn water(min: Vec2, max: Vec2, rng: &mut Rng, painter: &mut Painter) {
    painter.add(slab(min, max, 0.5, RIVER).shaded(RIVER.mix(NIGHT, 0.25)));
    painter.add(slab(min + 0.1, max - 0.1, 0.5, RIPPLE.faded(0.2)).outline(0.2));
    for _ in 0..((max - min).element_product() / 7.0) as u32 {
        let (at, half) =
            (anywhere(min + vec2(1.2, 0.6), max - vec2(1.2, 0.6), rng), rng.between(0.2, 0.8));
        painter.add(Shape::rect(
            at,
            vec2(2.0 * half, 0.13),
            0.1,
            RIPPLE.faded(rng.between(0.1, 0.3)),
        ));
    }
}

fn bridge(min: Vec2, max: Vec2, painter: &mut Painter) {
    painter.add(
        slab(min.with_y(min.y + 1.0), max.with_y(max.y + 1.0), 0.0, NIGHT.faded(0.5)).blurred(0.8),
    );
    painter.add(slab(min - vec2(0.4, 0.0), max + vec2(0.4, 0.0), 0.0, STREET.mix(KERB, 0.35)));
    for y in [min.y, max.y] {
        painter.add(Shape::line(vec2(min.x - 0.4, y), vec2(max.x + 0.4, y), 0.3, ROOFS[1]));
    }
}

/// Divides a block into houses.
fn block(min: Vec2, max: Vec2, rng: &mut Rng, painter: &mut Painter) {
    let size = max - min;
    let long = if size.x > size.y { Vec2::X } else { Vec2::Y };
    if size.max_element() > LONGEST_HOUSE {
        let cut = size * long * rng.between(0.38, 0.62);
        block(min, max - size * long + cut, rng, painter);
        return block(min + cut, max, rng, painter);
    }
    let roof = ROOFS[rng.below(ROOFS.len() as u32) as usize];
    let (half, gable) = (size * (1.0 - long) / 2.0, long * 0.3);
    painter.add(slab(min, max, 0.15, roof.mix(NIGHT, 0.65)));
    painter.add(
        slab(min + 0.12, max - 0.12, 0.15, roof.mix(NIGHT, 0.38)).shaded(roof.mix(NIGHT, 0.5)),
    );
    painter
        .add(slab(min + 0.12, max - half - long * 0.12, 0.1, roof).shaded(roof.mix(NIGHT, 0.16)));
    painter.add(Shape::line(min + half + gable, max - half - gable, 0.13, roof.mix(SUNSET, 0.3)));
    if size.min_element() > 3.0 {
        let at = anywhere(min + 0.9, max - half - 0.6, rng);
        if rng.below(3) == 0 {
            painter.add(Shape::glow(at, 1.6, SUNSET.light(0.2)));
            painter.add(Shape::rect(at, vec2(0.55, 0.55), 0.05, roof.mix(SUNSET, 0.7)));
        } else {
            painter.add(Shape::line(at, at + SHADOW * 0.6, 0.5, NIGHT.faded(0.35)));
            painter.add(Shape::rect(at, vec2(0.6, 0.6), 0.1, roof.mix(CHALK, 0.18)));
        }
    }
}

/// Paints the cells that differ from the plan, a run at a time.
pub fn edits(plan: &Plan, grid: &Grid, painter: &mut Painter) {
    let width = grid.size().x as usize;
    let rows = grid.costs().chunks(width).zip(plan.grid.costs().chunks(width));
    let mut runs = Vec::new();
    for (y, (now, then)) in rows.enumerate().filter(|(_, (now, then))| now != then) {
        let mut x = 0;
        while x < width {
            let length = (x..width).take_while(|&n| now[n] == now[x] && now[n] != then[n]).count();
            let min = vec2(x as f32, y as f32);
            runs.extend((length > 0).then_some((now[x], min, min + vec2(length as f32, 1.0))));
            x += length.max(1);
        }
    }
    // Runs overlap a little, so that no seam shows between them.
    let lap = 0.1 * plan.scale;
    for &(cost, min, max) in runs.iter().filter(|run| run.0 != BLOCKED) {
        painter.add(slab(min - lap, max + lap, 0.2, if cost == OPEN { STREET } else { RIVER }));
    }
    let walls = || runs.iter().filter(|run| run.0 == BLOCKED);
    let shadow = SHADOW * 0.8 * plan.scale;
    for &(_, min, max) in walls() {
        painter.add(slab(min + shadow - lap, max + shadow + lap, 0.25, NIGHT.faded(0.55)));
    }
    for &(_, min, max) in walls() {
        painter.add(slab(min - lap, max + lap, 0.25, CHALK.mix(KERB, 0.62)));
    }
    // Stones are laid in a bond, unless they would be too small to see.
    let length = if plan.scale < 2.0 { 2.0 } else { width as f32 };
    for &(_, min, max) in walls() {
        let mut left = min.x;
        while left < max.x {
            let right = (left + length - (left + min.y) % length).min(max.x);
            let shade = CHALK.mix(ROOFS[2], 0.1 + (left * 0.37 + min.y * 0.61).fract() * 0.3);
            painter.add(slab(min.with_x(left) + 0.07, max.with_x(right) - 0.07, 0.2, shade));
            left = right;
        }
    }
}
