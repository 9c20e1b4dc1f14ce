//! The docks: cranes, containers, warehouses, tanks and a ship.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::Site;
use super::kit::Kit;
use crate::rules::coast::QUAY_TOP;
use crate::view::palette::*;
use crate::view::rooms::Style;

const CONTAINER: [f32; 3] = [3.0, 8.4, 2.9];

pub(super) fn build(site: &mut Site) {
    for y in [-34.0, -6.0, 22.0] {
        crane(site, vec3(106.0, y, QUAY_TOP));
        site.lamp(vec3(100.0, y + 11.0, QUAY_TOP));
        site.lamp(vec3(143.0, y + 11.0, QUAY_TOP));
    }
    for place in 0..48 {
        let (column, row) = ((place % 6) as f32, (place / 6) as f32);
        let height = site.rng.below(4);
        stack(site, vec3(119.0 + 3.7 * column, 27.0 - 10.4 * row, QUAY_TOP), height);
    }
    for shed in 0..4 {
        let (foot, paint) =
            (vec3(161.0, 20.0 - 27.0 * shed as f32, QUAY_TOP), site.any(&ROOFS[..3]));
        let top =
            site.walls(foot, [27.0, 20.0, (3 + shed % 2) as f32], 0.0, Style::Warehouse, paint);
        for side in [-5.2, 5.2] {
            site.mesh.block(top + Vec3::Y * side, vec3(28.0, 10.6, 3.6), vec2(1.0, 0.0), SLATE);
        }
    }
    for (x, y, radius) in [(116.0, -78.0, 9.0), (137.0, -72.0, 7.5), (120.0, -104.0, 10.0)] {
        let foot = vec3(x, y, QUAY_TOP);
        site.mesh.lathe(foot, &[[radius, 0.0], [radius, 10.0]], 16, &[CREAM]);
        site.mesh.lathe(foot, &[[radius, 10.0], [radius, 12.0]], 16, &[TEAL]);
        site.mesh.ball(foot + Vec3::Z * 12.0, [radius, 4.0], 8, CREAM);
    }
    site.walls(vec3(154.0, -120.0, QUAY_TOP), [36.0, 28.0, 6.0], 0.0, Style::Warehouse, ROOFS[1]);
    site.mesh.slab([154.0, -120.0, 23.4], [37.0, 29.0, 1.0], STONE);
    for band in 0..12 {
        let (foot, ring) =
            (vec3(145.0 + 16.0 * (band / 6) as f32, -120.0, 24.0), (band % 6) as f32);
        let profile = [ring, ring + 1.0].map(|ring| [3.0 - 0.16 * ring, 5.5 * ring]);
        site.mesh.lathe(foot, &profile, 10, &[[CREAM, RED][band % 2]]);
    }
    ship(site, vec3(90.0, -4.0, -1.0));
}

fn stack(site: &mut Site, foot: Vec3, height: u32) {
    for level in 0..height {
        let (colour, askew) = (site.any(&BRIGHTS), site.rng.between(-0.3, 0.3));
        site.mesh.slab(
            [foot.x, foot.y + askew, foot.z + level as f32 * CONTAINER[2]],
            CONTAINER,
            colour,
        );
    }
}

fn crane(site: &mut Site, foot: Vec3) {
    let mesh = &mut *site.mesh;
    for side in [-4.5, 4.5] {
        let at = |x: f32, z: f32| foot + vec3(x, side * if z > 27.0 { 0.3 } else { 1.0 }, z);
        let struts = [
            [-5.0, 0.0, -5.0, 26.0, 0.7],
            [6.0, 0.0, 6.0, 26.0, 0.7],
            [-5.0, 11.0, 6.0, 11.0, 0.6],
            [-5.0, 11.0, 6.0, 25.0, 0.4],
            [-5.0, 26.0, -3.0, 40.0, 0.5],
            [6.0, 26.0, -3.0, 40.0, 0.4],
            [-24.0, 27.5, -3.0, 40.0, 0.16],
            [14.0, 27.5, -3.0, 40.0, 0.16],
            [-16.0, 27.1, -16.0, 18.0, 0.1],
        ];
        for [x, z, to_x, to_z, radius] in struts {
            mesh.strut(at(x, z), at(to_x, to_z), radius, GOLD);
        }
    }
    mesh.slab([foot.x + 0.5, foot.y, foot.z + 25.0], [13.0, 10.4, 1.2], GOLD);
    mesh.slab([foot.x - 5.0, foot.y, foot.z + 26.2], [42.0, 3.0, 1.6], GOLD);
    mesh.slab([foot.x + 9.0, foot.y, foot.z + 27.8], [7.0, 5.0, 3.2], CREAM);
    mesh.slab([foot.x - 16.0, foot.y, foot.z + 15.2], [3.0, 9.4, 2.9], TEAL);
    mesh.glowing(|mesh| {
        mesh.slab([foot.x - 3.0, foot.y, foot.z + 40.0], [1.0, 3.4, 0.8], FIRES[0])
    });
}

fn ship(site: &mut Site, keel: Vec3) {
    for (height, size, colour) in [(0.0, 2.2, RED), (2.2, 4.6, NAVY), (6.8, 0.5, CREAM)] {
        let foot = keel + Vec3::Z * height;
        site.mesh.block(foot, vec3(13.0, 58.0, size), Vec2::ONE, colour);
        let bow = foot + Vec3::Y * 29.0;
        let outline = [[6.5, 0.0], [6.5, size], [0.0, size]];
        site.mesh.place(
            Affine3A::from_translation(bow) * Affine3A::from_scale(vec3(1.0, 2.0, 1.0)),
            |mesh| {
                mesh.lathe(Vec3::ZERO, &outline[..2], 12, &[colour]);
                mesh.lathe(Vec3::ZERO, &outline[1..], 12, &[colour]);
            },
        );
    }
    let deck = keel + Vec3::Z * 7.3;
    for place in 0..12 {
        let height = 1 + site.rng.below(2);
        stack(
            site,
            deck + vec3(3.5 * (place % 3 - 1) as f32, 23.0 - 9.4 * (place / 3) as f32, 0.0),
            height,
        );
    }
    let top = site.walls(deck - Vec3::Y * 19.0, [11.0, 9.0, 3.0], 0.0, Style::Warehouse, CREAM);
    site.mesh.slab(top.into(), [14.0, 10.0, 0.6], CREAM);
    site.mesh.lathe(top, &[[2.0, 0.0], [1.7, 5.0]], 10, &[RED]);
}
