//! The ground, and what grows on it and stands round it.

use glam::{IVec2, Vec2, ivec2, vec2};
use playback::Rng;
use stage::motion::{scatter, turn, wave};
use stage::paint::Colour;
use stage::space::{Mesh, Role};

use crate::rules::War;
use crate::rules::buildings::Plot;
use crate::rules::land::Nature;
use crate::rules::siege::QUARTERS;
use crate::view::palette::{BIRCH, EARTH, GRASS, PINE, ROCK, WATER, WHEAT};

/// The ground has about this many facets, over the map and so many cells beyond it.
const FACETS: f32 = 4200.0;
const BEYOND: f32 = 26.0;
const TUFTS: u32 = 700;

/// The colour of the grass at a point: broad drifts of green and straw.
fn grass(at: Vec2) -> Colour {
    let swell = |along: Vec2, bend: Vec2| wave(at.dot(along) + 0.3 * wave(at.dot(bend)));
    let dryness = 0.55 * swell(vec2(0.017, 0.009), vec2(-0.011, 0.027))
        + 0.45 * swell(vec2(-0.021, 0.033), vec2(0.041, 0.013));
    GRASS[1].mix(GRASS[usize::from(dryness > 0.0) * 2], dryness.abs())
}

fn patch(mesh: &mut Mesh, at: Vec2, radius: f32, rng: &mut Rng, colour: Colour) {
    const SIDES: u8 = 13;
    let corner = |side: u8| {
        (at + turn(f32::from(side) / f32::from(SIDES)) * radius * rng.between(0.96, 1.04))
            .extend(0.0)
    };
    mesh.sheet(&(0..SIDES).map(corner).collect::<Vec<_>>(), colour);
}

/// A few blades of darker grass, or of straw.
fn tuft(mesh: &mut Mesh, at: Vec2, rng: &mut Rng) {
    let colour = grass(at).mix(if rng.below(3) == 0 { WHEAT } else { PINE[0] }, 0.35);
    for _ in 0..3 {
        let root = at + scatter(rng, 0.45);
        let blade = [vec2(-0.09, 0.0), vec2(0.09, 0.0), vec2(rng.between(-0.1, 0.3), -0.45)];
        mesh.sheet(&blade.map(|corner| (root + corner).extend(0.0)), colour);
    }
}

pub fn ground(war: &War) -> Mesh {
    let (extent, mut rng) = (war.land.extent(), Rng::new(war.seed));
    let whole = extent + 2.0 * BEYOND;
    let side = (2.0 * whole.element_product() / FACETS).sqrt();
    let squares = Plot { corner: IVec2::ZERO, size: (whole / side).as_ivec2() };
    let lattice = Plot { size: squares.size + 1, ..squares }.cells();
    let points: Vec<_> =
        lattice.map(|at| at.as_vec2() * side - BEYOND + scatter(&mut rng, 0.3 * side)).collect();
    let point = |at: IVec2| points[(at.y * (squares.size.x + 1) + at.x) as usize];

    Mesh::new(Role::Ground, |mesh| {
        mesh.tinted(|mesh| {
            // A plain frame takes the ground out to the horizon.
            for (_, out) in QUARTERS {
                let corner = |turn: f32, reach: Vec2| {
                    (extent / 2.0 + (out + out.perp() * turn) * reach).extend(0.0)
                };
                let (inner, outer) = (whole / 2.0 - 2.0 * side, whole * 4.0);
                mesh.sheet(
                    &[
                        corner(1.0, inner),
                        corner(-1.0, inner),
                        corner(-1.0, outer),
                        corner(1.0, outer),
                    ],
                    GRASS[1],
                );
            }
            for square in squares.cells() {
                let [a, b, c, d] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)]
                    .map(|to| point(square + to));
                for facet in [[a, b, c], [a, c, d]] {
                    let middle = facet.iter().sum::<Vec2>() / 3.0;
                    let wooded = war.land.nature(middle.as_ivec2()) == Some(Nature::Forest);
                    let trodden = war
                        .keep()
                        .map_or(0.0, |keep| 1.1 - keep.plot.centre().distance(middle) / 13.0);
                    let colour = grass(middle)
                        .mix(PINE[1], if wooded { 0.6 } else { rng.between(0.0, 0.1) });
                    mesh.sheet(&facet.map(|at| at.extend(0.0)), colour.mix(EARTH, trodden));
                }
            }
            (0..TUFTS).for_each(|_| {
                tuft(mesh, vec2(rng.between(0.0, extent.x), rng.between(0.0, extent.y)), &mut rng)
            });
            if let Some(level) = war.mission.level() {
                QUARTERS.iter().for_each(|&(_, out)| road(mesh, extent / 2.0 + 0.5, out, &mut rng));
                for &(_, at, radius) in
                    level.patches.iter().filter(|patch| patch.0 == Nature::Water)
                {
                    let (at, radius) =
                        (extent / 2.0 + 0.5 + Vec2::from(at.map(f32::from)), f32::from(radius));
                    for (grow, colour) in
                        [(0.9, EARTH), (0.0, WATER.mix(Colour::WHITE, 0.25)), (-1.0, WATER)]
                    {
                        patch(mesh, at, radius + grow, &mut rng, colour);
                    }
                }
            }
        });
    })
}

