//! The ground, the quays and the sheet of the sea.

use glam::{Vec2, vec2, vec3, vec4};
use stage::motion::scatter;
use stage::paint::Colour;
use stage::space::Mesh;

use super::Site;
use super::kit::Kit;
use crate::rules::coast::{self, QUAY_TOP, QUAYS, SKERRY, smooth};
use crate::view::palette::*;

/// Each patch of ground: its north-west corner, its columns and rows, and the side of a cell.
const PATCHES: [(Vec2, [usize; 2], f32); 3] = [
    (vec2(-286.0, -130.0), [42, 44], 6.0),
    (vec2(-322.0, -370.0), [56, 20], 12.0),
    (vec2(SKERRY.x - 39.0, SKERRY.y - 39.0), [14, 14], 6.0),
];
/// The sea's grid is finest here. It reaches this far.
const FINEST: Vec2 = vec2(15.0, 80.0);

const HORIZON: f32 = 4000.0;

pub(super) fn build(site: &mut Site) {
    for (corner, cells, side) in PATCHES {
        site.mesh.surface(cells, |column, row| {
            let at = corner + vec2(column as f32, row as f32) * side;
            let fall = |way: Vec2| coast::terrain(at - way * 3.0) - coast::terrain(at + way * 3.0);
            let normal = vec3(fall(Vec2::X), fall(Vec2::Y), 6.0).normalize();
            // A negative glow tells the shader that this is ground.
            (at.extend(coast::terrain(at)), normal.extend(-1.0), SAND)
        });
    }
    for [min, max] in QUAYS {
        let (centre, size) = (min.midpoint(max), max - min);
        site.mesh.block(
            centre.extend(-6.0),
            (size - 0.8).extend(8.4),
            Vec2::ONE,
            SLATE.mix(STONE, 0.5),
        );
        site.mesh.block(centre.extend(QUAY_TOP - 0.7), size.extend(0.7), Vec2::ONE, STONE);
    }
    for _ in 0..420 {
        let at = vec2(0.0, -215.0) + scatter(site.rng, 1.0) * vec2(280.0, 70.0);
        let (foot, size) = (at.extend(coast::terrain(at) - 1.0), site.rng.between(2.4, 4.0));
        if (1.5..52.0).contains(&foot.z) && coast::off_quay(at) > 4.0 && at.y < -152.0 {
            let needles = site.any(&LEAVES[..2]).mix(NAVY, 0.25);
            site.mesh.lathe(foot, &[[size, 0.0], [0.0, size * 3.2]], 5, &[needles]);
        }
    }
}

/// A flat grid whose cells grow towards the horizon. Each corner is marked with its share of the
/// swell and its distance from the shore.
pub fn sea(mesh: &mut Mesh, cells: usize) {
    let spread = |index: usize| {
        let out = 2.0 * index as f32 / cells as f32 - 1.0;
        let fourth = out * out * out * out;
        out * (140.0 + 200.0 * fourth + HORIZON * fourth * fourth * fourth * fourth * fourth)
    };
    mesh.surface([cells; 2], |column, row| {
        let at = FINEST + vec2(spread(column), spread(row));
        // Cells wider than a wave could only show it wrongly.
        let resolved = smooth((520.0 - at.distance(FINEST)) / 320.0);
        let marks = vec4(coast::exposure(at) * resolved, coast::offshore(at), 0.0, 0.0);
        (at.extend(0.0), marks, Colour::WHITE)
    });
}
