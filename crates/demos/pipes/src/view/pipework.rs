//! The pieces, put together from their parts, and what pours out of them.

use glam::Vec3;
use stage::Frame;
use stage::motion::{turn, wave};

use super::geometry::{aim, centre, outward};
use super::hand::Hand;
use super::models::{Cast, Look, Model};
use super::palette::{BRASS, FLOW, IRON, LAMP, PALE, SILVER};
use super::rig::Rig;
use crate::rules::Dive;
use crate::rules::board::{Cell, Mount, Role};
use crate::rules::flow::FULL;
use crate::rules::piece::Face;

const DROPS_A_LEAK: usize = 14;
/// More leaks than this are not drawn.
const MOST_LEAKS: usize = 60;

pub fn place(frame: &Frame<Dive>, rig: &Rig, hand: &Hand, cast: &mut Cast) {
    let (dive, board) = (frame.game, &frame.game.board);
    for (place, (&cell, sway)) in board.cells.iter().zip(&hand.sways).enumerate() {
        if cell.is_empty() || sway.peeled > 0.98 {
            continue;
        }
        let (light, (at, size)) = (dive.flow.lights[place], rig.locate(board, place));
        // It shrinks in mid-turn, to clear its neighbours.
        let tucked = 1.0 - (sway.turn.xyz().length() * 0.5).min(0.1);
        let chosen = [(hand.selected, 0.3), (hand.hovered, 0.35)]
            .map(|(it, glow)| if it == Some(place) { glow } else { 0.0 });
        let look = Look {
            at: at + sway.shift,
            turn: sway.turn,
            size: size * tucked * (1.0 + sway.swell) * (1.0 - sway.peeled),
            charge: f32::from(light.charge) / f32::from(FULL),
            highlight: chosen[0] + chosen[1],
            presence: hand.presence(board, place) * if frame.xray { 0.55 } else { 1.0 },
        };
        assemble(cell, light.inlet, look, frame.seconds, cast);
    }
    let leaks = dive.flow.leaks(board).into_iter();
    let pouring = leaks
        .filter(|&(place, _)| dive.flow.lights[place].charge == FULL && hand.shows(board, place));
    for (place, face) in pouring.take(MOST_LEAKS) {
        let out = hand.sways[place].turn * outward(face);
        spray(centre(board, place), out, frame.seconds + place as f32 * 0.37, cast);
    }
}

fn assemble(cell: Cell, inlet: Option<Face>, look: Look, seconds: f32, cast: &mut Cast) {
    let metal = match cell.mount {
        _ if cell.locked => IRON,
        Mount::Welded => IRON,
        Mount::Swivel => BRASS,
        Mount::Socket => SILVER,
    };
    // The light comes in at 0, passes the middle at a half, and leaves at 1.
    let mouth = |face| if Some(face) == inlet { 0.0 } else { 1.0 };
    let mut faces = cell.piece.faces();
    let bend = faces.next().zip(faces.next()).filter(|&(one, other)| {
        cell.piece.arms() == 2 && cell.role == Role::Pipe && one != other.opposite()
    });
    if let Some((one, other)) = bend {
        let ends = [1.0 - mouth(other), mouth(other)];
        cast.put(Model::Bend, look.turned(aim(outward(one), outward(other))), FLOW, ends);
    }
    for face in cell.piece.faces() {
        let out = outward(face);
        let arm = look.turned(aim(out, Vec3::new(out.y, out.z, out.x)));
        cast.put(Model::Collar, arm, metal, [0.0; 2]);
        if cell.mount == Mount::Welded {
            cast.put(Model::Bands, arm, metal, [0.0; 2]);
        }
        if bend.is_none() {
            cast.put(Model::Tube, arm, FLOW, [0.5, mouth(face)]);
        }
    }
    let sized = |radius: f32| Look { size: look.size * radius, ..look };
    match cell.role {
        Role::Pump => {
            cast.put(Model::Bulb, sized(0.28 + 0.008 * wave(seconds)), FLOW, [0.0; 2]);
            cast.put(Model::Pump, look, metal, [0.0; 2]);
        }
        Role::Lamp if look.charge > 0.6 => {
            cast.put(Model::Bulb, sized(0.255), LAMP, [0.3; 2]);
            cast.put(Model::Cage, Look { charge: 0.0, ..look }, metal, [0.0; 2]);
        }
        Role::Lamp => {
            // An ember, so that it can be found in the dark.
            let presence = look.presence * (0.55 + 0.08 * wave(seconds * 0.5));
            cast.put(Model::Drop, Look { presence, ..sized(0.1) }, LAMP, [0.0; 2]);
            cast.put(Model::Cage, look, metal.mix(LAMP, 0.5), [0.0; 2]);
        }
        Role::Pipe if cell.piece.arms() != 2 => cast.put(Model::Hub, look, metal, [0.0; 2]),
        Role::Pipe => {}
    }
}

/// Drops that shoot out of an open end, slow, and rise.
fn spray(middle: Vec3, out: Vec3, seconds: f32, cast: &mut Cast) {
    let (across, beside) = out.any_orthonormal_pair();
    for drop in 0..DROPS_A_LEAK {
        let life = seconds * 0.8 + drop as f32 / DROPS_A_LEAK as f32;
        let (age, stray) = (life.fract(), turn(drop as f32 * 0.382 + life.floor() * 0.23));
        let thrown = 1.0 - (1.0 - age) * (1.0 - age);
        let spread = (across * stray.x + beside * stray.y) * (0.05 + 0.2 * thrown);
        let at = middle + out * (0.46 + 0.34 * thrown) + spread + Vec3::Z * age * age * 0.55;
        let size = (0.026 + 0.01 * (drop % 3) as f32) * (1.0 - age * age);
        cast.put(Model::Drop, Look::at(at, size), FLOW.mix(PALE, age), [0.0; 2]);
    }
}
