//! The city: a bridge of plazas, and broken towers that stand in the fog round it.

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use playback::Rng;
use stage::motion::turn;

use super::cast::Finish::{Facade, Neon, Paving, Stone};
use super::cast::{Cast, Form, Glow, spin};
use super::palette::{BONE, CONCRETE, ICE, INK, NEON, PAVING, STEEL};
use crate::rules::terrain::{BRIDGE, PLAZA, PLAZAS, SPACING, Wall, centre};

/// Towers rise from this far below the bridge, where the fog is complete.
const DEPTHS: f32 = 60.0;
/// Nothing nearer to the bridge's line than this stands above it, so nothing hides a fight.
const AVENUE: f32 = 21.0;
/// The side of the plot that each tower stands on.
const PLOT: f32 = 13.0;

/// Everything that never moves.
pub fn build(district: u32) -> Cast {
    let (mut cast, mut rng) = (Cast::default(), Rng::new(u64::from(district) + 7));
    for index in 0..PLAZAS {
        plaza(centre(index), &mut rng, &mut cast);
        bridge(centre(index), &mut rng, &mut cast);
    }
    for row in -3..15 {
        for column in [-1, 1, -2, 2, -3, 3, -4, 4] {
            let jitter = vec2(rng.between(-2.0, 2.0), rng.between(-2.0, 2.0));
            let at = vec2(column as f32 * PLOT, -row as f32 * PLOT) + jitter;
            let top = match at.x.abs() {
                near if near < AVENUE => rng.between(-12.0, -6.5),
                far => rng.between(-9.0, far * 0.55 - 6.0),
            };
            tower(at, top, &mut rng, &mut cast);
        }
    }
    super::landmarks::build(&mut cast);
    cast
}

fn plaza(middle: Vec2, rng: &mut Rng, cast: &mut Cast) {
    for (radius, foot, top, paint) in [
        (PLAZA + 1.0, -0.7, 0.0, (PAVING, Paving)),
        (PLAZA + 1.5, -1.6, -0.35, (STEEL, Stone)),
        (PLAZA - 3.0, -DEPTHS, -1.6, (STEEL, Stone)),
    ] {
        let size = vec3(radius * 2.0, radius * 2.0, top - foot);
        cast.solid(Form::Drum, middle.extend(foot), size, Quat::IDENTITY, paint);
    }
    for (radius, fade) in [(2.4, 0.05), (2.9, 0.012), (8.6, 0.006)] {
        cast.decal(Glow::Ring, middle, Vec2::X, radius, Vec2::X * fade, ICE.faded(0.16));
    }
    for post in 0..36 {
        let out = turn((post as f32 + 0.5) / 36.0);
        let (at, tall) = (middle + out * (PLAZA + 0.55), out.y < 0.1);
        if out.x.abs() < 0.2 {
            continue;
        } else if post % 3 == 1 {
            // The barrier's pylons, which are short on the camera's side.
            let height = if tall { 3.3 } else { 0.9 };
            cast.bone(
                Form::Limb,
                [at.extend(0.0), at.extend(height)],
                vec2(0.6, 0.5),
                out.extend(0.0),
                (INK, Stone),
            );
            let strip = (at - out * 0.2).extend(0.2);
            cast.block(strip, vec3(0.24, 0.1, height), out, (NEON, Neon));
        } else if rng.below(4) > 0 {
            let size = vec3(0.4, rng.between(1.0, 1.9), rng.between(0.25, 0.9));
            cast.block(at.extend(0.0), size, out, (CONCRETE, Stone));
        }
        rubble(at + out * 0.3, 0.6, rng, cast);
        rubble(middle + out * rng.between(4.0, PLAZA), 0.2, rng, cast);
        if post % 2 == 0 {
            // Girders and slabs hang from the rim, where the rest of the deck fell away.
            let root = (at + out * 0.6).extend(-0.7);
            let end = root
                + (out * rng.between(1.5, 4.0) + out.perp() * rng.between(-1.0, 1.0))
                    .extend(rng.between(-2.5, 0.2));
            let girth =
                if rng.below(2) == 0 { vec2(0.22, 0.22) } else { vec2(0.4, rng.between(1.5, 3.0)) };
            cast.bone(Form::Limb, [root, end], girth, Vec3::Z, (PAVING, Stone));
        }
    }
}

