//! The only polygons in the lab: paper birds, and the beacon that calls them.

use std::rc::Rc;

use glam::{Quat, Vec3, Vec4, vec3};
use stage::Frame;
use stage::film::{Film, Program};
use stage::motion::{ease_out, turn, wave};
use stage::paint::Colour;
use stage::space::{Instance, Mesh, Role};

use super::ACCENT;
use super::mood::MOODS;
use crate::rules::Lab;
use crate::rules::clay::Lump;

/// Ticks for the beacon to grow.
const SPROUT: f32 = 24.0;

pub struct Props {
    bird: Rc<Mesh>,
    hoop: Rc<Mesh>,
    staff: Rc<Mesh>,
}

impl Default for Props {
    fn default() -> Self {
        let build = |build: fn(&mut Mesh)| Rc::new(Mesh::new(Role::Solid, build));
        Self { bird: build(bird), hoop: build(hoop), staff: build(staff) }
    }
}

/// A folded swallow. Each strip runs from the body to a tip, and a wingbeat lifts it more the farther out.
fn bird(mesh: &mut Mesh) {
    let wing = [(0.24, -0.16, 0.02), (0.3, -0.1, 0.34), (-0.04, -0.2, 0.68)];
    for side in [-1.0, 1.0] {
        for facing in [0, 1] {
            mesh.surface([2, 1], |column, row| {
                let (front, back, span) = wing[column];
                let chord = if row == facing { front } else { back };
                let point = vec3(chord, side * span, 0.35 * chord);
                (point, Vec4::X * span * (0.4 + span), Colour::WHITE)
            });
        }
        let tail = [vec3(-0.1, 0.0, 0.0), vec3(-0.56, side * 0.13, 0.0), vec3(-0.34, 0.0, 0.0)];
        mesh.sheet(&tail, Colour::WHITE);
    }
    mesh.rod(vec3(0.18, 0.0, 0.0), vec3(0.44, 0.0, 0.0), [0.07, 0.0], 4, Colour::WHITE);
    mesh.rod(vec3(0.18, 0.0, 0.0), vec3(-0.38, 0.0, 0.0), [0.07, 0.0], 4, Colour::WHITE);
}

/// A ring of radius 1 round the z axis.
fn hoop(mesh: &mut Mesh) {
    mesh.surface([48, 6], |column, row| {
        let (round, tube) = (turn(column as f32 / 48.0), turn(row as f32 / 6.0) * 0.022);
        ((round * (1.0 + tube.x)).extend(tube.y), Vec4::ZERO, Colour::WHITE)
    });
}

fn staff(mesh: &mut Mesh) {
    mesh.rod(Vec3::NEG_Z, Vec3::Z * 1.5, [0.03; 2], 6, Colour::WHITE);
    for tip in [1.2, 1.9] {
        mesh.rod(Vec3::Z * 1.55, Vec3::Z * tip, [0.2, 0.0], 4, Colour::WHITE);
    }
}

impl Props {
    /// Draws them, with a hoop round the lump that is `held`.
    pub fn draw(
        &self,
        frame: &Frame<Lab>,
        eye: Vec3,
        held: Option<&Lump>,
        program: &Rc<Program>,
        film: &mut Film,
    ) {
        let lab = frame.game;
        let scale = Vec3::splat(if lab.world().is_some() { 0.62 } else { 0.3 });
        let birds = lab.birds.iter().zip(0..).map(|(bird, number)| {
            let way = bird.velocity.normalize_or(Vec3::X);
            let at = bird.position - bird.velocity * (1.0 - frame.blend) / 60.0;
            let level = Instance::at(at).facing(way.truncate().normalize_or(glam::Vec2::X));
            let turn = level.turn * Quat::from_xyzw(0.0, -0.5 * way.z, 0.0, 1.0).normalize();
            let beat =
                wave(frame.seconds * 3.1 + number as f32 * 0.37) * (0.55 + 0.5 * way.z) + 0.15;
            let tint = MOODS[usize::from(lab.scene)].plumage;
            // One that passes the camera shrinks away, and does not blot out the view.
            let scale = scale * (at.distance(eye) / 3.0 - 0.5).clamp(0.0, 1.0);
            Instance { scale, turn, pose: glam::Vec2::X * beat, tint, ..level }
        });
        film.meshes(program, &self.bird, &birds.collect::<Vec<_>>());

        let mut hoops = Vec::new();
        if let Some(mark) = lab.mark {
            // Its hoops are half buried, to show meshes and marched surfaces hiding each other.
            let scale = Vec3::splat(
                (0.5 + 0.06 * mark.range) * ease_out((1 + lab.tick - mark.tick) as f32 / SPROUT),
            );
            let upright = Quat::from_rotation_arc(Vec3::Z, mark.away);
            let beacon = Instance { scale, turn: upright, tint: ACCENT, ..Instance::at(mark.at) };
            film.meshes(program, &self.staff, &[beacon]);
            hoops.extend([0.0, 0.25].map(|lag| {
                let way = turn(frame.seconds * 0.1 + lag).extend(0.25).normalize();
                Instance { turn: upright * Quat::from_rotation_arc(Vec3::Z, way), ..beacon }
            }));
        }
        hoops.extend(held.map(|lump| {
            let scale = Vec3::splat(f32::from(lump.dials[0]) / 100.0 * 1.3 + 0.15);
            Instance { scale, tint: ACCENT, ..Instance::at(lump.centre()) }
        }));
        film.meshes(program, &self.hoop, &hoops);
    }
}
