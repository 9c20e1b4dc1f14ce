//! The city, baked into a few meshes so that a frame has almost nothing to do for it.

use std::rc::Rc;

use glam::{Affine3A, Vec3};
use stage::space::{Instance, Mesh};

use super::cast::{Cast, FORMS};
use super::ruins;
use crate::rules::terrain::SPACING;

/// The city is cut into this many bands, each as deep as the spacing of the plazas.
const BANDS: usize = 7;

pub struct Scenery {
    pub district: u32,
    pub glows: Vec<Instance>,
    /// From south to north.
    bands: [Rc<Mesh>; BANDS],
}

impl Scenery {
    pub fn new(district: u32) -> Self {
        let Cast { solids, glows, .. } = ruins::build(district);
        let mut bands: [Mesh; BANDS] = Default::default();
        for (form, copies) in FORMS.into_iter().zip(solids) {
            for Instance { at, scale, turn, pose, tint } in copies {
                let mesh = &mut bands[band(at)];
                // Each corner carries its solid's rotation, which the windows follow, and its finish.
                let marks = (turn.xyz() * turn.w.signum()).extend(pose.x);
                mesh.place(Affine3A::from_scale_rotation_translation(scale, turn, at), |mesh| {
                    mesh.marked(marks, |mesh| form.build(tint, mesh));
                });
            }
        }
        Self { district, glows, bands: bands.map(Rc::new) }
    }

    /// The band at a point, which hides the most and so is drawn first, then the one to its south,
    /// and then `ahead` more to its north.
    pub fn round(&self, point: Vec3, ahead: usize) -> impl Iterator<Item = &Rc<Mesh>> {
        let own = band(point);
        let order = [own, own.wrapping_sub(1)].into_iter().chain(own + 1..=own + ahead);
        order.filter_map(|index| self.bands.get(index))
    }
}

fn band(point: Vec3) -> usize {
    ((1.5 - point.y / SPACING) as usize).min(BANDS - 1)
}
