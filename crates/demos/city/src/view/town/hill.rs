//! Painted Hill: the old town, whose houses climb to a clock tower.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use stage::motion::{scatter, turn};

use super::Site;
use super::kit::Kit;
use crate::rules::coast;
use crate::view::palette::*;
use crate::view::rooms::Style;

const SUMMIT: Vec2 = vec2(-146.0, -76.0);
/// The north-west plot, how many there are each way, and the side of one.
const FIRST_PLOT: Vec2 = vec2(-192.0, -142.0);
const PLOTS: [u8; 2] = [9, 13];
const PLOT: f32 = 13.0;

pub(super) fn build(site: &mut Site) {
    for plot in 0..PLOTS[0] * PLOTS[1] {
        let place = vec2((plot % PLOTS[0]).into(), (plot / PLOTS[0]).into());
        let at = FIRST_PLOT + place * PLOT + scatter(site.rng, 1.4);
        let foot = at.extend(coast::terrain(at));
        if foot.z < 2.3 || coast::off_quay(at) < 7.0 || at.distance(SUMMIT) < 13.0 {
            continue;
        }
        if site.rng.below(5) == 0 {
            let size = site.rng.between(3.2, 4.6);
            site.tree(foot, size);
        } else {
            house(site, foot);
        }
        if plot % 5 == 0 {
            site.lamp((at + PLOT / 2.0).extend(coast::terrain(at + PLOT / 2.0)));
        }
    }
    clock_tower(site, SUMMIT.extend(coast::terrain(SUMMIT) - 1.0));
}

fn house(site: &mut Site, foot: Vec3) {
    let (paint, roof) = (site.any(&PLASTER), site.any(&ROOFS));
    let heading = site.rng.between(-0.4, -0.15) + site.rng.below(2) as f32 * 1.57;
    let plan = [site.rng.between(8.0, 10.0), 7.6, 2.0 + site.rng.below(5) as f32 / 2.0];
    let [width, depth, storeys] = plan;
    let top =
        site.walls(foot + Vec3::Z, [width, depth, storeys.floor()], heading, Style::House, paint);
    let placement = Affine3A::from_translation(top) * Affine3A::from_rotation_z(heading);
    site.mesh.place(placement, |mesh| {
        mesh.slab([0.0, 0.0, foot.z - top.z - 4.0], [width + 0.4, depth + 0.4, 5.0], STONE);
        mesh.block(Vec3::ZERO, vec3(width + 1.2, depth + 1.4, 3.4), vec2(0.86, 0.0), roof);
        mesh.slab([width / 4.0, 1.4, 1.0], [1.0, 1.0, 3.2], paint);
    });
}

fn clock_tower(site: &mut Site, foot: Vec3) {
    let top = site.walls(foot, [6.8, 6.8, 6.0], 0.0, Style::House, CREAM);
    site.mesh.slab(top.into(), [8.4, 8.4, 7.0], PLASTER[0]);
    site.mesh.slab([top.x, top.y, top.z + 7.0], [9.6, 9.6, 0.8], CREAM);
    let onion =
        [[3.0, 0.0], [4.3, 1.8], [4.4, 3.6], [3.2, 5.8], [1.2, 7.6], [0.3, 10.0], [0.0, 14.0]];
    site.mesh.lathe(top + Vec3::Z * 7.8, &onion, 14, &[TEAL]);
    for side in 0..4 {
        let (hub, out) = (top + Vec3::Z * 3.6, turn(side as f32 / 4.0).extend(0.0));
        site.mesh.glowing(|mesh| mesh.rod(hub, hub + out * 4.4, [2.7; 2], 12, CREAM));
        for hand in [Vec3::Z * 2.2, out.cross(Vec3::Z) * 1.5] {
            site.mesh.strut(hub + out * 4.5, hub + out * 4.5 + hand, 0.2, INK);
        }
    }
}