/// The span that leads to a plaza from the south.
fn bridge(plaza: Vec2, rng: &mut Rng, cast: &mut Cast) {
    let (middle, length) = (plaza + Vec2::Y * SPACING / 2.0, SPACING - 2.0 * PLAZA);
    cast.block(
        middle.extend(-1.0),
        vec3(BRIDGE * 2.0 + 1.0, length, 0.99),
        Vec2::X,
        (PAVING, Paving),
    );
    for side in [-1.0, 1.0] {
        let edge = middle + Vec2::X * side * (BRIDGE + 0.25);
        cast.block(edge.extend(0.0), vec3(0.07, length - 1.6, 0.05), Vec2::X, (ICE, Neon));
        for step in -2..=2 {
            let at = edge + vec2(side * 0.2, step as f32 * 2.3);
            cast.block(
                at.extend(-0.4),
                vec3(0.3, rng.between(0.8, 2.2), rng.between(0.7, 1.3)),
                Vec2::X,
                (CONCRETE, Stone),
            );
            rubble(at - Vec2::X * side * 0.6, 0.3, rng, cast);
        }
    }
}

fn rubble(at: Vec2, most: f32, rng: &mut Rng, cast: &mut Cast) {
    let size = vec3(rng.between(0.8, 1.8), 1.0, 0.8) * rng.between(0.4, 1.0) * most;
    let turn = spin(Vec3::Z, rng.between(0.0, 1.0)) * spin(Vec3::X, rng.between(0.0, 0.1));
    cast.solid(Form::Limb, at.extend(-0.25 * size.z), size, turn, (CONCRETE, Stone));
}

/// A shaft, and on it either bare floors or what is left of two walls. Some lean, and some keep a sign.
fn tower(at: Vec2, top: f32, rng: &mut Rng, cast: &mut Cast) {
    let width = vec2(rng.between(6.0, 9.5), rng.between(6.0, 9.5));
    let lean = if rng.below(3) == 0 { rng.between(-0.035, 0.035) } else { 0.0 };
    let turn = spin(Vec3::X, lean) * spin(Vec3::Z, rng.between(-0.05, 0.05));
    let wall = CONCRETE.mix(STEEL, rng.between(0.2, 1.0));
    let mut part = |foot: Vec3, size: Vec3, paint| {
        cast.solid(Form::Block, at.extend(top) + turn * foot, size, turn, paint);
    };
    part(-Vec3::Z * DEPTHS, width.extend(DEPTHS), (wall, Facade));
    let corner = (width / 2.0 - 0.3) * vec2(at.x.signum(), -1.0);
    if rng.below(2) == 0 {
        for floor in 1..3 {
            let kept = 1.0 - floor as f32 * rng.between(0.15, 0.3);
            let height = floor as f32 * 1.7;
            part(
                (corner * (1.0 - kept)).extend(height),
                (width * kept).extend(0.25),
                (wall, Stone),
            );
            let post = corner * vec2(1.0 - 2.0 * kept, 1.0 - 2.0 * kept);
            part(post.extend(0.0), vec3(0.35, 0.35, height + 0.8), (INK, Stone));
        }
        part(corner.extend(0.0), vec3(0.7, 0.7, 4.6), (wall, Stone));
    } else {
        part(
            (corner * Vec2::Y).extend(0.0),
            vec3(width.x, 0.6, rng.between(1.0, 3.5)),
            (wall, Facade),
        );
        part((corner * vec2(1.0, 0.4)).extend(0.0), vec3(0.6, width.y * 0.6, 4.2), (wall, Facade));
        part((corner * -0.3).extend(0.0), vec3(2.0, 1.5, 0.9), (STEEL, Stone));
    }
    if rng.below(2) == 0 {
        let (light, face) = (if rng.below(3) == 0 { ICE } else { NEON }, -corner.x * 0.7);
        for glyph in 0..4 {
            let size = vec3(rng.between(0.3, 1.1), 0.2, rng.between(0.25, 0.9));
            part(vec3(face, width.y / 2.0 + 0.3, -1.6 - glyph as f32 * 1.15), size, (light, Neon));
        }
    }
}

/// A road block with a line of light along it.
pub fn wall(wall: &Wall, cast: &mut Cast) {
    let (foot, size) = (wall.at.extend(0.0), wall.half * 2.0);
    cast.block(foot, size.extend(0.3), wall.along, (STEEL, Stone));
    cast.block(foot + Vec3::Z * 0.55, vec3(size.x - 0.3, 0.63, 0.05), wall.along, (ICE, Neon));
    for (shift, length, height) in [(-0.2, 0.58, 1.1), (0.3, 0.38, 0.85)] {
        let foot = foot + (wall.along * size.x * shift).extend(0.0);
        cast.block(
            foot,
            vec3(size.x * length, 0.6, height),
            wall.along,
            (CONCRETE.mix(BONE, 0.3), Stone),
        );
    }
}
