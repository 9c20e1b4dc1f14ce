//! The town, built in code. Its landmarks stay put, and the rest is dealt from the seed.

mod docks;
mod exchange;
mod hill;
pub mod kit;
pub mod land;
pub mod movers;
pub mod skyway;
pub mod strand;

use std::rc::Rc;

use glam::{Vec2, Vec3, vec3};
use playback::Rng;
use stage::paint::Colour;
use stage::space::{Mesh, Role};

use self::kit::Kit;
use super::palette::{LAMPLIGHT, LEAVES, NAVY, WOOD};
use super::rooms::{Building, STOREY, Style};

const LAMP_POST: f32 = 4.6;

/// Everything that stands still.
#[derive(Default)]
pub struct Town {
    /// One for each district.
    pub meshes: Vec<Rc<Mesh>>,
    pub buildings: Vec<Building>,
    /// Where each street lamp's bulb is.
    pub lamps: Vec<Vec3>,
}

/// A district that is being built.
struct Site<'a> {
    town: &'a mut Town,
    mesh: &'a mut Mesh,
    rng: &'a mut Rng,
}

impl Town {
    pub fn new(seed: u64) -> Self {
        let (mut town, mut rng) = (Self::default(), Rng::new(seed));
        let districts: [fn(&mut Site); 5] =
            [exchange::build, hill::build, docks::build, strand::build, land::build];
        for build in districts {
            let mut mesh = Mesh::new(Role::Solid, |_| {});
            build(&mut Site { town: &mut town, mesh: &mut mesh, rng: &mut rng });
            town.meshes.push(Rc::new(mesh));
        }
        town
    }

    /// The height of the highest roof over a place, or 0.
    pub fn roof_over(&self, at: Vec2) -> f32 {
        let covers = |building: &&Building| {
            (at - building.foot.truncate()).abs().cmplt(building.size.truncate() / 2.0 + 1.5).all()
        };
        let tops = self.buildings.iter().filter(covers).map(|under| under.foot.z + under.size.z);
        tops.fold(0.0, f32::max)
    }
}

impl Site<'_> {
    fn any(&mut self, colours: &[Colour]) -> Colour {
        colours[self.rng.below(colours.len() as u32) as usize]
    }

    /// Puts up walls of a width, a depth and some storeys, and returns the middle of their top.
    fn walls(
        &mut self,
        foot: Vec3,
        plan: [f32; 3],
        heading: f32,
        style: Style,
        paint: Colour,
    ) -> Vec3 {
        let size = vec3(plan[0], plan[1], plan[2] * STOREY);
        let number = self.rng.below(1 << 12) as u16;
        self.town.buildings.push(Building { foot, size, heading, style, paint, number });
        foot + Vec3::Z * size.z
    }

    fn lamp(&mut self, foot: Vec3) {
        let bulb = foot + Vec3::Z * LAMP_POST;
        self.mesh.strut(foot, bulb, 0.13, NAVY);
        self.mesh.glowing(|mesh| mesh.slab(bulb.into(), [0.6, 0.6, 0.7], LAMPLIGHT));
        self.town.lamps.push(bulb);
    }

    fn tree(&mut self, foot: Vec3, size: f32) {
        let leaves = self.any(&LEAVES);
        self.mesh.rod(foot, foot + Vec3::Z * size * 1.4, [size * 0.16, 0.0], 4, WOOD);
        self.mesh.ball(foot + Vec3::Z * size * 1.6, [size, size * 0.9], 5, leaves);
    }
}
