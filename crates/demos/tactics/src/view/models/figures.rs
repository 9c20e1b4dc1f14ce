//! The eight figures. Each has a build, a hat and a gun of its own, so it is known by its outline.

use glam::{Vec2, Vec3, vec2, vec3};
use stage::paint::Colour;
use stage::space::Mesh;

use super::Bench;
use crate::rules::unit::Role;
use crate::view::palette::{GOLD, INK, IVORY};

const SKINS: [u32; 4] = [0xe8_b890, 0x9a_6440, 0xf6_d8c0, 0xc8_8c60];
const HIPS: f32 = 0.3;

struct Build {
    /// The height of its shoulders.
    height: f32,
    /// Its coat's radius at the hem and at the shoulders, and the height of the hem.
    coat: [f32; 3],
    /// The radius of its hat's brim, that of the crown at its foot and top, and the crown's height.
    hat: [f32; 4],
    /// Its gun's length and thickness.
    gun: [f32; 2],
}

const BUILDS: [Build; 8] = [
    Build {
        height: 0.64,
        coat: [0.12, 0.17, 0.32],
        hat: [0.0, 0.17, 0.12, 0.08],
        gun: [0.3, 0.06],
    },
    Build {
        height: 0.86,
        coat: [0.2, 0.38, 0.28],
        hat: [0.2, 0.18, 0.16, 0.07],
        gun: [0.36, 0.13],
    },
    Build { height: 0.86, coat: [0.3, 0.11, 0.04], hat: [0.36, 0.14, 0.1, 0.1], gun: [0.7, 0.05] },
    Build { height: 0.72, coat: [0.27, 0.2, 0.16], hat: [0.22, 0.15, 0.1, 0.16], gun: [0.2, 0.07] },
    Build { height: 0.74, coat: [0.17, 0.22, 0.3], hat: [0.0, 0.13, 0.14, 0.15], gun: [0.2, 0.07] },
    Build { height: 0.82, coat: [0.24, 0.37, 0.26], hat: [0.0; 4], gun: [0.36, 0.13] },
    Build { height: 0.8, coat: [0.26, 0.12, 0.22], hat: [0.19, 0.14, 0.0, 0.3], gun: [0.7, 0.05] },
    Build {
        height: 0.8,
        coat: [0.34, 0.24, 0.2],
        hat: [0.25, 0.14, 0.17, 0.34],
        gun: [0.24, 0.08],
    },
];

/// The first joint swings its legs, and the second lowers its gun.
pub fn build(mesh: &mut Mesh, role: Role) {
    let Build { height, coat: [hem, chest, hem_height], hat, gun } = BUILDS[role as usize];
    let (skin, crown) = (Colour::hex(SKINS[role as usize % 4]), height + 0.24);
    for side in [-1.0, 1.0] {
        mesh.hinged(Vec3::Z * HIPS, vec2(side, 0.0), |mesh| {
            bench(mesh).slab([0.0, side * 0.09, 0.0], [0.14, 0.12, HIPS + 0.05], INK);
        });
    }
    bench(mesh).drum([0.0, 0.0, height], 0.25, [0.12, 0.16], skin);
    bench(mesh).slab([0.09, 0.0, height + 0.13], [0.15, 0.26, 0.06], INK);
    bench(mesh).drum(
        [0.0, 0.0, height - 0.01],
        0.04,
        [chest * 0.8, 0.13],
        if role as u8 > 3 { GOLD } else { INK },
    );
    mesh.tinted(|mesh| {
        let mut bench = bench(mesh);
        bench.drum([0.0, 0.0, hem_height], height - hem_height, [hem, chest], Colour::WHITE);
        let felt =
            if role == Role::Boss || role == Role::Doc { Colour::hex(0x50_5060) } else { IVORY };
        bench.drum([0.0, 0.0, crown], 0.03, [hat[0]; 2], felt);
        bench.drum([0.0, 0.0, crown], hat[3], [hat[1], hat[2]], felt);
        match role {
            Role::Magpie => {
                bench.drum([0.0, 0.1, crown], 0.24, [0.08, 0.0], IVORY);
                bench.drum([0.0, -0.1, crown], 0.24, [0.08, 0.0], IVORY);
                bench.slab([-0.26, 0.0, height - 0.06], [0.34, 0.1, 0.07], IVORY);
            }
            Role::Doc => {
                bench.wedge([0.0, -0.34, 0.2], [0.32, 0.16, 0.22], 0.7, Colour::hex(0x40_d890))
            }
            _ => {}
        }
    });
    let shoulder = vec3(0.0, chest + 0.03, height - 0.12);
    mesh.hinged(shoulder, Vec2::Y, |mesh| {
        let foot = |along: f32| (shoulder + vec3(along, 0.0, -0.04)).to_array();
        mesh.tinted(|mesh| bench(mesh).slab(foot(0.1), [0.3, 0.11, 0.11], IVORY));
        bench(mesh).slab(
            foot(0.24 + gun[0] / 2.0),
            [gun[0], gun[1], gun[1] + 0.03],
            Colour::hex(0xb0_b8cc),
        );
    });
}

fn bench(mesh: &mut Mesh) -> Bench<'_> {
    Bench { mesh, at: Vec2::ZERO, light: Vec3::ONE }
}
