//! Models written as tables.

use glam::{Affine3A, Vec2, Vec3};
use stage::paint::Colour;
use stage::space::Mesh;

/// One solid of a model, in hundredths of a cell. Models are tables of these, which download far
/// smaller than code.
#[derive(Clone, Copy)]
pub enum Part {
    /// The middle of its foot, its size, and the percentages that its top tapers to.
    Block([i16; 3], [i16; 3], [i16; 2], Paint),
    /// Its ends, the radius at each, and how many sides it has.
    Rod([i16; 3], [i16; 3], [i16; 2], u8, Paint),
    /// A triangle.
    Sheet([[i16; 3]; 3], Paint),
    /// Parts that swing about a height and a distance forward, geared to the stride and the arm.
    Limb([i16; 2], [i8; 2], &'static [Part]),
    /// Parts moved from where they were drawn.
    Moved([i16; 3], &'static [Part]),
}

/// A colour of its own, or a shade of the side's.
#[derive(Clone, Copy)]
pub enum Paint {
    Own(Colour),
    Livery(u8),
}

pub fn assemble(parts: &[Part], mesh: &mut Mesh) {
    let cells = |hundredths: i16| f32::from(hundredths) / 100.0;
    let point = |point: [i16; 3]| Vec3::from(point.map(cells));
    let painted = |paint: Paint, mesh: &mut Mesh, add: &dyn Fn(&mut Mesh, Colour)| match paint {
        Paint::Own(colour) => add(mesh, colour),
        Paint::Livery(percent) => {
            mesh.tinted(|mesh| add(mesh, Colour::BLACK.mix(Colour::WHITE, cells(percent.into()))));
        }
    };
    for &part in parts {
        match part {
            Part::Block(foot, size, taper, paint) => painted(paint, mesh, &|mesh, colour| {
                mesh.block(point(foot), point(size), taper.map(cells).into(), colour);
            }),
            Part::Rod(from, to, radii, sides, paint) => painted(paint, mesh, &|mesh, colour| {
                mesh.rod(point(from), point(to), radii.map(cells), sides.into(), colour);
            }),
            Part::Sheet(corners, paint) => {
                painted(paint, mesh, &|mesh, colour| mesh.sheet(&corners.map(point), colour))
            }
            Part::Limb([z, x], gears, parts) => {
                mesh.hinged(point([x, 0, z]), Vec2::from(gears.map(f32::from)), |mesh| {
                    assemble(parts, mesh)
                });
            }
            Part::Moved(by, parts) => {
                mesh.place(Affine3A::from_translation(point(by)), |mesh| assemble(parts, mesh))
            }
        }
    }
}
