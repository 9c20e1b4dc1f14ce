//! The flooded room round the board.

use glam::{Vec3, vec3};
use playback::Rng;
use stage::Frame;
use stage::motion::{turn, wave};
use stage::paint::{Colour, Painter, Shape};

use super::geometry::{aim, extent, reach};
use super::models::{BAYS, Cast, Look, Model, WALL};
use super::palette::{IRON, PALE};
use super::rig::Rig;
use crate::rules::{Dive, Phase};

const WEEDS: usize = 46;
const SPECKS: usize = 70;
/// How long the thing that circles the room takes over a lap.
const LAP_SECONDS: f32 = 70.0;

pub fn place(frame: &Frame<Dive>, rig: &Rig, cast: &mut Cast) {
    let (dive, reach) = (frame.game, reach(&frame.game.board));
    let ground = Vec3::NEG_Z * (extent(&dive.board).z / 2.0 + 0.22 * reach);
    let presence = if frame.xray { 0.55 } else { 1.0 };
    let room =
        |at: Vec3, size: f32| Look { presence, ..Look::at(ground + at * reach, size * reach) };
    // Whatever would stand between the diver and the board is left out.
    let behind = |out: Vec3| out.dot(rig.lens.eye.with_z(0.0).normalize_or_zero());
    let woken = if let Phase::Blazing(ticks) = dive.phase { ticks as f32 / 5.0 } else { 0.0 };

    cast.put(Model::Floor, room(Vec3::ZERO, 1.0), Colour::WHITE, [0.0; 2]);
    for bay in 0..BAYS {
        let out = turn(bay as f32 / BAYS as f32).extend(0.0);
        if behind(out) < 0.55 {
            let look =
                Look { charge: (woken - bay as f32).clamp(0.0, 1.0), ..room(out * WALL, 1.0) };
            cast.put(
                Model::Bay,
                look.turned(aim(out.cross(Vec3::Z), out)),
                Colour::WHITE,
                [0.0, 1.0],
            );
        }
    }
    let mut rng = Rng::new(3);
    for weed in 0..WEEDS {
        let out = turn((weed / 4) as f32 * 0.383 + rng.between(0.0, 0.025)).extend(0.0);
        let (at, height, phase) =
            (out * rng.between(1.9, 2.5), rng.between(0.7, 1.6), rng.between(0.0, 6.0));
        let look = room(at, height * (1.0 - 2.5 * behind(out)).clamp(0.0, 1.0));
        cast.put(
            Model::Weed,
            look.turned(aim(out, Vec3::Z.cross(out))),
            Colour::WHITE,
            [phase - frame.seconds * 0.8; 2],
        );
    }

    let out = turn(0.33 + frame.seconds / LAP_SECONDS).extend(0.0);
    let size = 2.1 * (2.0 - 4.0 * behind(out)).clamp(0.0, 1.0);
    let lurker = room(out * 2.2 + Vec3::Z * 1.0, size).turned(aim(Vec3::Z.cross(out), -out));
    cast.put(Model::Fish, Look { presence: 0.55, ..lurker }, IRON, [frame.seconds * 1.2; 2]);
    let eye = lurker.at + lurker.turn * vec3(0.35, 0.04, 0.02) * lurker.size;
    cast.put(Model::Drop, Look::at(eye, 0.007 * lurker.size), Colour::hex(0xd8_ffb0), [0.0; 2]);
}

/// Silt that sinks through the torch's beam.
pub fn silt(frame: &Frame<Dive>, rig: &Rig, painter: &mut Painter) {
    let (mut rng, reach) = (Rng::new(11), reach(&frame.game.board));
    for _ in 0..SPECKS {
        let [x, y, start] = [(); 3].map(|()| rng.between(-1.0, 1.0));
        let fallen = (start + 1.0 + frame.seconds * 0.012).fract();
        let at =
            vec3(x * 2.2 + 0.05 * wave(start + frame.seconds * 0.07), y * 2.2, 1.5 - 3.0 * fallen);
        if let Some((at, scale)) = rig.lens.see(at * reach, 0.1) {
            let light = PALE.light(0.3 * wave(fallen / 2.0));
            painter.add(Shape::glow(at, (scale * reach * 0.011).min(12.0), light));
        }
    }
}
