//! Smooth shapes that are turned round an axis, and what they can be made of.

use glam::{Vec2, vec3};
use stage::motion::turn;
use stage::paint::Colour;
use stage::space::Mesh;

/// What a corner is made of, as `solid.frag` reads it. Glass runs from 1 to 2 along its length,
/// a bulb has a hot core, and anything below 0 is metal that sways by that much.
pub const METAL: [f32; 2] = [0.0; 2];
pub const GLASS: [f32; 2] = [1.0, 2.0];
pub const BULB: [f32; 2] = [4.0; 2];
pub const ALIGHT: [f32; 2] = [3.0; 2];
pub const SIDES: usize = 18;

/// A surface round the x axis. `ring` gives each row's x and radius, then its normal the same way.
pub fn revolve(
    mesh: &mut Mesh,
    [sides, rows]: [usize; 2],
    colour: Colour,
    ring: &dyn Fn(usize) -> (Vec2, Vec2, f32),
) {
    mesh.surface([sides, rows], |side, row| {
        let (round, (at, normal, stuff)) = (turn(side as f32 / sides as f32), ring(row));
        let swept = |flat: Vec2| vec3(flat.x, flat.y * round.x, flat.y * round.y);
        (swept(at), swept(normal).extend(stuff), colour)
    });
}

/// Turns an outline of x and radius, with a crease at each of its points.
pub fn lathe(mesh: &mut Mesh, outline: &[[f32; 2]], stuff: [f32; 2], colour: Colour) {
    for (index, pair) in outline.windows(2).enumerate() {
        let normal = (Vec2::from(pair[1]) - Vec2::from(pair[0])).normalize().perp();
        revolve(mesh, [SIDES, 1], colour, &|row| {
            (pair[row].into(), normal, stuff[(index + row).min(1)])
        });
    }
}

pub fn ball(mesh: &mut Mesh, radius: f32, rows: usize, stuff: [f32; 2]) {
    revolve(mesh, [rows * 2, rows], Colour::WHITE, &|row| {
        let normal = turn(0.5 - 0.5 * row as f32 / rows as f32);
        (normal * radius, normal, stuff[0])
    });
}
