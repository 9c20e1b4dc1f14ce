//! The Strand, with its fair and its beach, and the lighthouse off it.

use glam::{Vec3, vec2, vec3};
use stage::motion::{scatter, turn};
use stage::paint::Colour;

use super::Site;
use super::kit::Kit;
use crate::rules::coast::{self, QUAY_TOP, SKERRY};
use crate::view::palette::*;
use crate::view::rooms::Style;

/// The big wheel's axle, and its radius.
pub const AXLE: Vec3 = vec3(-88.0, 33.0, 23.5);
pub const WHEEL: f32 = 16.5;
/// The lighthouse's lamp.
pub const BEACON: Vec3 = vec3(SKERRY.x, SKERRY.y, 27.6);

pub(super) fn build(site: &mut Site) {
    for (x, y) in [(-8.0, -3.5), (8.0, -3.5), (-8.0, 3.5), (8.0, 3.5)] {
        let foot = (AXLE + vec3(x, y, 0.0)).with_z(QUAY_TOP);
        site.mesh.strut(foot, AXLE + Vec3::Y * y * 0.6, 0.55, TEAL);
    }
    big_top(site, vec3(-63.0, 38.0, QUAY_TOP), 7.5, RED);
    big_top(site, vec3(-76.0, 45.0, QUAY_TOP), 3.2, TEAL);
    for x in [-100.0, -85.0, -70.0, -54.0] {
        site.lamp(vec3(x, 48.6, QUAY_TOP));
    }
    promenade(site);
    for _ in 0..70 {
        let at = vec2(-122.0, 56.0) + scatter(site.rng, 42.0);
        let foot = at.extend(coast::terrain(at));
        match foot.z {
            _ if coast::off_quay(at) < 4.0 => {}
            0.8..2.0 => parasol(site, foot),
            2.0.. => palm(site, foot),
            _ => {}
        }
    }
    lighthouse(site);
}

/// The pier's boards, its rail, the bunting between its lamps, and its crowd.
fn promenade(site: &mut Site) {
    for board in 0..26 {
        let (x, paint) =
            (-103.0 + 2.0 * board as f32, WOOD.mix(SAND, 0.35 + 0.2 * (board % 2) as f32));
        site.mesh.slab([x, 37.0, QUAY_TOP], [2.0, 26.0, 0.1], paint);
        site.mesh.slab([x, 49.7, QUAY_TOP], [0.2, 0.2, 1.1], CREAM);
    }
    site.mesh.slab([-78.0, 49.7, QUAY_TOP + 1.1], [52.0, 0.25, 0.15], CREAM);
    for flag in 0..45 {
        let along = (flag % 15) as f32 / 15.0;
        let hung = vec3(flag as f32 - 100.0, 48.6, QUAY_TOP + 4.5 - 4.0 * along * (1.0 - along));
        let corners = [hung, hung + Vec3::X, hung + vec3(0.5, 0.0, -1.0)];
        site.mesh.sheet(&corners, BRIGHTS[flag % BRIGHTS.len()]);
    }
    for _ in 0..36 {
        let foot = vec3(site.rng.between(-102.0, -53.0), site.rng.between(41.0, 48.5), QUAY_TOP);
        let (coat, skin) = (site.any(&BRIGHTS), SAND.mix(WOOD, site.rng.between(0.0, 1.0)));
        site.mesh.rod(foot, foot + Vec3::Z * 0.9, [0.18, 0.28], 4, NAVY);
        site.mesh.rod(foot + Vec3::Z * 0.9, foot + Vec3::Z * 1.7, [0.32, 0.38], 5, coat);
        site.mesh.ball(foot + Vec3::Z * 1.95, [0.24; 2], 3, skin);
    }
}

fn big_top(site: &mut Site, foot: Vec3, size: f32, colour: Colour) {
    let scaled = |profile: &[[f32; 2]]| -> Vec<_> {
        profile.iter().map(|at| at.map(|x| x * size)).collect()
    };
    site.mesh.lathe(foot, &scaled(&[[0.9, 0.0], [0.9, 0.5]]), 16, &[CREAM, colour]);
    let canvas = scaled(&[[1.05, 0.48], [0.6, 0.72], [0.25, 1.02], [0.0, 1.45]]);
    site.mesh.lathe(foot, &canvas, 16, &[colour, CREAM]);
    site.mesh.ball(foot + Vec3::Z * size * 1.45, [size * 0.07; 2], 4, GOLD);
}

fn parasol(site: &mut Site, foot: Vec3) {
    let colour = site.any(&BRIGHTS);
    site.mesh.strut(foot, foot + Vec3::Z * 2.6, 0.08, CREAM);
    site.mesh.lathe(foot, &[[1.9, 2.2], [0.0, 3.1]], 8, &[colour, CREAM]);
}

fn palm(site: &mut Site, foot: Vec3) {
    let crown = foot + scatter(site.rng, 1.5).extend(site.rng.between(6.5, 10.0));
    let leaves = site.any(&LEAVES[..4]);
    site.mesh.rod(foot, crown, [0.42, 0.24], 4, WOOD);
    for frond in 0..7 {
        let out = turn(frond as f32 / 7.0 + crown.z);
        let (middle, side) = (crown + (out * 2.2).extend(0.9), out.perp().extend(-0.3) * 0.8);
        let (left, right) = (middle + side, middle - side.with_z(-side.z));
        site.mesh.sheet(&[crown, left, right], leaves);
        site.mesh.sheet(&[left, crown + (out * 4.6).extend(-1.1), right], leaves);
    }
}

fn lighthouse(site: &mut Site) {
    for band in 0..5 {
        let profile = [band, band + 1].map(|ring| [3.7 - 0.28 * ring as f32, 4.2 * ring as f32]);
        site.mesh.lathe(SKERRY.extend(4.0), &profile, 18, &[[CREAM, RED][band % 2]]);
    }
    let gallery = SKERRY.extend(25.0);
    site.mesh.rod(gallery, gallery + Vec3::Z * 0.9, [2.6, 3.5], 12, NAVY);
    site.mesh.glowing(|mesh| mesh.rod(gallery, gallery + Vec3::Z * 4.0, [1.7; 2], 8, LAMPLIGHT));
    site.mesh.lathe(gallery, &[[2.5, 3.9], [1.9, 5.1], [0.6, 6.0], [0.0, 7.6]], 14, &[RED]);
    let top = site.walls(
        vec3(SKERRY.x + 7.5, SKERRY.y + 3.0, 4.6),
        [8.0, 5.4, 2.0],
        0.0,
        Style::House,
        CREAM,
    );
    site.mesh.slab([top.x, top.y, 0.0], [8.6, 6.0, 4.6], STONE);
    site.mesh.block(top, vec3(9.0, 6.6, 2.4), vec2(0.9, 0.0), RED);
    for rock in 0..13 {
        let at = SKERRY + vec2(3.0, 1.0) + turn(rock as f32 / 13.0) * site.rng.between(9.0, 14.0);
        let (size, lean) = (site.rng.between(2.0, 4.0), scatter(site.rng, 1.0));
        let colour = SLATE.mix(STONE, site.rng.between(0.2, 0.6));
        site.mesh.rod(
            at.extend(-2.5),
            (at + lean).extend(size),
            [size * 1.3, size * 0.5],
            5,
            colour,
        );
    }
}