fn road(mesh: &mut Mesh, keep: Vec2, out: Vec2, rng: &mut Rng) {
    let phase = rng.between(0.0, 1.0);
    let edge = |along: f32, side: f32| {
        let wander = wave(phase + along / 47.0) * ((along - 14.0) / 7.0).clamp(0.0, 3.0);
        (keep
            + out * along
            + out.perp() * (wander + side * (1.05 + 0.2 * wave(along * 0.13 + side * 0.3))))
        .extend(0.0)
    };
    for along in (0..24_u8).map(|step| f32::from(step) * 3.0) {
        let corners =
            [edge(along, -1.0), edge(along + 3.0, -1.0), edge(along + 3.0, 1.0), edge(along, 1.0)];
        mesh.sheet(&corners, EARTH.mix(Colour::WHITE, rng.between(0.1, 0.16)));
    }
}

fn tree(mesh: &mut Mesh, at: Vec2, rng: &mut Rng) {
    let height = rng.between(1.9, 3.4);
    if rng.below(6) == 0 {
        let (crown, colour) = (at.extend(height * 0.45), BIRCH.mix(PINE[1], rng.between(0.0, 0.4)));
        mesh.rod(crown, at.extend(height * 0.85), [0.8, 0.0], 5, colour);
        mesh.rod(crown, at.extend(-0.1), [0.8, 0.0], 5, colour);
    } else {
        let colour = PINE[0].mix(PINE[1], rng.between(0.0, 1.0));
        mesh.rod(at.extend(0.1), at.extend(height), [height * 0.3, 0.0], 5, colour);
    }
}

/// Trees and rocks: where the rules have them, and in clumps beyond the edge of the map.
pub fn woods(war: &War) -> Mesh {
    let (extent, mut rng) = (war.land.extent(), Rng::new(war.seed));
    Mesh::new(Role::Solid, |mesh| {
        for cell in (Plot { corner: IVec2::ZERO, size: extent.as_ivec2() }).cells() {
            match war.land.nature(cell) {
                Some(Nature::Forest) if rng.below(5) < 3 => {
                    tree(mesh, cell.as_vec2() + 0.5 + scatter(&mut rng, 0.3), &mut rng)
                }
                Some(Nature::Rock) => {
                    let (foot, top) = (cell.as_vec2() + 0.5, scatter(&mut rng, 0.35));
                    let colour = ROCK.mix(Colour::WHITE, rng.between(0.0, 0.3));
                    mesh.rod(
                        foot.extend(-0.1),
                        (foot + top).extend(rng.between(0.6, 2.2)),
                        [0.85, 0.3],
                        5,
                        colour,
                    );
                }
                _ => {}
            }
        }
        for _ in 0..36 {
            let clump = round_the_edge(extent, rng.between(0.0, 1.0), rng.between(4.0, 12.0));
            for _ in 0..rng.below(9) {
                tree(mesh, clump + scatter(&mut rng, 3.0), &mut rng);
            }
        }
    })
}

pub fn hills(war: &War) -> Mesh {
    const HILLS: u8 = 56;
    let (extent, mut rng) = (war.land.extent(), Rng::new(war.seed));
    Mesh::new(Role::Shadowless, |mesh| {
        for hill in 0..HILLS {
            let out = rng.between(24.0, 52.0);
            let at = round_the_edge(extent, f32::from(hill) / f32::from(HILLS), out);
            let height = out * rng.between(0.1, 0.24);
            let colour = grass(at).mix(ROCK, out / 90.0);
            mesh.rod(
                at.extend(-0.1),
                at.extend(height),
                [out * 0.48, out * 0.06],
                6 + usize::from(hill % 2),
                colour,
            );
        }
    })
}

/// The point some cells beyond the edge of the map, a share of the way round it.
fn round_the_edge(extent: Vec2, share: f32, out: f32) -> Vec2 {
    let way = turn(share);
    extent / 2.0 + way / way.abs().max_element() * (extent / 2.0 + out)
}
